// The one form in which letters are compared: composed, in lower case, and without characters that only guide a typesetter.

import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { type Option, option } from "../base/options.js";
import { grouped } from "../base/phrases.js";

/** How capitals pair with small letters. In Turkish, I goes with ı and İ with i; elsewhere both go with i. */
export type Casing = "plain" | "turkish";

export const CASING: Option<Casing> = option(
  '"plain" or "turkish"',
  (value) => value === "plain" || value === "turkish",
);

/** Finds a run of more than the limit. The look behind keeps it from trying again inside a shorter run. */
const longRunOf = (some: string, flags: string): RegExp =>
  new RegExp(`(?<!${some})${some}{${LIMITS.marks + 1}}`, flags);
const LONG_WIDE_RUN = longRunOf("[\\u0300-\\uffff]", "");

/** Words of any script pass the first test, which is many times as fast as the second. */
export function hasTooManyMarks(text: string): boolean {
  return text.length > LIMITS.marks && LONG_WIDE_RUN.test(text) && longRunOf("\\p{M}", "u").test(text);
}

export function isAscii(text: string): boolean {
  return !/[^\0-\x7f]/.test(text);
}

/** Text in NFC. Latin letters and common punctuation are so already, and checking spares two copies of a long line. */
export function composed(text: string): string {
  if (!/[\u0300-\u200f\u2028-\uffff]/.test(text)) return text;
  // Composing sorts the marks on a letter, in a time that grows with the square of their number.
  if (hasTooManyMarks(text)) {
    throw new InputError("limit", `a letter has more combining marks than the limit of ${grouped(LIMITS.marks)}`);
  }
  return text.normalize("NFC");
}

/** Composed text, without joiners, non-joiners, soft hyphens and marks of direction. A joiner in an emoji stays. */
export function visible(text: string): string {
  const hasAny = /[\u00ad\u200c-\u200f\u2060\ufeff]/.test(text);
  return composed(hasAny ? text.replace(/[\u00ad\u200c-\u200f\u2060\ufeff](?!\p{Extended_Pictographic})/gu, "") : text);
}

export function lowerCase(text: string, casing: Casing = "plain"): string {
  if (casing === "plain" && isAscii(text)) return text.toLowerCase();
  // Unicode's own lower case of İ is an i with a second dot, which other programs leave in their lists.
  const dotted = visible(text).replace(/İ|i\u0307/g, "i");
  return (casing === "turkish" ? dotted.replaceAll("I", "ı") : dotted).toLowerCase().normalize("NFC");
}

/** A face as a tile shows it. One that its capitals would not give back, such as ß, stays as it is. */
export function upperCase(face: string, casing: Casing): string {
  const capitals = (casing === "turkish" ? face.replaceAll("i", "İ") : face).toUpperCase();
  return lowerCase(capitals, casing) === face ? capitals : face;
}

/** Whether a text has an İ or an ı, without which it cannot show itself to be Turkish. */
export function mayBeTurkish(text: string): boolean {
  return /[İı]|\u0307/.test(text);
}

/** The casing that some words show. One İSTANBUL among English words must not turn every other I into ı. */
export function casingIn(text: string): Casing {
  if (!mayBeTurkish(text)) return "plain";
  const letters = composed(text);
  const count = (some: RegExp): number => letters.match(some)?.length ?? 0;
  const signs = count(/[İı]/g);
  const notTurkish = count(/[^\P{L}a-vx-zA-VX-ZçğıöşüâîûəÇĞİÖŞÜÂÎÛƏ]/gu);
  return 10 * signs >= count(/[Ii]/g) && signs > notTurkish ? "turkish" : "plain";
}

export function isLetters(text: string): boolean {
  return /^[a-z]+$/i.test(text) || (!isAscii(text) && /^\p{L}(?:[\p{L}\p{M}]|(?<=l)·(?=l))*$/iu.test(text));
}

/** Of the Latin, Greek and Cyrillic alphabets, without accents. */
const VOWELS = "aeiouyæøœıαεηιουωаеиоуыэюяіє";
/** It is a consonant, though it is written as a vowel with a mark. */
const SHORT_I = "й";

/** Whether a lower-case letter or tile is a vowel. Y is one here. */
export const isVowel = (face: string): boolean => face !== SHORT_I && VOWELS.includes(face.normalize("NFD")[0]);

/** Sorts by code point, as the tries do, in any locale. */
export function byCodePoint(a: string, b: string): number {
  return (a.codePointAt(0) ?? 0) - (b.codePointAt(0) ?? 0);
}

/** Whether a text is a capital and then small letters, as "Done" is. */
export function isCapitalized(text: string): boolean {
  return /^\p{Lu}\p{Ll}+$/u.test(text);
}
