import { findWord } from "../../words/queries.js";
import type { Command } from "../arguments/command.js";
import { refuseFiles } from "../arguments/file-argument.js";
import { printJson, printLines, shown, styled } from "../output/output.js";
import { QUERY_FLAGS, queryOf } from "./word-query.js";

export const command: Command = {
  usage: ["WORD…"],
  about: "Says whether each word is in the list. The exit status is 1 if any is not.",
  flags: {
    together: { help: "give one verdict for a challenged play, and do not say which word fails" },
    ...QUERY_FLAGS,
  },
  examples: ["qi za qz", "--together qi zax", "ete --words mots.txt --tiles french"],
  async run(args) {
    const typed = args.expect("at least one word", 1, Number.POSITIVE_INFINITY);
    refuseFiles(args, typed, "words");
    const { lexicon, options, spelling, explain } = await queryOf(args);
    const words = typed.map((text) => {
      const spellings = findWord(lexicon, text, options);
      return { word: spelling.typed(text), valid: spellings.length > 0, spellings };
    });
    const isValid = words.every(({ valid }) => valid);
    if (args.has("together")) {
      // Not even a warning may hint at a word.
      const play = words.map(({ word }) => word);
      const verdict = isValid ? styled("green", "the play is valid") : styled("red", "the play is not valid");
      if (args.has("json")) printJson({ play, valid: isValid });
      else printLines([`${shown(play.join(", "))}: ${verdict}`]);
      return isValid ? 0 : 1;
    }
    explain(words.flatMap(({ word, valid }) => (valid ? [] : word)).join(" "));
    const lines = words.map(({ word, valid, spellings }) => {
      const other = String(spellings) === word ? "" : `, as ${spellings.join(", ")}`;
      return `${shown(word)}: ${valid ? styled("green", "yes") + other : styled("red", "no")}`;
    });
    if (args.has("json")) printJson({ words });
    else printLines(lines);
    return isValid ? 0 : 1;
  },
};
