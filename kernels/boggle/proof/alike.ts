// Finds the equal ones among some keys, with a hash table that needs no clearing between one batch and the next.
//
// The keys of a class are numbered as they come. A slot is a key and its number, and one from before the batch is empty.

const SLOT_BYTES: u32 = 16;
const NUMBER: usize = 8;
/** With so many slots for each key, a look-up seldom meets another's, and its branch is foreseen. */
const SPARSENESS_BITS: u32 = 3;

let slots: usize = 0;
let first: u32 = 0;
let next: u32 = 0;
/** The bytes of the batch's slots, less those of one. */
let slotMask: u32 = 0;

/** The room for batches of so many keys at most. */
export function alikeBytes(most: u32): usize {
  return SLOT_BYTES << (32 - clz(most) + SPARSENESS_BITS);
}

export function startAlike(area: usize, most: u32): void {
  slots = area;
  memory.fill(slots, 0, alikeBytes(most));
  next = 1;
}

export function startBatch(count: u32): void {
  first = next;
  next += count;
  slotMask = alikeBytes(count) - SLOT_BYTES;
}

/** Adds the batch's next key, and returns the index of the first that equals it. */
export function firstLike(key: u64, index: u32): u32 {
  const golden = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
  let offset = u32(((key ^ (key >> 32)) * golden) >> 32) & slotMask;
  for (; load<u32>(slots + offset, NUMBER) >= first; offset = (offset + SLOT_BYTES) & slotMask) {
    if (load<u64>(slots + offset) === key) return load<u32>(slots + offset, NUMBER) - first;
  }
  store<u64>(slots + offset, key);
  store<u32>(slots + offset, first + index, NUMBER);
  return index;
}
