// The board of the Scrabble kernel. Its lines are the rows and then the columns. They are searched a band at a time:
// 512 squares, with 16 or 32 to a line, so a set of squares is four vectors and a standard board is one band.
//
// The caller writes `cells`, 28 × 28 with an empty border, 4 bytes each:
//   0  u8   letter + 1, or 0 if empty        1  u8  letter premium | word premium << 4        2  u16  the tile's points
//
// A square of the band is 16 bytes. The one after a line's end is all zero.
//   0  u64  the letters that may be laid here      8  u8  letter + 1 of its tile      9  u8  letter premium
//   10 u8   word premium      11 u8  how often a tile laid here counts in its cross-word
//   12 u32  the points of its tile, or of the cross-word without the new tile

import { childOf, hasChild, lettersOf, wordLength } from "./node";
import { FULL_RACK, offeredBy, rackSize } from "./scrabble-rack";

export const BAND: u32 = 512;
export const SET_BYTES: u32 = 64;
const ROW_BYTES: u32 = 28 * 4;

export const cells: usize = memory.data(28 * 28 * 4, 16);
export const squares: usize = memory.data(512 * 16, 16);
/** For each letter, the set of empty squares that take it. */
export const fits: usize = memory.data(64 * 64, 64);
/** For each length, the empty squares before which a word of new tiles alone can end. */
export const ends: usize = memory.data(8 * 64, 64);
/** The squares where a word can start, u16 each: square << 4 | the empty squares before its first tile (8: none). */
export const starts: usize = memory.data(512 * 2);
/** Three sets: tiles, empty squares with no cross-word, and empty squares that join a move to the board. */
const tiles = memory.data(3 * 64, 64);
const free = tiles + 64;
const anchors = tiles + 128;

export const NO_TILE: u32 = 8;
export let startCount: u32 = 0;
export let firstDown: u32 = 0;
let rows: u32 = 0;
let columns: u32 = 0;
let stride: u32 = 0;
let centre: usize = 0;

export function allowedAt(square: usize): u64 {
  return load<u64>(square);
}

export function tileAt(square: usize): u32 {
  return load<u8>(square, 8);
}

export function letterPremium(square: usize): u32 {
  return load<u8>(square, 9);
}

export function wordPremium(square: usize): u32 {
  return load<u8>(square, 10);
}

export function crossTimes(square: usize): u32 {
  return load<u8>(square, 11);
}

export function pointsAt(square: usize): u32 {
  return load<u32>(square, 12);
}


export function addTo(set: usize, square: u32): void {
  store<u8>(set + (square >> 3), u32(load<u8>(set + (square >> 3))) | (u32(1) << (square & 7)));
}

export function isIn(set: usize, square: u32): bool {
  return ((load<u32>(set + ((square >> 5) << 2)) >> square) & 1) !== 0;
}

/** `start` is the cell that the first move must cover, or 0 once the board has tiles. */
export function setBoard(rowCount: u32, columnCount: u32, lineStride: u32, start: usize): void {
  rows = rowCount;
  columns = columnCount;
  stride = lineStride;
  centre = start;
  firstDown = rows * stride;
}

/** The node after the tiles from a cell on, or 0. */
function follow(from: usize, cell: usize, step: u32): usize {
  let node = from;
  for (let at = cell; load<u8>(at); at += step) {
    const letter = u32(load<u8>(at)) - 1;
    if (!hasChild(node, letter)) return 0;
    node = childOf(node, letter);
  }
  return node;
}

/** Fills in an empty square that has a cross-word. */
function cross(root: usize, cell: usize, step: u32, square: usize, offered: u64): void {
  let points: u32 = 0;
  let first = cell;
  for (; load<u8>(first - step); first -= step) points += load<u16>(first - step, 2);
  for (let at = cell + step; load<u8>(at); at += step) points += load<u16>(at, 2);
  const before = follow(root, first, step);
  let allowed: u64 = 0;
  for (let rest = lettersOf(before) & offered; rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    allowed |= u64(wordLength(follow(childOf(before, letter), cell + step, step)) !== 0) << u64(letter);
  }
  store<u64>(square, allowed);
  store<u8>(square, letterPremium(square) * wordPremium(square), 11);
  store<u32>(square, points * wordPremium(square), 12);
}

function loadLine(root: usize, line: u32, first: u32, offered: u64): void {
  const isAcross = line < rows;
  const along = isAcross ? 4 : ROW_BYTES;
  const step = isAcross ? ROW_BYTES : 4;
  const length = isAcross ? columns : rows;
  let cell = cells + along + step * (1 + (isAcross ? line : line - rows));
  let taken: u32 = 0;
  let crossed: u32 = 0;
  let joining: u32 = 0;
  let open: u32 = 0;
  for (let at: u32 = 0; at < length; at++, cell += along) {
    const square = squares + ((first + at) << 4);
    const word = load<u32>(cell);
    const bit = u32(1) << at;
    store<u64>(square, offered);
    store<u32>(square, (word & 0xfff) | ((word & 0xf000) << 4), 8);
    store<u32>(square, word >> 16, 12);
    if (word & 255) taken |= bit;
    else if (load<u8>(cell - step) | load<u8>(cell + step)) {
      cross(root, cell, step, square, offered);
      crossed |= bit;
      if (allowedAt(square)) open |= bit;
      for (let rest = allowedAt(square); rest; rest &= rest - 1) addTo(fits + (u32(ctz(rest)) << 6), first + at);
    } else open |= bit;
    if (cell === centre) joining = bit;
  }
  v128.store(squares + ((first + length) << 4), i32x4.splat(0));
  joining |= crossed;
  const word = (first >> 5) << 2;
  store<u32>(tiles + word, load<u32>(tiles + word) | (taken << first));
  store<u32>(free + word, load<u32>(free + word) | ((open & ~crossed) << first));
  store<u32>(anchors + word, load<u32>(anchors + word) | (joining << first));

  let count = startCount;
  for (let rest = taken | joining ? (open | taken) & ~(taken << 1) : 0; rest; rest &= rest - 1) {
    const at = ctz(rest);
    const run = ctz(~(open >> at));
    const meetsTile = u32(run <= rackSize) & (taken >> (at + run));
    const joins = (joining >> at) & ((u32(1) << min(run, rackSize)) - 1);
    store<u16>(starts + (count << 1), ((first + at) << 4) | select<u32>(run, NO_TILE, meetsTile));
    count += u32((meetsTile | joins) !== 0);
  }
  startCount = count;
}

/** Loads the band that starts at a square of the whole board, as far as line `lineCount`. */
export function loadBand(root: usize, firstSquare: u32, lineCount: u32, letterCount: u32): void {
  const offered = offeredBy((1 << rackSize) - 1) & (u64(-1) >> u64(64 - letterCount));
  memory.fill(fits, 0, letterCount << 6);
  memory.fill(tiles, 0, 3 * SET_BYTES);
  startCount = 0;
  for (let first: u32 = 0; first < BAND && firstSquare + first < lineCount * stride; first += stride) {
    loadLine(root, (firstSquare + first) / stride, first, offered);
  }
  for (let part: u32 = 0; part < SET_BYTES; part += 16) {
    for (let rest = offered; rest; rest &= rest - 1) {
      const set = fits + (u32(ctz(rest)) << 6) + part;
      v128.store(set, v128.or(v128.load(set), v128.load(free + part)));
    }
    let joined = i32x4.splat(0);
    for (let length: u32 = 1; length <= FULL_RACK; length++) {
      joined = v128.or(joined, i32x4.shl(v128.load(anchors + part), length));
      v128.store(ends + (length << 6) + part, v128.andnot(joined, v128.load(tiles + part)));
    }
  }
}
