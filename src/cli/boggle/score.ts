import { atPlace } from "../../base/input-error.js";
import { checkQ } from "../../boggle/formats/tile-reader.js";
import { spellingFor } from "../../boggle/rules.js";
import { sizeOf } from "../../node/files/files.js";
import { scoreBoardFile } from "../../node/threads/score-file.js";
import type { Command } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, lexiconOf, readOptionsOf, threadsOf } from "../arguments/inputs.js";
import { checkLanguages } from "../arguments/mismatch.js";
import { isTerminal, report, STDOUT, shown, write } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { BOARD_FLAGS, boggleOptionsOf } from "./board-argument.js";

const SAMPLE = 10_000;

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
    const lexicon = await lexiconOf(args, options.tiles);
    const explain = checkLanguages(lexicon, options.tiles, spellingFor(lexicon, options));
    let isFirst = true;
    const size = sizeOf(file);
    await withProgress("Scoring", async (show) => {
      const onProgress = (bytes: number): void => show(bytes, size, `${Math.round(bytes / 1e6)} MB`);
      for await (const { output, faults } of scoreBoardFile(lexicon, file, { ...options, onProgress })) {
        // The first boards stand for all: a look at every one would slow a large batch.
        if (isFirst) explain(String(output.slice(0, SAMPLE).match(/^.*\t0$/gm) ?? ""));
        isFirst = false;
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
