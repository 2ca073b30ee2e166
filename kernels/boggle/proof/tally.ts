// A tally stands for several choices of one cell that have not been merged. It holds each digit's total bound in them,
// and in a tree it takes the place of a choice, with the lowest bit of its link set:
//   + 0    u16 a digit: a bound of the digit's sums together
//   + 32   the set of the digits whose sums have been made one    + 34   the greatest bound of one of its choices
//   + 36   the end of its choices                                 + 40   the address of those sums, by digit
//   + 48   its choices, which may be tallies too

import { BYTE_BITS, bitOf, lanesOf, membersBelow, VECTOR_BYTES } from "../../bits.js";
import { item, setItem } from "../../table.js";
import {
  BRANCH_BYTES,
  Branch,
  boundOf,
  branchOf,
  isChain,
  linkOf,
  MOST_CHILDREN_BYTES,
  push,
  setOf,
  sumIn,
  take,
} from "./tree.js";

const TALLY: u32 = 1;
const JOINED: usize = 32;
const LARGEST: usize = 34;
const CHOICES_END: usize = 36;
const SUMS: usize = 40;
export const CHOICES: usize = 48;

const BYTE_SETS: u32 = 1 << BYTE_BITS;
/** For each set of eight digits, the swizzle that takes the bounds of their sums to the digits' own lanes. */
const spreads = memory.data(BYTE_SETS * VECTOR_BYTES, 16);

export function writeSpreads(): void {
  for (let set: u32 = 0; set < BYTE_SETS; set++) {
    for (let digit: u32 = 0; digit < BYTE_BITS; digit++) {
      const bytes = 0x0100 + 0x0202 * popcnt(set & membersBelow(digit));
      setItem<u16>(spreads + set * VECTOR_BYTES, digit, u16(set & bitOf(digit) ? bytes : 0x8080));
    }
  }
}

function isTally(choice: Branch): bool {
  return (u32(!isChain(choice)) & linkOf(choice) & TALLY) !== 0;
}

export function tallyOf(choice: Branch): usize {
  return linkOf(choice) ^ TALLY;
}

/** No merge could take the tally's bound under this. */
export function largestIn(tally: usize): i32 {
  return load<u16>(tally, LARGEST);
}

export function totalIn(tally: usize, digit: u32): i32 {
  return item<u16>(tally, digit);
}

export function greatestIn(tally: usize): i32 {
  let most = i16x8.max_u(v128.load(tally), v128.load(tally, VECTOR_BYTES));
  most = i16x8.max_u(most, v128.shuffle<u64>(most, most, 1, 0));
  most = i16x8.max_u(most, v128.shuffle<u32>(most, most, 1, 0, 3, 2));
  return i32(max(i16x8.extract_lane_u(most, 0), i16x8.extract_lane_u(most, 1)));
}

/** The digits whose totals are at least a number. */
export function digitsFrom(tally: usize, least: i32): u32 {
  const floor = i16x8.splat(i16(least));
  const low = i16x8.ge_u(v128.load(tally), floor);
  return lanesOf(i8x16.narrow_i16x8_s(low, i16x8.ge_u(v128.load(tally, VECTOR_BYTES), floor)));
}

export function choiceOf(tally: usize): Branch {
  return branchOf(inline.always(digitsFrom(tally, 1)), inline.always(greatestIn(tally)), tally | TALLY);
}

/** The bounds of the sums at an address, in the lanes of a set of eight digits. It reads eight sums, and takes no branch. */
function spread(sums: usize, set: u32): v128 {
  const low = v128.shuffle<u32>(v128.load(sums), v128.load(sums, VECTOR_BYTES), 0, 2, 4, 6);
  const high = v128.shuffle<u32>(v128.load(sums, 2 * VECTOR_BYTES), v128.load(sums, 3 * VECTOR_BYTES), 0, 2, 4, 6);
  const bounds = i16x8.narrow_i32x4_u(i32x4.shr_u(low, 16), i32x4.shr_u(high, 16));
  return i8x16.swizzle(bounds, v128.load(set * VECTOR_BYTES, spreads));
}

/** Fills in a tally whose choices have been written. Returns the total of their bounds. */
export function addChoices(tally: usize, end: usize): i32 {
  let low = i16x8.splat(0);
  let high = i16x8.splat(0);
  let apart: u32 = 0;
  let largest: u32 = 0;
  let at = tally + CHOICES;
  do {
    const choice = load<Branch>(at);
    apart += boundOf(choice);
    largest = max(largest, boundOf(choice));
    if (isTally(choice)) {
      low = i16x8.add(low, v128.load(tallyOf(choice)));
      high = i16x8.add(high, v128.load(tallyOf(choice), VECTOR_BYTES));
    } else {
      // A chain's bound is that of its only digit.
      const sums = select<usize>(at, linkOf(choice), isChain(choice));
      const lowSet = setOf(choice) % BYTE_SETS;
      low = i16x8.add(low, inline.always(spread(sums, lowSet)));
      high = i16x8.add(high, inline.always(spread(sums + popcnt(lowSet) * BRANCH_BYTES, setOf(choice) / BYTE_SETS)));
    }
    at += BRANCH_BYTES;
  } while (at < end);
  v128.store(tally, low);
  v128.store(tally, high, VECTOR_BYTES);
  store<u16>(tally, 0, JOINED);
  store<u16>(tally, largest, LARGEST);
  store<usize>(tally, end, CHOICES_END);
  return apart;
}

/** Keeps a sum that stands for all those of a digit, and has a lower bound than they. */
export function keepSum(tally: usize, digit: u32, sum: Branch): void {
  const joined = u32(load<u16>(tally, JOINED));
  if (joined === 0) store<usize>(tally, take(MOST_CHILDREN_BYTES), SUMS);
  store<u16>(tally, joined | bitOf(digit), JOINED);
  setItem<Branch>(load<usize>(tally, SUMS), digit, sum);
  setItem<u16>(tally, digit, u16(boundOf(sum)));
}

/** A choice that lacks the digit gives an empty sum. */
export function sumOrNone(choice: Branch, digit: u32): Branch {
  return inline.always(sumIn(choice, bitOf(digit))) & -u64((setOf(choice) >> digit) & 1);
}

export function boundOfDigit(choice: Branch, digit: u32): i32 {
  return isTally(choice) ? totalIn(tallyOf(choice), digit) : boundOf(sumOrNone(choice, digit));
}

/** Puts a digit's sums on the heap, and returns the total of their bounds. */
export function pushSums(choice: Branch, digit: u32): i32 {
  if (!isTally(choice)) return inline.always(push(inline.always(sumOrNone(choice, digit))));
  return setOf(choice) & bitOf(digit) ? pushTallied(tallyOf(choice), digit) : 0;
}

export function pushTallied(tally: usize, digit: u32): i32 {
  if (load<u16>(tally, JOINED) & bitOf(digit))
    return inline.always(push(item<Branch>(load<usize>(tally, SUMS), digit)));
  let total: i32 = 0;
  for (let at = tally + CHOICES, end = load<usize>(tally, CHOICES_END); at < end; at += BRANCH_BYTES)
    total += inline.always(pushSums(load<Branch>(at), digit));
  return total;
}
