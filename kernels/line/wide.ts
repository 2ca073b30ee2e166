// A step of the first pass that has characters that are not ASCII. The step's values have been written a byte each, as if it
// had none. Each such character now gets its value at its first byte, and then the values close up over its other bytes.
// rows.ts finds most letters of two bytes, and the rest are taken one by one. The kernel knows only the characters that
// its caller has met and taught it.

import { ALL_LANES, highHalf, lookup, lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../bits.js";
import { NO_LETTER, valueInEntry } from "./line.boundary.js";
import { addsPosition, clusterMade, isKnown, joinOf, lastValue } from "./marks.js";
import { spreadRows } from "./rows.js";
import { hasThreeBytes, hasTwoBytes, isEmoji, LEAST_WIDE, unitOfThree, unitOfTwo } from "./utf8.js";

const LAST_LANE: u32 = 63;
/** A character that starts after this lane may not end in the step, so it is left to the next. */
export const LAST_START: u32 = LAST_LANE - 3;
/** A step with fewer bytes that are not ASCII has one such character, which is quicker on its own. */
const MANY_LANES: u64 = 4;
/** The lanes of a character of two, three and four bytes, from its first. */
const TWO_LANES: u64 = 0b11;
const THREE_LANES: u64 = 0b111;
const FOUR_LANES: u64 = 0b1111;

const GROUP: u32 = 8;
const WHOLE_GROUP: u32 = 0xff;
/** For each set of a group's lanes, the swizzle that moves them to its front: in the low half of a vector, and in the high one. */
const packings = memory.data((WHOLE_GROUP + 1) * VECTOR_BYTES, 16);

let wideValues: usize = 0;
/** Where the text starts. */
let start: usize = 0;
/** The cluster that the last mark made, and the address after that mark. */
let cluster: u32 = 0;
let clusterEnd: usize = 0;
/** 1 if the last step ended inside a character, whose second byte is this step's first. */
let carried: u64 = 0;
/** The lanes of the step that are string positions. */
export let positions: u64 = 0;

export function prepareWide(table: usize): void {
  wideValues = table;
  for (let lanes: u32 = 0; lanes <= WHOLE_GROUP; lanes++) {
    let byte = packings + lanes * VECTOR_BYTES;
    for (let rest = lanes; rest; rest = withoutLowest(rest)) {
      store<u8>(byte, lowest(rest));
      store<u8>(byte++, lowest(rest) + GROUP, GROUP);
    }
  }
}

export function startWide(text: usize): void {
  start = text;
  clusterEnd = 0;
  carried = 0;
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

/**
 * Takes the characters in the lanes `unknown`, one by one. Returns the lane where it stopped. If that is LAST_START or less,
 * the character there is one that the caller has to score.
 */
function spreadSingly(at: usize, out: usize, unknown: u64): u32 {
  const table = wideValues;
  let kept = positions;
  let rest = unknown;
  let lane = lowest(rest);
  for (; lane <= LAST_START; lane = lowest(rest)) {
    // 1. Read the character. An emoji takes two positions, whose values are 0 already.
    const bytes = load<u32>(at + lane);
    let unit = unitOfTwo(bytes);
    let lanes = TWO_LANES;
    if (!hasTwoBytes(bytes)) {
      if (isEmoji(bytes)) {
        kept |= TWO_LANES << lane;
        rest ^= FOUR_LANES << lane;
        continue;
      }
      if (!inline.always(hasThreeBytes(bytes))) break;
      unit = unitOfThree(bytes);
      lanes = THREE_LANES;
    }
    rest ^= lanes << lane;

    // 2. Most characters have a position and a value of their own.
    const entry = u32(load<u8>(table + unit));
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

/** Takes the characters in the lanes `wide` of the step at `at`, whose values are at `out`. Returns the lane where it stopped. */
export function spreadWide(at: usize, out: usize, wide: u64): u32 {
  const starts = popcnt(wide) >= MANY_LANES ? inline.always(spreadRows(at, out)) : 0;
  const unknown = wide ^ (starts * TWO_LANES) ^ carried;
  positions = ~wide | starts;
  const taken = unknown ? spreadSingly(at, out, unknown) : LAST_LANE + 1;
  carried = select<u64>(starts >> LAST_LANE, 0, taken > LAST_LANE);
  return taken;
}

function closeUpVector(end: usize, values: v128, lanes: u32): usize {
  const low = lanes & WHOLE_GROUP;
  const high = (lanes >> GROUP) & WHOLE_GROUP;
  const lowPacking = v128.load64_zero(low * VECTOR_BYTES, packings);
  const packed = lookup(values, v128.load64_lane(high * VECTOR_BYTES, lowPacking, 1, packings + GROUP));
  v128.store64_lane(end, packed, 0);
  v128.store64_lane(end + popcnt(low), packed, 1);
  return end + popcnt(lanes & ALL_LANES);
}

/** Moves the values of the step's positions together. Returns their end. */
export function closeUp(out: usize): usize {
  const low = u32(positions);
  const high = highHalf(positions);
  let end = inline.always(closeUpVector(out, v128.load(out), low));
  end = inline.always(closeUpVector(end, v128.load(out, VECTOR_BYTES), low >> VECTOR_BYTES));
  end = inline.always(closeUpVector(end, v128.load(out, 2 * VECTOR_BYTES), high));
  return inline.always(closeUpVector(end, v128.load(out, 3 * VECTOR_BYTES), high >> VECTOR_BYTES));
}
