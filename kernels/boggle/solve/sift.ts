// A quick filter for large boards. From a few start cells it follows every path breadth first, as the score kernel does,
// but it keeps no set of used cells: a path only may not step straight back. So it meets every word that starts there,
// and a few that use a cell twice. sift-lists.ts gives its layout.

import { lanesOf, lanesOfFour, lookup, lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { item } from "../../table.js";
import {
  BYTE_SHIFT,
  baseAt,
  childOf,
  follow,
  highMasks,
  lettersOf,
  linkOf,
  loadNode,
  nodesAt,
  SINGLE_BITS,
  wordLength,
} from "../../trie/node.js";
import { lengthAt } from "../../trie/trie.boundary.js";
import { OPTIONAL, WAYS, WILD } from "../cell.boundary.js";
import { BIT_OF_LETTER, cellOf, oddIn, REACH, spotOf, wildIn } from "./band.js";
import { ALL_WAYS, columnOf, firstLetterOf, tailAt } from "./grid.js";
import {
  CAPACITY,
  ENTRY_BYTES,
  GENERATION_BYTES,
  GROUP,
  NODES,
  OPEN_WAYS,
  ROW_DISTANCES,
  ROW_LETTERS,
  ROW_OPEN_WAYS,
  rowOf,
  SECOND_GROUP,
  SPECIAL,
  SPOTS,
  waysAfter,
  writeMet,
  writePath,
} from "./sift-lists.js";
import { LONG } from "./solve.boundary.js";

/** In place of a count of words: the paths did not fit or left the band, or met so many words that a walk is quicker than tracing them. */
export const OVERFLOW: i32 = -1;

/** To trace a word takes as long as to walk this many paths. */
const TRACE_PATHS: u32 = 20;
/** The paths whose ways are tested in one step. */
const BLOCK: usize = 64;
/** With fewer paths than this, there is room for the children of a block, or for those of one path among wildcards. */
const CROWDED: usize = CAPACITY - max(BLOCK, MAX_ALPHABET) * WAYS - BLOCK;

// Vectors for `visit`. It reads them from memory once, or the engine would make each anew at every use in its loop.
const EACH_BYTE: u64 = 0x0101010101010101;
const singleBits = memory.data<u64>([SINGLE_BITS, 0]);
/** The second path's node is in lanes 8-15. */
const secondNode = memory.data<u64>([0, 8 * EACH_BYTE]);
/** A letter has bit `letter & 7` of byte `letter >> 3 & 7` of a mask. */
const byteInMask = memory.data<u64>([7 * EACH_BYTE, 7 * EACH_BYTE]);
const bitOfLetter = memory.data<u64>([u64(BIT_OF_LETTER) * EACH_BYTE, u64(BIT_OF_LETTER) * EACH_BYTE]);

/** The words met so far. */
let met: u32 = 0;

/** `visit` reads paths in pairs and `extend` in blocks, so what follows the last must be paths that go nowhere. */
function padPaths(paths: usize, count: usize): void {
  writePath(paths, count, 0, load<u32>(paths, SPOTS), 0);
  for (let part: usize = 0; part < BLOCK; part += VECTOR_BYTES)
    v128.store(paths + count + part, i8x16.splat(0), OPEN_WAYS);
}

/** The masks of two nodes, in lanes 0-7 and 8-15. With up to 32 letters, their links fill the lanes that no letter reads. */
function masksOf<Mask>(one: usize, other: usize): v128 {
  if (sizeof<Mask>() === sizeof<u32>()) return v128.shuffle<u64>(loadNode<Mask>(one), loadNode<Mask>(other), 0, 2);
  return v128.shuffle<u32>(loadNode<Mask>(one), loadNode<Mask>(other), 0, 2, 4, 6);
}

/**
 * Narrows each path's ways to those that the trie allows, two paths a step. A pair is special if it ends a word, or can go on to a
 * wildcard or a cell with a tail. Returns the end of those.
 */
function visit<Mask>(paths: usize, count: usize, work: usize): usize {
  const bitTable = v128.load(singleBits);
  const second = v128.load(secondNode);
  const byteMask = v128.load(byteInMask);
  const bitMask = v128.load(bitOfLetter);
  const zero = i8x16.splat(0);
  let special = work;
  for (let index: usize = 0; index < count; index += 2) {
    const path = paths + index * ENTRY_BYTES;
    const one = load<u32>(path, NODES);
    const other = load<u32>(path, NODES + ENTRY_BYTES);
    const around = v128.load64_lane(load<u32>(path, SPOTS + ENTRY_BYTES), v128.load64_zero(load<u32>(path, SPOTS)), 1);
    // Machines shift 16-bit lanes, not bytes. The mask drops what comes in from the next byte.
    const bytes = v128.or(v128.and(i16x8.shr_u(around, BYTE_SHIFT), byteMask), second);
    const bits = lookup(bitTable, v128.and(around, bitMask));
    const lacking = i8x16.eq(v128.and(lookup(masksOf<Mask>(one, other), bytes), bits), zero);
    const closed = v128.andnot(lacking, wildIn(around));
    store<u16>(paths + index, load<u16>(paths + index, OPEN_WAYS) & ~lanesOf(closed), OPEN_WAYS);
    // Words are rare once the common ones are taken, so this branch is predicted well.
    if (lengthAt(linkOf(one) | linkOf(other)) | lanesOf(v128.andnot(oddIn(around), closed))) {
      store<u32>(special, index, SPECIAL);
      special += ENTRY_BYTES;
    }
  }
  return special;
}

/** Adds a path that has read a cell's first letter, or what a wildcard stands for, in each way that it ends. Returns the new count. */
function addPaths(paths: usize, count: usize, node: usize, cell: usize, spot: usize, ways: u32): usize {
  writePath(paths, count, node, spot, ways);
  if (!(load<u8>(cell) & LONG)) return count + 1;
  const isOptional = usize(load<u8>(tailAt(cell)) === OPTIONAL);
  writePath(paths, count + isOptional, inline.always(follow(node, tailAt(cell) + isOptional)), spot, ways);
  return count + isOptional + 1;
}

/** Notes a path's word, and takes its ways to cells that are not one letter. Returns how many paths `next` then has. */
function takeSpecial(paths: usize, index: usize, next: usize, first: usize, work: usize): usize {
  const node = load<u32>(paths + index * ENTRY_BYTES, NODES);
  const from = load<u32>(paths + index * ENTRY_BYTES, SPOTS);
  if (wordLength(node)) writeMet(work, met++, node, columnOf(cellOf(from)));
  const ways = u32(load<u8>(paths + index, OPEN_WAYS));
  const odd = ways & lanesOf(oddIn(v128.load64_zero(from)));
  store<u8>(paths + index, ways ^ odd, OPEN_WAYS);
  let made = first;
  for (let rest = odd; rest; rest = withoutLowest(rest)) {
    const spot = from + load<i32>(rowOf(work, rest & -rest), ROW_DISTANCES);
    const cell = cellOf(spot);
    const letters = load<u8>(cell) === WILD ? lettersOf(node) : wideBitOf(firstLetterOf(load<u8>(cell)));
    for (let some = letters; some; some = withoutLowest(some)) {
      made = inline.always(addPaths(next, made, childOf(node, lowest(some)), cell, spot, waysAfter(lowest(rest))));
    }
  }
  return made;
}

/** Which of a block of paths have a way open. */
function livePaths(block: usize): u64 {
  const zero = i8x16.splat(0);
  return ~inline.always(
    lanesOfFour(
      i8x16.eq(v128.load(block, OPEN_WAYS), zero),
      i8x16.eq(v128.load(block, OPEN_WAYS + VECTOR_BYTES), zero),
      i8x16.eq(v128.load(block, OPEN_WAYS + 2 * VECTOR_BYTES), zero),
      i8x16.eq(v128.load(block, OPEN_WAYS + 3 * VECTOR_BYTES), zero),
    ),
  );
}

/** Writes four children. Those that the row lacks are overwritten by the next path's. */
function addGroup(child: usize, row: usize, base: v128, spot: v128, around: v128): void {
  v128.store(child, i32x4.add(base, nodesAt(lookup(around, v128.load(row, ROW_LETTERS)))), NODES);
  v128.store(child, i32x4.add(spot, v128.load(row, ROW_DISTANCES)), SPOTS);
}

/** Writes the children of one path as those of `next` from number `made` on. Returns how many `next` then has. */
function extendPath(paths: usize, index: usize, next: usize, made: usize, work: usize): usize {
  const ways = u32(load<u8>(paths + index, OPEN_WAYS));
  const row = rowOf(work, ways);
  const base = i32x4.splat(i32(baseAt(linkOf(load<u32>(paths + index * ENTRY_BYTES, NODES)))));
  const spot = v128.load32_splat(paths + index * ENTRY_BYTES, SPOTS);
  const around = v128.load64_zero(load<u32>(paths + index * ENTRY_BYTES, SPOTS));
  const child = next + made * ENTRY_BYTES;
  addGroup(child, row, base, spot, around);
  if (popcnt(ways) > GROUP) addGroup(child + VECTOR_BYTES, row + SECOND_GROUP, base, spot, around);
  store<u64>(next + made, load<u64>(row, ROW_OPEN_WAYS), OPEN_WAYS);
  return made + popcnt(ways);
}

/** Writes the children of `paths` to `next`. Returns how many there are, which is CROWDED or more if it had to stop. */
function extend(paths: usize, count: usize, specialEnd: usize, next: usize, work: usize): usize {
  let made: usize = 0;
  for (let at = work; at < specialEnd; at += ENTRY_BYTES) {
    const first = load<u32>(at, SPECIAL);
    for (let index = first; index < first + 2 && made < CROWDED; index++)
      made = takeSpecial(paths, index, next, made, work);
  }
  for (let block: usize = 0; block < count && made < CROWDED; block += BLOCK) {
    for (let live = inline.always(livePaths(paths + block)); live; live = withoutLowest(live)) {
      made = inline.always(extendPath(paths, block + lowest(live), next, made, work));
    }
  }
  return made;
}

/** Lists the words that may start with a letter at some cells, for `wordMet`. Returns how many there are, or OVERFLOW. */
export function sift(root: usize, letter: u32, starts: usize, startCount: u32, work: usize): i32 {
  let paths = work;
  let next = work + GENERATION_BYTES;
  let count: usize = 0;
  let visited: usize = 0;
  met = 0;
  for (let at: u32 = 0; at < startCount; at++) {
    const cell = item<usize>(starts, at);
    count = inline.always(addPaths(paths, count, childOf(root, letter), cell, spotOf(cell), ALL_WAYS));
  }
  for (let steps: u32 = 0; count; steps++) {
    if (count + met >= CROWDED || steps === REACH) return OVERFLOW;
    visited += count;
    padPaths(paths, count);
    const specialEnd = highMasks ? visit<u64>(paths, count, work) : visit<u32>(paths, count, work);
    count = extend(paths, count, specialEnd, next, work);
    const spent = paths;
    paths = next;
    next = spent;
  }
  return met * TRACE_PATHS > visited + CAPACITY / BLOCK ? OVERFLOW : met;
}
