// What a cell of a word list looks like. The readers of tables, of plain lines and of JSON judge by these.

import type { Notice } from "../../base/notice.js";

export const SEPARATORS = ",;\t";
export const WORD_HEADER =
  /^(?:words?|terms?|entry|lemma|headword|mots?|palabras?|palavras?|parol[ae]|w[oö]rt(?:er)?|woord|słow[oa]|слов[оа])$/i;

/** So many entries with their letters in order are no list of words. */
export const MANY_ALPHAGRAMS = 10;

export function isNumber(text: string): boolean {
  return /^[-+]?\d[\d.,]*(?:e[-+]?\d+)?[%)]?$/i.test(text);
}

export function hasSpace(cell: string): boolean {
  return /\s/.test(cell);
}

export function caseOf(word: string): "lower" | "upper" | "mixed" {
  return word === word.toLowerCase() ? "lower" : word === word.toUpperCase() ? "upper" : "mixed";
}

export function isSorted(words: readonly string[]): boolean {
  return words.every((word, at) => at === 0 || words[at - 1].toLowerCase() <= word.toLowerCase());
}

/** The share of some items that pass a test, from 0 to 1. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length ? items.filter(test).length / items.length : 0;
}

/** A reading of a list that may be wrong, and the column that gives another. */
export function columnDoubt(reason: string, action: string, value?: number | "all"): Notice {
  return { reason, advice: [{ action, option: "column", value }] };
}
