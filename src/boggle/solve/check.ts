import { createLexicon } from "../../lexicon/formats/word-list.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { lowerCase } from "../../text/spelling.js";
import type { Board, Cell } from "../board.js";
import { type BoggleOptions, rulesFor, spelledFor } from "../rules.js";
import { solveBoard } from "./solve.js";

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
  const folded = spelling.fold(lowerCase(word));
  if ([...(folded ?? lowerCase(word))].length < rulesFor(options).minLength) return { reason: "too short" };
  return folded !== undefined && trie.isWord(trie.follow(folded)) ? { folded } : { reason: "not in the list" };
}

/** Settles a dispute: a word's points and path, or the first reason why it does not count. */
export function checkWord(
  lexicon: Lexicon,
  board: Board | string,
  typed: string,
  options: BoggleOptions = {},
): WordCheck {
  const played = playedAs(lexicon, typed, options);
  const word = lowerCase(typed);
  if ("reason" in played) return { word, valid: false, reason: played.reason };
  const [found] = solveBoard(createLexicon([played.folded]), board, options).words;
  return found
    ? { word, valid: true, points: found.points, path: found.path }
    : { word, valid: false, reason: "not on the board" };
}
