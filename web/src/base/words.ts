// What the page and the worker both say of words.

import { mayBeEnglish } from "./built-in.js";

/** A list, and whether its offensive words are hidden. */
export interface Words {
  readonly list: string;
  readonly isClean: boolean;
}

export interface ListedWord {
  readonly word: string;
  /** Other words that the same tiles spell. */
  readonly also?: readonly string[] | undefined;
  readonly points: number;
  /** Why it scores nothing. */
  readonly fault?: string | undefined;
}

/** The offensive words are English, and some are harmless in French or Spanish. */
export const hidesWords = ({ list, isClean }: Words): boolean => isClean && mayBeEnglish(list);

/** The words in what a player has typed, without their numbers, points, quotes and stops. */
export const wordsIn = (text: string): string[] =>
  text.normalize().match(/\p{L}[\p{L}\p{M}·]*(?:['’-]\p{L}+)*/gu) ?? [];

/** A search as it is typed, without such marks around its word. */
export const soughtIn = (text: string): string => wordsIn(text).join(" ") || text.trim();
