import type { Sense } from "../../words/meanings/sense.js";
import { findWord } from "../../words/queries.js";
import type { Command } from "../arguments/command.js";
import { refuseFiles } from "../arguments/file-argument.js";
import { definerOf } from "../arguments/meanings.js";
import { printJson, printLines, shown, styled } from "../output/output.js";
import { QUERY_FLAGS, queryOf } from "./word-query.js";

interface Defined {
  readonly word: string;
  /** Whether it is in the list. */
  readonly valid: boolean;
  readonly senses: readonly Sense[];
}

const MARKS = { list: " [your list]", wordnet: "", "model-written": " [model-written]" };

function describe({ word, valid, senses }: Defined): string[] {
  const note = valid ? "" : " (not in the word list)";
  if (senses.length === 0) return [`${shown(word)}: ${styled("red", "no meaning found")}${note}`];
  const width = Math.max(...new Set(senses.map(({ partOfSpeech }) => partOfSpeech?.length ?? 0)));
  const lineOf = ({ base, partOfSpeech, text, source }: Sense): string => {
    const part = width > 0 ? `${styled("dim", (partOfSpeech ?? "").padEnd(width))}  ` : "";
    return `  ${part}${shown(base === word ? text : `${base}: ${text}`)}${styled("dim", MARKS[source])}`;
  };
  return [styled("bold", shown(word)) + note, ...senses.map(lineOf)];
}

export const command: Command = {
  usage: ["WORD…"],
  about: [
    "Prints what each word means: as your own list says, if it has definitions, and then as WordNet does.",
    "The exit status is 1 if any word has no meaning.",
  ].join("\n"),
  flags: QUERY_FLAGS,
  examples: ["geese running qi", "zo --words my-list.txt"],
  async run(args) {
    const typed = args.expect("at least one word", 1, Number.POSITIVE_INFINITY);
    refuseFiles(args, typed, "words");
    const { lexicon, options, spelling } = await queryOf(args, { definitions: true });
    const define = await definerOf(lexicon, options.tiles);
    const words = typed.map((text): Defined => {
      const word = spelling.typed(text);
      return { word, valid: findWord(lexicon, word, options).length > 0, senses: define(word) };
    });
    if (args.has("json")) printJson({ words });
    else printLines(words.flatMap(describe));
    return words.every(({ senses }) => senses.length > 0) ? 0 : 1;
  },
};
