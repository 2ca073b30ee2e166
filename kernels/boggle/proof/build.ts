// Builds the tree of a class from its terms, a bucket at a time, while that bucket is in the cache.
// In rising order, the terms of any branch lie together, and its children come in the order in which it keeps them.

import { bitOf, VECTOR_BYTES } from "../../bits.js";
import { item } from "../../table.js";
import { mergeSums } from "./merge.js";
import { MAX_DIGIT, MAX_WEIGHT, PROOF_CELLS } from "./proof.boundary.js";
import { SORT_OVERRUN, sortTerms } from "./sort.js";
import { BUCKET_RANKS, BUCKETS, bucketRank, DIGIT_BITS, TERM_BYTES, WEIGHT_BITS } from "./terms.js";
import {
  BRANCH_BYTES,
  Branch,
  boundOf,
  branchOf,
  CHAIN_RANKS,
  chainChoice,
  chainSum,
  hasRoomFor,
  heapTop,
  isChain,
  isSpoilt,
  MAX_BOUND,
  MOST_CHILDREN_BYTES,
  parentOf,
  roomLeft,
  setOf,
  spoil,
  take,
} from "./tree.js";

const WEIGHT_MASK: u32 = (1 << WEIGHT_BITS) - 1;
/** It is above every term, and shares a key with none. */
const NO_TERM: u64 = u64.MAX_VALUE;

/** The room of a sum that is still open: its choices, and then the sums of all those. */
const SUM_BYTES: u32 = (PROOF_CELLS + 1) * MOST_CHILDREN_BYTES;
const pending = memory.data((PROOF_CELLS - BUCKET_RANKS + 1) * SUM_BYTES, 16);
/** The next term to be put in the tree. The last is followed by NO_TERM. */
let cursor: usize = 0;

/** Makes one term of those with one key, as far as its weight has room. Returns the end of the terms. */
function addUp(terms: usize, end: usize): usize {
  let last = terms - TERM_BYTES;
  let before = NO_TERM;
  let total: u32 = 0;
  for (let at = terms; at < end; at += TERM_BYTES) {
    const term = load<u64>(at);
    const isJoined = u32((term ^ before) <= WEIGHT_MASK) & u32(total <= WEIGHT_MASK - MAX_WEIGHT);
    total = (total & -isJoined) + weightOf(term);
    last += (isJoined ^ 1) * TERM_BYTES;
    store<u64>(last, (term & ~u64(WEIGHT_MASK)) | total);
    before = term;
  }
  return last + TERM_BYTES;
}

function weightOf(term: u64): u32 {
  return u32(term) & WEIGHT_MASK;
}

/** The bits of a term that lie below a rank. */
function bitsBelow(rank: u32): u64 {
  return (u64(1) << u64(WEIGHT_BITS + rank * DIGIT_BITS)) - 1;
}

/** Moves the links of some choices on, as their sums move. A chain has no link. */
function relinked(choices: v128, by: usize): v128 {
  return i64x2.add(choices, v128.andnot(i64x2.splat(u64(by) << 32), i32x4.shr_s(choices, 31)));
}

/**
 * Moves a finished sum's choices to the heap, and their sums just after them, since the search reads them together. Few
 * have more than four of the one or eight of the other, which are copied without a test.
 */
function close(room: usize, choicesEnd: usize, sumsEnd: usize, ranks: u32, bound: u32): Branch {
  if (!inline.always(hasRoomFor(sumsEnd - room))) return 0;
  const sums = room + MOST_CHILDREN_BYTES;
  const to = take(choicesEnd - room);
  const sumsTo = take(sumsEnd - sums);
  let at: usize = 0;
  do {
    v128.store(to + at, relinked(v128.load(room + at), sumsTo - sums));
    v128.store(to + at, relinked(v128.load(room + at, VECTOR_BYTES), sumsTo - sums), VECTOR_BYTES);
    at += 2 * VECTOR_BYTES;
  } while (room + at < choicesEnd);
  at = 0;
  do {
    v128.store(sumsTo + at, v128.load(sums + at));
    v128.store(sumsTo + at, v128.load(sums + at, VECTOR_BYTES), VECTOR_BYTES);
    v128.store(sumsTo + at, v128.load(sums + at, 2 * VECTOR_BYTES), 2 * VECTOR_BYTES);
    v128.store(sumsTo + at, v128.load(sums + at, 3 * VECTOR_BYTES), 3 * VECTOR_BYTES);
    at += 4 * VECTOR_BYTES;
  } while (sums + at < sumsEnd);
  return branchOf(ranks, bound, to);
}

/** The choice of the next terms, which start at a rank. Its sums go to an address, and `room` is for the sums under it. */
function buildChoice(rank: u32, sums: usize, room: usize): Branch {
  let term = load<u64>(cursor);
  const below = bitsBelow(rank);
  const bits = bitsBelow(rank + 1);
  const last = term | bits;
  if (rank <= CHAIN_RANKS && load<u64>(cursor, TERM_BYTES) > last) {
    cursor += TERM_BYTES;
    return inline.always(chainChoice(u32((term & bits) >> WEIGHT_BITS), rank, weightOf(term)));
  }
  let end = sums;
  let digits: u32 = 0;
  let bound: u32 = 0;
  do {
    const key = (term & below) >> WEIGHT_BITS;
    let sum: Branch;
    if (key < bitOf(CHAIN_RANKS * DIGIT_BITS) && load<u64>(cursor, TERM_BYTES) > (term | below)) {
      cursor += TERM_BYTES;
      sum = inline.always(chainSum(u32(key), weightOf(term)));
    } else sum = buildSum(below, room);
    store<Branch>(end, sum);
    end += BRANCH_BYTES;
    digits |= bitOf(u32(term >> u64(WEIGHT_BITS + rank * DIGIT_BITS)) & MAX_DIGIT);
    bound = max(bound, boundOf(sum));
    term = load<u64>(cursor);
  } while (term <= last);
  return branchOf(digits, bound, sums);
}

/** The sum of the next terms, which differ only in some low bits. */
function buildSum(bits: u64, room: usize): Branch {
  let term = load<u64>(cursor);
  const last = term | bits;
  let choicesEnd = room;
  let sumsEnd = room + MOST_CHILDREN_BYTES;
  let ranks: u32 = 0;
  let bound: u32 = 0;
  do {
    const key = (term & bits) >> WEIGHT_BITS;
    if (key === 0) {
      cursor += TERM_BYTES;
      bound += weightOf(term);
    } else {
      const rank = u32(63 - clz(key)) / DIGIT_BITS;
      const choice = inline.always(buildChoice(rank, sumsEnd, room + SUM_BYTES));
      store<Branch>(choicesEnd, choice);
      choicesEnd += BRANCH_BYTES;
      sumsEnd += select<u32>(0, popcnt(setOf(choice)) * BRANCH_BYTES, isChain(choice));
      ranks |= bitOf(rank);
      bound += boundOf(choice);
    }
    term = load<u64>(cursor);
  } while (term <= last);
  if (bound > MAX_BOUND) spoil();
  return inline.always(close(room, choicesEnd, sumsEnd, ranks, bound));
}

/** The tree of one bucket, which is sorted where it lies, with the end of the heap as spare room. */
function buildBucket(bucket: u32, terms: usize, end: usize, sortTable: usize): Branch {
  if (end - terms + SORT_OVERRUN > roomLeft()) {
    spoil();
    return 0;
  }
  const spare = heapTop + roomLeft() - SORT_OVERRUN - (end - terms);
  sortTerms(terms, end - terms, WEIGHT_BITS + bucketRank() * DIGIT_BITS, spare, terms, sortTable);
  const last = addUp(terms, end);
  const after = load<u64>(last);
  store<u64>(last, NO_TERM);
  cursor = terms;
  let sum = buildSum(bitsBelow(bucketRank()), pending);
  store<u64>(last, after);
  for (let at: u32 = 0; at < BUCKET_RANKS; at++) {
    const digit = (bucket >> (at * DIGIT_BITS)) & MAX_DIGIT;
    if (digit) sum = parentOf(parentOf(sum, bitOf(digit), boundOf(sum)), bitOf(bucketRank() + at), boundOf(sum));
  }
  return sum;
}

/** The tree of all the buckets, unless it is spoilt. */
export function buildTree(buckets: usize, sortTable: usize): Branch {
  let tree: Branch = 0;
  for (let bucket: u32 = 0; bucket < BUCKETS && !isSpoilt; bucket++) {
    const start = item<usize>(buckets, BUCKETS + bucket);
    const end = item<usize>(buckets, bucket);
    if (end === start) continue;
    const sum = buildBucket(bucket, start, end, sortTable);
    if (!isSpoilt) tree = mergeSums(tree, sum);
  }
  return tree;
}
