// Reads the score that an output gives its winner.

import { showsCrash } from "../../grading/crash.js";
import { numbersIn, type PrintedNumber, pointsAmong } from "../../grading/wording.js";
import { type Quote, rowAround } from "./quotes.js";

export interface Stated {
  /** If it gives just one score. */
  readonly points: number | undefined;
  /** Every number that could be meant as the score. */
  readonly possible: readonly number[];
}

const COUNT_BEFORE =
  /(?:\b(?:line|row)(?: no\.?)? ?|#|\.\w+:|\b(?:number|index|length|lines(?: read)?|time|took|elapsed)["']?[ :=]*)$/;
const COUNT_AFTER = /^ ?(?:%|(?:ms|s|secs?|(?:milli)?seconds?|lines|words|letters|chars|characters)\b)/;
const OF_THE_TEXT = /\b(?:total|sum|average|mean|lowest)(?: score| points)?[ :=]*$/;
const QUALIFIER_REACH = 20;

const hasLabel = (numbers: readonly PrintedNumber[]): boolean => numbers.some(({ isLabelled }) => isLabelled);

/**
 * A number with a label comes before one without, and then one beside the winner before one on another row. Those of lines,
 * times and stack traces are no score. `lines` are the winners' numbers, which a program may count from 0.
 */
export function statedPoints(
  wording: string,
  from: number,
  winners: readonly Quote[],
  lines: readonly number[],
): Stated {
  const calm = wording.replace(/.+/g, (row) => (showsCrash(row) ? " ".repeat(row.length) : row));
  const isCount = (before: string, after: string): boolean => COUNT_BEFORE.test(before) || COUNT_AFTER.test(after);
  const all = numbersIn(calm, isCount).filter(({ at }) => at >= from);
  // A "total score" may be that of the line, if there is no other.
  const own = all.filter(({ at }) => !OF_THE_TEXT.test(calm.slice(Math.max(0, at - QUALIFIER_REACH), at)));
  const numbers = hasLabel(own) ? own : all;
  const rows = winners.map(({ at }) => rowAround(wording, at));
  const beside = numbers.filter(({ at }) => rows.some(([start, end]) => at >= start && at < end));
  const isBeside = hasLabel(beside) || (beside.length > 0 && !hasLabel(numbers));
  const stated = pointsAmong(
    isBeside ? beside : numbers,
    lines.flatMap((line) => [line, line - 1]),
  );
  return {
    points: stated.length === 1 ? stated[0] : undefined,
    possible: hasLabel(beside) ? stated : [...new Set(numbers.map(({ value }) => value))],
  };
}
