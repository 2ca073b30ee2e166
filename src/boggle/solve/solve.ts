import { isArrayOf } from "../../base/given.js";
import { BOOLEAN, callback, checkOptions, isNumber, type OptionsOf, option, SIGNAL } from "../../base/options.js";
import { checkLexicon, Lexicon } from "../../lexicon/lexicon.js";
import { type Board, type Cell, cellIndex } from "../board.js";
import type { ParseBoardOptions } from "../formats/board-text.js";
import { PARSE_BOARD_OPTIONS } from "../formats/board-text.js";
import { asBoard, type GivenBoard } from "../formats/given-board.js";
import { askedCasing, BOGGLE_OPTIONS, type BoggleOptions, rulesFor, spelledFor, spellingFor } from "../rules.js";
import { Search, type SearchOptions } from "./search.js";
import { type Solution, solutionOf } from "./solution.js";

export const SOLVE_OPTIONS = {
  ...BOGGLE_OPTIONS,
  ...PARSE_BOARD_OPTIONS,
  /** Keeps the words that have a path through this cell, and gives such a path. */
  through: option<Cell>("[row, column]", (value) => isArrayOf(value, isNumber) && value.length === 2),
  /** False lets a large board leave every `path` empty, which spares much time and memory. */
  paths: BOOLEAN,
  /** These two matter on a large board. Progress is the share done, from 0 to 1. */
  signal: SIGNAL,
  onProgress: callback<(done: number) => void>(),
};

export type SolveOptions = OptionsOf<typeof SOLVE_OPTIONS>;

/** A large board is searched this many start cells at a time. */
export const SPAN_CELLS = 16384;

export function searchOptionsFor(board: Board, options: SolveOptions): SearchOptions {
  const { through, paths = true } = options;
  const isBare = !paths && board.cells.length > SPAN_CELLS;
  return { minLength: rulesFor(options).minLength, through: through && cellIndex(board, through), isBare };
}

/** A board that is to be played with a lexicon. */
export function boardFor(lexicon: Lexicon, given: GivenBoard, options: BoggleOptions & ParseBoardOptions): Board {
  const casing = options.casing ?? askedCasing(spellingFor(checkLexicon(lexicon), options));
  return asBoard(given, { ...options, casing });
}

/** Every word on a board, each once, with its points and a path. A string is read by `parseBoard`. */
export function solveBoard(lexicon: Lexicon, given: GivenBoard, asked?: SolveOptions): Solution {
  const options = checkOptions(SOLVE_OPTIONS, asked);
  const board = boardFor(lexicon, given, options);
  const { signal, onProgress } = options;
  const { length } = board.cells;
  // A search cuts its trie as it goes, so a caller who is called back in the middle of one must not share that trie.
  const spelled = spelledFor(onProgress && length > SPAN_CELLS ? new Lexicon(lexicon.list) : lexicon, options);
  const search = new Search(spelled, board, searchOptionsFor(board, options));
  try {
    for (let from = 0; from < length; from += SPAN_CELLS) {
      signal?.throwIfAborted();
      if (from > 0) onProgress?.(from / length);
      search.sweep(from, Math.min(from + SPAN_CELLS, length));
    }
  } finally {
    search.close();
  }
  return solutionOf(search.found.finds, spelled, board, rulesFor(options));
}
