// Counts the self-avoiding king's paths of a grid, without listing them. Cells are added row by row. All the ways to lay
// pieces of path that meet the frontier alike have the same future, so they are kept as one state with their count.
// frontier.ts has the states, and count.boundary.ts the areas.

import { lowest, membersBelow, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { ENTRY_COUNT, entryBytes, LIMB_BYTES } from "./count.boundary.js";
import { BARRED, isState, join, retire, WHOLE } from "./frontier.js";

/** 2^64 over the golden ratio. The top bits of a state times this depend on all of its slots. */
const HASH_FACTOR: u64 = 0x9e3779b97f4a7c15;
/** A step makes fewer than 2^30 additions, so it cannot overflow a limb that has that many bits free. */
const SPARE_BITS: u64 = 30;

let entries: usize = 0;
let limit: usize = 0;
let index: usize = 0;
let hashShift: u64 = 0;
let bucketMask: u32 = 0;
let total: usize = 0;
/** The size of an entry of the last step, and of this one, which may have a limb more. */
let sourceBytes: usize = 0;
let targetBytes: usize = 0;

/** The end of the entries written. It is past the limit if they did not fit. */
export let end: usize = 0;
/** Whether the next step needs a limb more. */
export let isNearlyFull: bool = false;

/** The index has 2^`indexBits` buckets, which must be more than the entries can be. */
export function setTarget(
  entriesAt: usize,
  limitAt: usize,
  limbs: u32,
  indexAt: usize,
  indexBits: u32,
  totalAt: usize,
): void {
  entries = entriesAt;
  end = entriesAt;
  limit = limitAt;
  targetBytes = entryBytes(limbs);
  index = indexAt;
  hashShift = 64 - indexBits;
  bucketMask = membersBelow(indexBits);
  total = totalAt;
}

function addCount(target: usize, source: usize): void {
  let carry: u64 = 0;
  for (let limb: usize = ENTRY_COUNT; limb < targetBytes; limb += LIMB_BYTES) {
    const added = (limb < sourceBytes ? load<u64>(source + limb) : 0) + carry;
    const sum = load<u64>(target + limb) + added;
    // An unsigned sum has wrapped if it is less than what was added.
    carry = u64(added < carry) | u64(sum < added);
    store<u64>(target + limb, sum);
  }
  assert(carry === 0, "a count fits its limbs");
}

function addEntry(state: u64, source: usize): void {
  store<u64>(end, state);
  store<u64>(end + targetBytes - LIMB_BYTES, 0);
  for (let limb: usize = ENTRY_COUNT; limb < sourceBytes; limb += LIMB_BYTES) {
    store<u64>(end + limb, load<u64>(source + limb));
  }
  end += targetBytes;
}

/** Adds a source's count to the entry of a state, which it makes if there is none. */
function addToState(state: u64, source: usize): void {
  let bucket = u32((state * HASH_FACTOR) >> hashShift);
  for (let entry = item<u32>(index, bucket); entry; entry = item<u32>(index, bucket)) {
    if (load<u64>(entry) === state) {
      inline.always(addCount(entry, source));
      return;
    }
    bucket = (bucket + 1) & bucketMask;
  }
  setItem<u32>(index, bucket, end);
  addEntry(state, source);
}

/** Takes one choice of edges to its end: the slot `leaving` retires, and the count goes where the result belongs. */
function record(joined: u64, leaving: u64, source: usize): void {
  const state = isState(joined) ? inline.always(retire(joined, leaving)) : joined;
  if (isState(state)) inline.always(addToState(state, source));
  else if (state === WHOLE) inline.always(addCount(total, source));
}

/** The new cell in `slot` is joined to none, one or two of the slots in the set `earlier`. */
function tryEdges(source: usize, slot: u32, earlier: u32, leaving: u32): void {
  const state = load<u64>(source);
  record(state, leaving, source);
  for (let first = earlier; first; first = withoutLowest(first)) {
    const once = join(state, slot, lowest(first));
    if (once === BARRED) continue;
    record(once, leaving, source);
    for (let second = withoutLowest(first); second; second = withoutLowest(second)) {
      const twice = join(once, slot, lowest(second));
      if (twice !== BARRED) record(twice, leaving, source);
    }
  }
}

function hasLargeCount(): bool {
  let topLimbs: u64 = 0;
  for (let entry = entries; entry < end; entry += targetBytes) topLimbs |= load<u64>(entry + targetBytes - LIMB_BYTES);
  return clz(topLimbs) < SPARE_BITS;
}

/** Adds one cell to each entry of the last step. Those have `limbs` limbs. */
export function step(from: usize, to: usize, limbs: u32, slot: u32, earlier: u32, leaving: u32): void {
  sourceBytes = entryBytes(limbs);
  for (let source = from; source < to && end <= limit; source += sourceBytes) tryEdges(source, slot, earlier, leaving);
  isNearlyFull = hasLargeCount();
}
