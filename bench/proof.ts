import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Size } from "../src/boggle/board.js";
import { formatClass } from "../src/boggle/proof/classes.js";
import { Classes } from "../src/boggle/proof/plan.js";
import { leastSymmetry, symmetriesOf } from "../src/boggle/symmetry.js";
import { agree, type Context, dataFile, duration, runPeer } from "./measure.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** The peer's own groups, for the corners and for the other cells. */
const PEER_CORNER = ["aeiosuy", "bcdfghjklmnpqrtvwxz"];
const PEER_OTHER = ["aeijou", "bcdfgmpqvwxz", "hklnrsty"];

const linesOf = (path: string): string[] =>
  readFileSync(dataFile(`best-boards/${path}`), "utf8")
    .trim()
    .split("\n");

/** Lines of a board and its points, with each board in the least of its forms, and once. */
function distinct(size: Size, lines: readonly string[]): string[] {
  const least = (line: string): string => {
    const [board, points] = line.replaceAll("/", "").split("\t");
    const from = leastSymmetry(new TextEncoder().encode(board), symmetriesOf(size));
    return `${from.map((cell) => board[cell]).join("")} ${points}`;
  };
  return [...new Set(lines.map(least))].sort();
}

/** The 639 classes in which the peer searches all of 3×3. */
function peerClasses(size: Size): string[] {
  const plan = [..."cococococ"].map((kind, cell) =>
    (kind === "c" && cell !== 4 ? PEER_CORNER : PEER_OTHER).map((group) =>
      [...group].map((letter) => LETTERS.indexOf(letter)),
    ),
  );
  const classes = new Classes(size, plan);
  return [...classes.scattered(1)].map((number) => formatClass(classes.at(number), LETTERS));
}

/** Every board of some points or more, by processor time on one thread, with the word list loaded. Each side runs once. */
export async function proof(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the proof rows", "--against does not time them");
  const { boggle, node } = context.build;
  const words = dataFile("words/enable2k.txt");
  const lexicon = await node.loadLexicon(words);
  const proved = async (size: Size, minPoints: number, within?: string): Promise<string[]> => {
    const { isComplete, boards } = await boggle.proveBoards(lexicon, size, { minPoints, within });
    agree("whether the proof is complete", isComplete, true);
    return boards.map(({ board, points }) => `${board}\t${points}`);
  };

  const twelve = await proved(
    { rows: 3, columns: 4 },
    1400,
    linesOf("SOURCES.md").find((line) => /^([a-z]+ ){11}[a-z]+$/.test(line)),
  );
  agree(
    "the class of 12 boards",
    [twelve.length, twelve[0], twelve[11].split("\t")[1]],
    [12, "pers/late/sind\t1651", "1406"],
  );

  const jobs = [
    { name: "all of 3×3", rows: 3, columns: 3, minPoints: 500, known: linesOf("3x3.tsv"), must: 3, aim: 20 },
    { name: "60 classes of 3×4", rows: 3, columns: 4, minPoints: 1500, file: "classes-3x4.txt", must: 8, aim: 25 },
    { name: "6 classes of 4×4", rows: 4, columns: 4, minPoints: 3500, file: "classes-4x4.txt", must: 8, aim: 25 },
  ];
  for (const { name, rows, columns, minPoints, file, known = [], must, aim } of jobs) {
    const [job, size] = [`Prove ${name}, from ${minPoints} points`, { rows, columns }];
    const before = process.cpuUsage();
    const found: string[] = [];
    for (const within of file ? linesOf(file) : [undefined]) found.push(...(await proved(size, minPoints, within)));
    const { user, system } = process.cpuUsage(before);
    const ours = (user + system) / 1e6;
    agree(job, [found.length, distinct(size, found)], [known.length, distinct(size, known)]);

    const peer = context.peer("prover");
    if (!peer) {
      context.leaveOut(job, `give --prover PATH (Tilewise takes ${duration(ours)})`);
      continue;
    }
    const classes = join(context.scratch, "classes.txt");
    writeFileSync(classes, `${(file ? linesOf(file) : peerClasses(size)).join("\n")}\n`);
    const { seconds, answers } = runPeer(peer, [words, ...[rows, columns, minPoints].map(String), classes]);
    agree(`${job}, by the peer`, distinct(size, answers), distinct(size, known));
    context.add({
      job,
      ours: { seconds: ours },
      beside: { label: "hybrid-boggle", seconds },
      ratio: seconds / ours,
      must,
      aim,
    });
  }
}
