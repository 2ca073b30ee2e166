// The one walk of the trie behind every search for words.

import { MASK_LETTERS, slotOf } from "../../../kernels/trie/trie.boundary.js";
import { ANY_ONE, type Part } from "../../lexicon/pattern.js";
import type { Trie } from "../../lexicon/trie.js";
import { masksOf, type State, startOf } from "./automaton.js";
import { type Conditions, matchedParts } from "./conditions.js";
import { lengthBits, lengthsBelow } from "./lengths.js";

/** Is given a word as the numbers of its letters, in an array that the walk goes on to change. */
export type Finder = (word: Uint8Array, length: number) => void;

/** Says whether to go on with a letter that the word has `used` times before, and that makes it `length` long. */
export type Guide = (letter: number, used: number, length: number) => boolean;

/** A count that no word can use up. */
const ENDLESS = 1 << 20;

const countIn = (parts: readonly Part[], letter: string): number => parts.filter((part) => part === letter).length;
const hasClass = (parts: readonly Part[]): boolean =>
  parts.some((part) => typeof part !== "string" && part !== ANY_ONE);

/**
 * The walk counts plain letters, and takes each class for a blank. This is the check that is left for a whole word, if there are
 * classes.
 */
function withClasses({ letters }: Trie, { needed, within }: Conditions, found: Finder): Finder {
  if (![...needed, within ?? []].some(hasClass)) return found;
  return (word, length) => {
    const units = Array.from(word.subarray(0, length), (letter) => letters[letter]);
    const fits = needed.every((parts) => matchedParts(parts, units) === parts.length);
    if (fits && (!within || matchedParts(within, units) === length)) found(word, length);
  };
}

/** Finds the words of a trie that meet some conditions, in its order. */
export function walk(trie: Trie, conditions: Conditions, finder: Finder, guide?: Guide): void {
  const { letters } = trie;
  const { maxLength, needed, within, vowels } = conditions;
  if (needed.flat().some((part) => typeof part === "string" && trie.numberOf(part) === undefined)) return;
  const minLength = Math.max(conditions.minLength, ...needed.map(({ length }) => length));
  const found = withClasses(trie, conditions, finder);
  const lengths = lengthsBelow(trie);
  const wantedLengths = lengthBits(minLength, maxLength);
  const halves = Math.ceil(letters.length / MASK_LETTERS);

  // For each letter: how many the word must have, how many it may have without a blank, and how many it has so far.
  const least = letters.map((letter) => Math.max(0, ...needed.map((parts) => countIn(parts, letter))));
  const most = letters.map((letter) => (within ? countIn(within, letter) : ENDLESS));
  const used = letters.map(() => 0);
  // The letters of which it needs more, and those of which it may have more.
  const lacking = masksOf(least, (count) => count > 0);
  const inStock = masksOf(most, (count) => count > 0);
  const vowelMasks = masksOf(letters, (letter) => vowels?.isVowel(letter) ?? false);
  const word = new Uint8Array(maxLength);

  /** The last three are what the rest of the word must have of needed letters, may have of blanks, and must have of vowels. */
  function visit(node: number, length: number, state: State, lacked: number, blanks: number, vowelsLeft: number): void {
    const room = maxLength - length;
    for (let half = 0; half < halves; half++) {
      let rest = trie.maskOf(node, half > 0) & state.masks[half];
      if (lacked === room) rest &= lacking[half];
      if (blanks === 0) rest &= inStock[half];
      if (vowelsLeft === 0) rest &= ~vowelMasks[half];
      if (vowelsLeft === room) rest &= vowelMasks[half];
      while (rest !== 0) {
        const bit = rest & -rest;
        rest ^= bit;
        const letter = half * MASK_LETTERS + 31 - Math.clz32(bit);
        const child = trie.knownChild(node, letter);
        if (lengths && (lengths[slotOf(child)] & wantedLengths) === 0) continue;
        if (guide && !guide(letter, used[letter], length + 1)) continue;
        const next = state.next[letter] ?? state.follow(letter);
        const nextLacked = lacking[half] & bit ? lacked - 1 : lacked;
        const nextVowels = vowelMasks[half] & bit ? vowelsLeft - 1 : vowelsLeft;
        word[length] = letter;
        if (length + 1 >= minLength && nextLacked === 0 && nextVowels === 0 && next.isFinal && trie.isWord(child)) {
          found(word, length + 1);
        }
        if (room === 1) continue;
        const wasLacking = lacking[half];
        const wasInStock = inStock[half];
        const count = ++used[letter];
        if (count === least[letter]) lacking[half] ^= bit;
        if (count === most[letter]) inStock[half] ^= bit;
        visit(child, length + 1, next, nextLacked, wasInStock & bit ? blanks : blanks - 1, nextVowels);
        used[letter]--;
        lacking[half] = wasLacking;
        inStock[half] = wasInStock;
      }
    }
  }

  const lacked = least.reduce((sum, count) => sum + count, 0);
  const blanks = within?.filter((part) => typeof part !== "string").length ?? 0;
  if (Math.max(minLength, lacked, vowels?.count ?? 0) > maxLength) return;
  visit(trie.root, 0, startOf(conditions.pattern, letters, conditions.isAllowed), lacked, blanks, vowels?.count ?? 0);
}

/** A word that a walk has found, as text. */
export function textOf(letters: readonly string[], word: ArrayLike<number>, length: number): string {
  let text = "";
  for (let at = 0; at < length; at++) text += letters[word[at]];
  return text;
}
