// The rack of the listing kernel. A `hand` is the tiles not yet laid, one bit each, with the blanks highest.

import { membersBelow, VECTOR_BYTES } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { item, setItem } from "../../table.js";
import { FULL_RACK } from "../move.boundary.js";
import { BLANK_LETTER } from "../position.boundary.js";
import { letterOfTile } from "../position.js";
import { firstTile, lettersOfTile, sizeOf, sorted, withoutFirst } from "../rack.js";

const HANDS: u32 = 1 << FULL_RACK;

// The letters laid so far are a byte each, with the latest lowest. The top bit of a byte marks a blank.
export const BLANK_MARK: u32 = 128;
/** The letters laid before the first: each byte is BLANK_LETTER, which is worth nothing. */
export const NONE_LAID: u64 = 0x4040404040404040;

/** The sets of laid tiles that are few enough to be the blanks: u8 each, rising. */
export const blankSets: usize = memory.data(HANDS + VECTOR_BYTES, 16);
/** For each number of laid tiles, how many of `blankSets` lie within them. */
const blankSetCounts = memory.data(FULL_RACK + 1);
/** For each letter, the hand of tiles that can play it. */
const players = memory.data(MAX_ALPHABET);
/** For each hand, the letters that it can play: u64. */
const offers = memory.data(HANDS * 8, 16);

export let rackSize: u32 = 0;
export let blankCount: u32 = 0;
/** The hand without its blanks. */
let realTiles: u32 = 0;

export function wholeHand(): u32 {
  return membersBelow(rackSize);
}

function listBlankSets(): void {
  let count: u32 = 0;
  for (let set: u32 = 0; set <= wholeHand(); set++) {
    if (popcnt(set) <= blankCount) setItem<u8>(blankSets, count++, u8(set));
    setItem<u8>(blankSetCounts, 32 - clz(set), u8(count));
  }
}

export function setRack(position: usize, rack: u64): void {
  rackSize = sizeOf(rack);
  realTiles = 0;
  memory.fill(players, 0, MAX_ALPHABET);
  for (let rest = sorted(rack), bit: u32 = 1; rest; rest = withoutFirst(rest), bit <<= 1) {
    const letters = lettersOfTile(position, firstTile(rest));
    for (let hand: u32 = 0; hand < bit; hand++) setItem<u64>(offers, bit + hand, offeredBy(hand) | letters);
    const letter = letterOfTile(position, firstTile(rest));
    if (letter === BLANK_LETTER) continue;
    setItem<u8>(players, letter, item<u8>(players, letter) | u8(bit));
    realTiles |= bit;
  }
  blankCount = rackSize - popcnt(realTiles);
  if (!blankCount) return;
  const blanks = u8(wholeHand() ^ realTiles);
  for (let letter: u32 = 0; letter < MAX_ALPHABET; letter++)
    setItem<u8>(players, letter, item<u8>(players, letter) | blanks);
  listBlankSets();
}

export function offeredBy(hand: u32): u64 {
  return item<u64>(offers, hand);
}

export function blankSetsAmong(tiles: u32): u32 {
  return item<u8>(blankSetCounts, tiles);
}

/** The bit of the tile that plays a letter: a real one while any is left, since those are lowest. */
export function tileFor(hand: u32, letter: u32): u32 {
  const able = hand & u32(item<u8>(players, letter));
  return able & -able;
}

/** A blank's bit is greater than all the real ones together, so the difference wraps round and sets the mark. */
function markFor(tile: u32): u32 {
  return ((realTiles - tile) >> 24) & BLANK_MARK;
}

export function withLetter(laid: u64, letter: u32, tile: u32): u64 {
  return (laid << 8) | u64(letter | markFor(tile));
}
