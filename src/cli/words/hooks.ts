import { findWord, type Hooks, hooks } from "../../words/queries.js";
import type { Command } from "../arguments/command.js";
import { refuseFiles } from "../arguments/file-argument.js";
import { printJson, printLines, styled } from "../output/output.js";
import { QUERY_FLAGS, queryOf } from "./word-query.js";

interface Hooked extends Hooks {
  readonly word: string;
  readonly valid: boolean;
}

const linesOf = ({ word, valid, front, back }: Hooked): string[] => [
  ...(valid ? [] : [`${word} itself is not in the list.`]),
  `front: ${front.join(" ") || "(none)"}`,
  `back: ${back.join(" ") || "(none)"}`,
];

export const command: Command = {
  usage: ["WORD…"],
  about: "Prints the letters that make another word when put before a word, or after it.",
  flags: QUERY_FLAGS,
  examples: ["lump", "qi za jo"],
  async run(args) {
    const typed = args.expect("at least one word", 1, Number.POSITIVE_INFINITY);
    refuseFiles(args, typed, "words");
    const { lexicon, options, spelling, explain } = await queryOf(args);
    const words = typed.map((text): Hooked => {
      const found = hooks(lexicon, text, options);
      return { word: spelling.typed(text), valid: findWord(lexicon, text, options).length > 0, ...found };
    });
    explain(words.flatMap(({ word, valid }) => (valid ? [] : word)).join(" "));
    if (args.has("json")) printJson(words.length === 1 ? words[0] : { words });
    else if (words.length === 1) printLines(linesOf(words[0]));
    else printLines(words.flatMap((each) => [styled("bold", each.word), ...linesOf(each).map((line) => `  ${line}`)]));
    return 0;
  },
};
