// The work area of sift.ts. A path is a number, which names an entry in each of four lists:
//   NODES, SPOTS   u32: its node, and the spot in band.ts of its last cell
//   PARENTS        u16: the path that it goes on from, or NO_PATH
//   OPEN_WAYS      u8: the ways that it may take, and after `visit` those of them that the trie allows
// After those come:
//   SPECIAL   u32 for each pair of paths that needs more than the usual step: its first
//   ROWS      for each set of ways, what the children of a path need: see `writeRow`
//   MET       u32 for each path that spells a word

import { bitOf, lowest, VECTOR_BYTES, widening, withoutLowest } from "../../bits.js";
import { item, itemAt } from "../../table.js";
import { WAYS } from "../cell.boundary.js";
import { bandWidth } from "./band.js";
import { ALL_WAYS, distanceAmong, opposite } from "./grid.js";

export const CAPACITY: usize = 65536;
export const NO_PATH: usize = CAPACITY - 1;
export const ENTRY_BYTES: usize = sizeof<u32>();
/** The lists start an odd number of cache lines apart, so that entry n of each falls in a different cache set. */
const CACHE_LINE: usize = 64;
const LIST_BYTES: usize = CAPACITY * ENTRY_BYTES + 7 * CACHE_LINE;

export const NODES: usize = 0;
export const SPOTS: usize = NODES + LIST_BYTES;
export const PARENTS: usize = SPOTS + LIST_BYTES;
export const OPEN_WAYS: usize = PARENTS + CAPACITY * sizeof<u16>() + 11 * CACHE_LINE;
export const SPECIAL: usize = OPEN_WAYS + CAPACITY + 13 * CACHE_LINE;
const ROWS: usize = SPECIAL + LIST_BYTES;

// The first four children of a row take one cache line, with the ways on of all eight.
export const ROW_DISTANCES: usize = 0;
export const ROW_LETTERS: usize = ROW_DISTANCES + VECTOR_BYTES;
export const ROW_OPEN_WAYS: usize = ROW_LETTERS + VECTOR_BYTES;
const ROW_BYTES: usize = CACHE_LINE;
/** The children that are written in one step, and how far on the row of the next four lies. */
export const GROUP: u32 = 4;
export const SECOND_GROUP: usize = (ALL_WAYS + 1) * ROW_BYTES;

export const MET: usize = ROWS + 2 * SECOND_GROUP;
export const siftBytes: usize = MET + LIST_BYTES;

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

export function writePath(work: usize, path: usize, parent: usize, node: usize, spot: usize, ways: u32): void {
  store<u32>(itemAt<u32>(work, path), node, NODES);
  store<u32>(itemAt<u32>(work, path), spot, SPOTS);
  store<u16>(itemAt<u16>(work, path), parent, PARENTS);
  store<u8>(work + path, ways, OPEN_WAYS);
}

export function nodeOfPath(work: usize, path: usize): usize {
  return load<u32>(itemAt<u32>(work, path), NODES);
}

export function spotOfPath(work: usize, path: usize): usize {
  return load<u32>(itemAt<u32>(work, path), SPOTS);
}

export function parentOfPath(work: usize, path: usize): usize {
  return load<u16>(itemAt<u16>(work, path), PARENTS);
}

export function pathMet(work: usize, index: u32): usize {
  return item<u32>(work + MET, index);
}
