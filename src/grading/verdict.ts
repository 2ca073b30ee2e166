// What the grade of every assignment has in common.

import { LIMITS } from "../base/limits.js";

export interface Verdict<Bug extends string = string> {
  readonly matches: boolean;
  /** Why the output could be read as right or as wrong, if it could. It then does not match. */
  readonly unclear?: string;
  readonly bugs: readonly Bug[];
}

export interface PrintedLine {
  /** Counted from 1. */
  readonly line: number;
  /** Past 1,000 characters it is cut short, and ends in "…". */
  readonly text: string;
}

export const cutShort = (text: string): string =>
  text.length > LIMITS.wordLetters ? `${text.slice(0, LIMITS.wordLetters)}…` : text;
