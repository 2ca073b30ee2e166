// Finds the equal ones among some vectors, with a hash table that needs no clearing between one batch and the next.
//
// The vectors of a class are numbered as they come, and a slot holds such a number. One from before the batch is empty.

import { VECTOR_BYTES } from "../../bits.js";
import { item, setItem } from "../../table.js";

/** With so many slots for each vector, a look-up seldom meets another's, and its branch is foreseen. */
const SPARSENESS_BITS: u32 = 3;

let slots: usize = 0;
let vectors: usize = 0;
let first: u32 = 0;
let next: u32 = 0;
let slotBits: u32 = 0;

function slotBitsFor(count: u32): u32 {
  return 32 - clz(count) + SPARSENESS_BITS;
}

export function alikeBytes(most: u32): usize {
  return most * VECTOR_BYTES + (sizeof<u32>() << slotBitsFor(most));
}

/** Readies an area for batches of so many vectors at most. */
export function startAlike(area: usize, most: u32): void {
  vectors = area;
  slots = area + most * VECTOR_BYTES;
  memory.fill(slots, 0, sizeof<u32>() << slotBitsFor(most));
  next = 1;
}

export function startBatch(count: u32): void {
  first = next;
  next += count;
  slotBits = slotBitsFor(count);
}

export function vectorAt(index: u32): v128 {
  return v128.load(vectors + index * VECTOR_BYTES);
}

/** Adds the batch's next vector, and returns the index of the first that equals it. */
export function firstLike(vector: v128, index: u32): u32 {
  v128.store(vectors + index * VECTOR_BYTES, vector);
  const golden = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
  const folded = u64(i64x2.extract_lane(vector, 0)) + rotl(u64(i64x2.extract_lane(vector, 1)) * golden, 32);
  let slot = u32((folded * golden) >> u64(64 - slotBits));
  let like = min(item<u32>(slots, slot) - first, index);
  while (v128.any_true(v128.xor(vector, vectorAt(like)))) {
    slot = (slot + 1) & ((1 << slotBits) - 1);
    like = min(item<u32>(slots, slot) - first, index);
  }
  setItem<u32>(slots, slot, first + like);
  return like;
}
