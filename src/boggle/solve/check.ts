import { checkOptions, type OptionsOf } from "../../base/options.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Cell } from "../board.js";
import { PARSE_BOARD_OPTIONS } from "../formats/board-text.js";
import type { GivenBoard } from "../formats/given-board.js";
import { BOGGLE_OPTIONS, type BoggleOptions, rulesFor, spelledFor, spellingFor } from "../rules.js";
import { boardFor, solveBoard } from "./solve.js";

export type WordFault = "too short" | "not in the list" | "not on the board";

export type WordCheck =
  | { readonly word: string; readonly valid: true; readonly points: number; readonly path: readonly Cell[] }
  | { readonly word: string; readonly valid: false; readonly reason: WordFault };

/** A word in the letters that it is played with, or why it counts on no board. */
export function playedAs(
  lexicon: Lexicon,
  word: string,
  options: BoggleOptions,
): { folded: string } | { reason: WordFault } {
  const { trie, spelling } = spelledFor(lexicon, options);
  const folded = spelling.fold(spelling.typed(word));
  if ([...(folded ?? spelling.typed(word))].length < rulesFor(options).minLength) return { reason: "too short" };
  return folded !== undefined && trie.isWord(trie.follow(folded)) ? { folded } : { reason: "not in the list" };
}

export const CHECK_OPTIONS = {
  ...BOGGLE_OPTIONS,
  ...PARSE_BOARD_OPTIONS,
};

export type CheckOptions = OptionsOf<typeof CHECK_OPTIONS>;

/** `checkWord` for several words, with one search. */
export function checkWords(
  lexicon: Lexicon,
  given: GivenBoard,
  words: readonly string[],
  options: CheckOptions,
): WordCheck[] {
  const board = boardFor(lexicon, given, options);
  const plays = words.map((word) => playedAs(lexicon, word, options));
  const listed = plays.flatMap((played) => ("folded" in played ? played.folded : []));
  const found = listed.length > 0 ? solveBoard(createLexicon(listed), board, options).words : [];
  return plays.map((played, at): WordCheck => {
    const word = spellingFor(lexicon, options).typed(words[at]);
    if ("reason" in played) return { word, valid: false, reason: played.reason };
    const own = found.find((each) => each.word === played.folded);
    return own
      ? { word, valid: true, points: own.points, path: own.path }
      : { word, valid: false, reason: "not on the board" };
  });
}

/** Settles a dispute: a word's points and path, or the first reason why it does not count. */
export function checkWord(lexicon: Lexicon, board: GivenBoard, typed: string, options?: CheckOptions): WordCheck {
  return checkWords(lexicon, board, [typed], checkOptions(CHECK_OPTIONS, options))[0];
}
