import { realpathSync } from "node:fs";
import { InputError } from "../../base/input-error.js";
import { counted } from "../../base/phrases.js";
import { STDIN } from "../../node/files/files.js";
import { checkWritable, isTaken, saveText } from "../../node/files/save.js";
import { trainLeavesInThreads } from "../../node/threads/scrabble-threads.js";
import { formatLeaves } from "../../scrabble/leaves/model.js";
import { rulesFor } from "../../scrabble/rules/rules.js";
import type { Arguments, Command } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { report, write } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { lexiconFor, RULES_FLAGS, rulesChoiceOf } from "./position-argument.js";
import { refuseFlags, WORK_FLAGS, workOptionsOf } from "./strategy-flags.js";

function checkOut(args: Arguments, out: string): void {
  const refusal = (reason: string): InputError => new InputError("file", reason, { file: out });
  if (isTaken(out)) {
    const inputs = ["words", "exclude", "tiles", "layout"].flatMap((flag) => args.all(flag)).filter(isTaken);
    if (inputs.some((path) => realpathSync(path) === realpathSync(out)))
      throw refusal("is an input too; give --out another name");
    if (!args.has("force")) throw refusal("exists already; give --out another name, or --force to replace it");
  }
  checkWritable(out);
}

/** A model that was cut short replaces no file, and none replaces one that has turned up meanwhile. It is saved beside it. */
function save(text: string, out: string, mayReplace: boolean): void {
  let path = out;
  for (let number = 2; !mayReplace && isTaken(path); number++) path = out.replace(/(?:\.\w+)?$/, `-${number}$&`);
  saveText(path, text);
  if (path !== out) report(`${out} is left as it is, and this model is saved as ${path}`);
}

export const command: Command = {
  usage: [""],
  about: [
    "Learns what the tiles that a move keeps are worth, from games against itself, for any word list, rules, tiles and layout.",
    "It takes a few minutes, and gives a small model for --leaves. Ctrl-C gives the model so far.",
  ].join("\n"),
  flags: {
    out: { value: "FILE", help: "where to save the model (default: standard output)" },
    force: FLAGS.force,
    games: { value: "N", help: "how many games to learn from (default: 100,000, and fewer with over 100 tiles)" },
    seconds: { value: "N", help: "train for this long (default: until the games are played)" },
    ...WORK_FLAGS,
    ...RULES_FLAGS,
  },
  examples: ["--words german.txt --tiles german --seed 1 --out german.json"],
  async run(args) {
    args.expect("only flags", 0);
    const options = { ...workOptionsOf(args), games: args.whole("games", 1) };
    const out = args.text("out") ?? STDIN;
    if (out === STDIN) refuseFlags(args, ["force"], "--out FILE");
    else checkOut(args, out);
    const rules = rulesFor(await rulesChoiceOf(args));
    const lexicon = await lexiconFor(args, rules.tileSet);
    const signal = interruption();
    const model = await withProgress("Training", (show) =>
      trainLeavesInThreads(lexicon, {
        ...options,
        rules,
        signal,
        onProgress: ({ games, done }) => show(done, 1, counted(games, "game")),
      }),
    );
    if (out === STDIN) write(formatLeaves(model));
    else save(formatLeaves(model), out, args.has("force") && !signal.aborted);
    report(`${signal.aborted ? "stopped: the model so far is" : "the model is"} from ${model.origin}`);
    return signal.aborted ? INTERRUPTED : 0;
  },
};
