// Turns what a search has found into a solution, in alphabetical order.

import { letterOfCode } from "../../../kernels/trie/list.boundary.js";
import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { type Board, type Cell, cellAt } from "../board.js";
import type { Rules } from "../rules.js";
import { type Finds, lengthOfFind, sortedFinds } from "./finds.js";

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

const NO_PATH: readonly Cell[] = Object.freeze([]);

function pathOf(board: Board, cells: Int32Array, find: number, length: number): readonly Cell[] {
  if (cells.length === 0) return NO_PATH;
  let count = 1;
  for (let at = find + 1; at < find + length; at++) count += Number(cells[at] !== cells[at - 1]);
  const path: Cell[] = new Array(count);
  for (let at = find, step = 0; step < count; at++) {
    if (at === find || cells[at] !== cells[at - 1]) path[step++] = cellAt(board, cells[at]);
  }
  return path;
}

function wordAt(finds: Finds, find: number, { trie, wordsFor }: SpelledTrie, board: Board, rules: Rules): BoardWord {
  const length = lengthOfFind(finds, find);
  let folded = "";
  for (let at = find; at < find + length; at++) folded += trie.letters[letterOfCode(finds.codes[at])];
  const spellings = wordsFor(folded);
  const found = { word: spellings[0], points: rules.pointsFor(length), path: pathOf(board, finds.cells, find, length) };
  return spellings.length > 1 ? { ...found, also: spellings.slice(1) } : found;
}

export function solutionOf(finds: Finds, spelled: SpelledTrie, board: Board, rules: Rules): Solution {
  const words = sortedFinds(finds).map((find) => wordAt(finds, find, spelled, board, rules));
  return { points: words.reduce((sum, { points }) => sum + points, 0), words };
}
