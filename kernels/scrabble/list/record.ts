// Scores the words that the listing kernel finds, and writes a move for each way to place the blanks in one.

import {
  ALL_LANES,
  lanesEqual,
  lanesOf,
  lowest,
  membersBelow,
  sumOfLanes,
  VECTOR_BYTES,
  withoutLowest,
} from "../../bits.js";
import { itemAt } from "../../table.js";
import { FULL_RACK, MOVE_BYTES, MOVE_HEAD, MOVE_LETTERS, MOVE_POINTS, withBlanks } from "../move.boundary.js";
import { VALUES } from "../position.boundary.js";
import { bonusFor, isDown } from "../position.js";
import { bandSquare, CROSS_ROW, headFrom, lineOf, position, totalsAt, weightsBefore } from "./band.js";
import { BLANK_MARK, blankCount, blankSets, blankSetsAmong } from "./hand.js";
import { firstSquareOf, LAID, nextSquareOf, PATH_BYTES } from "./path.js";
import { basePointsOf, emptiesIn, wordPremiumOf } from "./totals.js";

const UNMARKED: u32 = BLANK_MARK - 1;

/** Where the next move goes. It stops at `limit`, which is room for one move. */
export let cursor: usize = 0;
let moves: usize = 0;
let limit: usize = 0;
let keepsBest: bool = false;
/** The points of the best move so far, if only the best are kept; else 0. */
let floor: u32 = 0;

export function setOutput(from: usize, to: usize, isBestOnly: bool): void {
  moves = from;
  cursor = from;
  limit = to;
  keepsBest = isBestOnly;
  floor = 0;
}

function write(head: u32, points: u32, laid: u64): void {
  if (keepsBest) {
    if (points < floor) return;
    if (points > floor) cursor = moves;
    floor = points;
  }
  store<u32>(cursor, head, MOVE_HEAD);
  store<u32>(cursor, points, MOVE_POINTS);
  store<u64>(cursor, laid, MOVE_LETTERS);
  cursor = min(cursor + MOVE_BYTES, limit);
}

function valueAt(values: usize, letter: usize): usize {
  return itemAt<u16>(values, u32(load<u8>(letter)) & UNMARKED);
}

/** The points of seven laid letters, as u16 lanes. */
function valuesOf(laid: usize): v128 {
  const values = position + VALUES;
  let lanes = v128.load16_lane(valueAt(values, laid), i32x4.splat(0), 0);
  lanes = v128.load16_lane(valueAt(values, laid + 1), lanes, 1);
  lanes = v128.load16_lane(valueAt(values, laid + 2), lanes, 2);
  lanes = v128.load16_lane(valueAt(values, laid + 3), lanes, 3);
  lanes = v128.load16_lane(valueAt(values, laid + 4), lanes, 4);
  lanes = v128.load16_lane(valueAt(values, laid + 5), lanes, 5);
  return v128.load16_lane(valueAt(values, laid + 6), lanes, 6);
}

/** What laid tiles add to a move. */
function gain(values: v128, weights: usize, wordPremium: u32): u32 {
  const main = i32x4.mul(i32x4.dot_i16x8_s(values, v128.load(weights)), i32x4.splat(wordPremium));
  return inline.always(sumOfLanes(i32x4.add(main, i32x4.dot_i16x8_s(values, v128.load(weights + CROSS_ROW)))));
}

/**
 * Which of 16 sets of laid tiles can be the blanks. The search gives a letter its real tiles first, so the marks in
 * `laid` say how many blanks each letter needs: with one Z in the rack, PIZzA needs a set that holds either Z.
 */
function possibleBlanks(sets: v128, laid: u64): u32 {
  const marked = i64x2.splat(laid);
  const letters = v128.and(marked, i8x16.splat(i8(UNMARKED)));
  const needed = lanesOf(marked) & membersBelow(FULL_RACK);
  let possible = ALL_LANES;
  for (let rest = needed; rest; rest = withoutLowest(rest)) {
    const same = lanesEqual(letters, u32(laid >> u64(lowest(rest) * 8)) & UNMARKED);
    const given = i8x16.popcnt(v128.and(sets, i8x16.splat(i8(same))));
    possible &= lanesOf(i8x16.gt_s(given, i8x16.splat(i8(popcnt(same & needed) - 1))));
  }
  return possible;
}

/** All ones in the u16 lanes of the tiles that a set does not make blanks. */
function realLanes(set: u32): v128 {
  return i16x8.eq(v128.and(i16x8.splat(i16(set)), i16x8(1, 2, 4, 8, 16, 32, 64, 0)), i16x8.splat(0));
}

function recordWord(word: usize): void {
  const start = firstSquareOf(word);
  const end = nextSquareOf(word);
  const laid = load<u64>(word, LAID);
  const totals = totalsAt(end) - totalsAt(bandSquare(start));
  const count = emptiesIn(totals);
  const wordPremium = inline.always(wordPremiumOf(totals));
  const weights = weightsBefore(end);
  const values = inline.always(valuesOf(word + LAID));
  const base = basePointsOf(totals, wordPremium) + bonusFor(position, count);
  const points = base + inline.always(gain(values, weights, wordPremium));
  // One tile that makes words both ways is listed across.
  const isRepeat = u32(count === 1) & u32(load<u16>(weights + CROSS_ROW) !== 0) & u32(isDown(position, lineOf(start)));
  if (u32(points < floor) | isRepeat) return;
  const head = inline.always(headFrom(start, count));
  if (!blankCount) {
    inline.always(write(head, points, laid));
    return;
  }
  const setCount = blankSetsAmong(count);
  for (let first: u32 = 0; first < setCount; first += VECTOR_BYTES) {
    const sets = membersBelow(min(setCount - first, VECTOR_BYTES));
    for (
      let rest = sets & inline.always(possibleBlanks(v128.load(blankSets + first), laid));
      rest;
      rest = withoutLowest(rest)
    ) {
      const set = u32(load<u8>(blankSets + first + lowest(rest)));
      const kept = inline.always(gain(v128.and(values, realLanes(set)), weights, wordPremium));
      inline.always(write(withBlanks(head, set, popcnt(set)), base + kept, laid));
    }
  }
}

/** Takes paths that are whole words. */
export function record(from: usize, to: usize): void {
  for (let word = from; word < to; word += PATH_BYTES) inline.always(recordWord(word));
}
