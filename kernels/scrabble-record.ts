// Scores the words that the Scrabble kernel finds, and writes a move for each way to place the blanks in one.
// A move is 16 bytes:
//
//   0  u16  blanks used << 12 | lays seven tiles << 11 | the word's first square: this orders moves of equal points
//   2  u8   bit n: the nth tile from the last is a blank        3  u8  how many tiles it lays
//   4  u32  points        8  u8 × 7  the letters laid, from the last; bit 7 means nothing

import { crossTimes, firstDown, letterPremium, pointsAt, squares, tileAt, wordPremium } from "./scrabble-band";
import { choices, choicesAmong, FULL_RACK, pointsOf, rackSize, realCount } from "./scrabble-rack";

/** For each tile laid, its points in the main word before the word premiums, and in its cross-word. */
const shares = memory.data(8 * 8, 16);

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
  store<u32>(cursor, head);
  store<u32>(cursor, points, 4);
  store<u64>(cursor, laid, 8);
  cursor = min(cursor + 16, limit);
}

/**
 * The search gives a letter its real tiles first, so `laid` says how many blanks each letter needs. Any of `choices`
 * that gives every letter that many is a move.
 */
function writeChoices(head: u32, full: u32, times: u32, laid: u64, count: u32): void {
  const marked = i64x2.splat(laid);
  const letters = v128.and(marked, i8x16.splat(63));
  const needed = u32(i8x16.bitmask(marked)) & 127;
  const choiceCount = choicesAmong(count);
  for (let first: u32 = 0; first < choiceCount; first += 16) {
    const sets = v128.load(choices + first);
    let valid = (u32(1) << min(choiceCount - first, 16)) - 1;
    for (let rest = needed; rest; rest &= rest - 1) {
      const same = u32(i8x16.bitmask(i8x16.eq(letters, i8x16.swizzle(letters, i8x16.splat(i8(ctz(rest)))))));
      const given = i8x16.popcnt(v128.and(sets, i8x16.splat(i8(same))));
      valid &= i8x16.bitmask(i8x16.gt_s(given, i8x16.splat(i8(popcnt(same & needed) - 1))));
    }
    for (; valid; valid &= valid - 1) {
      const blanks = u32(load<u8>(choices + first + ctz(valid)));
      let points = full;
      for (let rest = blanks; rest; rest &= rest - 1) {
        const share = shares + (ctz(rest) << 3);
        points -= load<u32>(share) * times + load<u32>(share, 4);
      }
      inline.always(write(head | (blanks << 16) | (popcnt(blanks) << 12), points, laid));
    }
  }
}

/** Takes the word on the squares from address `first` up to `end`. */
export function record(first: usize, end: usize, laid: u64): void {
  let main: u32 = 0;
  let times: u32 = 1;
  let crosses: u32 = 0;
  let count: u32 = 0;
  let isCrossed: u32 = 0;
  for (let square = end - 16; square >= first; square -= 16) {
    if (tileAt(square)) {
      main += pointsAt(square);
      continue;
    }
    const value = pointsOf(u32(laid >> u64(count << 3)) & 63);
    const own = value * letterPremium(square);
    const crossing = value * crossTimes(square);
    store<u32>(shares + (count << 3), own);
    store<u32>(shares + (count << 3), crossing, 4);
    main += own;
    crosses += crossing + pointsAt(square);
    times *= wordPremium(square);
    isCrossed = crossTimes(square);
    count++;
  }
  const place = bandStart + (u32(first - squares) >> 4);
  const points = main * times + crosses + select<u32>(bingo, 0, count === FULL_RACK);
  // One tile that makes words both ways is listed across.
  if (points < floor || (count === 1 && isCrossed && place >= firstDown)) return;
  const head = place | (u32(count === FULL_RACK) << 11) | (count << 24);
  if (realCount === rackSize) inline.always(write(head, points, laid));
  else writeChoices(head, points, times, laid, count);
}
