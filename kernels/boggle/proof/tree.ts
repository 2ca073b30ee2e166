// The tree of bounds, and the heap that holds it.
//
// Two kinds of branch take turns. A sum has a choice for each rank at which some of its terms start, and its bound is
// the total of theirs, plus the weight of the terms that need no more cells. A choice has a sum for each digit of its
// cell, and its bound is the greatest of theirs, since a cell holds one letter. Either is a u64:
//   bits 0-15    the set of its children: ranks for a sum, and digits for a choice
//   bits 16-31   its bound
//   bits 32-63   the address of its children, in rising order; or, with the top bit set, the rest of a chain's key
//
// A chain is a branch with one term. Most branches are chains, and they take no memory: the only child is worked out.

import { bitOf, highHalf, joinHalves, lowest, membersBelow } from "../../bits.js";
import { PROOF_CELLS } from "./proof.boundary.js";
import { DIGIT_BITS } from "./terms.js";

export type Branch = u64;
export const BRANCH_BYTES: u32 = sizeof<Branch>();
export const MOST_CHILDREN_BYTES: u32 = PROOF_CELLS * BRANCH_BYTES;
export const MAX_BOUND: u32 = 0xffff;
/** A chain holds the digits of the ranks below this. */
export const CHAIN_RANKS: u32 = 7;
const SET_MASK: u32 = 0xffff;
const BOUND_SHIFT: u32 = 16;
const CHAIN: u32 = 0x80000000;

export function branchOf(children: u32, bound: u32, link: usize): Branch {
  return joinHalves(children | (bound << BOUND_SHIFT), link);
}

export function setOf(branch: Branch): u32 {
  return u32(branch) & SET_MASK;
}

export function boundOf(branch: Branch): u32 {
  return u32(branch) >> BOUND_SHIFT;
}

/** The bound of the branch at an address. */
export function boundAt(at: usize): u32 {
  return load<u16>(at, BOUND_SHIFT / 8);
}

export function linkOf(branch: Branch): usize {
  return highHalf(branch);
}

export function isChain(branch: Branch): bool {
  return i64(branch) < 0;
}

/** The sum of one term. Its set is the rank of the key's highest digit; a key of 0 shifts the bit out. */
export function chainSum(key: u32, weight: u32): Branch {
  return branchOf(bitOf(CHAIN_RANKS) >> (clz(key) / DIGIT_BITS), weight, CHAIN | key);
}

/** The choice of one term, whose key's highest digit is at a rank of CHAIN_RANKS at most. */
export function chainChoice(key: u32, rank: u32, weight: u32): Branch {
  const shift = rank * DIGIT_BITS;
  return branchOf(bitOf(key >> shift), weight, CHAIN | (key & membersBelow(shift)));
}

export function choiceInChain(sum: Branch): Branch {
  return chainChoice(linkOf(sum) ^ CHAIN, lowest(setOf(sum)), boundOf(sum));
}

export function sumInChain(choice: Branch): Branch {
  return chainSum(linkOf(choice) ^ CHAIN, boundOf(choice));
}

/** Where the child for a member, which is given as its bit, lies among the children of a set. */
export function childAt(children: usize, set: u32, bit: u32): usize {
  return children + popcnt(set & (bit - 1)) * BRANCH_BYTES;
}

export function choiceIn(sum: Branch, rankBit: u32): Branch {
  return isChain(sum) ? inline.always(choiceInChain(sum)) : load<Branch>(childAt(linkOf(sum), setOf(sum), rankBit));
}

export function sumIn(choice: Branch, digitBit: u32): Branch {
  return isChain(choice)
    ? inline.always(sumInChain(choice))
    : load<Branch>(childAt(linkOf(choice), setOf(choice), digitBit));
}

// The heap is a stack: the search gives back all that a cell's digit took before it tries the next.

export let heapTop: usize = 0;
let heapLimit: usize = 0;
/** Set once the heap has run out, or a bound has passed MAX_BOUND. What was built since then is of no use. */
export let isSpoilt: bool = false;

export function setHeap(top: usize, end: usize): void {
  heapTop = top;
  heapLimit = end;
  isSpoilt = false;
}

export function spoil(): void {
  isSpoilt = true;
}

export function roomLeft(): usize {
  return heapLimit - heapTop;
}

/** Whether so many bytes would still fit, and some branches' children after them. If not, the tree is spoilt. */
export function hasRoomFor(bytes: usize): bool {
  if (bytes + 2 * MOST_CHILDREN_BYTES <= roomLeft()) return true;
  isSpoilt = true;
  return false;
}

export function take(bytes: usize): usize {
  const start = heapTop;
  heapTop = start + bytes;
  return start;
}

/** Adds a sum to the list at the top of the heap if it has a choice, and returns its bound. A full heap stays full. */
export function push(sum: Branch): i32 {
  store<Branch>(heapTop, sum);
  heapTop = min(heapTop + u32(setOf(sum) !== 0) * BRANCH_BYTES, heapLimit - BRANCH_BYTES);
  return boundOf(sum);
}

/** A branch with one child, which is given as its bit. */
export function parentOf(child: Branch, bit: u32, bound: u32): Branch {
  if (!inline.always(hasRoomFor(0))) return 0;
  store<Branch>(heapTop, child);
  return branchOf(bit, bound, take(BRANCH_BYTES));
}
