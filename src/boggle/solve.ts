import { Lexicon, type SpelledTrie } from "../lexicon/lexicon.js";
import { type Board, type Cell, cellIndex } from "./board.js";
import { asBoard } from "./board-text.js";
import { type BoggleOptions, type Rules, rulesFor, spelledFor } from "./rules.js";
import { type Find, openSearch, type SearchOptions, sortFinds } from "./search.js";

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
  /** False leaves every `path` empty, which spares a huge board much time and memory. */
  readonly paths?: boolean | undefined;
  /** These two matter on a large board. Progress is the share done, from 0 to 1. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** A large board is searched this many start cells at a time. */
export const SPAN_CELLS = 16384;

export function searchOptionsFor(board: Board, options: SolveOptions): SearchOptions {
  const { through, paths } = options;
  return { minLength: rulesFor(options).minLength, through: through && cellIndex(board, through), paths };
}

export function solutionOf(finds: Find[], { trie, wordsFor }: SpelledTrie, { columns }: Board, rules: Rules): Solution {
  const words = sortFinds(finds).map(({ key, cells }): BoardWord => {
    let folded = "";
    for (let at = 0; at < key.length; at++) folded += trie.letters[key.charCodeAt(at)];
    const spellings = wordsFor(folded);
    const path = cells.map((cell): Cell => [Math.floor(cell / columns), cell % columns]);
    const found = { word: spellings[0], points: rules.pointsFor(key.length), path };
    return spellings.length > 1 ? { ...found, also: spellings.slice(1) } : found;
  });
  return { points: words.reduce((sum, { points }) => sum + points, 0), words };
}

/** Every word on a board, each once, with its points and a path. A string is read by `parseBoard`. */
export function solveBoard(lexicon: Lexicon, given: Board | string, options: SolveOptions = {}): Solution {
  const board = asBoard(given);
  const { signal, onProgress } = options;
  const { length } = board.cells;
  // A search cuts its trie as it goes, so a caller who is called back in the middle of one must not share that trie.
  const spelled = spelledFor(onProgress && length > SPAN_CELLS ? new Lexicon(lexicon.list) : lexicon, options);
  const search = openSearch(spelled, board, searchOptionsFor(board, options));
  try {
    for (let from = 0; from < length; from += SPAN_CELLS) {
      signal?.throwIfAborted();
      if (from > 0) onProgress?.(from / length);
      search.sweep(from, Math.min(from + SPAN_CELLS, length));
    }
  } finally {
    search.close();
  }
  return solutionOf(search.finds, spelled, board, rulesFor(options));
}
