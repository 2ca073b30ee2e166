import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { diceSet } from "tilewise/boggle";
import type { Build } from "./build.js";
import {
  agree,
  type Context,
  dataFile,
  duration,
  medians,
  runPeer,
  seconds,
  steadyRandom,
  type Timing,
} from "./measure.js";

/** The peer drops longer words. */
const PEER_LETTERS = 15;

/** Writes rows of letters as frequent as on the modern dice, with q for Qu. */
export function writeDiceLetters(file: string, rows: number, columns: number): string {
  const faces = diceSet("modern-4x4").flat();
  const random = steadyRandom(1);
  const bytes = new Uint8Array(rows * (columns + 1)).map((_, at) =>
    at % (columns + 1) === columns ? 10 : faces[random(faces.length)].charCodeAt(0),
  );
  writeFileSync(file, bytes);
  return file;
}

/** Every word of a 1000×1000 board, on one thread. Both sides start with the list and the board loaded, and no path is read. */
export async function huge(context: Context): Promise<void> {
  const words = dataFile("words/enable2k.txt");
  const file = writeDiceLetters(join(context.scratch, "huge.txt"), 1000, 1000);
  const job = "Every word of a 1000×1000 board";
  let found: string[] | undefined;
  const on = async ({ boggle, node }: Build): Promise<Timing> => {
    const [lexicon, board] = [await node.loadLexicon(words), await node.loadBoard(file)];
    const listed = boggle.solveBoard(lexicon, board).words.map(({ word }) => word);
    found ??= listed;
    agree(job, listed, found);
    return () => seconds(() => boggle.solveBoard(lexicon, board));
  };
  await context.measure([{ name: job, rounds: 15, on }], (ours) => {
    const peer = context.peer("grid");
    if (!peer) return context.leaveOut(job, `give --grid PATH (Tilewise takes ${duration(ours())})`);
    const [our, their] = medians(3, ours, () => {
      const result = runPeer(peer, [words, file]);
      agree(
        job,
        found?.filter((word) => word.length <= PEER_LETTERS),
        result.answers.sort(),
      );
      return result.seconds;
    });
    context.add({
      job,
      ours: { seconds: our },
      beside: { label: "unity-exercise", seconds: their },
      ratio: their / our,
      must: 4,
      aim: 8,
    });
  });
}
