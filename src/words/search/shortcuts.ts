// The two searches that need no data beside the list, and so answer at once.

import { checkString } from "../../base/given.js";
import type { OptionsOf } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { type QueryOptions, type Spelled, spelledFor } from "../queries.js";
import { type CONDITIONS, parseConditions } from "./conditions.js";
import { textOf, walk } from "./walk.js";

function wordsWhere(spelled: Spelled, query: OptionsOf<typeof CONDITIONS>): string[] {
  const { trie, wordsFor } = spelled;
  const words: string[] = [];
  walk(trie, parseConditions(query, spelled), (word, length) =>
    words.push(...wordsFor(textOf(trie.letters, word, length))),
  );
  return words;
}

/** The words that fit a pattern, in order. "?" is one letter, "*" any run of them, "[aeiou]" one of those, and "[^r]" any other. */
export function matchWords(lexicon: Lexicon, pattern: string, options?: QueryOptions): string[] {
  return wordsWhere(spelledFor(lexicon, options), { pattern: checkString(pattern, "pattern", "a pattern") });
}

/** The words that use all of some letters, in order. "?" is any letter, and "[aeiou]" one of those. */
export function anagrams(lexicon: Lexicon, letters: string, options?: QueryOptions): string[] {
  return wordsWhere(spelledFor(lexicon, options), { anagram: checkString(letters, "rack", "the letters") });
}
