// The work area of sift.ts. It holds two generations of paths. A generation is three lists that run side by side:
//   NODES, SPOTS   u32 a path: its node, and the spot in band.ts of its last cell
//   OPEN_WAYS      u8 a path: the ways that it may take, and after `visit` those of them that the trie allows
// After the generations come:
//   SPECIAL   u32 for each pair of paths that needs more than the usual step: the number of its first
//   ROWS      for each set of ways, what the children of a path need: see `writeRow`
//   MET       three u32 for each word met: its node, and the first of the columns where it may start, and their number

import { bitOf, lowest, VECTOR_BYTES, widening, withoutLowest } from "../../bits.js";
import { MAX_WORD_LETTERS } from "../../limits.boundary.js";
import { wordLength } from "../../trie/node.js";
import { MAX_LENGTH } from "../../trie/trie.boundary.js";
import { WAYS } from "../cell.boundary.js";
import { bandWidth } from "./band.js";
import { ALL_WAYS, distanceAmong, opposite } from "./grid.js";

export const CAPACITY: usize = 16384;
export const ENTRY_BYTES: usize = sizeof<u32>();
/** The lists start an odd number of cache lines apart, so that entry n of each falls in a different cache set. */
const CACHE_LINE: usize = 64;
const LIST_BYTES: usize = CAPACITY * ENTRY_BYTES + 7 * CACHE_LINE;

export const NODES: usize = 0;
export const SPOTS: usize = NODES + LIST_BYTES;
export const OPEN_WAYS: usize = SPOTS + LIST_BYTES;
export const GENERATION_BYTES: usize = OPEN_WAYS + CAPACITY + 11 * CACHE_LINE;
export const SPECIAL: usize = 2 * GENERATION_BYTES;
const ROWS: usize = SPECIAL + LIST_BYTES;

// The first four children of a row take one cache line, with the ways on of all eight.
export const ROW_DISTANCES: usize = 0;
export const ROW_LETTERS: usize = ROW_DISTANCES + VECTOR_BYTES;
export const ROW_OPEN_WAYS: usize = ROW_LETTERS + VECTOR_BYTES;
const ROW_BYTES: usize = CACHE_LINE;
/** The children that are written in one step, and how far on the row of the next four lies. */
export const GROUP: u32 = 4;
export const SECOND_GROUP: usize = (ALL_WAYS + 1) * ROW_BYTES;

const MET: usize = ROWS + 2 * SECOND_GROUP;
const MET_COLUMN: usize = MET + ENTRY_BYTES;
const MET_COLUMNS: usize = MET_COLUMN + ENTRY_BYTES;
const MET_BYTES: usize = 3 * ENTRY_BYTES;
export const siftBytes: usize = MET + CAPACITY * MET_BYTES + CACHE_LINE;

export function rowOf(work: usize, ways: u32): usize {
  return work + ROWS + ways * ROW_BYTES;
}

/** All ways but the one back. */
export function waysAfter(way: u32): u32 {
  return ALL_WAYS ^ bitOf(opposite(way));
}

/** For each way of a set: how far it leads, the swizzle that picks its letter from the spot, and the ways on from there. */
function writeRow(row: usize, ways: u32): void {
  let count: usize = 0;
  for (let rest = ways; rest; rest = withoutLowest(rest)) {
    const lane = row + (count / GROUP) * SECOND_GROUP + (count % GROUP) * ENTRY_BYTES;
    store<i32>(lane, distanceAmong(lowest(rest), bandWidth()) * WAYS, ROW_DISTANCES);
    store<u32>(lane, widening(lowest(rest)), ROW_LETTERS);
    store<u8>(row + count++, waysAfter(lowest(rest)), ROW_OPEN_WAYS);
  }
}

export function prepareSift(work: usize): void {
  memory.fill(work + ROWS, 0, 2 * SECOND_GROUP);
  for (let ways: u32 = 0; ways <= ALL_WAYS; ways++) writeRow(rowOf(work, ways), ways);
}

export function writePath(paths: usize, index: usize, node: usize, spot: usize, ways: u32): void {
  store<u32>(paths + index * ENTRY_BYTES, node, NODES);
  store<u32>(paths + index * ENTRY_BYTES, spot, SPOTS);
  store<u8>(paths + index, ways, OPEN_WAYS);
}

/** A word starts less than its length from the column where it ends. One of MAX_LENGTH may be longer. */
export function writeMet(work: usize, index: u32, word: usize, lastColumn: u32): void {
  const reach = wordLength(word) < MAX_LENGTH ? wordLength(word) - 1 : MAX_WORD_LETTERS;
  store<u32>(work + index * MET_BYTES, word, MET);
  store<u32>(work + index * MET_BYTES, lastColumn - reach, MET_COLUMN);
  store<u32>(work + index * MET_BYTES, 2 * reach + 1, MET_COLUMNS);
}

export function wordMet(work: usize, index: u32): usize {
  return load<u32>(work + index * MET_BYTES, MET);
}

export function mayStartIn(work: usize, index: u32, column: u32): bool {
  return column - load<u32>(work + index * MET_BYTES, MET_COLUMN) < load<u32>(work + index * MET_BYTES, MET_COLUMNS);
}
