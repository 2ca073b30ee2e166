import type { Lexicon, SpelledTrie } from "../lexicon/lexicon.js";
import { type Board, type Cell, cellIndex } from "./board.js";
import { parseBoard } from "./board-text.js";
import { type BoggleOptions, type Rules, rulesFor, spelledFor } from "./rules.js";
import { type Find, findWords } from "./search.js";

export interface BoardWord {
  readonly word: string;
  readonly points: number;
  /** One of the word's paths. A cell of several letters is in it once. */
  readonly path: readonly Cell[];
  /** The list's other words with the same tiles, such as "côte" beside "cote". They score once together. */
  readonly also?: readonly string[];
}

export interface Solution {
  readonly points: number;
  /** In alphabetical order. */
  readonly words: readonly BoardWord[];
}

export interface SolveOptions extends BoggleOptions {
  /** Keeps the words that have a path through this cell, and gives such a path. */
  readonly through?: Cell | undefined;
}

export function asBoard(board: Board | string): Board {
  return typeof board === "string" ? parseBoard(board) : board;
}

export function solutionOf(finds: Find[], { trie, wordsFor }: SpelledTrie, { columns }: Board, rules: Rules): Solution {
  finds.sort((a, b) => (a.key < b.key ? -1 : 1));
  const words = finds.map(({ key, cells }): BoardWord => {
    let folded = "";
    for (let at = 0; at < key.length; at++) folded += trie.letters[key.charCodeAt(at)];
    const [word, ...also] = wordsFor(folded);
    const path = cells.map((cell): Cell => [Math.floor(cell / columns), cell % columns]);
    return { word, points: rules.pointsFor(key.length), path, ...(also.length ? { also } : {}) };
  });
  return { points: words.reduce((sum, { points }) => sum + points, 0), words };
}

/** Every word on a board, each once, with its points and a path. A string is read by `parseBoard`. */
export function solveBoard(lexicon: Lexicon, given: Board | string, options: SolveOptions = {}): Solution {
  const board = asBoard(given);
  const rules = rulesFor(options);
  const spelled = spelledFor(lexicon, options);
  const through = options.through && cellIndex(board, options.through);
  return solutionOf(findWords(spelled, board, { minLength: rules.minLength, through }), spelled, board, rules);
}
