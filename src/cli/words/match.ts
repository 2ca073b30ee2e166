import { matchWords } from "../../words/search/shortcuts.js";
import type { Command } from "../arguments/command.js";
import { refuseFiles } from "../arguments/file-argument.js";
import { printWords, QUERY_FLAGS } from "./word-query.js";

export const command: Command = {
  usage: ["PATTERN"],
  about:
    "Prints the words that fit a pattern, one a line. ? is one letter, * any run of them, [aeiou] one of those, and [^r] any other.",
  flags: QUERY_FLAGS,
  examples: ["'c?t'", "'*zz*y'"],
  async run(args) {
    const [pattern] = args.expect("one pattern (in quotes, or the shell takes it for file names)", 1);
    refuseFiles(args, [pattern], "pattern");
    return printWords(args, matchWords, pattern);
  },
};
