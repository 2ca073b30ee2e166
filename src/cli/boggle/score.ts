import { atPlace } from "../../base/input-error.js";
import { checkQ } from "../../boggle/formats/board-text.js";
import { sizeOf } from "../../node/files/files.js";
import { scoreBoardFile } from "../../node/threads/score-file.js";
import { rulesOf } from "../../tiles/tile-set.js";
import type { Command } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, lexiconOf, readOptionsOf, threadsOf, warnIfUnplayable } from "../arguments/inputs.js";
import { isTerminal, report, STDOUT, shown, write } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { BOARD_FLAGS, boggleOptionsOf } from "./board-argument.js";

export const command: Command = {
  usage: ["FILE"],
  about: "Scores typed boards, one a line, and prints each with its points after a tab. - is standard input.",
  flags: { ...BOARD_FLAGS, ...LEXICON_FLAGS, threads: FLAGS.threads },
  examples: ["boards.txt --words enable2k.txt"],
  async run(args) {
    const [file] = args.expect("one file of boards", 1);
    const options = {
      ...(await boggleOptionsOf(args)),
      q: checkQ(args.text("q")),
      ...readOptionsOf(args),
      threads: threadsOf(args),
    };
    const lexicon = await lexiconOf(args);
    if (options.tiles) warnIfUnplayable(lexicon, options.tiles, rulesOf(options.tiles).byLetter);
    const size = sizeOf(file);
    await withProgress("Scoring", async (show) => {
      const onProgress = (bytes: number): void => show(bytes, size, `${Math.round(bytes / 1e6)} MB`);
      for await (const { output, faults } of scoreBoardFile(lexicon, file, { ...options, onProgress })) {
        for (const { line, reason } of faults) {
          report(atPlace({ file, line }, reason));
          process.exitCode = 2;
        }
        write(isTerminal(STDOUT) ? output.split("\n").map(shown).join("\n") : output);
      }
    });
    return 0;
  },
};
