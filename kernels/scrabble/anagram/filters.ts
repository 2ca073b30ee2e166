// Two kinds of Bloom filter. In both, a hash's top bits choose one slot, so a test is one read. A filter's head is:
//   + 0   u32  its slots    + 4   u32  the shift that takes a hash to its slot

import { BYTE_BITS, bitOf, lookup, VECTOR_BYTES, wideBitOf } from "../../bits.js";
import { itemAt } from "../../table.js";
import { SINGLE_BITS } from "../../trie/node.js";

const SLOTS: u32 = 0;
const SHIFT: u32 = 4;
export const FILTER_HEAD_BYTES: u32 = 8;

/** A power of two, with 10 to 20 bits for each member. About one stranger in 100 then passes. */
export function filterBytes(members: u32): u32 {
  return bitOf(32 - clz((members + members / 4) | 15));
}

/** Makes an empty filter with its slots from `slots` on. Returns their end. */
export function startFilter<Slot>(filter: usize, slots: usize, members: u32): usize {
  store<usize>(filter, slots, SLOTS);
  store<u32>(filter, clz<u32>(filterBytes(members) / sizeof<Slot>()) + 1, SHIFT);
  memory.fill(slots, 0, filterBytes(members));
  return slots + filterBytes(members);
}

export function slotOf<Slot>(filter: usize, hash: u32): usize {
  return itemAt<Slot>(load<usize>(filter, SLOTS), hash >> load<u32>(filter, SHIFT));
}

// A filter of hashes has u32 slots. A hash has one bit in each byte, so that a swizzle makes the bits of four hashes at once.

/** It brings bits that do not choose the slot to the low end of each byte. */
const FOLD_SHIFT: u32 = 13;
const BIT_IN_BYTE: u32 = 7;
const EACH_BYTE: u32 = 0x01010101;
/** Each byte has the place of its own first bit. */
const BYTE_PLACES: u32 = 0x18100800;

function bitsOf(hash: u32): u32 {
  const places = ((hash ^ (hash << FOLD_SHIFT)) & (BIT_IN_BYTE * EACH_BYTE)) | BYTE_PLACES;
  return (
    bitOf(places) | bitOf(places >> BYTE_BITS) | bitOf(places >> (2 * BYTE_BITS)) | bitOf(places >> (3 * BYTE_BITS))
  );
}

export function addHash(filter: usize, hash: u32): void {
  const slot = inline.always(slotOf<u32>(filter, hash));
  store<u32>(slot, load<u32>(slot) | inline.always(bitsOf(hash)));
}

export function mayHold(filter: usize, hash: u32): bool {
  return !(inline.always(bitsOf(hash)) & ~load<u32>(inline.always(slotOf<u32>(filter, hash))));
}

/** What `heldAmong` needs of a filter. A loop reads it from here, or the engine would work it out anew at every use. */
const inHand = memory.data(3 * VECTOR_BYTES + 4, 16);
const BITS: u32 = VECTOR_BYTES;
const PLACES: u32 = 2 * VECTOR_BYTES;
const SLOT_SHIFT: u32 = 3 * VECTOR_BYTES;

export function takeFilter(filter: usize): void {
  v128.store(inHand, v128.load32_splat(filter, SLOTS));
  v128.store(inHand, i64x2.splat(SINGLE_BITS), BITS);
  v128.store(inHand, i8x16.splat(i8(BIT_IN_BYTE)), PLACES);
  store<u32>(inHand, load<u32>(filter, SHIFT), SLOT_SHIFT);
}

/** `mayHold` for the filter in hand and four hashes, of which only the lanes `wanted` are read. */
export function heldAmong(hashes: v128, wanted: v128): v128 {
  const numbers = i32x4.shr_u(v128.and(hashes, wanted), load<u32>(inHand, SLOT_SHIFT));
  const at = i32x4.add(v128.load(inHand), i32x4.shl(numbers, alignof<u32>()));
  let slots = v128.load32_zero(i32x4.extract_lane(at, 0));
  slots = v128.load32_lane(i32x4.extract_lane(at, 1), slots, 1);
  slots = v128.load32_lane(i32x4.extract_lane(at, 2), slots, 2);
  slots = v128.load32_lane(i32x4.extract_lane(at, 3), slots, 3);
  const places = v128.and(v128.xor(hashes, i32x4.shl(hashes, FOLD_SHIFT)), v128.load(inHand, PLACES));
  const bits = lookup(v128.load(inHand, BITS), places);
  return v128.and(i32x4.eq(v128.and(slots, bits), bits), wanted);
}

// A filter of letters holds a set of them for each hash, and has u64 slots. A hash gives three rotations, and a letter's bit
// is set under each.

const ROTATION_BITS: u32 = 6;

export function addLetter(filter: usize, hash: u32, letter: u32): void {
  const slot = inline.always(slotOf<u64>(filter, hash));
  const bit = wideBitOf(letter);
  const bits = rotl(bit, hash) | rotl(bit, hash >> ROTATION_BITS) | rotl(bit, hash >> (2 * ROTATION_BITS));
  store<u64>(slot, load<u64>(slot) | bits);
}

export function lettersIn(slot: u64, hash: u32): u64 {
  return rotr(slot, hash) & rotr(slot, hash >> ROTATION_BITS) & rotr(slot, hash >> (2 * ROTATION_BITS));
}
