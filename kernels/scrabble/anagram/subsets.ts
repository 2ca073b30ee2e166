// The subsets of a rack. A subset is a bit for each tile of the sorted rack. Of equal tiles, a proper subset holds the
// first ones: from EEN it takes one E as 0b001 and never as 0b010. So each choice of tiles is one proper subset.
//
//   RACK      u64            the sorted rack
//   BLANKS    u32            the subset of its blanks
//   HOLDERS   u8 a letter    the subset of its real tiles
//   COUNTS    u8 a size      how many proper subsets have that size
//   LISTS     u8 × 40 a size those subsets, rising
//   HASHES    u32 a subset   the hash of its real tiles
//   POINTS    u16 a subset   their points
//   LETTERS   u64 a subset   their letters

import { bitOf, lanesEqual, membersBelow, wideBitOf } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { item, itemAt, setItem } from "../../table.js";
import { FULL_RACK } from "../move.boundary.js";
import { BLANK_LETTER } from "../position.boundary.js";
import { letterOfTile, pointsOfLetter } from "../position.js";
import { firstTile, sizeOf, sorted, withoutFirst, withTile } from "../rack.js";
import { keyOf } from "./hash-tables.js";

export const SUBSETS: u32 = 1 << FULL_RACK;
/** Seven tiles have 35 subsets of three. */
export const LIST_ROOM: u32 = 40;

const RACK: u32 = 0;
const BLANKS: u32 = 8;
const HOLDERS: u32 = 16;
const COUNTS: u32 = HOLDERS + MAX_ALPHABET;
const LISTS: u32 = COUNTS + 16;
const HASHES: u32 = LISTS + (FULL_RACK + 1) * LIST_ROOM;
const POINTS: u32 = HASHES + SUBSETS * 4;
const LETTERS: u32 = POINTS + SUBSETS * 2;
export const SUBSETS_BYTES: u32 = LETTERS + SUBSETS * 8;

export function rackIn(subsets: usize): u64 {
  return load<u64>(subsets, RACK);
}

/** The tile of a subset's nth bit. */
export function tileIn(subsets: usize, bit: u32): u32 {
  return firstTile(item<u8>(subsets + RACK, bit));
}

export function wholeRack(subsets: usize): u32 {
  return membersBelow(sizeOf(rackIn(subsets)));
}

export function blanksOf(subsets: usize): u32 {
  return load<u32>(subsets, BLANKS);
}

export function holdersOf(subsets: usize, letter: u32): u32 {
  return item<u8>(subsets + HOLDERS, letter);
}

export function countOfSize(subsets: usize, size: u32): u32 {
  return item<u8>(subsets + COUNTS, size);
}

export function subsetOfSize(subsets: usize, size: u32, number: u32): u32 {
  return item<u8>(subsets + LISTS, size * LIST_ROOM + number);
}

export function hashOf(subsets: usize, subset: u32): u32 {
  return item<u32>(subsets + HASHES, subset);
}

export function pointsOfSubset(subsets: usize, subset: u32): u32 {
  return item<u16>(subsets + POINTS, subset);
}

export function lettersOfSubset(subsets: usize, subset: u32): u64 {
  return item<u64>(subsets + LETTERS, subset);
}

/** A subset's tiles as a sorted rack. */
export function rackOfSubset(subsets: usize, subset: u32): u64 {
  let rack: u64 = 0;
  for (let bit = FULL_RACK; bit > 0; bit--) {
    rack = select<u64>(withTile(rack, tileIn(subsets, bit - 1)), rack, subset & bitOf(bit - 1));
  }
  return rack;
}

/** The proper subset with some tiles of the rack. */
export function subsetWith(subsets: usize, tiles: u64): u32 {
  let subset: u32 = 0;
  for (let rest = tiles; rest; rest = withoutFirst(rest)) {
    const holders = inline.always(lanesEqual(v128.load64_zero(subsets, RACK), u8(rest))) & ~subset;
    subset |= holders & -holders;
  }
  return subset;
}

/** The subsets with a tile are those before it, with that tile added. */
function addTile(subsets: usize, bit: u32, key: u32, points: u32, letters: u64): void {
  for (let subset: u32 = 0; subset < bit; subset++) {
    setItem<u32>(subsets + HASHES, bit + subset, hashOf(subsets, subset) + key);
    setItem<u16>(subsets + POINTS, bit + subset, u16(pointsOfSubset(subsets, subset) + points));
    setItem<u64>(subsets + LETTERS, bit + subset, lettersOfSubset(subsets, subset) | letters);
  }
}

/** `repeats` is the tiles that equal the one before. A subset with such a tile must have that one too. */
function listProper(subsets: usize, repeats: u32): void {
  const whole = wholeRack(subsets);
  for (let subset: u32 = 0; subset <= whole; subset++) {
    const count = itemAt<u8>(subsets + COUNTS, popcnt(subset));
    setItem<u8>(subsets + LISTS, popcnt(subset) * LIST_ROOM + load<u8>(count), u8(subset));
    store<u8>(count, u32(load<u8>(count)) + u32((((subset & repeats) >> 1) & ~subset) === 0));
  }
}

export function loadSubsets(subsets: usize, position: usize, index: usize, rack: u64): void {
  for (let at: u32 = 0; at < LISTS; at += 16) v128.store(subsets + at, i32x4.splat(0));
  store<u64>(subsets, sorted(rack), RACK);
  setItem<u32>(subsets + HASHES, 0, 0);
  setItem<u16>(subsets + POINTS, 0, 0);
  setItem<u64>(subsets + LETTERS, 0, 0);
  let repeats: u32 = 0;
  for (let rest = rackIn(subsets), bit: u32 = 1; rest; rest = withoutFirst(rest), bit <<= 1) {
    const letter = letterOfTile(position, firstTile(rest));
    const isBlank = letter === BLANK_LETTER;
    if (isBlank) store<u32>(subsets, blanksOf(subsets) | bit, BLANKS);
    else setItem<u8>(subsets + HOLDERS, letter, u8(holdersOf(subsets, letter) | bit));
    addTile(
      subsets,
      bit,
      isBlank ? 0 : keyOf(index, letter),
      pointsOfLetter(position, letter),
      isBlank ? 0 : wideBitOf(letter),
    );
    repeats |= select<u32>(bit << 1, 0, firstTile(withoutFirst(rest)) === firstTile(rest));
  }
  listProper(subsets, repeats);
}
