// Sorts the lines that a student's program has printed into words and other lines. There may be millions, so none is kept.

import { LIMITS } from "../../base/limits.js";
import { cutShort, type PrintedLine } from "../../grading/verdict.js";
import { isCapitalized, isLetters, visible } from "../../text/letters.js";
import { linesOf } from "../../text/lines.js";
import type { Spelling } from "../../text/spelling.js";

export interface Printed extends PrintedLine {
  /** In lower case. A stray line has none. */
  readonly word?: string;
}

const WORDS = new RegExp(`(?<![\\p{L}\\p{M}])\\p{L}[\\p{L}\\p{M}]{0,${LIMITS.wordLetters}}`, "gu");

const isWord = (text: string): boolean => text.length <= LIMITS.wordLetters && isLetters(text);

/** Blank lines, and spaces around a word, are no fault. `isRight` says whether a word is one of the board's. */
export function* readPrinted(
  output: string,
  spelling: Pick<Spelling, "lower">,
  isRight: (word: string) => boolean,
): Generator<Printed> {
  const whole = visible(output).replace(/\cZ$/, "");
  function* rightWordsIn(text: string): Generator<string> {
    for (const [word] of text.matchAll(WORDS)) if (isRight(spelling.lower(word))) yield word;
  }

  let [alone, capitalized, remarks, inside] = [0, 0, 0, 0];
  for (const row of linesOf(whole)) {
    const text = row.trim();
    if (!isWord(text)) {
      if (/\p{L}/u.test(text)) for (const _ of rightWordsIn(text)) inside++;
      continue;
    }
    alone++;
    if (!isCapitalized(text)) continue;
    capitalized++;
    remarks += Number(!isRight(spelling.lower(text)));
  }
  // "Done" and "Results" are remarks, unless the words have a capital too.
  const mayBeRemarks = 2 * capitalized <= alone;
  // A program that prints "[act, cat]" or "cat 1" has found its words, though each line is a fault. "Time: 3 ms" is no find.
  const countsInside = inside > Math.max(1, mayBeRemarks ? alone - remarks : alone);

  let line = 0;
  for (const row of linesOf(whole)) {
    const text = row.trim();
    line++;
    // A string of a board with a wildcard is right, though it is not all letters.
    const word = isWord(text) || isRight(text) ? spelling.lower(text) : undefined;
    if (word !== undefined && (isRight(word) || !(mayBeRemarks && isCapitalized(text)))) yield { line, text, word };
    else if (text !== "") {
      yield { line, text: cutShort(text) };
      if (countsInside) for (const each of rightWordsIn(text)) yield { line, text: each, word: spelling.lower(each) };
    }
  }
}
