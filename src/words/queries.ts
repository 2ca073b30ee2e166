import { checkString } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { checkOptions, type OptionsOf } from "../base/options.js";
import { grouped, quoted } from "../base/phrases.js";
import { checkLexicon, type Lexicon, type SpelledTrie } from "../lexicon/lexicon.js";
import { parsePattern, wordsMatching } from "../lexicon/pattern.js";
import { isLetters } from "../text/letters.js";
import { lookupOf, TILES, type TileSet, tilesIn } from "../tiles/tile-set.js";
import { BLANK, readTypedTiles } from "../tiles/typed-tiles.js";

export const QUERY_OPTIONS = {
  /** Accents fold as this set has it, and a tile of several letters is one letter. Without it, letters are as written. */
  tiles: TILES,
};

export type QueryOptions = OptionsOf<typeof QUERY_OPTIONS>;

export interface Hooks {
  /** The letters that make a word when put before, in order. */
  readonly front: readonly string[];
  readonly back: readonly string[];
}

function spelledFor(lexicon: Lexicon, options: QueryOptions | undefined): SpelledTrie & { tiles: TileSet | undefined } {
  const tiles = tilesIn(checkOptions(QUERY_OPTIONS, options)) ?? tilesIn(checkLexicon(lexicon));
  return { ...checkLexicon(lexicon).spelled(tiles && lookupOf(tiles).byTile), tiles };
}

/** The list's words that are spelled with the tiles of a word: none if it is no word. */
export function findWord(lexicon: Lexicon, word: string, options?: QueryOptions): string[] {
  const { trie, spelling, wordsFor } = spelledFor(lexicon, options);
  const units = spelling.split(spelling.typed(word));
  return units && trie.isWord(trie.follow(units)) ? wordsFor(units.join("")) : [];
}

/** The share of a list's words that some tiles can spell, from 0 to 1. It is low if the two are not of one language. */
export function playableShare(lexicon: Lexicon, options?: QueryOptions): number {
  const tiles = tilesIn(checkOptions(QUERY_OPTIONS, options)) ?? tilesIn(checkLexicon(lexicon));
  return checkLexicon(lexicon).playableShare(tiles ? lookupOf(tiles).byTile : lexicon.asWritten);
}

/** The words that fit a pattern, in order. "?" is one letter, and "*" any run of them, or none. */
export function matchWords(lexicon: Lexicon, pattern: string, options?: QueryOptions): string[] {
  const { trie, spelling, wordsFor } = spelledFor(lexicon, options);
  return wordsMatching(trie, parsePattern(pattern, spelling)).flatMap((word) => wordsFor(word));
}

/** The words that use all of some letters, in order. "?" is any letter. */
export function anagrams(lexicon: Lexicon, letters: string, options?: QueryOptions): string[] {
  const { trie, spelling, wordsFor, tiles } = spelledFor(lexicon, options);
  if (checkString(letters, "rack", "the letters").length > LIMITS.wordLetters) {
    throw new InputError("limit", `the letters are past the limit of ${grouped(LIMITS.wordLetters)}`);
  }
  const typed = spelling.lower(letters);
  const stray = /[^\p{L}\p{M}\s?·[\]]/u.exec(typed)?.[0] ?? (tiles ? undefined : /[[\]]/.exec(typed)?.[0]);
  if (stray) throw new InputError("rack", `${quoted(stray)} is no letter; ? stands for any letter`);
  const faces = tiles
    ? readTypedTiles(typed, tiles).map(({ face, text }) => face ?? text)
    : [...typed.replace(/\s/g, "")].map((letter) => spelling.foldLetter(letter) ?? letter);
  const counts = trie.letters.map((letter) => faces.filter((face) => face === letter).length);

  const words: string[] = [];
  const visit = (node: number, word: string, left: number, blanks: number): void => {
    if (left === 0 && trie.isWord(node)) words.push(...wordsFor(word));
    for (const letter of left > 0 ? trie.lettersAfter(node) : []) {
      const real = Number(counts[letter] > 0);
      if (real + blanks === 0) continue;
      counts[letter] -= real;
      visit(trie.child(node, letter), word + trie.letters[letter], left - 1, blanks - (1 - real));
      counts[letter] += real;
    }
  };
  visit(trie.root, "", faces.length, faces.filter((face) => face === BLANK).length);
  return words;
}

/** The letters that make a word when put before or after some letters, which need not be a word themselves. */
export function hooks(lexicon: Lexicon, word: string, options?: QueryOptions): Hooks {
  const { trie, spelling } = spelledFor(lexicon, options);
  const typed = spelling.typed(word);
  if (!isLetters(typed)) throw new InputError("pattern", `${quoted(word)} is not made of letters`);
  const units = spelling.split(typed);
  const where = (wordWith: (letter: string, units: string[]) => string[]): string[] =>
    trie.letters.filter((letter) => units && trie.isWord(trie.follow(wordWith(letter, units))));
  return { front: where((letter, rest) => [letter, ...rest]), back: where((letter, rest) => [...rest, letter]) };
}
