import { anagrams } from "../../words/search/shortcuts.js";
import type { Command } from "../arguments/command.js";
import { refuseFiles } from "../arguments/file-argument.js";
import { printWords, QUERY_FLAGS } from "./word-query.js";

export const command: Command = {
  usage: ["LETTERS"],
  about: "Prints the words that use all of the letters, one a line. ? is any letter, and [aeiou] one of those.",
  flags: QUERY_FLAGS,
  examples: ["listen", "'quart?'"],
  async run(args) {
    const letters = args.expect("some letters", 1, Number.POSITIVE_INFINITY);
    refuseFiles(args, letters, "letters");
    return printWords(args, anagrams, letters.join(" "));
  },
};
