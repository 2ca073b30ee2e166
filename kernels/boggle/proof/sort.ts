// Sorts a bucket's terms: by a byte at a time from the top, until a part has only a few.

import { VECTOR_BYTES } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { TERM_BYTES } from "./terms.js";

const RADIX_BITS: i32 = 8;
const RADIX: u32 = 1 << RADIX_BITS;
const COUNTS_BYTES: u32 = RADIX * sizeof<u32>();
/** A table of counts for each byte of a term. */
export const SORT_TABLE_BYTES: u32 = TERM_BYTES * COUNTS_BYTES;
const FEW: u32 = 64;
/** Small parts that lie together are sorted as one, up to this many terms, since a short loop costs most at its end. */
const BATCH: u32 = 16;
/** How far the sort reads past the terms, and past the spare room. */
export const SORT_OVERRUN: u32 = 2 * VECTOR_BYTES;

/** The terms that `sortFew` has, how many lie below each, and how many have been put in each place. */
const few = memory.data(FEW * TERM_BYTES + SORT_OVERRUN, 16);
const belows = memory.data(FEW * TERM_BYTES + SORT_OVERRUN, 16);
const placed = memory.data(FEW, 16);

/** A term's place is the number of terms below it. Counting those takes no branch that depends on them. */
function sortFew(from: usize, bytes: usize, to: usize): void {
  for (let at: usize = 0; at < bytes; at += 2 * VECTOR_BYTES) {
    v128.store(at, v128.load(from + at), few);
    v128.store(at, v128.load(from + at, VECTOR_BYTES), few + VECTOR_BYTES);
  }
  for (let at: usize = 0; at < FEW; at += VECTOR_BYTES) v128.store(at, i32x4.splat(0), placed);
  for (let at: usize = 0; at < bytes; at += 2 * VECTOR_BYTES) {
    const first = v128.load(at, few);
    const second = v128.load(at, few + VECTOR_BYTES);
    let firstBelow = i32x4.splat(0);
    let secondBelow = i32x4.splat(0);
    for (let other: usize = 0; other < bytes; other += TERM_BYTES) {
      const term = v128.load64_splat(other, few);
      firstBelow = i64x2.sub(firstBelow, i64x2.gt_s(first, term));
      secondBelow = i64x2.sub(secondBelow, i64x2.gt_s(second, term));
    }
    v128.store(at, firstBelow, belows);
    v128.store(at, secondBelow, belows + VECTOR_BYTES);
  }
  for (let at: usize = 0; at < bytes; at += TERM_BYTES) {
    const below = load<u32>(at, belows);
    const equal = u32(load<u8>(below, placed));
    store<u8>(below, equal + 1, placed);
    setItem<u64>(to, below + equal, load<u64>(at, few));
  }
}

function byteOf(term: u64, shift: u64): u32 {
  return u32(term >> shift) & (RADIX - 1);
}

/** Turns each count into the total of those before it, four at a time: two shifted additions give a vector's running totals. */
function addCounts(counts: usize): void {
  const zeros = i32x4.splat(0);
  let before = zeros;
  for (let at = counts; at < counts + COUNTS_BYTES; at += VECTOR_BYTES) {
    const own = v128.load(at);
    const pairs = i32x4.add(own, v128.shuffle<u32>(zeros, own, 3, 4, 5, 6));
    const totals = i32x4.add(pairs, v128.shuffle<u32>(zeros, pairs, 2, 3, 4, 5));
    v128.store(at, i32x4.add(before, i32x4.sub(totals, own)));
    before = i32x4.add(before, v128.shuffle<u32>(totals, totals, 3, 3, 3, 3));
  }
}

/** Sorts terms that differ only in their lowest `bits` into `home`, which is either where they are or the spare room. */
export function sortTerms(from: usize, bytes: usize, bits: i32, spare: usize, home: usize, counts: usize): void {
  if (bytes <= FEW * TERM_BYTES) {
    sortFew(from, bytes, home);
    return;
  }
  if (bits <= 0) {
    memory.copy(home, from, bytes);
    return;
  }
  const shift = u64(max(bits - RADIX_BITS, 0));
  const end = from + bytes;
  for (let at: usize = 0; at < COUNTS_BYTES; at += VECTOR_BYTES) v128.store(counts + at, i32x4.splat(0));
  for (let at = from; at < end; at += TERM_BYTES) {
    const byte = byteOf(load<u64>(at), shift);
    setItem<u32>(counts, byte, item<u32>(counts, byte) + TERM_BYTES);
  }
  inline.always(addCounts(counts));
  for (let at = from; at < end; at += TERM_BYTES) {
    const term = load<u64>(at);
    const to = item<u32>(counts, byteOf(term, shift));
    setItem<u32>(counts, byteOf(term, shift), to + TERM_BYTES);
    store<u64>(spare + to, term);
  }
  for (let start: u32 = 0; start < bytes; ) {
    let partEnd = item<u32>(counts, byteOf(load<u64>(spare + start), shift));
    const limit = start + BATCH * TERM_BYTES;
    if (limit >= bytes) partEnd = bytes;
    else if (partEnd <= limit) partEnd = item<u32>(counts, byteOf(load<u64>(spare + limit), shift) - 1);
    sortTerms(spare + start, partEnd - start, i32(shift), from + start, home + start, counts + COUNTS_BYTES);
    start = partEnd;
  }
}
