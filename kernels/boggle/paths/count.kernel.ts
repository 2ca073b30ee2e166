// Counts the self-avoiding king's paths of a grid, without listing them. Cells are added row by row. The frontier is the
// cells that a later one can still join; a state says how the pieces of path laid so far meet it, and carries the number
// of ways to lay them.
//
//   state    u64, 4 bits for each slot of the frontier: UNUSED, DONE, TAIL, or PAIRED + the slot of the piece's other end
//   entry    a state, then its count as u64 limbs, the lowest first
//   index    u32 a bucket, all zero at the start of a step: the address of an entry
//
// A cell keeps one slot, its number modulo the frontier's size, so that a state has one form with no renumbering.

const UNUSED: u64 = 0;
const DONE: u64 = 1;
/** An open end whose piece's other end has left the frontier, and so is an end of the whole path. */
const TAIL: u64 = 2;
const PAIRED: u64 = 3;
const ONES: u64 = 0x1111111111111111;
/** Stand for a state: a choice that is not allowed, and one that completes the path. */
const BARRED: u64 = u64(-1);
const WHOLE: u64 = u64(-2);

let entries: usize = 0;
let limit: usize = 0;
let index: usize = 0;
let indexShift: u64 = 0;
let indexMask: u32 = 0;
let sourceBytes: usize = 0;
let entryBytes: usize = 0;
let total: usize = 0;

/** The end of the entries written. It passes the limit if they did not fit. */
export let end: usize = 0;
/** Whether some count has reached the top bits of its last limb, so that the next step needs one more. */
export let isNearlyFull: bool = false;

function slotOf(state: u64, slot: u64): u64 {
  return (state >> (slot << 2)) & 15;
}

function withSlot(state: u64, slot: u64, value: u64): u64 {
  return (state & ~(u64(15) << (slot << 2))) | (value << (slot << 2));
}

function openEnds(state: u64): u64 {
  return ((state >> 1) | (state >> 2) | (state >> 3)) & ONES;
}

function tails(state: u64): u64 {
  return popcnt((state >> 1) & ~state & ~(state >> 2) & ~(state >> 3) & ONES);
}

/** The state after an edge between two slots. */
function join(state: u64, a: u64, b: u64): u64 {
  const atA = slotOf(state, a);
  const atB = slotOf(state, b);
  if (atA === DONE || atB === DONE || atA === PAIRED + b) return BARRED;
  // The far end of each side: the cell itself if it was unused.
  const farA = atA === UNUSED ? PAIRED + a : atA;
  const farB = atB === UNUSED ? PAIRED + b : atB;
  let next = withSlot(withSlot(state, a, DONE), b, DONE);
  if (farA === TAIL && farB === TAIL) return openEnds(next) ? BARRED : WHOLE;
  if (farA !== TAIL) next = withSlot(next, farA - PAIRED, farB);
  if (farB !== TAIL) next = withSlot(next, farB - PAIRED, farA);
  return next;
}

/** The state after a cell leaves the frontier. An open end there becomes an end of the path. */
function retire(state: u64, slot: u64): u64 {
  const value = slotOf(state, slot);
  const next = withSlot(state, slot, UNUSED);
  if (value < TAIL) return next;
  if (value === TAIL) return openEnds(next) ? BARRED : WHOLE;
  return tails(next) === 2 ? BARRED : withSlot(next, value - PAIRED, TAIL);
}

function addCount(to: usize, source: usize): void {
  let carry: u64 = 0;
  for (let at: usize = 8; at < entryBytes; at += 8) {
    const added = (at < sourceBytes ? load<u64>(source + at) : 0) + carry;
    const sum = load<u64>(to + at) + added;
    carry = u64(added < carry) | u64(sum < added);
    store<u64>(to + at, sum);
  }
}

function record(joined: u64, leaving: u64, source: usize): void {
  const state = joined >= WHOLE ? joined : retire(joined, leaving);
  if (state >= WHOLE) {
    if (state === WHOLE) addCount(total, source);
    return;
  }
  let bucket = u32((state * 0x9e3779b97f4a7c15) >> indexShift);
  for (let entry = load<u32>(index + (bucket << 2)); entry; entry = load<u32>(index + (bucket << 2))) {
    if (load<u64>(entry) === state) {
      addCount(entry, source);
      return;
    }
    bucket = (bucket + 1) & indexMask;
  }
  store<u32>(index + (bucket << 2), end);
  store<u64>(end, state);
  store<u64>(end + entryBytes - 8, 0);
  for (let at: usize = 8; at < sourceBytes; at += 8) store<u64>(end + at, load<u64>(source + at));
  end += entryBytes;
}

/** `limitAt` leaves room for 12 more entries, and the index has more buckets than that makes. `totalAt` is an entry of zeros. */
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
  entryBytes = 8 + 8 * limbs;
  index = indexAt;
  indexShift = 64 - indexBits;
  indexMask = (u32(1) << indexBits) - 1;
  total = totalAt;
}

/** Adds the cell in `slot`, joined to none, one or two of the slots in the mask `earlier`; then `leaving` retires. */
export function step(from: usize, to: usize, limbs: u32, slot: u32, earlier: u32, leaving: u32): void {
  sourceBytes = 8 + 8 * limbs;
  for (let source = from; source < to && end <= limit; source += sourceBytes) {
    const state = load<u64>(source);
    record(state, leaving, source);
    for (let first = earlier; first; first &= first - 1) {
      const once = join(state, slot, ctz(first));
      if (once === BARRED) continue;
      record(once, leaving, source);
      for (let second = first & (first - 1); second; second &= second - 1) {
        const twice = join(once, slot, ctz(second));
        if (twice !== BARRED) record(twice, leaving, source);
      }
    }
  }
  // A step makes fewer than 2^30 additions, so that many bits are kept free.
  let tops: u64 = 0;
  for (let entry = entries; entry < end; entry += entryBytes) tops |= load<u64>(entry + entryBytes - 8);
  isNearlyFull = tops >> 34 !== 0;
}
