// Turns what a search has found into a solution, in alphabetical order.

import { letterOfCode } from "../../../kernels/trie/list.boundary.js";
import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { type Cell, cellAt, type Size } from "../board.js";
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

/** On a board of so many cells, a path is made when it is first read. To make them all would take a third of the time. */
const LAZY_CELLS = 10_000;

const NO_PATH: readonly Cell[] = Object.freeze([]);

function pathOf(size: Size, finds: Finds, find: number): readonly Cell[] {
  const { cells } = finds;
  if (cells.length === 0) return NO_PATH;
  const length = lengthOfFind(finds, find);
  let count = 1;
  for (let at = find + 1; at < find + length; at++) count += Number(cells[at] !== cells[at - 1]);
  const path: Cell[] = new Array(count);
  for (let at = find, step = 0; step < count; at++) {
    if (at === find || cells[at] !== cells[at - 1]) path[step++] = cellAt(size, cells[at]);
  }
  return path;
}

/** Where a word with a lazy path keeps what that is made from. It is not enumerable, so no copy or comparison sees it. */
const SOURCE: unique symbol = Symbol("source");

interface PathSource {
  readonly size: Size;
  readonly finds: Finds;
  readonly find: number;
  path: readonly Cell[] | undefined;
}

/** An own, enumerable property, so that JSON, a spread and a clone have it. All words share it, and so keep one hidden class. */
const LAZY_PATH: PropertyDescriptor & ThisType<{ [SOURCE]: PathSource }> = {
  enumerable: true,
  configurable: true,
  get(): readonly Cell[] {
    const source = this[SOURCE];
    source.path ??= pathOf(source.size, source.finds, source.find);
    return source.path;
  },
  set(path: readonly Cell[]): void {
    this[SOURCE].path = path;
  },
};

/** The source is writable, or a Proxy that wraps what it reads, as a reactive framework's does, could not hand it over. */
function withLazyPath(word: string, points: number, source: PathSource): BoardWord {
  const found = Object.defineProperty({ word, points }, "path", LAZY_PATH);
  return Object.defineProperty(found, SOURCE, { value: source, writable: true }) as BoardWord;
}

function wordAt(finds: Finds, find: number, { trie, wordsFor }: SpelledTrie, size: Size, rules: Rules): BoardWord {
  const length = lengthOfFind(finds, find);
  let folded = "";
  for (let at = find; at < find + length; at++) folded += trie.letters[letterOfCode(finds.codes[at])];
  const spellings = wordsFor(folded);
  const points = rules.pointsFor(length);
  const found =
    finds.cells.length > 0 && size.rows * size.columns >= LAZY_CELLS
      ? withLazyPath(spellings[0], points, { size, finds, find, path: undefined })
      : { word: spellings[0], points, path: pathOf(size, finds, find) };
  return spellings.length > 1 ? { ...found, also: spellings.slice(1) } : found;
}

export function solutionOf(finds: Finds, spelled: SpelledTrie, { rows, columns }: Size, rules: Rules): Solution {
  const size = { rows, columns };
  const words = sortedFinds(finds).map((find) => wordAt(finds, find, spelled, size, rules));
  return { points: words.reduce((sum, { points }) => sum + points, 0), words };
}
