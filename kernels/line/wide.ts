// The characters that are not ASCII. The kernel knows only those that its caller has met and found simple.

import { valueInEntry } from "./line.boundary.js";

// In UTF-8 a lead byte says how long a character is, and each byte that follows it is 0b10 and six bits.
const LEAD_OF_TWO: u32 = 0xc2;
const LEAD_OF_THREE: u32 = 0xe0;
const LEAD_OF_FOUR: u32 = 0xf0;
const LEAD_MASK: u32 = 0x1f;
const FOLLOWER: u32 = 0x80;
const FOLLOWER_BITS: u32 = 6;
const FOLLOWER_MASK: u32 = 0x3f;
/** A unit below this is not allowed three bytes. */
const LEAST_OF_THREE: u32 = 0x800;
/** After LEAD_OF_FOUR, this starts the emoji. */
const EMOJI: u32 = 0x9f;
const EMOJI_BYTES: u32 = 4;

let wideValues: usize = 0;

export function setWideValues(table: usize): void {
  wideValues = table;
}

function isFollower(byte: u32): bool {
  return (byte & ~FOLLOWER_MASK) === FOLLOWER;
}

function withFollower(unit: u32, byte: u32): u32 {
  return (unit << FOLLOWER_BITS) | (byte & FOLLOWER_MASK);
}

/** A character of four bytes takes two string positions. */
export function positionsFor(bytes: usize): usize {
  return 1 + bytes / EMOJI_BYTES;
}

/** Writes the values of the character at `at`. Returns its bytes, or 0 if the caller has to score its line. */
export function spreadWide(at: usize, out: usize): usize {
  const first = u32(load<u8>(at));
  const second = u32(load<u8>(at, 1));
  const third = u32(load<u8>(at, 2));
  if (first < LEAD_OF_TWO || !isFollower(second)) return 0;
  let unit = withFollower(first & LEAD_MASK, second);
  if (first >= LEAD_OF_THREE) {
    if (!isFollower(third)) return 0;
    if (first >= LEAD_OF_FOUR) {
      store<u16>(out, 0);
      return first === LEAD_OF_FOUR && second === EMOJI && isFollower(load<u8>(at, 3)) ? EMOJI_BYTES : 0;
    }
    unit = withFollower(unit, third);
    if (unit < LEAST_OF_THREE) return 0;
  }
  const entry = u32(load<u8>(wideValues + unit));
  store<u8>(out, valueInEntry(entry));
  return entry ? 2 + usize(first >= LEAD_OF_THREE) : 0;
}
