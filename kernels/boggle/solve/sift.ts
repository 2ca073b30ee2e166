// A quick filter for large boards. From a few start cells it follows every path breadth first, as boggle-score.ts
// does, but keeps no set of used cells: a path only may not step straight back. So it meets every word that
// starts there, and a few that use a cell twice. It needs an alphabet of up to 32 letters and no wildcard.
//
// The work area holds two generations of paths, and what `visit` learns of each:
//   NODES, CELLS   u32 a path
//   WAYS           u8 a path: the directions that it may take, and after `visit` those that the trie allows
//   AROUND         8 bytes a path: the letters around its cell
//   ROWS           for each set of directions, 80 bytes: the distances, the lanes of AROUND, the ways on
//   WORDS          u32 for each word met: its node

import { childOf, hasChild, LENGTH_BITS } from "../../trie/node";

/** Added to a cell's letter if more letters follow it. */
export const LONG: u32 = 128;
export const OVERFLOW: i32 = -1;

const CAPACITY: usize = 16384;
const NODES: usize = 0;
const CELLS: usize = NODES + CAPACITY * 4 + 448;
const WAYS: usize = CELLS + CAPACITY * 4 + 448;
const GENERATION: usize = WAYS + CAPACITY + 704;
const AROUND: usize = 2 * GENERATION;
const ROWS: usize = AROUND + CAPACITY * 8 + 448;
const ROW_BYTES: usize = 80;
export const WORDS: usize = ROWS + 256 * ROW_BYTES;
export const siftBytes: usize = WORDS + CAPACITY * 4 + 64;

/** Vectors for `visit`. They come from memory, or the compiler would make them anew at each use. */
const constants = memory.data<u64>([
  0x8040201008040201, 0, 0, 0x0808080808080808, 0x0707070707070707, 0x0707070707070707, 0x0303030303030303,
  0x0303030303030303, 0x3f00000000, 0x3f00000000, 0x000408090a060201, 0,
]);

let tailsOf: usize = 0;
let tails: usize = 0;

/** `faces` is such that a cell's entry is at `faces + 2 * cell`. `steps` has the eight distances. */
export function prepareSift(work: usize, steps: usize, faces: usize, tailsAt: usize): void {
  tailsOf = faces;
  tails = tailsAt;
  for (let ways: u32 = 0; ways < 256; ways++) {
    const row = work + ROWS + ways * ROW_BYTES;
    let count: usize = 0;
    for (let rest = ways; rest; rest &= rest - 1) {
      const way = ctz(rest);
      store<i32>(row + (count << 2), load<i32>(steps + (way << 2)));
      store<u32>(row + (count << 2), 0x80808000 | way, 32);
      store<u8>(row + count, ~(u32(1) << (way ^ 4)), 64);
      count++;
    }
  }
}

/** The node after all the letters of a cell, or 0. The parent has a child for the first. */
function enter(parent: usize, cell: usize): usize {
  const first = u32(load<u8>(cell));
  let node = childOf(parent, first & 31);
  if (first < LONG) return node;
  for (let tail = tails + (u32(load<u16>(tailsOf + (cell << 1))) << 2); load<u8>(tail); tail++) {
    if (!hasChild(node, load<u8>(tail) - 1)) return 0;
    node = childOf(node, load<u8>(tail) - 1);
  }
  return node;
}

function rowsAround(cell: usize, stride: usize): v128 {
  return v128.load32_lane(cell + stride - 1, v128.load32_lane(cell - 1, v128.load32_zero(cell - stride - 1), 1), 2);
}

/** Takes two paths a step. Returns the new end of the words met. */
function visit(paths: usize, count: usize, work: usize, stride: usize, wordsEnd: usize): usize {
  const bitTable = v128.load(constants);
  const secondNode = v128.load(constants, 16);
  const lowBits = v128.load(constants, 32);
  const byteBits = v128.load(constants, 48);
  const lengths = v128.load(constants, 64);
  const gather = v128.load(constants, 80);
  let end = wordsEnd;
  for (let at: usize = 0; at < count; at += 2) {
    const path = paths + (at << 2);
    const nodes = v128.load64_lane(load<u32>(path, NODES + 4), v128.load64_zero(load<u32>(path, NODES)), 1);
    const first = i8x16.swizzle(rowsAround(load<u32>(path, CELLS), stride), gather);
    const second = i8x16.swizzle(rowsAround(load<u32>(path, CELLS + 4), stride), gather);
    const around = v128.shuffle<u64>(first, second, 0, 2);
    const bytes = v128.or(v128.and(i16x8.shr_u(around, 3), byteBits), secondNode);
    const bits = i8x16.swizzle(bitTable, v128.and(around, lowBits));
    const fits = i8x16.eq(v128.and(i8x16.swizzle(nodes, bytes), bits), bits);
    // Only a DEAD cell has bit 6.
    const fitting = i8x16.bitmask(v128.andnot(fits, i8x16.add(around, around)));
    store<u16>(paths + at, load<u16>(paths + at, WAYS) & fitting, WAYS);
    v128.store(work + (at << 3), around, AROUND);
    if (v128.any_true(v128.and(nodes, lengths))) {
      store<u32>(end, load<u32>(path, NODES));
      end += usize((i32x4.extract_lane(nodes, 1) & LENGTH_BITS) !== 0) << 2;
      store<u32>(end, load<u32>(path, NODES + 4));
      end += usize((i32x4.extract_lane(nodes, 3) & LENGTH_BITS) !== 0) << 2;
    }
  }
  return end;
}

function addFour(to: usize, row: usize, base: v128, cell: v128, letters: v128): void {
  v128.store(to, i32x4.add(base, i32x4.shl(i8x16.swizzle(letters, v128.load(row, 32)), 3)), NODES);
  v128.store(to, i32x4.add(cell, v128.load(row)), CELLS);
}

/** Writes the children of `paths` to `next`. Returns how many, or more than fit. */
function extend(paths: usize, count: usize, next: usize, work: usize): usize {
  const zero = i8x16.splat(0);
  let made: usize = 0;
  for (let group: usize = 0; group < count; group += 64) {
    if (made > CAPACITY - 64 * 8) return CAPACITY;
    let dead: u64 = 0;
    for (let part: usize = 0; part < 64; part += 16) {
      dead |= u64(i8x16.bitmask(i8x16.eq(v128.load(paths + group + part, WAYS), zero))) << u64(part);
    }
    for (let live = ~dead; live; live &= live - 1) {
      const at = group + usize(ctz(live));
      const ways = u32(load<u8>(paths + at, WAYS));
      const row = work + ROWS + ways * ROW_BYTES;
      const node = load<u32>(paths + (at << 2), NODES);
      const base = i32x4.splat(childOf(node, 0));
      const cell = v128.load32_splat(paths + (at << 2), CELLS);
      const letters = v128.load64_zero(work + (at << 3), AROUND);
      const to = next + (made << 2);
      addFour(to, row, base, cell, letters);
      if (popcnt(ways) > 4) addFour(to + 16, row + 16, base, cell, letters);
      store<u64>(next + made, load<u64>(row, 64), WAYS);
      made += popcnt(ways);
      if (i8x16.bitmask(letters) & ways) {
        for (let child = to; child < next + (made << 2); child += 4)
          store<u32>(child, enter(node, load<u32>(child, CELLS)), NODES);
      }
    }
  }
  return made;
}

/** Lists at WORDS the nodes of the words that may start in a span of cells. Returns their bytes, or OVERFLOW. */
export function sift(root: usize, from: usize, to: usize, stride: usize, work: usize): i32 {
  let paths = work;
  let next = work + GENERATION;
  let count: usize = 0;
  for (let cell = from; cell < to; cell++) {
    if (load<u8>(cell) === 255 || !hasChild(root, load<u8>(cell) & 31)) continue;
    store<u32>(paths + (count << 2), enter(root, cell), NODES);
    store<u32>(paths + (count << 2), cell, CELLS);
    store<u8>(paths + count++, 0xff, WAYS);
  }
  let wordsEnd = work + WORDS;
  while (count) {
    if (count + ((wordsEnd - work - WORDS) >> 2) >= CAPACITY) return OVERFLOW;
    // An odd count is made even with an empty node, and `extend` reads WAYS 64 at a time.
    store<u32>(paths + (count << 2), 0, NODES);
    store<u32>(paths + (count << 2), load<u32>(paths, CELLS), CELLS);
    for (let part: usize = 0; part < 64; part += 16) v128.store(paths + count + part, i8x16.splat(0), WAYS);
    wordsEnd = visit(paths, count, work, stride, wordsEnd);
    count = extend(paths, count, next, work);
    const spent = paths;
    paths = next;
    next = spent;
  }
  return i32(wordsEnd - work - WORDS);
}
