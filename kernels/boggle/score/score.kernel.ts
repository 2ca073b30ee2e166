// Scores a Boggle board of up to 64 cells, breadth first: no recursion, and no branch that depends on the letters.
//
// The caller writes the board at `board`:
//   + 0     u8 a cell: its first letter; 255 where no word can use the cell, and past the last cell
//   + 64    8 bytes a cell: the letters after the first, each as number + 1, then a zero
//   + 576   u8 a word length, 0-63: its points
//
// A path is a node, the cells that it used, and the cells that it may go to. Each round has two passes:
// `visit` loads every path's node and keeps the paths that can go on; `extend` makes their children.
// Kept apart, the cache misses of a round overlap. A round that could overflow a buffer returns
// HAND_OVER instead, and the caller asks boggle-solve.ts, which needs no queue.

import {
  bitsOfLetters,
  bytesOfLetters,
  childOf,
  hasChild,
  highMasks,
  LENGTH_BITS,
  lanesWithChild,
  loadNode,
} from "../../trie/node";

export { attach } from "../../trie/node";

const HAND_OVER: i32 = -1;
const TAILS: usize = 64;
const POINTS: usize = 576;

// The work area. The lists start at odd distances from each other, so that they do not share cache sets.
const CAPACITY: usize = 16384;
const LIST: usize = CAPACITY * 4 + 832;
const NODES: usize = 0;
const STATES: usize = LIST;
const LIVE_BASES: usize = 2 * LIST;
const LIVE_STATES: usize = 3 * LIST;
const FOUND: usize = 4 * LIST;
const SAVED: usize = 5 * LIST;
/** For up to 16 cells: u16 a set of cells, the place of its row, in units of 8 bytes. */
const ROW_OF_CELLS: usize = 6 * LIST;
/** A row lists the cells of a set, 4 to each 32 bytes: their `cell | neighbours << 16`, then their numbers. */
const ROWS: usize = ROW_OF_CELLS + 0x20000;
/** For more cells: 24 bytes a path, twice. */
const PATHS: usize = ROWS + 16 * 256 * 64;
const LIVE_PATHS: usize = PATHS + 6 * LIST;
export const workBytes: usize = LIVE_PATHS + 6 * LIST;

export const board: usize = memory.data(640, 16);
const neighbours = memory.data(64 * 8, 16);
/** For each set of 4 lanes, the swizzle that moves them to the front. */
const packing = memory.data(16 * 16, 16);

export function setShape(rows: i32, columns: i32, work: usize): void {
  for (let cell = 0; cell < rows * columns; cell++) {
    let cells: u64 = 0;
    for (let other = 0; other < rows * columns; other++) {
      const near = abs(cell / columns - other / columns) < 2 && abs((cell % columns) - (other % columns)) < 2;
      if (near && other !== cell) cells |= u64(1) << other;
    }
    store<u64>(neighbours + (cell << 3), cells);
  }
  if (rows * columns <= 16) listRows(rows * columns, work);
}

function listRows(cellCount: i32, work: usize): void {
  for (let lanes: u32 = 0; lanes < 16; lanes++) {
    let at = packing + (lanes << 4);
    for (let rest = lanes; rest; rest &= rest - 1) {
      store<u32>(at, 0x03020100 + 0x04040404 * ctz(rest));
      at += 4;
    }
  }
  let row: usize = 0;
  store<u16>(work, 0, ROW_OF_CELLS);
  for (let cell = 0; cell < cellCount; cell++) {
    const around = load<u32>(neighbours + (cell << 3));
    for (let cells = around; cells; cells = (cells - 1) & around) {
      store<u16>(work + (cells << 1), row >> 3, ROW_OF_CELLS);
      let count: usize = 0;
      for (let rest = cells; rest; rest &= rest - 1) {
        const at = work + row + ((count >> 2) << 5) + ((count & 3) << 2);
        store<u32>(at, (rest & -rest) | (load<u32>(neighbours + (ctz(rest) << 3)) << 16), ROWS);
        store<u32>(at, 0x80808000 | ctz(rest), ROWS + 16);
        count++;
      }
      row += count > 4 ? 64 : 32;
    }
  }
}

/** The node after all the letters of a cell, given where its parent's children start; 0 if there is none. */
function enter(base: usize, cell: u32): usize {
  let node = base + (u32(load<u8>(board + cell)) << 3);
  for (let tail = board + TAILS + (cell << 3); load<u8>(tail); tail++) {
    const letter = u32(load<u8>(tail)) - 1;
    if (!hasChild(node, letter)) return 0;
    node = childOf(node, letter);
  }
  return node;
}

/** Counts each word once by clearing its length in the trie, which is in cache, then puts the lengths back. */
function addPoints(work: usize, foundEnd: usize): i32 {
  let points: i32 = 0;
  for (let at = work; at < foundEnd; at += 4) {
    const node = load<u32>(at, FOUND);
    const link = load<u32>(node, 4);
    points += load<u8>(link & LENGTH_BITS, board + POINTS);
    store<u32>(node, link & ~LENGTH_BITS, 4);
    store<u32>(at, link, SAVED);
  }
  for (let at = foundEnd; at > work; ) {
    at -= 4;
    store<u32>(load<u32>(at, FOUND), load<u32>(at, SAVED), 4);
  }
  return points;
}

function addSmallPath(end: usize, base: usize, cell: u32, used: u32): usize {
  store<u32>(end, enter(base, cell), NODES);
  store<u32>(end, used | (1 << cell) | ((load<u32>(neighbours + (cell << 3)) & ~used) << 16), STATES);
  return end + 4;
}

/** Up to 16 cells: a path's state is `used | next << 16`, and both passes take 4 paths a step. */
function scoreSmall<Mask>(root: usize, work: usize, longCells: u32): i32 {
  const letters = v128.load(board);
  const bytes = bytesOfLetters(letters);
  const bits = bitsOfLetters(letters);
  const offsets = sizeof<Mask>() === 8 ? letters : i8x16.shl(letters, 3);
  const zero = i32x4.splat(0);
  const allUsed = i32x4.splat(0xffff);

  let end = work;
  let foundEnd = work;
  for (let cells = lanesWithChild(loadNode<Mask>(root), bytes, bits); cells; cells &= cells - 1) {
    end = addSmallPath(end, childOf(root, 0), ctz(cells), 0);
  }
  while (end > work) {
    if (foundEnd - work + (end - work) > CAPACITY * 4) return HAND_OVER;
    v128.store(end, zero, NODES);
    let liveEnd = work;
    for (let at = work; at < end; at += 16) {
      const a = loadNode<Mask>(load<u32>(at, NODES));
      const b = loadNode<Mask>(load<u32>(at, NODES + 4));
      const c = loadNode<Mask>(load<u32>(at, NODES + 8));
      const d = loadNode<Mask>(load<u32>(at, NODES + 12));
      const links = v128.shuffle<u64>(v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(c, d, 0, 4, 1, 5), 1, 3);
      let fits = i16x8.replace_lane(allUsed, 1, i16(lanesWithChild(a, bytes, bits)));
      fits = i16x8.replace_lane(fits, 3, i16(lanesWithChild(b, bytes, bits)));
      fits = i16x8.replace_lane(fits, 5, i16(lanesWithChild(c, bytes, bits)));
      fits = i16x8.replace_lane(fits, 7, i16(lanesWithChild(d, bytes, bits)));
      const states = v128.and(fits, v128.load(at, STATES));

      const live = i32x4.bitmask(i32x4.gt_s(i32x4.shr_u(states, 16), zero));
      const pack = v128.load(live << 4, packing);
      v128.store(liveEnd, i8x16.swizzle(i32x4.shl(i32x4.shr_u(links, 6), 3), pack), LIVE_BASES);
      v128.store(liveEnd, i8x16.swizzle(states, pack), LIVE_STATES);
      liveEnd += popcnt(live) << 2;

      const words = i32x4.bitmask(i32x4.eq(i32x4.shl(links, 26), zero)) ^ 15;
      v128.store(foundEnd, i8x16.swizzle(v128.load(at, NODES), v128.load(words << 4, packing)), FOUND);
      foundEnd += popcnt(words) << 2;
    }
    if ((liveEnd - work) * 8 > CAPACITY * 4) return HAND_OVER;

    end = longCells ? extendLong(work, liveEnd, longCells) : work;
    for (let at = work; at < liveEnd; at += 4) {
      const next = u32(load<u16>(at, LIVE_STATES + 2));
      const row = work + (u32(load<u16>(work + (next << 1), ROW_OF_CELLS)) << 3);
      const base = v128.load32_splat(at, LIVE_BASES);
      const barred = i32x4.shl(v128.load32_splat(at, LIVE_STATES), 16);
      const used = i32x4.shr_u(barred, 16);
      addFourPaths<Mask>(end, row, base, offsets, used, barred);
      if (popcnt(next) > 4) addFourPaths<Mask>(end + 16, row + 32, base, offsets, used, barred);
      end += popcnt(next) << 2;
    }
  }
  return addPoints(work, foundEnd);
}

function addFourPaths<Mask>(end: usize, row: usize, base: v128, offsets: v128, used: v128, barred: v128): void {
  const offset = i8x16.swizzle(offsets, v128.load(row, ROWS + 16));
  v128.store(end, i32x4.add(base, sizeof<Mask>() === 8 ? i32x4.shl(offset, 3) : offset), NODES);
  v128.store(end, v128.andnot(v128.or(v128.load(row, ROWS), used), barred), STATES);
}

/** Makes the children on cells of several letters, and takes those cells from the live paths. */
function extendLong(work: usize, liveEnd: usize, longCells: u32): usize {
  let end = work;
  for (let at = work; at < liveEnd; at += 4) {
    const state = load<u32>(at, LIVE_STATES);
    for (let cells = (state >> 16) & longCells; cells; cells &= cells - 1) {
      end = addSmallPath(end, load<u32>(at, LIVE_BASES), ctz(cells), state & 0xffff);
      store<u32>(at, state & ~(longCells << 16), LIVE_STATES);
    }
  }
  return end;
}

/** Up to 64 cells: a path is its used cells, its next cells, and its node. `Cells` is u32 for up to 32. */
function scoreLarge<Mask, Cells>(root: usize, work: usize, longCells: u64): i32 {
  const bytes0 = bytesOfLetters(v128.load(board));
  const bytes1 = bytesOfLetters(v128.load(board, 16));
  const bytes2 = bytesOfLetters(v128.load(board, 32));
  const bytes3 = bytesOfLetters(v128.load(board, 48));
  const bits0 = bitsOfLetters(v128.load(board));
  const bits1 = bitsOfLetters(v128.load(board, 16));
  const bits2 = bitsOfLetters(v128.load(board, 32));
  const bits3 = bitsOfLetters(v128.load(board, 48));
  const paths = work + PATHS;
  const livePaths = work + LIVE_PATHS;

  store<u64>(paths, 0);
  store<u64>(paths, -1, 8);
  store<u32>(paths, root, 16);
  let end = paths + 24;
  let foundEnd = work;
  while (end > paths) {
    if (foundEnd - work + (end - paths) / 6 > CAPACITY * 4) return HAND_OVER;
    let liveEnd = livePaths;
    let children: usize = 0;
    for (let at = paths; at < end; at += 24) {
      const address = load<u32>(at, 16);
      const node = loadNode<Mask>(address);
      let next = u64(lanesWithChild(node, bytes0, bits0) | (lanesWithChild(node, bytes1, bits1) << 16));
      if (sizeof<Cells>() === 8) {
        next |= u64(lanesWithChild(node, bytes2, bits2) | (lanesWithChild(node, bytes3, bits3) << 16)) << 32;
      }
      next &= load<u64>(at, 8);
      const link = load<u32>(address, 4);
      store<u64>(liveEnd, load<u64>(at));
      store<u64>(liveEnd, next, 8);
      store<u32>(liveEnd, (link >> 6) << 3, 16);
      liveEnd += usize(next !== 0) * 24;
      children += usize(popcnt(next));
      store<u32>(foundEnd, address, FOUND);
      foundEnd += usize((link & LENGTH_BITS) !== 0) << 2;
    }
    if (children > CAPACITY) return HAND_OVER;

    // Each sweep makes one child of every live path, and keeps the paths that have more.
    end = paths;
    while (liveEnd > livePaths) {
      let kept = livePaths;
      for (let at = livePaths; at < liveEnd; at += 24) {
        const used = load<u64>(at);
        const next = load<u64>(at, 8);
        const base = load<u32>(at, 16);
        const cell = u32(ctz(next));
        const others = next & (next - 1);
        const isLong = (next ^ others) & longCells;
        store<u64>(end, used | (next ^ others));
        store<u64>(end, load<u64>(cell << 3, neighbours) & ~used, 8);
        store<u32>(end, isLong ? enter(base, cell) : base + (u32(load<u8>(cell, board)) << 3), 16);
        end += 24;
        store<u64>(kept, used);
        store<u64>(kept, others, 8);
        store<u32>(kept, base, 16);
        kept += usize(others !== 0) * 24;
      }
      liveEnd = kept;
    }
  }
  return addPoints(work, foundEnd);
}

function scoreWith<Mask>(root: usize, work: usize, cellCount: u32, longCells: u64): i32 {
  if (cellCount <= 16) return scoreSmall<Mask>(root, work, u32(longCells));
  return cellCount <= 32 ? scoreLarge<Mask, u32>(root, work, longCells) : scoreLarge<Mask, u64>(root, work, longCells);
}

/** The board's points, or HAND_OVER. The two halves name the cells that hold several letters. */
export function score(root: usize, work: usize, cellCount: u32, longLow: u32, longHigh: u32): i32 {
  const longCells = u64(longLow) | (u64(longHigh) << 32);
  return highMasks
    ? scoreWith<u64>(root, work, cellCount, longCells)
    : scoreWith<u32>(root, work, cellCount, longCells);
}
