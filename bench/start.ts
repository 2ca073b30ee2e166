import { readFileSync } from "node:fs";
import { agree, type Context, dataFile, duration, medians, run, seconds, tilewise } from "./measure.js";

/** A small job is mostly start-up: reading 172,822 words, building the trie, solving and printing. */
export function start(context: Context): void {
  const args = ["boggle", dataFile("boggle/pitt/dictionary.txt"), dataFile("boggle/pitt/4x4-board.txt")];
  agree("the Pitt board", tilewise(args), readFileSync(dataFile("boggle/pitt/expected/4x4-board.txt"), "utf8"));
  const [our, bare] = medians(
    41,
    () => seconds(() => tilewise(args)),
    () => seconds(() => run(process.execPath, ["-e", "0"])),
  );
  const job = "The Pitt 4×4 run, whole process";
  context.add({
    job,
    ours: duration(our),
    beside: `node -e 0 ${duration(bare)}`,
    ratio: our / bare,
    must: 3.5,
    aim: 2,
    atMost: true,
  });
}
