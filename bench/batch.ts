import { readFileSync } from "node:fs";
import type { Build } from "./build.js";
import { agree, type Context, dataFile, duration, medians, runPeer, seconds, type Timing } from "./measure.js";

/** Scoring 4×4 boards on one thread. Both sides start from the boards as strings, with the word list loaded. */
export async function batch(context: Context): Promise<void> {
  const words = dataFile("words/enable2k.txt");
  const peer = context.peer("boggler");
  for (const [name, must] of [
    ["dice", 10],
    ["near-best", 8],
  ] as const) {
    const file = dataFile(`boggle-batch/${name}.tsv`);
    const rows = readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((row) => row.split("\t"));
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
      const [our, their] = medians(7, ours, () => {
        const result = runPeer(peer, [words, file]);
        agree(`${name}, by the peer`, result.answers.map(Number), expected);
        return result.seconds / boards.length;
      });
      context.add({
        job,
        ours: { seconds: our },
        beside: { label: "hybrid-boggle", seconds: their },
        ratio: their / our,
        must,
        aim: 20,
      });
    });
  }
}
