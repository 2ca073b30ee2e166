// Sets that are held as the bits of a number, and the sets that a vector's lanes make.

export const BYTE_BITS: u32 = 8;
export const VECTOR_BYTES: u32 = 16;
/** The set of all 16 lanes of a vector of bytes. */
export const ALL_LANES: u32 = 0xffff;

export function bitOf(member: u32): u32 {
  return u32(1) << member;
}

export function wideBitOf(member: u32): u64 {
  return u64(1) << u64(member);
}

/** The set of 0 up to, but not including, `count`. */
export function membersBelow(count: u32): u32 {
  return bitOf(count) - 1;
}

/** The least member of a set that has one. */
export function lowest<Bits>(set: Bits): u32 {
  return u32(ctz<Bits>(set));
}

/** Subtracting 1 flips the lowest set bit and the zeros under it: 0b10100 - 1 is 0b10011, and their AND is 0b10000. */
export function withoutLowest<Bits>(set: Bits): Bits {
  return set & (set - 1);
}

/** The lanes whose top bit is set, as a comparison leaves those that pass. */
export function lanesOf(bytes: v128): u32 {
  return u32(i8x16.bitmask(bytes));
}

export function lanesEqual(bytes: v128, value: u32): u32 {
  return lanesOf(i8x16.eq(bytes, i8x16.splat(i8(value))));
}

/** Which of eight lanes of u16 are zero. V8 makes `i16x8.bitmask` longer than this, and has each wait for the last. */
export function zeroHalves(halves: v128, zero: v128): u32 {
  return lanesOf(i8x16.narrow_i16x8_s(i16x8.eq(halves, zero), zero));
}

/** The sets of two vectors, as one of 32 lanes. */
export function joinLanes(first: u32, second: u32): u32 {
  return first | (second << VECTOR_BYTES);
}

/** Two sets of 32 members, as one of 64. */
export function joinHalves(low: u32, high: u32): u64 {
  return u64(low) | (u64(high) << 32);
}

/** `lanesOf` for four vectors, as one set of 64 lanes. */
export function lanesOfFour(a: v128, b: v128, c: v128, d: v128): u64 {
  return joinHalves(joinLanes(lanesOf(a), lanesOf(b)), joinLanes(lanesOf(c), lanesOf(d)));
}

export function highHalf(set: u64): u32 {
  return u32(set >> 32);
}

/** The lanes that come just after one in a set. `previous` is the same set for the vector before. */
export function lanesAfter(set: u32, previous: u32): u32 {
  return (set << 1) | (previous >> (VECTOR_BYTES - 1));
}

export function sumOfLanes(numbers: v128): i32 {
  const pairs = i32x4.add(numbers, v128.shuffle<u32>(numbers, numbers, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

/**
 * A swizzle whose indexes are each below 16, or have their top bit set to give zero. For any other, x86 and Arm disagree, so a plain
 * swizzle costs up to four more instructions on x86. This one does not, where the engine has relaxed SIMD: see src/wasm/compile.ts.
 */
export function lookup(table: v128, indexes: v128): v128 {
  if (ASC_NO_ASSERT) return i8x16.relaxed_swizzle(table, indexes);
  assert(i8x16.all_true(i8x16.lt_s(indexes, i8x16.splat(i8(VECTOR_BYTES)))), "an index of a lookup is out of range");
  return i8x16.swizzle(table, indexes);
}

/** An i32 lane of a swizzle that takes one byte and widens it. An index with its top bit set gives zero. */
export function widening(lane: u32): u32 {
  return 0x80808000 | lane;
}
