// What a search asks of a word, read from the text that a person types.

import { checkWhole, InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { NUMBER, type OptionsOf, text } from "../../base/options.js";
import { grouped, quoted } from "../../base/phrases.js";
import { ANY_ONE, ANY_RUN, admits, type Part, type Pattern, parseParts, parsePattern } from "../../lexicon/pattern.js";
import { isVowel } from "../../text/letters.js";
import { languageOf } from "../../tiles/languages.js";
import { readTypedTiles } from "../../tiles/typed-tiles.js";
import type { Spelled } from "../queries.js";

export const CONDITIONS = {
  /** The word's shape: "?" is one letter, "*" any run of them, "[aeiou]" one of those, and "[^r]" any other. */
  pattern: text(),
  /** The word uses all of these tiles. "?" and classes stand for one tile each. */
  anagram: text(),
  /** The word uses some of these tiles, and no others. */
  within: text(),
  /** The word is made of these letters, in any number. */
  only: text(),
  /** The word has all of these letters, each as often as it is given. */
  has: text(),
  /** The word has none of these letters. */
  without: text(),
  minLength: NUMBER,
  maxLength: NUMBER,
  /** The word has just so many vowels. */
  vowels: NUMBER,
};

/** In the units of one trie. */
export interface Conditions {
  readonly pattern: Pattern;
  readonly minLength: number;
  readonly maxLength: number;
  /** The units that a word may have. */
  isAllowed(unit: string): boolean;
  /** Each part of each of these takes a unit of the word to itself. */
  readonly needed: readonly (readonly Part[])[];
  /** Each unit of the word takes one of these to itself. */
  readonly within: readonly Part[] | undefined;
  readonly vowels: { readonly count: number; isVowel(unit: string): boolean } | undefined;
}

/** Players of other languages count Y as a consonant. */
const WITH_VOWEL_Y = ["french", "swedish", "danish", "norwegian", "finnish", "polish"];

/** Letters in no order. As on a rack, "ch" is a C and an H even where CH is a tile. */
function parseLetters(name: string, typed: string, { spelling, tiles }: Spelled, takesBlanks: boolean): Part[] {
  if (typed.length > LIMITS.wordLetters) {
    throw new InputError("limit", `the letters are past the limit of ${grouped(LIMITS.wordLetters)}`);
  }
  const help = takesBlanks ? "? stands for any letter, and [aeiou] for one of those" : "give letters alone";
  return parseParts(typed, spelling, {
    signs: takesBlanks ? { "?": ANY_ONE } : {},
    units: (letters) =>
      tiles
        ? readTypedTiles(letters, tiles).map(({ face, text }) => face ?? text)
        : [...letters].map((letter) => spelling.foldLetter(letter) ?? letter),
    refusal: (reason) => new InputError("rack", `${name} ${quoted(typed)}: ${reason}; ${help}`),
  });
}

export function parseConditions(query: OptionsOf<typeof CONDITIONS>, spelled: Spelled): Conditions {
  const letters = (name: "anagram" | "within" | "has" | "only" | "without"): Part[] | undefined => {
    const typed = query[name];
    return typed === undefined ? undefined : parseLetters(name, typed, spelled, name !== "only" && name !== "without");
  };
  const [anagram, within, has, only, without] = (["anagram", "within", "has", "only", "without"] as const).map(letters);
  const pattern = query.pattern === undefined ? [ANY_RUN] : parsePattern(query.pattern, spelled.spelling);
  const shortest = checkWhole("minLength", query.minLength ?? 1, 1);
  const longest = checkWhole("maxLength", query.maxLength ?? Math.max(shortest, LIMITS.wordLetters), 1);
  if (shortest > longest)
    throw new InputError("option", `the least length, ${shortest}, is above the most, ${longest}`);
  const hasVowelY = spelled.tiles !== undefined && WITH_VOWEL_Y.includes(languageOf(spelled.tiles));
  const sizes = [anagram, within, pattern.includes(ANY_RUN) ? undefined : pattern];
  return {
    pattern,
    minLength: Math.max(shortest, pattern.filter((part) => part !== ANY_RUN).length),
    maxLength: Math.min(longest, ...sizes.map((parts) => parts?.length ?? LIMITS.wordLetters)),
    isAllowed: (unit) =>
      [only, anagram, within].every((parts) => parts?.some((part) => admits(part, unit)) ?? true) &&
      !without?.some((part) => admits(part, unit)),
    needed: [anagram, has].filter((parts) => parts !== undefined),
    within,
    vowels:
      query.vowels === undefined
        ? undefined
        : {
            count: checkWhole("vowels", query.vowels, 0),
            isVowel: (unit) => isVowel(unit) && (hasVowelY || unit !== "y"),
          },
  };
}

/** How many of some parts can each take a unit of a word to itself: a maximum bipartite matching, by augmenting paths. */
export function matchedParts(parts: readonly Part[], word: readonly string[]): number {
  const takers: (Part | undefined)[] = word.map(() => undefined);
  const place = (part: Part, isTried: boolean[]): boolean =>
    word.some((unit, at) => {
      if (isTried[at] || !admits(part, unit)) return false;
      isTried[at] = true;
      const taker = takers[at];
      if (taker !== undefined && !place(taker, isTried)) return false;
      takers[at] = part;
      return true;
    });
  return parts.filter((part) => place(part, [])).length;
}
