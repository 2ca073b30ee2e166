import { loadPicture } from "../node/files/load-picture.js";
import type { Command } from "./arguments/command.js";
import { FLAGS } from "./arguments/inputs.js";
import { fieldsOf, readingOf, warnOfDoubts, writtenOut } from "./arguments/picture.js";
import { printJson, write } from "./output/output.js";
import { listFor, RULES_FLAGS, rulesChoiceOf } from "./scrabble/position-argument.js";

export const command: Command = {
  usage: ["PICTURE"],
  about: [
    "Prints the position or the grid of letters in a screenshot, a PNG or a JPEG, in a form that the other commands read.",
    "It knows Wordfeud, Crossplay, Words With Friends and Tilewise, and grids from 3×3 to 6×6. It warns of each square in doubt.",
  ].join("\n"),
  flags: {
    json: FLAGS.json,
    ...RULES_FLAGS,
    rules: { ...RULES_FLAGS.rules, help: "the game, in place of the one in the picture" },
  },
  examples: ["shot.png", "shot.png --words dutch > position.txt"],
  async run(args) {
    const [path] = args.expect("one picture", 1);
    const rules = await rulesChoiceOf(args);
    const reading = await readingOf(args, await loadPicture(path), path, { ...rules, listFor });
    if (args.has("json")) printJson(fieldsOf(reading));
    else write(writtenOut(reading));
    warnOfDoubts(reading, path);
    return 0;
  },
};
