// The search for words, and the cards of a deck.

import type { Lexicon, RankedWord, TileSet, WordFacts, WordQuery } from "tilewise";
import { anagrams, findWord, findWords, mismatches, wordFacts } from "tilewise";
import { facesIn, MOST_CARDS } from "../base/cards.js";
import { counted } from "../base/phrases.js";
import { tilesOfText } from "../base/spelled.js";
import { pointsOfFace } from "../base/tile-points.js";
import type { Words } from "../base/words.js";
import { warningOn } from "./advice.js";
import { lexiconFor, shownLexicon } from "./lists/lexicons.js";

export interface Found {
  readonly count: number;
  /** The first few. */
  readonly rows: readonly (RankedWord & WordFacts)[];
  readonly warning: string | undefined;
}

export async function find(list: string, tiles: string, query: WordQuery, shown: number): Promise<Found> {
  const lexicon = await lexiconFor(list);
  const words = await findWords(lexicon, { ...query, tiles });
  const letters = [query.pattern, query.anagram, query.within, query.only, query.has].join(" ");
  return {
    count: words.length,
    rows: words.slice(0, shown).map((ranked) => ({ ...ranked, ...wordFacts(lexicon, ranked.word, { tiles }) })),
    warning: warningOn(mismatches(lexicon, { tiles, letters }), words.length > 0),
  };
}

export const alphagramsOf = (lexicon: Lexicon, words: readonly string[], tiles: TileSet | string): string[] => [
  ...new Set(words.map((word) => wordFacts(lexicon, word, { tiles }).alphagram)),
];

/** The cards for the words of a search, in its order. */
export async function cardsFor(words: Words, tiles: string, query: WordQuery): Promise<string[]> {
  // Hidden words are taken out last, so that the ranks are those of the search.
  const [whole, lexicon] = [await lexiconFor(words.list), await shownLexicon(words)];
  const found = (await findWords(whole, { ...query, tiles }))
    .map(({ word }) => word)
    .filter((word) => lexicon.has(word));
  if (found.length === 0) throw new Error("The list has no such word to study, or only offensive ones.");
  if (found.length > MOST_CARDS)
    throw new Error(`A deck takes at most ${counted(MOST_CARDS, "word")}. Narrow the search.`);
  return alphagramsOf(lexicon, found, tiles);
}

/** The words that the same tiles spell, such as cote and côte, are one answer. */
export interface Answer extends WordFacts {
  readonly spellings: readonly string[];
}

export interface Question {
  readonly alphagram: string;
  readonly tiles: readonly { readonly face: string; readonly points: number | undefined }[];
  readonly answers: readonly Answer[];
}

export async function question(words: Words, named: string, alphagram: string): Promise<Question> {
  const [lexicon, tiles] = [await shownLexicon(words), tilesOfText(named)];
  const answers = anagrams(lexicon, alphagram, { tiles }).flatMap((word) => {
    const spellings = findWord(lexicon, word, { tiles });
    return spellings[0] === word ? { spellings, ...wordFacts(lexicon, word, { tiles }) } : [];
  });
  return { alphagram, tiles: facesIn(alphagram).map((face) => ({ face, points: pointsOfFace(face, tiles) })), answers };
}

export interface Guess {
  readonly word: string;
  /** Whether it uses just the card's tiles. */
  readonly fits: boolean;
  /** Its spellings in the list, hidden words too. */
  readonly spellings: readonly string[];
}

export async function guess(list: string, named: string, alphagram: string, word: string): Promise<Guess> {
  const [lexicon, tiles] = [await lexiconFor(list), tilesOfText(named)];
  const fits = /^[\p{L}\p{M}·]+$/u.test(word) && wordFacts(lexicon, word, { tiles }).alphagram === alphagram;
  return { word, fits, spellings: fits ? findWord(lexicon, word, { tiles }) : [] };
}
