import { InputError } from "../base/input-error.js";
import { checkOptions, type OptionsOf } from "../base/options.js";
import { quoted } from "../base/phrases.js";
import { checkLexicon, type Lexicon, type SpelledTrie } from "../lexicon/lexicon.js";
import { isLetters } from "../text/letters.js";
import { lookupOf, TILES, type TileSet, tilesIn } from "../tiles/tile-set.js";

export const QUERY_OPTIONS = {
  /** Accents fold as this set has it, and a tile of several letters is one letter. Without it, letters are as written. */
  tiles: TILES,
};

export type QueryOptions = OptionsOf<typeof QUERY_OPTIONS>;

export type Spelled = SpelledTrie & { readonly tiles: TileSet | undefined };

export interface Hooks {
  /** The letters that make a word when put before, in order. */
  readonly front: readonly string[];
  readonly back: readonly string[];
}

/** A lexicon in the units that a query counts: the tiles that are named or that it brings, and else its own letters. */
export function spelledFor(lexicon: Lexicon, options: QueryOptions | undefined): Spelled {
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

/** The letters that make a word when put before or after some letters, which need not be a word themselves. */
export function hooks(lexicon: Lexicon, word: string, options?: QueryOptions): Hooks {
  const { trie, spelling } = spelledFor(lexicon, options);
  const typed = spelling.typed(word);
  if (!isLetters(typed)) throw new InputError("pattern", `${quoted(word)} is not made of letters`);
  const units = spelling.split(typed);
  if (!units) return { front: [], back: [] };
  const end = trie.follow(units);
  return {
    front: trie.letters.filter((_, letter) => trie.isWord(trie.follow(units, trie.child(trie.root, letter)))),
    back: trie.letters.filter((_, letter) => trie.isWord(trie.child(end, letter))),
  };
}
