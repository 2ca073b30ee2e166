import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Build } from "./build.js";
import {
  agree,
  type Context,
  dataFile,
  duration,
  medians,
  rowsOf,
  runPeer,
  seconds,
  steadyRandom,
  type Timing,
} from "./measure.js";

const SIDE = 4;

/** They count on relaxed SIMD, which Node 20 lacks. */
export const RELAXED_DICE_TARGETS = { must: 14, aim: 25 };
const DICE_TARGETS = Number.parseInt(process.versions.node, 10) > 20 ? RELAXED_DICE_TARGETS : { must: 10, aim: 20 };

/** The seconds that the peer takes for each board of a file, whose points it must agree with. */
export function bogglerTiming(peer: string, file: string): Timing {
  const expected = rowsOf(file).map(([, points]) => Number(points));
  return () => {
    const result = runPeer(peer, [dataFile("words/enable2k.txt"), file]);
    agree(`${file}, by the peer`, result.answers.map(Number), expected);
    return result.seconds / expected.length;
  };
}

const quarterTurned = (board: string): string =>
  Array.from(board, (_, cell) => board[(SIDE - 1 - (cell % SIDE)) * SIDE + Math.floor(cell / SIDE)]).join("");

/** The near-best boards are all close to one board, which the kernel gains from. Turned, they have the same points and are not. */
function writeTurned(from: string, to: string): string {
  const random = steadyRandom(1);
  const turned = rowsOf(from).map(([board, points]) => {
    let cells = board;
    for (let turns = random(4); turns > 0; turns--) cells = quarterTurned(cells);
    return `${cells}\t${points}\n`;
  });
  writeFileSync(to, turned.join(""));
  return to;
}

/** Scoring 4×4 boards on one thread. Both sides start from the boards as strings, with the word list loaded. */
export async function batch(context: Context): Promise<void> {
  const words = dataFile("words/enable2k.txt");
  const peer = context.peer("boggler");
  const nearBest = dataFile("boggle-batch/near-best.tsv");
  for (const [name, file, targets] of [
    ["dice", dataFile("boggle-batch/dice.tsv"), DICE_TARGETS],
    ["near-best", nearBest, { must: 8, aim: 20 }],
    ["near-best, turned at random", writeTurned(nearBest, join(context.scratch, "turned.tsv")), {}],
  ] as const) {
    const rows = rowsOf(file);
    const boards = rows.map(([board]) => board);
    const expected = rows.map(([, points]) => Number(points));
    const job = `Score a 4×4 board, ${name}`;
    const on = async ({ boggle, node }: Build): Promise<Timing> => {
      const score = boggle.boardScorer(await node.loadLexicon(words));
      agree(name, boards.map(score), expected);
      return () => seconds(() => boards.map(score)) / boards.length;
    };
    await context.measure([{ name: job, rounds: 41, on }], (ours) => {
      if (!peer) return context.leaveOut(job, `give --boggler PATH (Tilewise takes ${duration(medians(5, ours)[0])})`);
      const [our, their] = medians(7, ours, bogglerTiming(peer, file));
      context.add({
        job,
        ours: { seconds: our },
        beside: { label: "hybrid-boggle", seconds: their },
        ratio: their / our,
        ...targets,
      });
    });
  }
}
