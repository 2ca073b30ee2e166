// A search as the library takes it, and as the name of its deck.

import type { WordQuery } from "tilewise";
import { capitalized, counted } from "../../base/phrases.js";
import type { searchInput } from "./input.js";

/** Each field of letters, with its label and a hint. */
export const LETTER_FIELDS = [
  ["pattern", "Pattern", "such as c?t*"],
  ["anagram", "Anagram of", "such as tins?"],
  ["within", "From the tiles", "some of them"],
  ["only", "Only", "these letters"],
  ["has", "With", "all of these"],
  ["without", "Without", "any of these"],
] as const;

/** Undefined if nothing is asked. */
export function queryOf(now: typeof searchInput.now): WordQuery | undefined {
  const { min, max, vowels, base, sort, from, top } = now;
  const letters = Object.fromEntries(LETTER_FIELDS.map(([name]) => [name, now[name]?.trim() || undefined]));
  const query = { ...letters, minLength: min, maxLength: max, vowels, baseForms: base, sort, from, top };
  return Object.values(query).some((value) => value !== undefined) ? query : undefined;
}

function lengthsOf({ minLength: min, maxLength: max }: WordQuery): string | undefined {
  if (max === undefined) return min === undefined ? undefined : `${min} letters or more`;
  return `${min === max ? "" : min === undefined ? "up to " : `${min} to `}${max} letters`;
}

/** Two searches for different words have different names. */
export function nameOf(query: WordQuery): string {
  const { vowels, baseForms, sort, from = 1, top } = query;
  const ranks = top ? `${from} to ${from + top - 1}` : from > 1 && `from ${from} on`;
  const name = [
    ...LETTER_FIELDS.map(([field, label]) => query[field] && `${label.toLowerCase()} ${query[field]}`),
    lengthsOf(query),
    vowels !== undefined && counted(vowels, "vowel"),
    baseForms && "base forms",
    [ranks, sort && `by ${sort}`].filter(Boolean).join(" "),
  ]
    .filter(Boolean)
    .join(", ");
  return name ? capitalized(name) : "All words";
}
