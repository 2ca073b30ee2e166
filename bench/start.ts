import { readFileSync } from "node:fs";
import type { Build } from "./build.js";
import { agree, type Context, dataFile, duration, medians, run, seconds, type Timing, tilewise } from "./measure.js";

/** A small job is mostly start-up: reading 172,822 words, building the trie, solving and printing. */
export async function start(context: Context): Promise<void> {
  const args = ["boggle", dataFile("boggle/pitt/dictionary.txt"), dataFile("boggle/pitt/4x4-board.txt")];
  const job = "The Pitt 4×4 run, whole process";
  const on = (build: Build): Timing => {
    agree(job, tilewise(build, args), readFileSync(dataFile("boggle/pitt/expected/4x4-board.txt"), "utf8"));
    return () => seconds(() => tilewise(build, args));
  };
  await context.measure([{ name: job, rounds: 101, on }], (ours) => {
    const [our, bare] = medians(41, ours, () => seconds(() => run(process.execPath, ["-e", "0"])));
    context.add({
      job,
      ours: duration(our),
      beside: `node -e 0 ${duration(bare)}`,
      ratio: our / bare,
      must: 2.5,
      aim: 1.5,
      atMost: true,
    });
  });
}
