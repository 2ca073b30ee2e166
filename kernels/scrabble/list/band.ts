// The listing kernel searches a position a band at a time: 512 squares, with 16 or 32 to a line. A standard board, rows
// and columns, is one band.
//
// A square of the band is 16 bytes:
//   + 0   u64   the letters that may stand there
//   + 8   u8    the code of its tile's letter, or 0
//   + 9         its running totals: see totals.ts

import { lowest, membersBelow, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { item, itemAt, setItem } from "../../table.js";
import { FULL_RACK, headOf } from "../move.boundary.js";
import { codeIn, letterPremiumIn, pointsIn, wordPremiumIn } from "../position.boundary.js";
import {
  allowedOn,
  anchorsOn,
  cellOn,
  crossedOn,
  crossPointsOn,
  lengthOf,
  lineCount,
  OFFERED,
  openOn,
  squareAt,
  startsAmong,
  tilesOn,
} from "../position.js";
import { rackSize } from "./hand.js";
import { addPlaces, addTo, BAND_SQUARES, SET_BYTES } from "./square-set.js";
import { emptiesIn, totalsOfEmpty, totalsOfTile } from "./totals.js";

export const BAND_SQUARE_BYTES: u32 = 16;
const CODE: u32 = 8;
const TOTALS_SHIFT: u64 = 8;
export const squares: usize = memory.data(BAND_SQUARES * BAND_SQUARE_BYTES, 16);

// `weights` has two rows of u16, with the band's empty squares from the last to the first: how often a tile laid
// there counts in the main word before the word premiums, and how often in its cross-word.
export const CROSS_ROW: u32 = 2 * (BAND_SQUARES + VECTOR_BYTES);
const weights = memory.data(2 * CROSS_ROW, 16);

/** For each letter, the set of empty squares that take it. */
const fits = memory.data(MAX_ALPHABET * SET_BYTES, 64);
/** For each length, the set of empty squares before which a word of new tiles alone can end. */
const ends = memory.data((FULL_RACK + 1) * SET_BYTES, 64);
/** Three sets: tiles, open squares with no cross-word, and anchors. */
const tiles = memory.data(3 * SET_BYTES, 64);
const free = tiles + SET_BYTES;
const anchors = free + SET_BYTES;

/** The squares where a word can start: u16 each. */
const starts = memory.data(BAND_SQUARES * 2);
/** For each start, the empty squares before its first tile, or NO_TILE: u8. */
const gaps = memory.data(BAND_SQUARES);
export const NO_TILE: u32 = FULL_RACK + 1;
export let startCount: u32 = 0;

/** The position that the band is part of. */
export let position: usize = 0;
let firstLine: u32 = 0;
/** A line takes 2 to this power squares, which leaves an empty one after the longest. */
let strideShift: u32 = 0;
/** The empty squares of the band's lines so far. */
let emptyCount: u32 = 0;

export function bandSquare(square: u32): usize {
  return squares + square * BAND_SQUARE_BYTES;
}

export function allowedAt(square: usize): u64 {
  return load<u64>(square);
}

export function codeAt(square: usize): u32 {
  return load<u8>(square, CODE);
}

export function totalsAt(square: usize): u64 {
  return load<u64>(square, CODE) >> TOTALS_SHIFT;
}

/** Where the weights of the empty squares before `end` are, the nearest first. */
export function weightsBefore(end: usize): usize {
  return itemAt<u16>(weights, BAND_SQUARES - emptiesIn(totalsAt(end)));
}

export function fitsOf(letter: u32): usize {
  return fits + letter * SET_BYTES;
}

export function endsOf(length: u32): usize {
  return ends + length * SET_BYTES;
}

export function startAt(index: u32): u32 {
  return item<u16>(starts, index);
}

export function gapAt(index: u32): u32 {
  return item<u8>(gaps, index);
}

export function lineOf(square: u32): u32 {
  return firstLine + (square >> strideShift);
}

export function headFrom(square: u32, tileCount: u32): u32 {
  return headOf(lineOf(square), square & membersBelow(strideShift), tileCount);
}

function writeSquare(square: usize, allowed: u64, code: u32, totals: u64): void {
  store<u64>(square, allowed);
  store<u64>(square, (totals << TOTALS_SHIFT) | u64(code), CODE);
}

/** Only the count of empty squares runs on from line to line, so the other totals cannot overflow. */
function copySquares(line: u32, first: u32): void {
  const length = lengthOf(position, line);
  const crossed = crossedOn(position, line);
  let totals = u64(emptyCount);
  for (let place: u32 = 0; place < length; place++) {
    const square = squareAt(position, line, place);
    const cell = cellOn(square);
    writeSquare(bandSquare(first + place), allowedOn(square), codeIn(cell), totals);
    // A tile's weights are written over by those of the next empty square.
    const weight = itemAt<u16>(weights, BAND_SQUARES - 1 - emptiesIn(totals));
    store<u16>(weight, letterPremiumIn(cell));
    store<u16>(weight + CROSS_ROW, letterPremiumIn(cell) * wordPremiumIn(cell) * ((crossed >> place) & 1));
    const ifEmpty = totalsOfEmpty(wordPremiumIn(cell), crossPointsOn(square));
    totals += select<u64>(totalsOfTile(pointsIn(cell)), ifEmpty, codeIn(cell));
  }
  writeSquare(bandSquare(first + length), 0, 0, totals);
  emptyCount = emptiesIn(totals);
}

function addToSets(line: u32, first: u32): void {
  const crossed = crossedOn(position, line);
  addPlaces(tiles, first, tilesOn(position, line));
  addPlaces(free, first, openOn(position, line) & ~crossed);
  addPlaces(anchors, first, anchorsOn(position, line));
  for (let rest = crossed; rest; rest = withoutLowest(rest)) {
    const square = first + lowest(rest);
    for (let left = allowedAt(bandSquare(square)); left; left = withoutLowest(left))
      addTo(fitsOf(lowest(left)), square);
  }
}

/** Lists the starts from which the rack can reach a tile or an anchor. */
function addStarts(line: u32, first: u32): void {
  const taken = tilesOn(position, line);
  const open = openOn(position, line);
  let count = startCount;
  for (let rest = startsAmong(taken, open); rest; rest = withoutLowest(rest)) {
    const place = lowest(rest);
    const run = lowest(~(open >> place));
    const meetsTile = u32(run <= rackSize) & (taken >> (place + run));
    const joins = (anchorsOn(position, line) >> place) & membersBelow(min(run, rackSize));
    setItem<u16>(starts, count, u16(first + place));
    setItem<u8>(gaps, count, u8(select<u32>(run, NO_TILE, meetsTile)));
    count += u32((meetsTile | joins) !== 0);
  }
  startCount = count;
}

/** Every letter fits a free square. A word of n new tiles ends 1 to n squares after an anchor, and not before a tile. */
function completeSets(): void {
  for (let part: u32 = 0; part < SET_BYTES; part += VECTOR_BYTES) {
    for (let rest = load<u64>(position, OFFERED); rest; rest = withoutLowest(rest)) {
      const set = fitsOf(lowest(rest)) + part;
      v128.store(set, v128.or(v128.load(set), v128.load(free + part)));
    }
    let joined = i32x4.splat(0);
    for (let length: u32 = 1; length <= FULL_RACK; length++) {
      joined = v128.or(joined, i32x4.shl(v128.load(anchors + part), length));
      v128.store(endsOf(length) + part, v128.andnot(joined, v128.load(tiles + part)));
    }
  }
}

/** Loads the band that starts with a line. Returns the line after it. */
export function loadBand(positionAt: usize, from: u32): u32 {
  position = positionAt;
  firstLine = from;
  const side = max(lengthOf(position, 0), lengthOf(position, lineCount(position) - 1));
  strideShift = side < 16 ? 4 : 5;
  const end = min(from + (BAND_SQUARES >> strideShift), lineCount(position));
  memory.fill(fits, 0, (MAX_ALPHABET - u32(clz(load<u64>(position, OFFERED)))) * SET_BYTES);
  memory.fill(tiles, 0, 3 * SET_BYTES);
  startCount = 0;
  emptyCount = 0;
  for (let line = from; line < end; line++) {
    if (!(tilesOn(position, line) | anchorsOn(position, line))) continue;
    const first = (line - from) << strideShift;
    copySquares(line, first);
    addToSets(line, first);
    addStarts(line, first);
  }
  completeSets();
  return end;
}
