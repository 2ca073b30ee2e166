// What only an exact comparison holds against an output. Its encoding and line ends are the machine's doing, and never count.

import { cutShort, type PrintedLine } from "../../grading/verdict.js";
import { linesOf } from "../../text/lines.js";

const linesIn = (output: string): Generator<string> => linesOf(output.replace(/^\ufeff/, ""));

/** The lines that are blank, or have spaces around them. */
export function* looseLines(output: string): Generator<PrintedLine> {
  let line = 0;
  for (const text of linesIn(output)) {
    line++;
    if (text === "" || text !== text.trim()) yield { line, text: cutShort(text) };
  }
}

/** The first line that is not the word of its place, such as one with another accent or an invisible character. */
export function firstDifference(output: string, words: readonly { readonly word: string }[]): PrintedLine | undefined {
  let line = 0;
  for (const text of linesIn(output)) if (text !== words[line++]?.word) return { line, text: cutShort(text) };
  return undefined;
}
