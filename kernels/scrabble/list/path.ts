// A path is a word in the making on one line. It is 16 bytes, so that it is copied as one vector:
//   + 0   u32   its node's link
//   + 4   u32   its reach:   bits 4-13  the next square   bits 14-22  the first square   bits 24-30  the hand
//   + 8   u64   the letters laid, as hand.ts writes them
// The next square is stored times 16, which is its offset among the band's squares.

import { BAND_SQUARE_BYTES, squares } from "./band.js";

export const PATH_BYTES: u32 = 16;
export const PATH_LINK: u32 = 0;
export const REACH: u32 = 4;
export const LAID: u32 = 8;
const NEXT_MASK: u32 = 0x3ff0;
const FIRST_SHIFT: u32 = 14;
const FIRST_MASK: u32 = 511;
const HAND_SHIFT: u32 = 24;

export function reachOf(first: u32, next: u32, hand: u32): u32 {
  return (hand << HAND_SHIFT) | (first << FIRST_SHIFT) | (next * BAND_SQUARE_BYTES);
}

/** The reach one square on, with a tile's bit, or 0, taken from the hand. */
export function steppedOn(reach: u32, tile: u32): u32 {
  return (reach + BAND_SQUARE_BYTES) ^ (tile << HAND_SHIFT);
}

export function firstSquareOf(path: usize): u32 {
  return (load<u32>(path, REACH) >> FIRST_SHIFT) & FIRST_MASK;
}

/** The address of a path's next square. */
export function nextSquareOf(path: usize): usize {
  return squares + (load<u32>(path, REACH) & NEXT_MASK);
}

export function handOf(path: usize): u32 {
  return load<u8>(path, REACH + HAND_SHIFT / 8);
}
