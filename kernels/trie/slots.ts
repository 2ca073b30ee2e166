// Finds room in the double array for the children of a node. `taken` has one bit a slot, all zero at the start.

import { bitOf, lowest, withoutLowest } from "../bits.js";

/** How far behind the last slot a gap is still filled. This packs English to 98%. */
const LOOK_BACK: u32 = 64;
/** The slots that one read of `taken` is sure to cover: 64 bits from a whole byte, less the 7 that may come before. */
const WINDOW: u32 = 56;
const SLOTS_IN_BYTE: u32 = 8;

let taken: usize = 0;
let firstFree: u32 = 0;

/** The slot after the last one taken. */
export let slotEnd: u32 = 0;

/** Bit n is set if `slot + n` is taken. */
function takenFrom(slot: u32): u64 {
  return load<u64>(taken + slot / SLOTS_IN_BYTE) >> u64(slot % SLOTS_IN_BYTE);
}

function take(slot: u32): void {
  const byte = taken + slot / SLOTS_IN_BYTE;
  if (!ASC_NO_ASSERT) assert(!(takenFrom(slot) & 1), "two nodes share a slot");
  store<u8>(byte, u32(load<u8>(byte)) | bitOf(slot % SLOTS_IN_BYTE));
  slotEnd = max(slotEnd, slot + 1);
}

/** How many slots of a window come before its first free one. */
function toFirstFree(window: u64): u32 {
  return min(lowest(~window), WINDOW);
}

export function takeRoot(takenAt: usize, slot: u32): void {
  taken = takenAt;
  firstFree = slot;
  take(slot);
}

/**
 * Takes a slot for each of some letters, and returns the first base at which all were free. The window at
 * `base + letter` shows which of the next 56 bases that letter rules out, so an OR of the windows tries them all at once.
 */
export function takeChildren(letters: u64): u32 {
  firstFree = max(firstFree, slotEnd - LOOK_BACK);
  firstFree += toFirstFree(takenFrom(firstFree));
  let base = firstFree - lowest(letters);
  let skipped = WINDOW;
  while (skipped === WINDOW) {
    let clashes: u64 = 0;
    for (let rest = letters; rest; rest = withoutLowest(rest)) clashes |= takenFrom(base + lowest(rest));
    skipped = toFirstFree(clashes);
    base += skipped;
  }
  for (let rest = letters; rest; rest = withoutLowest(rest)) take(base + lowest(rest));
  return base;
}
