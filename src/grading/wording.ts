// Reads the points out of whatever wording a program has put around them.

import { visible } from "../text/letters.js";

export interface PrintedNumber {
  readonly value: number;
  /** Its place in the text. */
  readonly at: number;
  /** Whether the words beside it say that it is a score. */
  readonly isLabelled: boolean;
}

/** Such as 40, -40, 1,234 and 105.0, but no part of a longer number. */
const NUMBER = /(?<!\d|\d\.)(?:(?<=^|[\s:=(])-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?/g;
const LABEL_BEFORE =
  /(?:scor(?:e[sd]?|ing)|points?|pts|worth|value|pontos|pontuação)(?: (?:of|is|was|de))?["']?(?:[ :=>(-]*|:\s+)$/;
/** In "line 4 points: 40", the label belongs to the number after it. */
const LABEL_AFTER = /^ ?(?:points?|pts?|pontos?|puntos?)(?!\p{L}|["']? ?[:=] ?\d)/u;
const LABEL_REACH = 30;

/** An output as it looks on a screen: without colours, with an LF for each line end, and a space for each run of them. */
export function plainText(output: string): string {
  return (
    visible(output)
      // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this drops
      .replace(/\x1b\[[\d;]*[a-z]|[\0\x1a]/gi, "")
      .replace(/\r\n?/g, "\n")
      .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ")
  );
}

/**
 * The numbers of a plain text in lower case that could be points. `isOther` is given the text before and after each, and says
 * if it counts something else.
 */
export function numbersIn(text: string, isOther: (before: string, after: string) => boolean): PrintedNumber[] {
  const numbers: PrintedNumber[] = [];
  for (const { 0: digits, index: at } of text.matchAll(NUMBER)) {
    const before = text.slice(Math.max(0, at - LABEL_REACH), at);
    const after = text.slice(at + digits.length, at + digits.length + LABEL_REACH);
    const isLabelled = LABEL_BEFORE.test(before) || LABEL_AFTER.test(after);
    const isInName = /\p{L}$/u.test(before) || /^\.?\p{L}/u.test(after);
    if (isLabelled || !(isInName || isOther(before, after)))
      numbers.push({ value: Number(digits.replaceAll(",", "")), at, isLabelled });
  }
  return numbers;
}

/**
 * The points that some numbers state. Those with a label come first, and one that is `explained` otherwise, as by a line's
 * number, counts only if it is alone. Several values mean that the output does not say.
 */
export function pointsAmong(numbers: readonly PrintedNumber[], explained: readonly number[]): number[] {
  const labelled = numbers.filter(({ isLabelled }) => isLabelled);
  const values = (labelled.length > 0 ? labelled : numbers).map(({ value }) => value);
  for (const value of explained) {
    const at = values.indexOf(value);
    if (at >= 0 && values.length > 1) values.splice(at, 1);
  }
  return [...new Set(values)];
}
