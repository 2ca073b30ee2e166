import { findWord, hooks } from "../../words/queries.js";
import type { Command } from "../arguments/command.js";
import { refuseFiles } from "../arguments/file-argument.js";
import { printJson, printLines } from "../output/output.js";
import { QUERY_FLAGS, queryOf } from "./word-query.js";

export const command: Command = {
  usage: ["WORD"],
  about: "Prints the letters that make another word when put before a word, or after it.",
  flags: QUERY_FLAGS,
  examples: ["lump"],
  async run(args) {
    const [typed] = args.expect("one word", 1);
    refuseFiles(args, [typed], "words");
    const { lexicon, options, spelling, explain } = await queryOf(args);
    const { front, back } = hooks(lexicon, typed, options);
    const word = spelling.typed(typed);
    const valid = findWord(lexicon, word, options).length > 0;
    if (!valid) explain(word);
    if (args.has("json")) return void printJson({ word, valid, front, back });
    printLines([
      ...(valid ? [] : [`${word} itself is not in the list.`]),
      `front: ${front.join(" ") || "(none)"}`,
      `back: ${back.join(" ") || "(none)"}`,
    ]);
    return 0;
  },
};
