// Works out a whole position from the head that the caller wrote.

import { bitOf, lowest, wideBitOf, withoutLowest } from "../bits.js";
import { item } from "../table.js";
import { letterOfCode } from "../trie/list.boundary.js";
import { checkSquare, hasOnlyWords } from "./cross.js";
import { clearJournal } from "./journal.js";
import { BLOCKED_CELL, CELLS, cellIndex, codeIn, FIRST_COLUMN, FIRST_ROW, IS_SYMMETRIC } from "./position.boundary.js";
import {
  ALLOWED,
  allLines,
  alphabetOf,
  CELL,
  CROSS_POINTS,
  cellOn,
  crossingPlace,
  HAS_FALSE_WORD,
  isDown,
  lengthOf,
  lineAt,
  lineCount,
  OFFERED,
  OPEN,
  OPENING,
  placesBetween,
  rowCount,
  STALE,
  squareAt,
  TILES,
  tilesOn,
} from "./position.js";

/** Writes a line as if it had no cross-words. */
function loadLine(position: usize, line: u32, offered: u64): void {
  const number = crossingPlace(position, line);
  const step = isDown(position, line) ? cellIndex(1, 0) : cellIndex(0, 1);
  const first = isDown(position, line) ? cellIndex(0, number) : cellIndex(number, 0);
  const length = lengthOf(position, line);
  let tiles: u32 = 0;
  let open: u32 = 0;
  for (let place: u32 = 0; place < length; place++) {
    const cell = item<u32>(position + CELLS, first + place * step);
    const isOpen = u32(codeIn(cell) === 0) & u32(cell !== BLOCKED_CELL);
    const square = squareAt(position, line, place);
    const ifEmpty = select<u64>(offered, 0, isOpen);
    store<u64>(square, select<u64>(wideBitOf(letterOfCode(codeIn(cell))), ifEmpty, codeIn(cell)), ALLOWED);
    store<u32>(square, cell, CELL);
    store<u32>(square, 0, CROSS_POINTS);
    tiles |= u32(codeIn(cell) !== 0) << place;
    open |= isOpen << place;
  }
  v128.store(lineAt(position, line), i32x4.splat(0));
  store<u32>(lineAt(position, line), tiles, TILES);
  store<u32>(lineAt(position, line), open, OPEN);
}

function checkLine(position: usize, line: u32): void {
  const tiles = tilesOn(position, line);
  const beside = ((tiles << 1) | (tiles >> 1)) & ~tiles & placesBetween(0, lengthOf(position, line));
  for (let rest = beside; rest; rest = withoutLowest(rest)) {
    if (cellOn(squareAt(position, line, lowest(rest))) !== BLOCKED_CELL) checkSquare(position, line, lowest(rest));
  }
}

/** The first move covers this square, so the mark does no harm by staying. */
function markOpening(position: usize): void {
  const row = load<u32>(position, FIRST_ROW);
  const column = load<u32>(position, FIRST_COLUMN);
  store<u32>(lineAt(position, row), bitOf(column), OPENING);
  if (!load<u32>(position, IS_SYMMETRIC))
    store<u32>(lineAt(position, rowCount(position) + column), bitOf(row), OPENING);
}

/** Call this too after making a move that may have a false word. */
export function checkWords(position: usize): void {
  let line: u32 = 0;
  while (line < lineCount(position) && hasOnlyWords(position, line)) line++;
  store<u32>(position, line < lineCount(position), HAS_FALSE_WORD);
}

/** `letters` are all that will ever be played on it: the fewer, the quicker its cross-checks. */
export function loadPosition(position: usize, letters: u64): void {
  const offered = letters & alphabetOf(position);
  store<u64>(position, offered, OFFERED);
  store<u64>(position, allLines(position), STALE);
  clearJournal(position);
  let tiles: u32 = 0;
  for (let line: u32 = 0; line < lineCount(position); line++) {
    loadLine(position, line, offered);
    tiles |= tilesOn(position, line);
  }
  // This comes first, since it reads much of what the cross-checks need, with no branch that waits for it.
  checkWords(position);
  for (let line: u32 = 0; line < lineCount(position); line++) checkLine(position, line);
  if (!tiles) markOpening(position);
}
