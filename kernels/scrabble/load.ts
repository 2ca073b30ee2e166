// Works out a whole position from the head that the caller wrote.

import { bitOf, lowest, withoutLowest } from "../bits.js";
import { item } from "../table.js";
import { checkSquare, hasOnlyWords } from "./cross.js";
import { clearJournal } from "./journal.js";
import { BLOCKED_CELL, CELLS, cellIndex, codeIn, FIRST_COLUMN, FIRST_ROW, IS_SYMMETRIC } from "./position.boundary.js";
import {
  ALLOWED,
  allLines,
  alphabetOf,
  CELL,
  cellOn,
  HAS_FALSE_WORD,
  LINE_PLACES,
  lengthOf,
  letterOn,
  lineAt,
  lineCount,
  OFFERED,
  OPEN,
  OPENING,
  placesBetween,
  rowCount,
  SQUARE_BYTES,
  STALE,
  squareAt,
  TILES,
  tilesOn,
} from "./position.js";

const CELL_LANE: u8 = u8(CELL / 4);

/** Writes both copies of a row's squares as if they were open and had no cross-words. Returns those that are not open. */
function loadRow(position: usize, row: u32): u32 {
  const open = v128.load64_zero(position, OFFERED);
  let taken: u32 = 0;
  let across = squareAt(position, row, 0);
  let down = squareAt(position, rowCount(position), row);
  for (let column: u32 = 0, columns = lengthOf(position, row); column < columns; column++) {
    const cell = item<u32>(position + CELLS, cellIndex(row, column));
    const square = i32x4.replace_lane(open, CELL_LANE, cell);
    v128.store(across, square);
    v128.store(down, square);
    across += SQUARE_BYTES;
    down += LINE_PLACES * SQUARE_BYTES;
    taken |= (u32(codeIn(cell) !== 0) | u32(cell === BLOCKED_CELL)) << column;
  }
  return taken;
}

/** For a square that has a tile, or is blocked. */
function closeSquare(position: usize, line: u32, place: u32): void {
  const square = squareAt(position, line, place);
  const hasTile = u32(codeIn(cellOn(square)) !== 0);
  store<u64>(square, u64(hasTile) << letterOn(square), ALLOWED);
  const sets = lineAt(position, line);
  store<u32>(sets, load<u32>(sets, TILES) | (hasTile << place), TILES);
  store<u32>(sets, load<u32>(sets, OPEN) ^ bitOf(place), OPEN);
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
  store<u64>(position, letters & alphabetOf(position), OFFERED);
  store<u64>(position, allLines(position), STALE);
  clearJournal(position);
  for (let line: u32 = 0; line < lineCount(position); line++) {
    v128.store(lineAt(position, line), i32x4.splat(0));
    store<u32>(lineAt(position, line), placesBetween(0, lengthOf(position, line)), OPEN);
  }
  let tiles: u32 = 0;
  for (let row: u32 = 0; row < rowCount(position); row++) {
    for (let rest = loadRow(position, row); rest; rest = withoutLowest(rest)) {
      inline.always(closeSquare(position, row, lowest(rest)));
      inline.always(closeSquare(position, rowCount(position) + lowest(rest), row));
    }
    tiles |= tilesOn(position, row);
  }
  // This comes first, since it reads much of what the cross-checks need, with no branch that waits for it.
  checkWords(position);
  for (let line: u32 = 0; line < lineCount(position); line++) checkLine(position, line);
  if (!tiles) markOpening(position);
}
