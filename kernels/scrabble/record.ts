// Scores the words that the Scrabble kernel finds, and writes a move for each way to place the blanks in one.
// scrabble.boundary.ts gives the layout of a move.

import {
  basePointsOf,
  CROSS_ROW,
  emptiesIn,
  firstDown,
  spanOf,
  squares,
  weightsBefore,
  wordPremiumOf,
} from "./band.js";
import { choices, choicesAmong, rackSize, realCount, values } from "./rack.js";
import {
  FULL_RACK,
  headOf,
  MOVE_BYTES,
  MOVE_HEAD,
  MOVE_LETTERS,
  MOVE_POINTS,
  withBlanks,
} from "./scrabble.boundary.js";

/** The points of the best move so far, if only the best are kept; else 0. */
export let floor: u32 = 0;
/** Where the next move goes. It stops at `limit`, which is room for one move. */
export let cursor: usize = 0;
let moves: usize = 0;
let limit: usize = 0;
let keepsBest: bool = false;
export let bingo: u32 = 0;
let bandStart: u32 = 0;

export function setOutput(from: usize, to: usize, isBestOnly: bool, bingoPoints: u32): void {
  moves = from;
  cursor = from;
  limit = to;
  keepsBest = isBestOnly;
  bingo = bingoPoints;
  floor = 0;
}

export function setBandStart(square: u32): void {
  bandStart = square;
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

function worthOf(letter: usize): usize {
  return values + ((u32(load<u8>(letter)) & 127) << 1);
}

/** The points of seven laid letters, as u16 lanes. */
function worthAt(laid: usize): v128 {
  let worth = v128.load16_lane(worthOf(laid), i32x4.splat(0), 0);
  worth = v128.load16_lane(worthOf(laid + 1), worth, 1);
  worth = v128.load16_lane(worthOf(laid + 2), worth, 2);
  worth = v128.load16_lane(worthOf(laid + 3), worth, 3);
  worth = v128.load16_lane(worthOf(laid + 4), worth, 4);
  worth = v128.load16_lane(worthOf(laid + 5), worth, 5);
  return v128.load16_lane(worthOf(laid + 6), worth, 6);
}

/** What laid tiles add to a move. */
function gain(worth: v128, weights: usize, times: u32): u32 {
  const main = i32x4.mul(i32x4.dot_i16x8_s(worth, v128.load(weights)), i32x4.splat(times));
  const both = i32x4.add(main, i32x4.dot_i16x8_s(worth, v128.load(weights + CROSS_ROW)));
  const sum = i32x4.add(both, v128.shuffle<u32>(both, both, 2, 3, 0, 1));
  return i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
}

/**
 * Which of 16 sets of laid tiles can be the blanks. The search gives a letter its real tiles first, so the marks in
 * `laid` say how many blanks each letter needs.
 */
function possibleBlanks(sets: v128, laid: u64): u32 {
  const marked = i64x2.splat(laid);
  const letters = v128.and(marked, i8x16.splat(127));
  const needed = u32(i8x16.bitmask(marked)) & 127;
  let possible: u32 = 0xffff;
  for (let rest = needed; rest; rest &= rest - 1) {
    const same = u32(i8x16.bitmask(i8x16.eq(letters, i8x16.splat(i8((laid >> u64(ctz(rest) << 3)) & 127)))));
    const given = i8x16.popcnt(v128.and(sets, i8x16.splat(i8(same))));
    possible &= i8x16.bitmask(i8x16.gt_s(given, i8x16.splat(i8(popcnt(same & needed) - 1))));
  }
  return possible;
}

/** Takes whole words, in the form of extend.ts. */
export function record(from: usize, to: usize): void {
  const blanks = rackSize - realCount;
  for (let word = from; word < to; word += 16) {
    const start = (load<u32>(word, 4) >> 14) & 511;
    const end = squares + (load<u32>(word, 4) & 0x3ff0);
    const laid = load<u64>(word, 8);
    const span = spanOf(squares + (start << 4), end);
    const count = emptiesIn(span);
    const times = inline.always(wordPremiumOf(span));
    const weights = weightsBefore(end);
    const worth = inline.always(worthAt(word + 8));
    const base = basePointsOf(span, times) + select<u32>(bingo, 0, count === FULL_RACK);
    const points = base + inline.always(gain(worth, weights, times));
    // One tile that makes words both ways is listed across.
    const isRepeat = u32(count === 1) & u32(load<u16>(weights + CROSS_ROW) !== 0) & u32(bandStart + start >= firstDown);
    if (u32(points < floor) | isRepeat) continue;
    const head = headOf(bandStart + start, count);
    if (!blanks) {
      inline.always(write(head, points, laid));
      continue;
    }
    const choiceCount = choicesAmong(count);
    for (let first: u32 = 0; first < choiceCount; first += 16) {
      const all = (u32(1) << min(choiceCount - first, 16)) - 1;
      for (let rest = all & inline.always(possibleBlanks(v128.load(choices + first), laid)); rest; rest &= rest - 1) {
        const set = u32(load<u8>(choices + first + ctz(rest)));
        const isReal = i16x8.eq(v128.and(i16x8.splat(i16(set)), i16x8(1, 2, 4, 8, 16, 32, 64, 0)), i16x8.splat(0));
        const kept = inline.always(gain(v128.and(worth, isReal), weights, times));
        inline.always(write(withBlanks(head, set, popcnt(set)), base + kept, laid));
      }
    }
  }
}
