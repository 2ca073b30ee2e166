// Reads a position. Its lines are the rows and then the columns, so each square is kept twice, and a search across and
// a search down are the same code. A set of places on a line is the bits of a u32.
//
// After the head that position.boundary.ts describes, a position has:
//   OFFERED   u64          the letters that cross-checks are made for
//   STALE     u64          the lines that have changed since a cache last took this set
//   HAS_FALSE_WORD   u32   1 if a word on the board is not in the list
//   TOUCHED   u32 a line   the places where moves have changed what can be played
//   LINES     16 bytes a line, four sets of places:
//               + 0  tiles    + 4  empty squares with a cross-word    + 8  empty squares that take some letter
//               + 12 the square that the first move must cover, if the board was loaded empty
//   SQUARES   16 bytes a square, 32 to a line:
//               + 0  u64  the letters that may stand there    + 8  u32  its cell
//               + 12 u32  the points of the tiles in its cross-word
//   JOURNAL   what it takes to unmake moves: see journal.ts

import { membersBelow } from "../bits.js";
import { MAX_SIDE } from "../limits.boundary.js";
import { item, itemAt } from "../table.js";
import { letterOfCode } from "../trie/list.boundary.js";
import { FULL_RACK } from "./move.boundary.js";
import {
  BINGO,
  BLANK_TILE,
  COLUMNS,
  codeIn,
  HEAD_BYTES,
  LETTER_COUNT,
  LETTERS,
  ROWS,
  VALUES,
} from "./position.boundary.js";

export const MAX_LINES: u32 = 2 * MAX_SIDE;
export const SQUARE_BYTES: u32 = 16;
export const LINE_PLACES: u32 = 32;
const LINE_BYTES: u32 = 16;
export const TOUCHED_BYTES: u32 = MAX_LINES * 4;

export const OFFERED: u32 = HEAD_BYTES;
export const STALE: u32 = OFFERED + 8;
export const HAS_FALSE_WORD: u32 = STALE + 8;
export const TOUCHED: u32 = HAS_FALSE_WORD + 16;
const LINES: u32 = TOUCHED + TOUCHED_BYTES;
const SQUARES: u32 = LINES + MAX_LINES * LINE_BYTES;
export const JOURNAL: u32 = SQUARES + MAX_LINES * LINE_PLACES * SQUARE_BYTES;

export const TILES: u32 = 0;
export const CROSSED: u32 = 4;
export const OPEN: u32 = 8;
export const OPENING: u32 = 12;

export const ALLOWED: u32 = 0;
export const CELL: u32 = 8;
export const CROSS_POINTS: u32 = 12;

export function rowCount(position: usize): u32 {
  return load<u32>(position, ROWS);
}

export function lineCount(position: usize): u32 {
  return rowCount(position) + load<u32>(position, COLUMNS);
}

export function allLines(position: usize): u64 {
  return u64.MAX_VALUE >> u64(64 - lineCount(position));
}

export function isDown(position: usize, line: u32): bool {
  return line >= rowCount(position);
}

export function lengthOf(position: usize, line: u32): u32 {
  return select<u32>(rowCount(position), load<u32>(position, COLUMNS), isDown(position, line));
}

/** The line that crosses a line at a place. */
export function crossingLine(position: usize, line: u32, place: u32): u32 {
  return place + select<u32>(0, rowCount(position), isDown(position, line));
}

/** The place that a line has on each line that crosses it. */
export function crossingPlace(position: usize, line: u32): u32 {
  return line - select<u32>(rowCount(position), 0, isDown(position, line));
}

export function lineAt(position: usize, line: u32): usize {
  return position + LINES + line * LINE_BYTES;
}

export function tilesOn(position: usize, line: u32): u32 {
  return load<u32>(lineAt(position, line), TILES);
}

export function crossedOn(position: usize, line: u32): u32 {
  return load<u32>(lineAt(position, line), CROSSED);
}

export function openOn(position: usize, line: u32): u32 {
  return load<u32>(lineAt(position, line), OPEN);
}

/** The empty squares where a tile joins the game without meeting a tile of its own line. */
export function anchorsOn(position: usize, line: u32): u32 {
  return crossedOn(position, line) | load<u32>(lineAt(position, line), OPENING);
}

export function touchedAt(position: usize, line: u32): usize {
  return itemAt<u32>(position + TOUCHED, line);
}

export function squareAt(position: usize, line: u32, place: u32): usize {
  return position + SQUARES + (line * LINE_PLACES + place) * SQUARE_BYTES;
}

export function allowedOn(square: usize): u64 {
  return load<u64>(square, ALLOWED);
}

export function cellOn(square: usize): u32 {
  return load<u32>(square, CELL);
}

/** The letter of a square that has a tile. */
export function letterOn(square: usize): u32 {
  return letterOfCode(codeIn(cellOn(square)));
}

export function crossPointsOn(square: usize): u32 {
  return load<u32>(square, CROSS_POINTS);
}

export function pointsOfLetter(position: usize, letter: u32): u32 {
  return item<u16>(position + VALUES, letter);
}

export function letterOfTile(position: usize, tile: u32): u32 {
  return item<u8>(position + LETTERS, tile);
}

export function pointsOfTile(position: usize, tile: u32): u32 {
  return pointsOfLetter(position, letterOfTile(position, tile));
}

export function blankTile(position: usize): u32 {
  return load<u32>(position, BLANK_TILE);
}

/** The letters of the trie, which has at least one. */
export function alphabetOf(position: usize): u64 {
  return u64.MAX_VALUE >> u64(64 - load<u32>(position, LETTER_COUNT));
}

export function bonusFor(position: usize, tiles: u32): u32 {
  return select<u32>(load<u32>(position, BINGO), 0, tiles === FULL_RACK);
}

/** The first place from `place` on that has no tile. */
export function nextEmpty(tiles: u32, place: u32): u32 {
  return place + ctz(~(tiles >> place));
}

/** The first place of the tiles that end just before `place`; or `place`, if the square before it is empty. */
export function runStart(tiles: u32, place: u32): u32 {
  return LINE_PLACES - clz(~tiles & membersBelow(place));
}

/** The places from `start` up to, but not including, `end`. */
export function placesBetween(start: u32, end: u32): u32 {
  return membersBelow(end) - membersBelow(start);
}

/** A word starts on a tile or an open square, and never just after a tile. */
export function startsAmong(tiles: u32, open: u32): u32 {
  return (tiles | open) & ~(tiles << 1);
}
