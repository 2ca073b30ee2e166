// In UTF-8 a lead byte says how long a character is, and each byte that follows it is 0b10 and six bits. These functions
// take the four bytes from a character's first on as one u32, with the first in its low byte.

import { BYTE_BITS } from "../bits.js";

export const LEAST_WIDE: u32 = 0x80;
/** A unit below this is not allowed three bytes. */
const LEAST_OF_THREE: u32 = 0x800;

const FORM_MASK_OF_TWO: u32 = 0xc0e0;
const FORM_OF_TWO: u32 = 0x80c0;
const FORM_MASK_OF_THREE: u32 = 0xc0c0f0;
const FORM_OF_THREE: u32 = 0x8080e0;
/** The emoji are the characters of four bytes that start with F0 9F. */
const FORM_MASK_OF_EMOJI: u32 = 0xc0c0ffff;
const FORM_OF_EMOJI: u32 = 0x80809ff0;

const LEAD_MASK: u32 = 0x1f;
const FOLLOWER_BITS: u32 = 6;
const FOLLOWER_MASK: u32 = 0x3f;

export function hasTwoBytes(bytes: u32): bool {
  return (bytes & FORM_MASK_OF_TWO) === FORM_OF_TWO;
}

export function unitOfTwo(bytes: u32): u32 {
  return ((bytes & LEAD_MASK) << FOLLOWER_BITS) | ((bytes >> BYTE_BITS) & FOLLOWER_MASK);
}

export function unitOfThree(bytes: u32): u32 {
  return (unitOfTwo(bytes) << FOLLOWER_BITS) | ((bytes >> (2 * BYTE_BITS)) & FOLLOWER_MASK);
}

export function hasThreeBytes(bytes: u32): bool {
  return (bytes & FORM_MASK_OF_THREE) === FORM_OF_THREE && unitOfThree(bytes) >= LEAST_OF_THREE;
}

export function isEmoji(bytes: u32): bool {
  return (bytes & FORM_MASK_OF_EMOJI) === FORM_OF_EMOJI;
}
