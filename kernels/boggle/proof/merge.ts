// Merges two trees into one. What only one of them has is shared, not copied, so the work follows their overlap.
// The bound can only fall: two choices for one cell can no longer each take their own best digit.

import { withoutLowest } from "../../bits.js";
import {
  BRANCH_BYTES,
  Branch,
  boundOf,
  branchOf,
  childAt,
  choiceInChain,
  hasRoomFor,
  isChain,
  linkOf,
  MAX_BOUND,
  parentOf,
  setOf,
  spoil,
  sumInChain,
  take,
} from "./tree.js";

/** Room for the only child of each of two chains, so that they can be read as any other children are. */
const opened = memory.data(3 * BRANCH_BYTES, 8);

function childrenOfSum(sum: Branch, slot: usize): usize {
  store<Branch>(slot, inline.always(choiceInChain(sum)));
  return select<usize>(slot, linkOf(sum), isChain(sum));
}

function childrenOfChoice(choice: Branch, slot: usize): usize {
  store<Branch>(slot, inline.always(sumInChain(choice)));
  return select<usize>(slot, linkOf(choice), isChain(choice));
}

/** Copies the children of two branches to the heap, in order. Where both have one, it is the first's. */
function unite(first: usize, firstSet: u32, second: usize, secondSet: u32): usize {
  let rest = firstSet | secondSet;
  const united = take(popcnt(rest) * BRANCH_BYTES);
  let to = united;
  let fromFirst = first;
  let fromSecond = second;
  do {
    const bit = rest & -rest;
    const isInFirst = (firstSet & bit) !== 0;
    store<Branch>(to, load<Branch>(select<usize>(fromFirst, fromSecond, isInFirst)));
    fromFirst += u32(isInFirst) * BRANCH_BYTES;
    fromSecond += u32((secondSet & bit) !== 0) * BRANCH_BYTES;
    to += BRANCH_BYTES;
    rest ^= bit;
  } while (rest);
  return united;
}

/** A sum with more weight that needs no cell. A chain's bound is its term's weight, so it cannot stay a chain. */
function withBound(sum: Branch, bound: u32): Branch {
  if (isChain(sum) && setOf(sum)) return inline.always(parentOf(inline.always(choiceInChain(sum)), setOf(sum), bound));
  return branchOf(setOf(sum), bound, linkOf(sum));
}

export function mergeSums(a: Branch, b: Branch): Branch {
  const aSet = setOf(a);
  const bSet = setOf(b);
  let bound = boundOf(a) + boundOf(b);
  if (bound > MAX_BOUND) spoil();
  if (aSet === 0 || bSet === 0) return inline.always(withBound(select<Branch>(a, b, aSet !== 0), bound));
  if (!inline.always(hasRoomFor(0))) return 0;
  const bChildren = inline.always(childrenOfSum(b, opened + BRANCH_BYTES));
  const children = inline.always(unite(inline.always(childrenOfSum(a, opened)), aSet, bChildren, bSet));
  for (let both = aSet & bSet; both; both = withoutLowest(both)) {
    const at = childAt(children, aSet | bSet, both & -both);
    const first = load<Branch>(at);
    const second = load<Branch>(childAt(bChildren, bSet, both & -both));
    const merged = inline.always(mergeChoices(first, second));
    store<Branch>(at, merged);
    bound -= boundOf(first) + boundOf(second) - boundOf(merged);
  }
  return branchOf(aSet | bSet, bound, children);
}

function mergeChoices(a: Branch, b: Branch): Branch {
  if (!inline.always(hasRoomFor(0))) return 0;
  const aSet = setOf(a);
  const bSet = setOf(b);
  const bChildren = inline.always(childrenOfChoice(b, opened + BRANCH_BYTES));
  const children = inline.always(unite(inline.always(childrenOfChoice(a, opened)), aSet, bChildren, bSet));
  let bound = max(boundOf(a), boundOf(b));
  for (let both = aSet & bSet; both; both = withoutLowest(both)) {
    const at = childAt(children, aSet | bSet, both & -both);
    const merged = mergeSums(load<Branch>(at), load<Branch>(childAt(bChildren, bSet, both & -both)));
    store<Branch>(at, merged);
    bound = max(bound, boundOf(merged));
  }
  return branchOf(aSet | bSet, bound, children);
}
