// Makes and unmakes moves. A move changes only its own squares, and the cross-checks at both ends of each word that it
// is part of: at most 16 of them.

import { bitOf, lowest, wideBitOf, withoutLowest } from "../bits.js";
import { codeOfLetter } from "../trie/list.boundary.js";
import { checkSquare } from "./cross.js";
import { hasMoves, markMove, restoreMove, save } from "./journal.js";
import { blanksIn, letterIn, lineIn, MOVE_HEAD, MOVE_LETTERS, placeIn, tilesIn } from "./move.boundary.js";
import { BLOCKED_CELL, tileBits } from "./position.boundary.js";
import {
  ALLOWED,
  CELL,
  CROSS_POINTS,
  CROSSED,
  cellOn,
  crossingLine,
  crossingPlace,
  lengthOf,
  letterOn,
  lineAt,
  nextEmpty,
  OPEN,
  pointsOfLetter,
  runStart,
  STALE,
  squareAt,
  TILES,
  tilesOn,
  touchedAt,
} from "./position.js";

/** The lines that the last move made has changed. */
export let changedLines: u64 = 0;

/** Saves a square and its line before they change. `touched` is the places whose moves may differ afterwards. */
function prepare(position: usize, line: u32, place: u32, touched: u32): void {
  inline.always(save(position, squareAt(position, line, place)));
  inline.always(save(position, lineAt(position, line)));
  store<u32>(touchedAt(position, line), load<u32>(touchedAt(position, line)) | touched);
  changedLines |= wideBitOf(line);
}

/** A word that ended beside the square now runs on through it, so its neighbours are touched too. */
function putTile(position: usize, line: u32, place: u32, tile: u32): void {
  const bit = bitOf(place);
  inline.always(prepare(position, line, place, bit | (bit << 1) | (bit >> 1)));
  const square = squareAt(position, line, place);
  store<u32>(square, cellOn(square) | tile, CELL);
  store<u64>(square, wideBitOf(letterOn(square)), ALLOWED);
  store<u32>(square, 0, CROSS_POINTS);
  const sets = lineAt(position, line);
  store<u32>(sets, load<u32>(sets, TILES) | bit, TILES);
  store<u32>(sets, load<u32>(sets, CROSSED) & ~bit, CROSSED);
  store<u32>(sets, load<u32>(sets, OPEN) & ~bit, OPEN);
}

function recheck(position: usize, line: u32, place: u32): void {
  if (place >= lengthOf(position, line) || cellOn(squareAt(position, line, place)) === BLOCKED_CELL) return;
  const otherPlace = crossingPlace(position, line);
  inline.always(prepare(position, crossingLine(position, line, place), otherPlace, bitOf(otherPlace)));
  checkSquare(position, line, place);
}

/** Checks the squares before and after the tiles that run through a place. Before place 0, the u32 wraps off the line. */
function recheckEnds(position: usize, line: u32, place: u32): void {
  const tiles = tilesOn(position, line);
  recheck(position, line, runStart(tiles, place) - 1);
  recheck(position, line, nextEmpty(tiles, place));
}

/** The places where a move that has not been made would lay its tiles. */
function placesLaid(position: usize, head: u32): u32 {
  const empty = ~tilesOn(position, lineIn(head)) & -bitOf(placeIn(head));
  let beyond = empty;
  for (let count = tilesIn(head); count; count--) beyond = withoutLowest(beyond);
  return empty ^ beyond;
}

/** Lays the tiles of a move. It takes its words to be in the list. */
export function makeMove(position: usize, move: usize): void {
  const head = load<u32>(move, MOVE_HEAD);
  assert(tilesIn(head) > 0, "a pass or an exchange leaves the board alone");
  const line = lineIn(head);
  const otherPlace = crossingPlace(position, line);
  const laid = placesLaid(position, head);
  const mark = markMove(position);
  changedLines = 0;
  for (let rest = laid, fromLast = tilesIn(head) - 1; rest; rest = withoutLowest(rest), fromLast--) {
    const letter = letterIn(load<u8>(move + fromLast, MOVE_LETTERS));
    const points = select<u32>(0, pointsOfLetter(position, letter), blanksIn(head) & bitOf(fromLast));
    const tile = tileBits(codeOfLetter(letter), points);
    const otherLine = crossingLine(position, line, lowest(rest));
    putTile(position, line, lowest(rest), tile);
    putTile(position, otherLine, otherPlace, tile);
    recheckEnds(position, otherLine, otherPlace);
  }
  recheckEnds(position, line, lowest(laid));
  store<u64>(mark, changedLines);
  store<u64>(position, load<u64>(position, STALE) | changedLines, STALE);
}

export function unmakeMove(position: usize): void {
  store<u64>(position, load<u64>(position, STALE) | restoreMove(position), STALE);
}

/** Goes back to the position that was loaded. */
export function unmakeAll(position: usize): void {
  while (hasMoves(position)) unmakeMove(position);
}
