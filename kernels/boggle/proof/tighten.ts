// Makes one tree of several, with nearly the bound that a merge would give, for a small part of a merge's work. It
// follows only the digits that could be their cell's best, and only until the bound is low enough. The other digits stay
// in tallies, unmerged. What it finds is kept in the tree, so the search of the cells below does not find it again.
//
// Its bound may be higher than a merge's, which costs time and nothing else. It must never be lower.

import { bitOf, highHalf, joinHalves, lowest, withoutLowest } from "../../bits.js";
import { PROOF_CELLS } from "./proof.boundary.js";
import {
  addChoices,
  CHOICES,
  choiceOf,
  digitsFrom,
  greatestIn,
  keepSum,
  largestIn,
  pushTallied,
  tallyOf,
  totalIn,
} from "./tally.js";
import {
  BRANCH_BYTES,
  Branch,
  boundOf,
  branchOf,
  childAt,
  choiceInChain,
  hasRoomFor,
  heapTop,
  isChain,
  linkOf,
  setOf,
  take,
} from "./tree.js";

const CACHE_LINE: usize = 64;
/** Where a branch's link lies in it. */
const LINK: usize = 4;

/** A tally whose bound could drop by only this much is left as it is. */
let slight: i32 = 0;
/** The choices that have been tallied, as a measure of work. */
export let visits: u32 = 0;
/** WebAssembly has no prefetch, so a load stands for one. This keeps the compiler from leaving it out. */
const touched = memory.data(4, 4);

export function startTightening(slightDrop: i32): void {
  slight = slightDrop;
  visits = 0;
}

/**
 * Gives the chains of a list a child on the heap, so that all its sums are read alike, and starts to fetch the children
 * of the others. Returns the ranks at which a sum has a choice, and in the high half those at which several have.
 */
function openSums(list: usize, end: usize): u64 {
  let ranks: u32 = 0;
  let shared: u32 = 0;
  let touch: u32 = 0;
  for (let at = list, slot = take(end - list); at < end; at += BRANCH_BYTES, slot += BRANCH_BYTES) {
    const sum = load<Branch>(at);
    shared |= ranks & setOf(sum);
    ranks |= setOf(sum);
    store<Branch>(slot, inline.always(choiceInChain(sum)));
    const link = select<usize>(slot, linkOf(sum), isChain(sum));
    store<usize>(at, link, LINK);
    touch |= load<u32>(link) | load<u32>(link, CACHE_LINE);
  }
  store<u32>(touched, touch);
  return joinHalves(ranks, shared);
}

/** Copies the choices that some sums have at a rank, and moves their links past those. Returns the end of the copies. */
function takeChoices(list: usize, end: usize, rank: u32, copies: usize): usize {
  let to = copies;
  let at = list;
  do {
    const link = load<usize>(at, LINK);
    const step = ((load<u32>(at) >> rank) & 1) * BRANCH_BYTES;
    store<Branch>(to, load<Branch>(link));
    store<usize>(at, link + step, LINK);
    to += step;
    at += BRANCH_BYTES;
  } while (at < end);
  return to;
}

/** Lowers the totals that could be a tally's best. The greatest goes first, since it rules out most of the others. */
function tightenTally(tally: usize, floor: i32): void {
  let best = max(largestIn(tally), floor);
  let digits = digitsFrom(tally, best + 1);
  for (let digit = lowest(digitsFrom(tally, greatestIn(tally))); digits; digit = lowest(digits)) {
    digits ^= bitOf(digit);
    if (totalIn(tally, digit) <= best) continue;
    const list = heapTop;
    const total = pushTallied(tally, digit);
    if (heapTop - list > BRANCH_BYTES) {
      const sum = tighten(list, total, best);
      if (i32(boundOf(sum)) <= totalIn(tally, digit) && hasRoomFor(0)) keepSum(tally, digit, sum);
    }
    best = max(best, totalIn(tally, digit));
  }
}

/**
 * One sum for the list of sums at the top of the heap, unless the heap is spoilt. `total` is that of their bounds, and
 * of any weight that needs no cell. It stops once the bound is down to `floor`.
 */
export function tighten(list: usize, total: i32, floor: i32): Branch {
  const end = heapTop;
  if (!inline.always(hasRoomFor((PROOF_CELLS + 1) * (end - list + CHOICES)))) return 0;
  const sets = inline.always(openSums(list, end));
  const ranks = u32(sets);
  const children = take(popcnt(ranks) * BRANCH_BYTES);

  // 1. Apart, each choice counts its own best digit. Tallied, they count the one digit that is best for them all.
  let bound = total;
  let loose: u32 = 0;
  for (let rest = ranks, child = children; rest; rest = withoutLowest(rest), child += BRANCH_BYTES) {
    const rank = lowest(rest);
    const tally = heapTop;
    const choicesEnd = inline.always(takeChoices(list, end, rank, tally + CHOICES));
    let choice = load<Branch>(tally, CHOICES);
    if (highHalf(sets) & bitOf(rank)) {
      take(choicesEnd - tally);
      visits += (choicesEnd - tally - CHOICES) / BRANCH_BYTES;
      bound -= inline.always(addChoices(tally, choicesEnd));
      choice = inline.always(choiceOf(tally));
      bound += boundOf(choice);
      loose |= u32(i32(boundOf(choice)) - largestIn(tally) > slight) << rank;
    }
    store<Branch>(child, choice);
  }

  // 2. The same goes for the sums of that digit.
  for (; loose && bound > floor; loose = withoutLowest(loose)) {
    const child = childAt(children, ranks, loose & -loose);
    const before = load<Branch>(child);
    tightenTally(tallyOf(before), i32(boundOf(before)) - (bound - floor));
    const after = inline.always(greatestIn(tallyOf(before)));
    store<Branch>(child, branchOf(setOf(before), after, linkOf(before)));
    bound -= i32(boundOf(before)) - after;
  }
  return branchOf(ranks, bound, children);
}
