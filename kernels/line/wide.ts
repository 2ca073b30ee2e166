// A step of the first pass that has characters that are not ASCII. The step's values have been written a byte each, as if it
// had none. Each such character now gets its value at its first byte, and then the values close up over its other bytes.
// The kernel knows only the characters that its caller has met and taught it.

import { lanesOfFour, lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../bits.js";
import { NO_LETTER, valueInEntry, widePlace, widePlaceOfTwo } from "./line.boundary.js";
import { addsPosition, clusterMade, isKnown, joinOf, lastValue } from "./marks.js";
import { hasThreeBytes, hasTwoBytes, isEmoji, LEAST_WIDE, unitOfThree, unitOfTwo } from "./utf8.js";

const LAST_LANE: u32 = 63;
/** A character that starts after this lane may not end in the step, so it is left to the next. */
export const LAST_START: u32 = LAST_LANE - 3;
const STARTS: u64 = (u64(2) << LAST_START) - 1;
/** From this many bytes that are not ASCII, a step is worth `spreadPairs`. */
const MANY_LANES: u64 = 12;
/** The lanes of a character of two, three and four bytes, from its first. */
const TWO_LANES: u64 = 0b11;
const THREE_LANES: u64 = 0b111;
const FOUR_LANES: u64 = 0b1111;

const GROUP: u32 = 8;
const WHOLE_GROUP: u32 = 0xff;
/** For each set of a group's lanes, the swizzle that moves them to the front. */
const packings = memory.data((WHOLE_GROUP + 1) * GROUP, 16);

let wideValues: usize = 0;
/** Where the text starts. */
let start: usize = 0;
/** The cluster that the last mark made, and the address after that mark. */
let cluster: u32 = 0;
let clusterEnd: usize = 0;
/** The lanes of the step that are string positions. */
export let positions: u64 = 0;

export function prepareWide(table: usize): void {
  wideValues = table;
  for (let lanes: u32 = 0; lanes <= WHOLE_GROUP; lanes++) {
    let byte = packings + lanes * GROUP;
    for (let rest = lanes; rest; rest = withoutLowest(rest)) store<u8>(byte++, lowest(rest));
  }
}

export function startWide(text: usize): void {
  start = text;
  clusterEnd = 0;
}

/** The cluster before a mark. All of its line so far is valid UTF-8, so a character is told by its last bytes. */
function clusterBefore(at: usize): u32 {
  if (at === clusterEnd) return cluster;
  if (at === start) return NO_LETTER;
  const last = u32(load<u8>(at - 1));
  if (last < LEAST_WIDE) return max(last, NO_LETTER);
  if (hasTwoBytes(load<u32>(at - 2))) return unitOfTwo(load<u32>(at - 2));
  return inline.always(hasThreeBytes(load<u32>(at - 3))) ? unitOfThree(load<u32>(at - 3)) : NO_LETTER;
}

/** The lanes of the step whose bytes have a bit set, counted from the top. */
function lanesWithBit(at: usize, bit: i32): u64 {
  return inline.always(
    lanesOfFour(
      i16x8.shl(v128.load(at), bit),
      i16x8.shl(v128.load(at, VECTOR_BYTES), bit),
      i16x8.shl(v128.load(at, 2 * VECTOR_BYTES), bit),
      i16x8.shl(v128.load(at, 3 * VECTOR_BYTES), bit),
    ),
  );
}

/**
 * In Russian or Greek, most characters have two bytes: 0b110… and 0b10…. These are found all at once, and take no branch each.
 * Returns the lanes where they start, or none if one of them has no value of its own.
 */
function spreadPairs(at: usize, out: usize, wide: u64): u64 {
  const table = wideValues;
  const second = inline.always(lanesWithBit(at, 1));
  const starts = wide & second & ~inline.always(lanesWithBit(at, 2)) & ((wide & ~second) >> 1) & STARTS;
  let values: u32 = 0;
  for (let rest = starts; rest; rest = withoutLowest(rest)) {
    const value = valueInEntry(load<u8>(table + widePlaceOfTwo(load<u16>(at + lowest(rest)))));
    store<u8>(out + lowest(rest), value);
    values |= value;
  }
  return values === valueInEntry(0) ? 0 : starts;
}

/**
 * Takes the characters in the lanes `wide` of the step at `at`, whose values are at `out`. Returns the lane where it stopped.
 * If that is LAST_START or less, the character there is one that the caller has to score.
 */
export function spreadWide(at: usize, out: usize, wide: u64): u32 {
  const table = wideValues;
  const pairs = popcnt(wide) >= MANY_LANES ? spreadPairs(at, out, wide) : 0;
  let kept = ~wide | pairs;
  let rest = wide ^ (pairs * TWO_LANES);
  let lane = lowest(rest);
  for (; lane <= LAST_START; lane = lowest(rest)) {
    // 1. Read the character. An emoji takes two positions, whose values are 0 already.
    const bytes = load<u32>(at + lane);
    let unit = unitOfTwo(bytes);
    let place = widePlaceOfTwo(bytes);
    let lanes = TWO_LANES;
    if (!hasTwoBytes(bytes)) {
      if (isEmoji(bytes)) {
        kept |= TWO_LANES << lane;
        rest ^= FOUR_LANES << lane;
        continue;
      }
      if (!inline.always(hasThreeBytes(bytes))) break;
      unit = unitOfThree(bytes);
      place = widePlace(unit);
      lanes = THREE_LANES;
    }
    rest ^= lanes << lane;

    // 2. Most characters have a position and a value of their own.
    const entry = u32(load<u8>(table + place));
    if (entry) {
      store<u8>(out + lane, valueInEntry(entry));
      kept |= wideBitOf(lane);
      continue;
    }

    // 3. A mark may change the last position in place of taking one. With none in this step, that is at lane -1.
    const join = inline.always(joinOf(inline.always(clusterBefore(at + lane)), unit));
    if (!isKnown(join)) break;
    cluster = clusterMade(join);
    clusterEnd = at + lane + u32(popcnt(lanes));
    kept |= u64(addsPosition(join)) << lane;
    store<u8>(out + LAST_LANE - u32(clz(kept & ((wideBitOf(lane) << 1) - 1))), lastValue(join));
  }
  positions = lane > LAST_LANE ? kept : kept & (wideBitOf(lane) - 1);
  return lane;
}

function closeUpGroup(end: usize, from: usize, rest: u64): usize {
  const lanes = u32(rest) & WHOLE_GROUP;
  v128.store64_lane(end, i8x16.swizzle(v128.load64_zero(from), v128.load64_zero(lanes * GROUP, packings)), 0);
  return end + popcnt(lanes);
}

/** Moves the values of the step's positions together. Returns their end. */
export function closeUp(out: usize): usize {
  let end = out;
  let rest = positions;
  for (let from = out; from <= out + LAST_LANE; from += 4 * GROUP, rest >>= 4 * GROUP) {
    end = inline.always(closeUpGroup(end, from, rest));
    end = inline.always(closeUpGroup(end, from + GROUP, rest >> GROUP));
    end = inline.always(closeUpGroup(end, from + 2 * GROUP, rest >> (2 * GROUP)));
    end = inline.always(closeUpGroup(end, from + 3 * GROUP, rest >> (3 * GROUP)));
  }
  return end;
}
