// A rack as a u64: a byte for each tile, its number + 1, from the lowest byte up. So an empty rack is 0.

import { BYTE_BITS, lanesEqual, lanesOf, membersBelow, wideBitOf } from "../bits.js";
import { BLANK_LETTER } from "./position.boundary.js";
import { letterOfTile, pointsOfTile } from "./position.js";

export function sizeOf(rack: u64): u32 {
  return u32((64 + BYTE_BITS - 1 - clz(rack)) / BYTE_BITS);
}

export function withTile(rack: u64, tile: u32): u64 {
  return (rack << BYTE_BITS) | u64(tile + 1);
}

/** The tile that was added last. */
export function firstTile(rack: u64): u32 {
  return u32(u8(rack)) - 1;
}

export function withoutFirst(rack: u64): u64 {
  return rack >> BYTE_BITS;
}

export function pointsOfRack(position: usize, rack: u64): u32 {
  let points: u32 = 0;
  for (let rest = rack; rest; rest = withoutFirst(rest)) points += pointsOfTile(position, firstTile(rest));
  return points;
}

/** The letters that a tile can play. */
export function lettersOfTile(position: usize, tile: u32): u64 {
  const letter = letterOfTile(position, tile);
  return select<u64>(u64.MAX_VALUE, wideBitOf(letter), letter === BLANK_LETTER);
}

export function lettersOfRack(position: usize, rack: u64): u64 {
  let letters: u64 = 0;
  for (let rest = rack; rest; rest = withoutFirst(rest)) letters |= lettersOfTile(position, firstTile(rest));
  return letters;
}

/**
 * The same tiles in the order of their numbers: the dearest first, and the blanks last. Each tile goes to the place
 * that is the count of tiles ahead of it, which one comparison of all the bytes gives.
 */
export function sorted(rack: u64): u64 {
  const bytes = i64x2.splat(rack);
  const size = sizeOf(rack);
  let result: u64 = 0;
  for (let at: u32 = 0; at < size; at++) {
    const code = u8(rack >> (u64(at) * BYTE_BITS));
    const lower = lanesOf(i8x16.lt_u(bytes, i8x16.splat(code))) & membersBelow(size);
    const equalBefore = inline.always(lanesEqual(bytes, code)) & membersBelow(at);
    result |= u64(code) << (u64(popcnt(lower | equalBefore)) * BYTE_BITS);
  }
  return result;
}
