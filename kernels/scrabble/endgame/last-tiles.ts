// Bounds on what the last tile or two of a hand score beside a move. They need no list of moves.
//
// A move's hook squares are the empty ones at the ends of the runs that its tiles are in. A later move that lays no tile on one of
// them has the same words and points without it.

import { bitOf, lowest, withoutLowest } from "../../bits.js";
import { completionsOf, hashTableOf, keyOf } from "../anagram/hash-tables.js";
import { changedLines, makeMove, unmakeMove } from "../make.js";
import { lineIn, MOVE_HEAD } from "../move.boundary.js";
import { letterPremiumIn, pointsIn, wordPremiumIn } from "../position.boundary.js";
import {
  allowedOn,
  alphabetOf,
  cellOn,
  crossedOn,
  crossingLine,
  crossingPlace,
  crossPointsOn,
  LINE_PLACES,
  lengthOf,
  letterOn,
  nextEmpty,
  OFFERED,
  placesBetween,
  pointsOfTile,
  runStart,
  squareAt,
  tilesOn,
  touchedAt,
} from "../position.js";
import { lettersOfTile } from "../rack.js";
import { index, LAID, pointsOf, position, SPAN } from "./line.js";

// The last two tiles: the letters that each can play, and its points. A last tile alone is both.
let oneLetters: u64 = 0;
let onePoints: u32 = 0;
let otherLetters: u64 = 0;
let otherPoints: u32 = 0;
/** What the two must score to matter. */
let need: u32 = 0;

/** The same square on the crossing line. Its cross-word is the one along this line. */
function twinOf(line: u32, place: u32): usize {
  return squareAt(position, crossingLine(position, line, place), crossingPlace(position, line));
}

/** What a tile with some points scores in its cross-word on a square. */
function crossWordOf(line: u32, place: u32, tilePoints: u32): u32 {
  const square = squareAt(position, line, place);
  const word = crossPointsOn(square) + tilePoints * letterPremiumIn(cellOn(square));
  return select<u32>(word * wordPremiumIn(cellOn(square)), 0, crossedOn(position, line) & bitOf(place));
}

/** The most that a tile scores at the end of a run that is yet to be laid, and is worth at most `run`. */
function mostAtEnd(line: u32, place: u32, run: u32, letters: u64, points: u32): u32 {
  if (place >= lengthOf(position, line)) return 0;
  const square = squareAt(position, line, place);
  const word = run + crossPointsOn(inline.always(twinOf(line, place))) + points * letterPremiumIn(cellOn(square));
  const most = word * wordPremiumIn(cellOn(square)) + inline.always(crossWordOf(line, place, points));
  return select<u32>(most, 0, allowedOn(square) & letters);
}

/** A bound on what a tile scores on a hook square of a move that has not been made. No run of a move is worth more than the move. */
export function mostBeside(move: usize, tile: u32): i32 {
  const letters = inline.always(lettersOfTile(position, tile));
  const points = inline.always(pointsOfTile(position, tile));
  const line = lineIn(load<u32>(move, MOVE_HEAD));
  const span = load<u32>(move, SPAN);
  const number = crossingPlace(position, line);
  const run = pointsOf(move);
  let most = inline.always(mostAtEnd(line, lowest(span) - 1, run, letters, points));
  most = max(most, inline.always(mostAtEnd(line, LINE_PLACES - clz(span), run, letters, points)));
  for (let rest = load<u32>(move, LAID); rest; rest = withoutLowest(rest)) {
    const across = crossingLine(position, line, lowest(rest));
    const tiles = tilesOn(position, across);
    most = max(most, inline.always(mostAtEnd(across, runStart(tiles, number) - 1, run, letters, points)));
    most = max(most, inline.always(mostAtEnd(across, nextEmpty(tiles, number + 1), run, letters, points)));
  }
  return most;
}

/** False if two tiles make no word with the runs around two places. Two blanks are taken to make one. */
function maySpellPair(line: u32, low: u32, high: u32): bool {
  const isBlank = withoutLowest(oneLetters) !== 0;
  const known = select<u64>(otherLetters, oneLetters, isBlank);
  if (withoutLowest(known)) return true;
  const tiles = tilesOn(position, line);
  const span = placesBetween(runStart(tiles, low), nextEmpty(tiles, high + 1));
  let hash = keyOf(index, lowest(known));
  for (let rest = span & tiles; rest; rest = withoutLowest(rest)) {
    hash += keyOf(index, letterOn(squareAt(position, line, lowest(rest))));
  }
  return (completionsOf(hashTableOf(index, popcnt(span)), hash) & select<u64>(oneLetters, otherLetters, isBlank)) !== 0;
}

/** The most that tiles with some points score on two empty places of a line with only tiles between: in either order, or as one move. */
function pointsOfPair(line: u32, low: u32, high: u32, lowPoints: u32, highPoints: u32): u32 {
  const lowCell = cellOn(squareAt(position, line, low));
  const highCell = cellOn(squareAt(position, line, high));
  const lowLaid = lowPoints * letterPremiumIn(lowCell);
  const highLaid = highPoints * letterPremiumIn(highCell);
  const lowTimes = wordPremiumIn(lowCell);
  const highTimes = wordPremiumIn(highCell);
  const lowRuns = crossPointsOn(inline.always(twinOf(line, low)));
  const highRuns = crossPointsOn(inline.always(twinOf(line, high)));
  let runs = lowRuns + highRuns;
  for (let place = low + 1; place < high; place++) runs -= pointsIn(cellOn(squareAt(position, line, place)));
  const beside = (tilesOn(position, line) << 1) | (tilesOn(position, line) >> 1);
  const together = (runs + lowLaid + highLaid) * lowTimes * highTimes;
  const forth = ((beside >> low) & 1) * (lowRuns + lowLaid) * lowTimes + (runs + lowPoints + highLaid) * highTimes;
  const back = ((beside >> high) & 1) * (highRuns + highLaid) * highTimes + (runs + highPoints + lowLaid) * lowTimes;
  const crossWords =
    inline.always(crossWordOf(line, low, lowPoints)) + inline.always(crossWordOf(line, high, highPoints));
  return crossWords + max(together, max(forth, back));
}

/** A tighter bound, which asks which tile fits where, and then whether they make a word. */
function mostOfFittingPair(line: u32, low: u32, high: u32): u32 {
  const atLow = allowedOn(squareAt(position, line, low));
  const atHigh = allowedOn(squareAt(position, line, high));
  const most = max(
    atLow & oneLetters && atHigh & otherLetters ? pointsOfPair(line, low, high, onePoints, otherPoints) : 0,
    atLow & otherLetters && atHigh & oneLetters ? pointsOfPair(line, low, high, otherPoints, onePoints) : 0,
  );
  return most < need || maySpellPair(line, low, high) ? most : 0;
}

/**
 * A bound for the two tiles on a place and on the next empty one, which may be off the line. Most fall short even with the dearer tile
 * on both, and with all the runs around them in both words.
 */
function mostOfPair(line: u32, place: u32, next: u32, points: u32, word: u32, times: u32, crossWord: u32): u32 {
  const isOnLine = next < lengthOf(position, line);
  const at = select<u32>(next, place, isOnLine);
  const square = squareAt(position, line, at);
  const nextTimes = wordPremiumIn(cellOn(square));
  const whole = word + crossPointsOn(inline.always(twinOf(line, at))) + points * letterPremiumIn(cellOn(square));
  const rough =
    whole * max(times * nextTimes, times + nextTimes) + crossWord + inline.always(crossWordOf(line, at, points));
  const most = select<u32>(rough, 0, u32(isOnLine) & u32((allowedOn(square) & (oneLetters | otherLetters)) !== 0));
  return most < need ? most : mostOfFittingPair(line, min(place, at), max(place, at));
}

function mostAlong(line: u32, place: u32): u32 {
  const tiles = tilesOn(position, line);
  const cell = cellOn(squareAt(position, line, place));
  const points = max(onePoints, otherPoints);
  const word = crossPointsOn(inline.always(twinOf(line, place))) + points * letterPremiumIn(cell);
  const crossWord = inline.always(crossWordOf(line, place, points));
  return max(
    inline.always(mostOfPair(line, place, runStart(tiles, place) - 1, points, word, wordPremiumIn(cell), crossWord)),
    inline.always(mostOfPair(line, place, nextEmpty(tiles, place + 1), points, word, wordPremiumIn(cell), crossWord)),
  );
}

/** What a tile scores alone on a square, given as a place on both of its lines. */
function pointsAlone(line: u32, place: u32, across: u32, number: u32, points: u32): u32 {
  return inline.always(crossWordOf(line, place, points)) + inline.always(crossWordOf(across, number, points));
}

/**
 * A bound on what a last tile or two score after a move, if one of them goes on a hook square. `oneBefore` and
 * `otherBefore` are the most that each scored alone before that move. The bound is tighter where it would else reach `goal`.
 */
export function mostAfter(
  move: usize,
  one: u32,
  oneBefore: u32,
  other: u32,
  otherBefore: u32,
  isPair: bool,
  goal: i32,
): i32 {
  oneLetters = inline.always(lettersOfTile(position, one));
  onePoints = inline.always(pointsOfTile(position, one));
  otherLetters = inline.always(lettersOfTile(position, other));
  otherPoints = inline.always(pointsOfTile(position, other));
  need = max(goal, 1);
  let ofOne = oneBefore;
  let ofOther = otherBefore;
  let ofPair: u32 = 0;
  store<u64>(position, (oneLetters | otherLetters) & alphabetOf(position), OFFERED);
  makeMove(position, move);
  for (let lines = changedLines; lines; lines = withoutLowest(lines)) {
    const line = lowest(lines);
    const hooks = load<u32>(touchedAt(position, line)) & crossedOn(position, line);
    store<u32>(touchedAt(position, line), 0);
    const number = crossingPlace(position, line);
    for (let rest = hooks; rest; rest = withoutLowest(rest)) {
      const place = lowest(rest);
      const across = crossingLine(position, line, place);
      const fitting = allowedOn(squareAt(position, line, place)) & (oneLetters | otherLetters);
      const fittingAcross = allowedOn(squareAt(position, across, number)) & (oneLetters | otherLetters);
      if (isPair && fitting) ofPair = max(ofPair, mostAlong(line, place));
      if (isPair && fittingAcross) ofPair = max(ofPair, mostAlong(across, number));
      const both = fitting & fittingAcross;
      if (both & oneLetters) ofOne = max(ofOne, inline.always(pointsAlone(line, place, across, number, onePoints)));
      if (both & otherLetters)
        ofOther = max(ofOther, inline.always(pointsAlone(line, place, across, number, otherPoints)));
    }
  }
  unmakeMove(position);
  return isPair ? max(ofPair, ofOne + ofOther) : ofOne;
}
