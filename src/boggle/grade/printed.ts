// Sorts the lines that a student's program has printed into words and other lines.

import { isCapitalized, isLetters, visible } from "../../text/letters.js";
import { linesOf } from "../../text/lines.js";
import type { Spelling } from "../../text/spelling.js";

export interface PrintedLine {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

export interface PrintedWord extends PrintedLine {
  /** In lower case. */
  readonly word: string;
}

export interface Printed {
  readonly words: readonly PrintedWord[];
  readonly stray: readonly PrintedLine[];
}

function wordsInside(stray: readonly PrintedLine[], spelling: Spelling): PrintedWord[] {
  return stray.flatMap(({ line, text }) =>
    Array.from(text.matchAll(/\p{L}[\p{L}\p{M}]*/gu), ([word]) => ({ line, text: word, word: spelling.lower(word) })),
  );
}

/** Blank lines, and spaces around a word, are no fault. `isRight` says whether a word is one of the board's. */
export function readPrinted(output: string, spelling: Spelling, isRight: (word: string) => boolean): Printed {
  const lines = Array.from(linesOf(visible(output).replace(/\cZ$/, "")), (text, at) => ({
    line: at + 1,
    text: text.trim(),
  }));
  const alone = lines
    .filter(({ text }) => isLetters(text))
    .map((each) => ({ ...each, word: spelling.lower(each.text) }));
  // "Done" and "Results" are remarks, unless the words have a capital too.
  const mayBeRemarks = 2 * alone.filter(({ text }) => isCapitalized(text)).length <= alone.length;
  const words = alone.filter(({ text, word }) => isRight(word) || !(mayBeRemarks && isCapitalized(text)));
  const taken = new Set(words.map(({ line }) => line));
  const stray = lines.filter(({ line, text }) => text !== "" && !taken.has(line));

  // A program that prints "[act, cat]" or "cat 1" has found its words, though each line is a fault. "Time: 3 ms" is no find.
  const inside = wordsInside(stray, spelling).filter(({ word }) => isRight(word));
  if (inside.length <= Math.max(1, words.length)) return { words, stray };
  return { words: [...words, ...inside].sort((a, b) => a.line - b.line), stray };
}
