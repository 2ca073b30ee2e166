// The board of the Scrabble kernel. Its lines are the rows and then the columns. They are searched a band at a time:
// 512 squares, with 16 or 32 to a line, so a set of squares is four vectors and a standard board is one band.
//
// The caller writes `cells`, `lineTiles` and `lineBlocks`, as scrabble.boundary.ts describes.
//
// A square of the band is 16 bytes: a u64 of the letters that may stand there, and a u64 of
//   bits 0-7     letter + 1 of its tile
// and running totals over the squares before it, so that one subtraction gives those of a word:
//   bits 8-17    empty squares             bits 18-24   word premiums: factors of 2, + 16 × factors of 3
//   bits 25-40   the points of the tiles   bits 41-63   the points of the cross-words, without the new tiles
//
// `weights` has two rows of u16, with the band's empty squares from the last to the first: how often a tile laid
// there counts in the main word before the word premiums, and how often in its cross-word.

import { childOf, hasChild, letterBit, lettersOf, wordLength } from "../trie/node.js";
import { offeredBy, rackSize } from "./rack.js";
import {
  CELL_BYTES,
  CELL_POINTS,
  codeIn,
  FULL_RACK,
  letterPremiumIn,
  pointsIn,
  SIDE,
  wordPremiumIn,
} from "./scrabble.boundary.js";

export const BAND: u32 = 512;
export const SET_BYTES: u32 = 64;
const ROW_BYTES: u32 = SIDE * CELL_BYTES;

export const cells: usize = memory.data(SIDE * ROW_BYTES, 16);
export const lineTiles: usize = memory.data(2 * SIDE * 4, 16);
export const lineBlocks: usize = memory.data(2 * SIDE * 4, 16);
export const squares: usize = memory.data(512 * 16, 16);
/** For each letter, the set of empty squares that take it. */
export const fits: usize = memory.data(64 * 64, 64);
/** For each length, the empty squares before which a word of new tiles alone can end. */
export const ends: usize = memory.data(8 * 64, 64);
/** The squares where a word can start, u16 each: square << 4 | the empty squares before its first tile (8: none). */
export const starts: usize = memory.data(512 * 2);
const weights = memory.data(2 * 1056, 16);
export const CROSS_ROW: u32 = 1056;
/** For each square of one line, the points of its cross-word << 1 | 1; 0 if it has none. */
const crossings = memory.data(SIDE * 4, 16);
const powersOf3 = memory.data<u16>([1, 3, 9, 27, 81, 243, 729, 2187]);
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
let isEmptyBoard: bool = false;
/** The square that the first move must cover. */
let startRow: u32 = 0;
let startColumn: u32 = 0;
let totals: u64 = 0;

export function allowedAt(square: usize): u64 {
  return load<u64>(square);
}

export function tileAt(square: usize): u32 {
  return load<u8>(square, 8);
}

/** The totals of the squares from `first` up to `end`, which holds no tile. The next three functions read them. */
export function spanOf(first: usize, end: usize): u64 {
  return (load<u64>(end, 8) >> 8) - (load<u64>(first, 8) >> 8);
}

export function emptiesIn(span: u64): u32 {
  return u32(span) & 1023;
}

export function wordPremiumOf(span: u64): u32 {
  return u32(load<u16>(powersOf3 + (((u32(span) >> 14) & 7) << 1))) << ((u32(span) >> 10) & 15);
}

/** What a word scores if its new tiles are worth nothing. */
export function basePointsOf(span: u64, wordPremium: u32): u32 {
  return (u32(span >> 17) & 0xffff) * wordPremium + u32(span >> 33);
}

/** Where the weights of the empty squares before `end` are, the nearest first. */
export function weightsBefore(end: usize): usize {
  return weights + ((BAND - ((load<u32>(end, 8) >> 8) & 1023)) << 1);
}

export function addTo(set: usize, square: u32): void {
  store<u8>(set + (square >> 3), u32(load<u8>(set + (square >> 3))) | (u32(1) << (square & 7)));
}

export function isIn(set: usize, square: u32): bool {
  return ((load<u32>(set + ((square >> 5) << 2)) >> square) & 1) !== 0;
}

export function setBoard(rowCount: u32, columnCount: u32, lineStride: u32, isEmpty: bool): void {
  rows = rowCount;
  columns = columnCount;
  stride = lineStride;
  isEmptyBoard = isEmpty;
  firstDown = rows * stride;
}

export function setStart(row: u32, column: u32): void {
  startRow = row;
  startColumn = column;
}

/** The node after the tiles from a cell on, or 0. */
function follow(from: usize, cell: usize, step: u32): usize {
  let node = from;
  for (let at = cell; load<u8>(at); at += step) {
    const letter = u32(load<u8>(at)) - 1;
    if (!inline.always(hasChild(node, letter))) return 0;
    node = childOf(node, letter);
  }
  return node;
}

/** Writes the letters that an empty square's cross-word allows, and returns the points of that word's tiles. */
function cross(root: usize, cell: usize, step: u32, square: usize, offered: u64): u32 {
  let points: u32 = 0;
  let first = cell;
  for (; load<u8>(first - step); first -= step) points += load<u16>(first - step, CELL_POINTS);
  for (let at = cell + step; load<u8>(at); at += step) points += load<u16>(at, CELL_POINTS);
  const before = follow(root, first, step);
  let allowed: u64 = 0;
  for (let rest = lettersOf(before) & offered; rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    allowed |= u64(wordLength(follow(childOf(before, letter), cell + step, step)) !== 0) << u64(letter);
  }
  store<u64>(square, allowed);
  return points;
}

function loadLine(root: usize, line: u32, first: u32, offered: u64): void {
  const isAcross = line < rows;
  const along = isAcross ? CELL_BYTES : ROW_BYTES;
  const step = isAcross ? ROW_BYTES : CELL_BYTES;
  const length = isAcross ? columns : rows;
  const number: u32 = 1 + (isAcross ? line : line - rows);
  const firstCell = cells + along + step * number;
  const tilesAt = lineTiles + ((isAcross ? number : number + SIDE) << 2);
  const taken = load<u32>(tilesAt);
  const blocked = load<u32>(lineBlocks + (tilesAt - lineTiles));
  const crossed = (load<u32>(tilesAt - 4) | load<u32>(tilesAt + 4)) & ~(taken | blocked);
  const isCentral = isEmptyBoard && number === 1 + (isAcross ? startRow : startColumn);
  const joining = crossed | (u32(isCentral) << (isAcross ? startColumn : startRow));
  if (!(taken | joining)) return;

  let sum = totals;
  // A blocked square is searched as an empty one whose cross-word allows no letter.
  let closed = blocked;
  for (let rest = blocked; rest; rest &= rest - 1) {
    store<u32>(crossings + (ctz(rest) << 2), 1);
    store<u64>(squares + ((first + ctz(rest)) << 4), 0);
  }
  for (let rest = crossed; rest; rest &= rest - 1) {
    const at = ctz(rest);
    const square = squares + ((first + at) << 4);
    store<u32>(crossings + (at << 2), (cross(root, firstCell + at * along, step, square, offered) << 1) | 1);
    closed |= u32(allowedAt(square) === 0) << at;
    for (let left = allowedAt(square); left; left &= left - 1) addTo(fits + (u32(ctz(left)) << 6), first + at);
  }
  for (let at: u32 = 0; at < length; at++) {
    const square = squares + ((first + at) << 4);
    const cell = load<u32>(firstCell + at * along);
    const tile = codeIn(cell);
    const letterPremium = letterPremiumIn(cell);
    const wordPremium = wordPremiumIn(cell);
    const crossing = load<u32>(crossings + (at << 2));
    store<u32>(crossings + (at << 2), 0);
    const weight = weights + ((BAND - 1 - ((u32(sum) >> 8) & 1023)) << 1);
    store<u16>(weight, letterPremium);
    store<u16>(weight + CROSS_ROW, letterPremium * wordPremium * (crossing & 1));
    store<u64>(square, select<u64>(allowedAt(square), select<u64>(letterBit(tile - 1), offered, tile), crossing));
    store<u64>(square, sum | u64(tile), 8);
    const factors = (u32(0x02100100) >> ((wordPremium - 1) << 3)) & 255;
    sum += u64((256 | (factors << 18)) & -u32(tile === 0));
    sum += (u64(pointsIn(cell)) << 25) + (u64((crossing >> 1) * wordPremium) << 41);
  }
  store<u64>(squares + ((first + length) << 4), 0);
  store<u64>(squares + ((first + length) << 4), sum, 8);
  // Only the count of empty squares runs on into the next line, so the other totals cannot overflow.
  totals = sum & 0x3ff00;
  const open = ((u32(1) << length) - 1) & ~(taken | closed);
  const word = (first >> 5) << 2;
  store<u32>(tiles + word, load<u32>(tiles + word) | (taken << first));
  store<u32>(free + word, load<u32>(free + word) | ((open & ~crossed) << first));
  store<u32>(anchors + word, load<u32>(anchors + word) | (joining << first));

  let count = startCount;
  for (let rest = (open | taken) & ~(taken << 1); rest; rest &= rest - 1) {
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
  totals = 0;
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
