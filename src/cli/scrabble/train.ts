import { counted } from "../../base/phrases.js";
import { STDIN } from "../../node/files/files.js";
import { checkWritable, saveText } from "../../node/files/save.js";
import { trainLeavesInThreads } from "../../node/threads/scrabble-threads.js";
import { formatLeaves } from "../../scrabble/leaves/model.js";
import { editionOf } from "../../scrabble/rules/edition.js";
import type { Command } from "../arguments/command.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { report, write } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { EDITION_FLAGS, editionOptionsOf, lexiconFor } from "./position-argument.js";
import { WORK_FLAGS, workOptionsOf } from "./strategy-flags.js";

export const command: Command = {
  usage: [""],
  about: [
    "Learns what the tiles that a move keeps are worth, from games against itself, for any word list, tiles and layout.",
    "It takes a few minutes, and gives a small model for --leaves. Ctrl-C gives the model so far.",
  ].join("\n"),
  flags: {
    out: { value: "FILE", help: "where to save the model (default: standard output)" },
    games: { value: "N", help: "how many games to learn from (default: 100,000, and fewer with over 100 tiles)" },
    seconds: { value: "N", help: "train for this long (default: until the games are played)" },
    ...WORK_FLAGS,
    ...EDITION_FLAGS,
  },
  examples: ["--words german.txt --tiles german --seed 1 --out german.json"],
  async run(args) {
    args.expect("only flags", 0);
    const options = { ...workOptionsOf(args), games: args.whole("games", 1) };
    const out = args.text("out") ?? STDIN;
    if (out !== STDIN) checkWritable(out);
    const { tileSet, layout } = editionOf(await editionOptionsOf(args));
    const lexicon = await lexiconFor(args, tileSet, undefined);
    const signal = interruption();
    const model = await withProgress("Training", (show) =>
      trainLeavesInThreads(lexicon, {
        ...options,
        tiles: tileSet,
        layout,
        signal,
        onProgress: ({ games, done }) => show(done, 1, counted(games, "game")),
      }),
    );
    if (out === STDIN) write(formatLeaves(model));
    else saveText(out, formatLeaves(model));
    report(`${signal.aborted ? "stopped: the model so far is" : "the model is"} from ${model.origin}`);
    return signal.aborted ? INTERRUPTED : 0;
  },
};
