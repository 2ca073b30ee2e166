// The rack of the Scrabble kernel. A `hand` is the tiles not yet laid, one bit each, with the blanks highest.
//
// The caller writes `rack`, a letter for each real tile with the dearest first, and `values`, u16 a letter.
//   slots     u8 a letter: the tiles that can play it
//   offers    u64 a hand: the letters that it can play
//   reals     u32 a hand: its real letters, as in below.ts
//   choices   u8 each, rising: the sets of laid tiles that are few enough to be the blanks

import { letterBit } from "../trie/node.js";

/** The letters laid before the first: 64 is no letter, and worth nothing. */
export const NONE_LAID: u64 = 0x4040404040404040;

export const rack: usize = memory.data(8);
export const values: usize = memory.data(65 * 2);
export const choices: usize = memory.data(128 + 16, 16);
const slots = memory.data(64);
const offers = memory.data(128 * 8, 16);
const reals = memory.data(128 * 4, 16);
/** For each number of laid tiles, how many of `choices` lie within them. */
const choiceCounts = memory.data(8);

export let rackSize: u32 = 0;
export let realCount: u32 = 0;
/** The hand without its blanks. */
export let realTiles: u32 = 0;

export function setRack(tiles: u32, blanks: u32): void {
  rackSize = tiles + blanks;
  realCount = tiles;
  realTiles = (u32(1) << tiles) - 1;
  memory.fill(slots, u8((u32(1) << rackSize) - (u32(1) << tiles)), 64);
  for (let tile: u32 = 0; tile < rackSize; tile++) {
    const letter = u32(load<u8>(rack + tile));
    const isReal = tile < tiles;
    if (isReal) store<u8>(slots + letter, u32(load<u8>(slots + letter)) | (u32(1) << tile));
    const top = u32(1) << tile;
    for (let hand: u32 = 0; hand < top; hand++) {
      store<u64>(offers + ((top + hand) << 3), isReal ? offeredBy(hand) | letterBit(letter) : u64(-1));
      store<u32>(reals + ((top + hand) << 2), realsOf(hand) | (u32(isReal) << letter));
    }
  }
  let count: u32 = 0;
  for (let set: u32 = 0; blanks && set < u32(1) << rackSize; set++) {
    if (popcnt(set) <= blanks) store<u8>(choices + count++, set);
    store<u8>(choiceCounts + 32 - clz(set), count);
  }
}

export function offeredBy(hand: u32): u64 {
  return load<u64>(offers + (hand << 3));
}

export function realsOf(hand: u32): u32 {
  return load<u32>(reals + (hand << 2));
}

export function pointsOf(letter: u32): u32 {
  return load<u16>(values + (letter << 1));
}

export function choicesAmong(tiles: u32): u32 {
  return load<u8>(choiceCounts + tiles);
}

/** The bit of the tile that plays a letter: a real one while any is left. */
export function tileFor(hand: u32, letter: u32): u32 {
  const able = hand & u32(load<u8>(slots + letter));
  return able & -able;
}

/** Adds a letter to those `laid`, which are a byte each with the latest lowest. Bit 7 marks a blank. */
export function withLetter(laid: u64, letter: u32, tile: u32): u64 {
  return (laid << 8) | u64(letter | (((realTiles - tile) >> 24) & 128));
}
