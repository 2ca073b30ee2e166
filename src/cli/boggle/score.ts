import { atPlace } from "../../base/notice.js";
import { checkQ } from "../../boggle/formats/tile-reader.js";
import { MOST_BEST, ScoreTally } from "../../boggle/game/summary.js";
import { sizeOf } from "../../node/files/files.js";
import { scoreBoardFile } from "../../node/threads/score-file.js";
import { type Command, usageError } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, readOptionsOf, threadsOf } from "../arguments/inputs.js";
import { checkLanguages, lexiconOf } from "../arguments/word-lists.js";
import { isTerminal, printJson, printLines, report, STDOUT, shown, write } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { BOARD_FLAGS, boggleOptionsOf } from "./board-argument.js";
import { describeSummary } from "./summary-tables.js";

const SAMPLE = 10_000;

/** Adds the lines of a scored block. */
function addScores(tally: ScoreTally, output: string): void {
  for (let start = 0; start < output.length; ) {
    const tab = output.indexOf("\t", start);
    const end = output.indexOf("\n", tab);
    tally.add(output.slice(start, tab), Number(output.slice(tab + 1, end)));
    start = end + 1;
  }
}

export const command: Command = {
  usage: ["FILE"],
  about: "Scores typed boards, one a line, and prints each with its points after a tab. - is standard input.",
  flags: {
    summary: { help: "print the count, mean, quantiles, best boards and a histogram, in place of each board" },
    top: { ...FLAGS.top, help: "how many best boards the summary lists (default: 5)" },
    json: { help: "print the summary as JSON" },
    ...BOARD_FLAGS,
    ...LEXICON_FLAGS,
    threads: FLAGS.threads,
  },
  examples: ["boards.txt --words enable2k.txt", "boards.txt --summary"],
  async run(args) {
    const [file] = args.expect("one file of boards", 1);
    const idle = ["top", "json"].find((flag) => args.has(flag) && !args.has("summary"));
    if (idle) throw usageError(`--${idle} is for --summary`);
    const tally = args.has("summary") ? new ScoreTally(args.whole("top", 1, MOST_BEST)) : undefined;
    const options = {
      ...(await boggleOptionsOf(args)),
      q: checkQ(args.text("q")),
      ...readOptionsOf(args),
      threads: threadsOf(args),
    };
    const lexicon = await lexiconOf(args, options.tiles);
    const explain = checkLanguages(args, lexicon, options.tiles);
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
        if (tally) addScores(tally, output);
        else write(isTerminal(STDOUT) ? output.split("\n").map(shown).join("\n") : output);
      }
    });
    if (tally && args.has("json")) printJson(tally.summary);
    else if (tally) printLines(describeSummary(tally.summary));
    return 0;
  },
};
