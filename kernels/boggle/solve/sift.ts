// A quick filter for large boards. From a few start cells it follows every path breadth first, as the score kernel does,
// but it keeps no set of used cells: a path only may not step straight back. So it meets every word that starts there,
// and a few that use a cell twice. sift-lists.ts gives its layout.

import { lanesOf, lanesOfFour, lookup, lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { item, itemAt, setItem } from "../../table.js";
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
import { ALL_WAYS, firstLetterOf, tailAt } from "./grid.js";
import {
  CAPACITY,
  ENTRY_BYTES,
  GROUP,
  MET,
  NO_PATH,
  NODES,
  nodeOfPath,
  OPEN_WAYS,
  PARENTS,
  ROW_DISTANCES,
  ROW_LETTERS,
  ROW_OPEN_WAYS,
  rowOf,
  SECOND_GROUP,
  SPECIAL,
  SPOTS,
  spotOfPath,
  waysAfter,
  writePath,
} from "./sift-lists.js";
import { LONG } from "./solve.boundary.js";

/** In place of a count: the paths did not fit or left the band, or too many of them spell a word. */
export const OVERFLOW: i32 = -1;

/** To choose among the paths that spell words takes a time that grows with the square of their number. */
const MOST_MET: u32 = 1024;
/** The paths whose ways are tested in one step. */
const BLOCK: usize = 64;
/** With fewer paths than this, there is room for the children of a block, or for those of one path among wildcards. */
const CROWDED: usize = CAPACITY - max(BLOCK, MAX_ALPHABET) * WAYS - 3 * BLOCK;

// Vectors for `visit`. It reads them from memory once, or the engine would make each anew at every use in its loop.
const EACH_BYTE: u64 = 0x0101010101010101;
const singleBits = memory.data<u64>([SINGLE_BITS, 0]);
/** The second path's node is in lanes 8-15. */
const secondNode = memory.data<u64>([0, 8 * EACH_BYTE]);
/** A letter has bit `letter & 7` of byte `letter >> 3 & 7` of a mask. */
const byteInMask = memory.data<u64>([7 * EACH_BYTE, 7 * EACH_BYTE]);
const bitOfLetter = memory.data<u64>([u64(BIT_OF_LETTER) * EACH_BYTE, u64(BIT_OF_LETTER) * EACH_BYTE]);

/** The paths so far that spell a word. */
let met: u32 = 0;

/** `visit` reads paths in pairs and `extend` in blocks, so what follows the last must be paths that go nowhere. */
function padPaths(work: usize, end: usize): void {
  writePath(work, end, NO_PATH, 0, spotOfPath(work, 0), 0);
  for (let part: usize = 0; part < BLOCK; part += VECTOR_BYTES)
    v128.store(work + end + part, i8x16.splat(0), OPEN_WAYS);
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
function visit<Mask>(work: usize, first: usize, end: usize): usize {
  const bitTable = v128.load(singleBits);
  const second = v128.load(secondNode);
  const byteMask = v128.load(byteInMask);
  const bitMask = v128.load(bitOfLetter);
  const zero = i8x16.splat(0);
  let special = work;
  for (let index = first; index < end; index += 2) {
    const path = work + index * ENTRY_BYTES;
    const one = load<u32>(path, NODES);
    const other = load<u32>(path, NODES + ENTRY_BYTES);
    const around = v128.load64_lane(load<u32>(path, SPOTS + ENTRY_BYTES), v128.load64_zero(load<u32>(path, SPOTS)), 1);
    // Machines shift 16-bit lanes, not bytes. The mask drops what comes in from the next byte.
    const bytes = v128.or(v128.and(i16x8.shr_u(around, BYTE_SHIFT), byteMask), second);
    const bits = lookup(bitTable, v128.and(around, bitMask));
    const lacking = i8x16.eq(v128.and(lookup(masksOf<Mask>(one, other), bytes), bits), zero);
    const closed = v128.andnot(lacking, wildIn(around));
    store<u16>(work + index, load<u16>(work + index, OPEN_WAYS) & ~lanesOf(closed), OPEN_WAYS);
    // Words are rare once the common ones are taken, so this branch is predicted well.
    if (lengthAt(linkOf(one) | linkOf(other)) | lanesOf(v128.andnot(oddIn(around), closed))) {
      store<u32>(special, index, SPECIAL);
      special += ENTRY_BYTES;
    }
  }
  return special;
}

/** Adds a path that has read a cell's first letter, or what a wildcard stands for, in each way that it ends. Returns the new end. */
function addPaths(work: usize, end: usize, parent: usize, node: usize, cell: usize, spot: usize, ways: u32): usize {
  writePath(work, end, parent, node, spot, ways);
  if (!(load<u8>(cell) & LONG)) return end + 1;
  const isOptional = usize(load<u8>(tailAt(cell)) === OPTIONAL);
  writePath(work, end + isOptional, parent, inline.always(follow(node, tailAt(cell) + isOptional)), spot, ways);
  return end + isOptional + 1;
}

/** Notes a path if it spells a word, and takes its ways to cells that are not one letter. Returns the new end of the paths. */
function takeSpecial(work: usize, path: usize, firstEnd: usize): usize {
  const node = nodeOfPath(work, path);
  const from = spotOfPath(work, path);
  if (wordLength(node)) setItem<u32>(work + MET, met++, path);
  const ways = u32(load<u8>(work + path, OPEN_WAYS));
  const odd = ways & lanesOf(oddIn(v128.load64_zero(from)));
  store<u8>(work + path, ways ^ odd, OPEN_WAYS);
  let end = firstEnd;
  for (let rest = odd; rest; rest = withoutLowest(rest)) {
    const spot = from + load<i32>(rowOf(work, rest & -rest), ROW_DISTANCES);
    const cell = cellOf(spot);
    const letters = load<u8>(cell) === WILD ? lettersOf(node) : wideBitOf(firstLetterOf(load<u8>(cell)));
    for (let some = letters; some; some = withoutLowest(some)) {
      end = inline.always(addPaths(work, end, path, childOf(node, lowest(some)), cell, spot, waysAfter(lowest(rest))));
    }
  }
  return end;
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

/** Adds the children of one path, and returns the new end. */
function extendPath(work: usize, path: usize, end: usize): usize {
  const ways = u32(load<u8>(work + path, OPEN_WAYS));
  const row = rowOf(work, ways);
  const base = i32x4.splat(i32(baseAt(linkOf(nodeOfPath(work, path)))));
  const spot = v128.load32_splat(itemAt<u32>(work, path), SPOTS);
  const around = v128.load64_zero(spotOfPath(work, path));
  const child = itemAt<u32>(work, end);
  addGroup(child, row, base, spot, around);
  if (popcnt(ways) > GROUP) addGroup(child + VECTOR_BYTES, row + SECOND_GROUP, base, spot, around);
  v128.store(itemAt<u16>(work, end), i16x8.splat(i16(path)), PARENTS);
  store<u64>(work + end, load<u64>(row, ROW_OPEN_WAYS), OPEN_WAYS);
  return end + popcnt(ways);
}

/** Writes the children of the paths from `first` up to `next`, from there on. Returns their end: CROWDED or more if it had to stop. */
function extend(work: usize, first: usize, next: usize, specialEnd: usize): usize {
  let end = next;
  for (let at = work; at < specialEnd; at += ENTRY_BYTES) {
    const pair = load<u32>(at, SPECIAL);
    for (let path = pair; path < pair + 2 && end < CROWDED; path++) end = takeSpecial(work, path, end);
  }
  for (let block = first; block < next && end < CROWDED; block += BLOCK) {
    for (let live = inline.always(livePaths(work + block)); live; live = withoutLowest(live)) {
      end = inline.always(extendPath(work, block + lowest(live), end));
    }
  }
  return end;
}

/** Lists the paths that start with a letter at some cells and spell a word, for `pathMet`. Returns how many there are, or OVERFLOW. */
export function sift(root: usize, letter: u32, starts: usize, startCount: u32, work: usize): i32 {
  let end: usize = 0;
  met = 0;
  for (let at: u32 = 0; at < startCount; at++) {
    const cell = item<usize>(starts, at);
    end = inline.always(addPaths(work, end, NO_PATH, childOf(root, letter), cell, spotOf(cell), ALL_WAYS));
  }
  // Each generation starts a block of its own.
  for (let first: usize = 0, steps: u32 = 0; first < end; steps++) {
    if (end >= CROWDED || met > MOST_MET || steps === REACH) return OVERFLOW;
    padPaths(work, end);
    const specialEnd = highMasks ? visit<u64>(work, first, end) : visit<u32>(work, first, end);
    const next = (end + BLOCK - 1) & ~(BLOCK - 1);
    end = extend(work, first, next, specialEnd);
    first = next;
  }
  return end >= CROWDED || met > MOST_MET ? OVERFLOW : met;
}
