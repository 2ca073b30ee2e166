// A quick filter for large boards. From a few start cells it follows every path breadth first, as the score kernel does,
// but it keeps no set of used cells: a path only may not step straight back. So it meets every word that starts there,
// and a few that use a cell twice. It needs an alphabet of up to 32 letters, and no wildcard or optional tail.
//
// The work area holds two generations of paths. A generation is three lists that run side by side:
//   NODES, CELLS   u32 a path
//   OPEN_WAYS      u8 a path: the ways that it may take, and after `visit` those of them that the trie allows
// After the generations come:
//   AROUND   8 bytes a path: the letters around its cell, as `visit` read them
//   ROWS     for each set of ways, what the children of a path need: see `writeRow`
//   MET      u32 for each word met: its node

import { bitOf, lanesEqual, lanesOf, lowest, VECTOR_BYTES, widening, withoutLowest } from "../../bits.js";
import {
  BYTE_SHIFT,
  baseAt,
  childOf,
  follow,
  hasChild,
  linkOf,
  matchLetters,
  nodesAt,
  SINGLE_BITS,
} from "../../trie/node.js";
import { lengthAt, MAX_LENGTH } from "../../trie/trie.boundary.js";
import { DEAD } from "../cell.boundary.js";
import { ALL_WAYS, distanceOf, firstLetterOf, opposite, rowsAround, stride, tailAt, WAY_LANES, WAYS } from "./grid.js";
import { LONG } from "./solve.boundary.js";

/** In place of a count of words: the paths did not fit. */
export const OVERFLOW: i32 = -1;

const CAPACITY: usize = 16384;
const ENTRY_BYTES: usize = sizeof<u32>();
/** The children that are written in one step, and the paths whose ways are tested in one. */
const GROUP: u32 = 4;
const BLOCK: usize = 64;
/** The lists start an odd number of cache lines apart, so that entry n of each falls in a different cache set. */
const CACHE_LINE: usize = 64;

const NODES: usize = 0;
const CELLS: usize = NODES + CAPACITY * ENTRY_BYTES + 7 * CACHE_LINE;
const OPEN_WAYS: usize = CELLS + CAPACITY * ENTRY_BYTES + 7 * CACHE_LINE;
const GENERATION_BYTES: usize = OPEN_WAYS + CAPACITY + 11 * CACHE_LINE;
const AROUND: usize = 2 * GENERATION_BYTES;
const ROWS: usize = AROUND + CAPACITY * WAYS + 7 * CACHE_LINE;
const ROW_DISTANCES: usize = 0;
const ROW_LETTERS: usize = ROW_DISTANCES + WAYS * ENTRY_BYTES;
const ROW_OPEN_WAYS: usize = ROW_LETTERS + WAYS * ENTRY_BYTES;
const ROW_BYTES: usize = ROW_OPEN_WAYS + VECTOR_BYTES;
const MET: usize = ROWS + (ALL_WAYS + 1) * ROW_BYTES;
export const siftBytes: usize = MET + CAPACITY * ENTRY_BYTES + CACHE_LINE;

// Vectors for `visit`. It reads them from memory once, or the engine would make each anew at every use in its loop.
const EACH_BYTE: u64 = 0x0101010101010101;
const singleBits = memory.data<u64>([SINGLE_BITS, 0]);
/** The second path's node is in lanes 8-15. */
const secondNode = memory.data<u64>([0, 8 * EACH_BYTE]);
/** A letter below 32 has bit `letter & 7` of byte `letter >> 3 & 3` of a mask. */
const bitInByte = memory.data<u64>([7 * EACH_BYTE, 7 * EACH_BYTE]);
const byteInMask = memory.data<u64>([3 * EACH_BYTE, 3 * EACH_BYTE]);
const wordLengths = memory.data<u32>([0, MAX_LENGTH, 0, MAX_LENGTH]);
const wayLanes = memory.data<u64>([WAY_LANES, 0]);

function rowOf(work: usize, ways: u32): usize {
  return work + ROWS + ways * ROW_BYTES;
}

/** For each way of a set: how far it leads, the swizzle that picks its letter from AROUND, and the ways on from there. */
function writeRow(row: usize, ways: u32): void {
  let count: usize = 0;
  for (let rest = ways; rest; rest = withoutLowest(rest)) {
    const way = lowest(rest);
    store<i32>(row + count * ENTRY_BYTES, distanceOf(way), ROW_DISTANCES);
    store<u32>(row + count * ENTRY_BYTES, widening(way), ROW_LETTERS);
    store<u8>(row + count, ALL_WAYS ^ bitOf(opposite(way)), ROW_OPEN_WAYS);
    count++;
  }
}

export function prepareSift(work: usize): void {
  for (let ways: u32 = 0; ways <= ALL_WAYS; ways++) writeRow(rowOf(work, ways), ways);
}

export function wordMet(work: usize, index: u32): usize {
  return load<u32>(work + index * ENTRY_BYTES, MET);
}

/** The node after all the letters of a cell, or the empty node. The parent has a child for the first. */
function enter(parent: usize, cell: usize): usize {
  const first = u32(load<u8>(cell));
  const node = childOf(parent, firstLetterOf(first));
  return first & LONG ? inline.always(follow(node, tailAt(cell))) : node;
}

function addPath(paths: usize, index: usize, node: usize, cell: usize, ways: u32): void {
  store<u32>(paths + index * ENTRY_BYTES, node, NODES);
  store<u32>(paths + index * ENTRY_BYTES, cell, CELLS);
  store<u8>(paths + index, ways, OPEN_WAYS);
}

/** `visit` reads paths in pairs and `extend` in blocks, so what follows the last must be paths that go nowhere. */
function padPaths(paths: usize, count: usize): void {
  addPath(paths, count, 0, load<u32>(paths, CELLS), 0);
  for (let part: usize = 0; part < BLOCK; part += VECTOR_BYTES)
    v128.store(paths + count + part, i8x16.splat(0), OPEN_WAYS);
}

/** Only DEAD has bit 6 set, since there is no wildcard. Doubling moves that bit to the top, where a lane's test is. */
function deadIn(cells: v128): v128 {
  return i8x16.add(cells, cells);
}

/** The entry is always written, and the list grows only if the node is a word's. */
function addIfWord(end: usize, node: usize, link: u32): usize {
  store<u32>(end, node);
  return end + usize(lengthAt(link) !== 0) * ENTRY_BYTES;
}

/** Narrows each path's ways to those that the trie allows, two paths a step. Returns the new end of the words met. */
function visit(paths: usize, count: usize, work: usize, metEnd: usize): usize {
  const bitTable = v128.load(singleBits);
  const second = v128.load(secondNode);
  const bitMask = v128.load(bitInByte);
  const byteMask = v128.load(byteInMask);
  const lengths = v128.load(wordLengths);
  const lanes = v128.load(wayLanes);
  const width = stride;
  let end = metEnd;
  for (let index: usize = 0; index < count; index += 2) {
    const path = paths + index * ENTRY_BYTES;
    const nodes = v128.load64_lane(load<u32>(path, NODES + ENTRY_BYTES), v128.load64_zero(load<u32>(path, NODES)), 1);
    const aroundOne = i8x16.swizzle(rowsAround(load<u32>(path, CELLS), width), lanes);
    const aroundOther = i8x16.swizzle(rowsAround(load<u32>(path, CELLS + ENTRY_BYTES), width), lanes);
    const around = v128.shuffle<u64>(aroundOne, aroundOther, 0, 2);
    // Machines shift 16-bit lanes, not bytes. The mask drops what comes in from the next byte, and LONG with it.
    const bytes = v128.or(v128.and(i16x8.shr_u(around, BYTE_SHIFT), byteMask), second);
    const bits = i8x16.swizzle(bitTable, v128.and(around, bitMask));
    const fitting = lanesOf(v128.andnot(matchLetters(nodes, bytes, bits), deadIn(around)));
    store<u16>(paths + index, load<u16>(paths + index, OPEN_WAYS) & fitting, OPEN_WAYS);
    v128.store(work + index * WAYS, around, AROUND);
    // Words are rare once the common ones are taken, so this branch is predicted well.
    if (v128.any_true(v128.and(nodes, lengths))) {
      end = addIfWord(end, load<u32>(path, NODES), i32x4.extract_lane(nodes, 1));
      end = addIfWord(end, load<u32>(path, NODES + ENTRY_BYTES), i32x4.extract_lane(nodes, 3));
    }
  }
  return end;
}

/** Which of a block of paths have a way open. */
function livePaths(block: usize): u64 {
  let closed: u64 = 0;
  for (let part: usize = 0; part < BLOCK; part += VECTOR_BYTES) {
    closed |= u64(lanesEqual(v128.load(block + part, OPEN_WAYS), 0)) << u64(part);
  }
  return ~closed;
}

/** Writes four children. Those that the row lacks are overwritten by the next path's. */
function addGroup(child: usize, row: usize, base: v128, cell: v128, around: v128): void {
  v128.store(child, i32x4.add(base, nodesAt(i8x16.swizzle(around, v128.load(row, ROW_LETTERS)))), NODES);
  v128.store(child, i32x4.add(cell, v128.load(row, ROW_DISTANCES)), CELLS);
}

/** `addGroup` takes each cell for one letter. This finds the nodes again where some have a tail. */
function mendLongChildren(from: usize, to: usize, parent: usize): void {
  for (let child = from; child < to; child += ENTRY_BYTES) {
    store<u32>(child, inline.always(enter(parent, load<u32>(child, CELLS))), NODES);
  }
}

/** Writes the children of one path as those of `next` from number `made` on. Returns how many `next` then has. */
function extendPath(paths: usize, index: usize, next: usize, made: usize, work: usize): usize {
  const ways = u32(load<u8>(paths + index, OPEN_WAYS));
  const row = rowOf(work, ways);
  const node = load<u32>(paths + index * ENTRY_BYTES, NODES);
  const base = i32x4.splat(i32(baseAt(linkOf(node))));
  const cell = v128.load32_splat(paths + index * ENTRY_BYTES, CELLS);
  const around = v128.load64_zero(work + index * WAYS, AROUND);
  const child = next + made * ENTRY_BYTES;
  addGroup(child, row, base, cell, around);
  if (popcnt(ways) > GROUP) addGroup(child + VECTOR_BYTES, row + VECTOR_BYTES, base, cell, around);
  store<u64>(next + made, load<u64>(row, ROW_OPEN_WAYS), OPEN_WAYS);
  const total = made + popcnt(ways);
  // LONG is a byte's top bit, so the lanes of `around` are the ways to cells with a tail.
  if (lanesOf(around) & ways) inline.always(mendLongChildren(child, next + total * ENTRY_BYTES, node));
  return total;
}

/** Writes the children of `paths` to `next`. Returns how many there are, or CAPACITY if they might not fit. */
function extend(paths: usize, count: usize, next: usize, work: usize): usize {
  let made: usize = 0;
  for (let block: usize = 0; block < count; block += BLOCK) {
    if (made > CAPACITY - BLOCK * WAYS) return CAPACITY;
    for (let live = inline.always(livePaths(paths + block)); live; live = withoutLowest(live)) {
      made = inline.always(extendPath(paths, block + lowest(live), next, made, work));
    }
  }
  return made;
}

function startPaths(root: usize, from: usize, to: usize, paths: usize): usize {
  let count: usize = 0;
  for (let cell = from; cell < to; cell++) {
    if (load<u8>(cell) === DEAD || !hasChild(root, firstLetterOf(load<u8>(cell)))) continue;
    addPath(paths, count++, inline.always(enter(root, cell)), cell, ALL_WAYS);
  }
  return count;
}

/** Lists the words that may start in a span of cells, for `wordMet`. Returns how many there are, or OVERFLOW. */
export function sift(root: usize, from: usize, to: usize, work: usize): i32 {
  let paths = work;
  let next = work + GENERATION_BYTES;
  let met: usize = 0;
  for (let count = startPaths(root, from, to, paths); count; ) {
    if (count + met >= CAPACITY) return OVERFLOW;
    padPaths(paths, count);
    met = (visit(paths, count, work, work + MET + met * ENTRY_BYTES) - work - MET) / ENTRY_BYTES;
    count = extend(paths, count, next, work);
    const spent = paths;
    paths = next;
    next = spent;
  }
  return i32(met);
}
