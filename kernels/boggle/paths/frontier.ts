// How the pieces of a path meet the frontier: the cells that a later cell can still join.
//
// A state is a u64 with 4 bits for each slot of the frontier. A cell keeps one slot, its number modulo the frontier's
// size, so that a state has one form and needs no renumbering. If a piece runs from the cell in slot 0 through that in
// slot 1 to that in slot 2, those slots hold PAIRED + 2, DONE and PAIRED + 0.

/** The cell has no edge. */
const UNUSED: u64 = 0;
/** It has both of its edges. */
const DONE: u64 = 1;
/** It is the open end of a piece whose other end has left the frontier, and so is an end of the whole path. */
const TAIL: u64 = 2;
/** From here up, it is one open end of a piece, and the value less PAIRED is the slot of the other. */
const PAIRED: u64 = 3;

/** These stand for a state, and are above every real one: a choice that is not allowed, and one that completes the path. */
export const BARRED: u64 = u64(-1);
export const WHOLE: u64 = u64(-2);

const SLOT_BITS: u64 = 4;
const SLOT_MASK: u64 = 15;
const LOWEST_BITS: u64 = 0x1111111111111111;

export function isState(state: u64): bool {
  return state < WHOLE;
}

function valueAt(state: u64, slot: u64): u64 {
  return (state >> (slot * SLOT_BITS)) & SLOT_MASK;
}

function withValue(state: u64, slot: u64, value: u64): u64 {
  return (state & ~(SLOT_MASK << (slot * SLOT_BITS))) | (value << (slot * SLOT_BITS));
}

/** A value of TAIL or more has some bit set besides its lowest. */
function hasOpenEnd(state: u64): bool {
  return (state & ~LOWEST_BITS) !== 0;
}

/** Counts the slots that hold 0b0010, all at once: each of their four bits is shifted to the lowest and tested there. */
function tailCount(state: u64): u64 {
  return popcnt(~state & (state >> 1) & ~(state >> 2) & ~(state >> 3) & LOWEST_BITS);
}

/** A path has both of its ends. It is whole, unless another piece is left that can never join it. */
function closed(state: u64): u64 {
  return hasOpenEnd(state) ? BARRED : WHOLE;
}

/** The state after an edge between two slots. */
export function join(state: u64, a: u64, b: u64): u64 {
  const atA = valueAt(state, a);
  const atB = valueAt(state, b);
  // No cell takes a third edge, and the two ends of one piece would make a loop.
  if (atA === DONE || atB === DONE || atA === PAIRED + b) return BARRED;
  // The far end of each side is the cell itself if it was unused. The two far ends now belong to one piece.
  const farA = atA === UNUSED ? PAIRED + a : atA;
  const farB = atB === UNUSED ? PAIRED + b : atB;
  let next = withValue(withValue(state, a, DONE), b, DONE);
  if (farA === TAIL && farB === TAIL) return closed(next);
  if (farA !== TAIL) next = withValue(next, farA - PAIRED, farB);
  if (farB !== TAIL) next = withValue(next, farB - PAIRED, farA);
  return next;
}

/** The state after a cell leaves the frontier. An open end there becomes an end of the path, which has only two. */
export function retire(state: u64, slot: u64): u64 {
  const value = valueAt(state, slot);
  const next = withValue(state, slot, UNUSED);
  if (value < TAIL) return next;
  if (value === TAIL) return closed(next);
  return tailCount(next) === 2 ? BARRED : withValue(next, value - PAIRED, TAIL);
}
