// The words that a search has found. A huge board has most of the list, so they are kept in two arrays and not as objects.
// That also lets them cross between threads at once.

import { codeOfLetter } from "../../../kernels/trie/list.boundary.js";

/** A find is the place where its word starts. */
export interface Finds {
  /** The words, as kernels/trie/list.boundary.ts codes them, each with a zero after it. */
  readonly codes: Uint8Array;
  /** Beside each letter, its place in the board's `cells`. Empty where no paths are kept. */
  readonly cells: Int32Array;
}

const FIRST_ROOM = 2048;

export class FindList {
  readonly hasPaths: boolean;
  #codes: Uint8Array = new Uint8Array(FIRST_ROOM);
  #cells: Int32Array;
  #end: number = 0;

  constructor(hasPaths: boolean) {
    this.hasPaths = hasPaths;
    this.#cells = new Int32Array(hasPaths ? FIRST_ROOM : 0);
  }

  get finds(): Finds {
    return { codes: this.#codes.subarray(0, this.#end), cells: this.#cells.subarray(0, this.#end) };
  }

  #makeRoom(more: number): void {
    if (this.#end + more <= this.#codes.length) return;
    const { codes, cells } = this.finds;
    this.#codes = new Uint8Array(2 * (this.#end + more));
    this.#codes.set(codes);
    this.#cells = new Int32Array(this.hasPaths ? this.#codes.length : 0);
    this.#cells.set(cells);
  }

  addLetter(letter: number, cell: number): void {
    this.#makeRoom(2);
    if (this.hasPaths) this.#cells[this.#end] = cell;
    this.#codes[this.#end++] = codeOfLetter(letter);
  }

  endWord(): void {
    this.#end++;
  }

  addAll({ codes, cells }: Finds): void {
    this.#makeRoom(codes.length);
    this.#codes.set(codes, this.#end);
    if (this.hasPaths) this.#cells.set(cells, this.#end);
    this.#end += codes.length;
  }
}

/** In the order in which they were found. */
export function eachFind({ codes }: Finds): number[] {
  const finds: number[] = [];
  for (let at = 0; at < codes.length; at++) if (at === 0 || codes[at - 1] === 0) finds.push(at);
  return finds;
}

export function lengthOfFind({ codes }: Finds, find: number): number {
  let end = find;
  while (codes[end] !== 0) end++;
  return end - find;
}

/** The cells that some path uses. */
export function cellsUsed({ codes, cells }: Finds): Set<number> {
  return new Set(cells.filter((_, at) => codes[at] !== 0));
}

/**
 * Sorts a run of finds that share their first `depth` letters, and adds each word to `sorted` once. This is a quicksort that looks
 * at one letter at a time, so it never reads a shared beginning again.
 */
function sortRun(finds: Finds, order: Int32Array, first: number, end: number, depth: number, sorted: number[]): void {
  const { codes } = finds;
  let from = first;
  while (end - from > 1) {
    const pivot = codes[order[(from + end) >>> 1] + depth];
    let less = from;
    let more = end;
    for (let at = from; at < more; ) {
      const find = order[at];
      const code = codes[find + depth];
      const place = code < pivot ? less++ : code > pivot ? --more : at;
      order[at] = order[place];
      order[place] = find;
      if (code <= pivot) at++;
    }
    sortRun(finds, order, from, less, depth, sorted);
    if (pivot !== 0) sortRun(finds, order, less, more, depth + 1, sorted);
    else sorted.push(firstAmong(finds, order, less, more));
    from = more;
  }
  if (from < end) sorted.push(order[from]);
}

/** Of the paths that several threads have for a word, the one that starts first stays, as it would on one thread. */
function firstAmong({ cells }: Finds, order: Int32Array, from: number, to: number): number {
  let first = order[from];
  for (let at = from + 1; at < to; at++) if (cells[order[at]] < cells[first]) first = order[at];
  return first;
}

/** In alphabetical order, each word once. */
export function sortedFinds(finds: Finds): number[] {
  const order = new Int32Array(eachFind(finds));
  const sorted: number[] = [];
  sortRun(finds, order, 0, order.length, 0, sorted);
  return sorted;
}
