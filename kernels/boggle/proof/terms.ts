// Writes the terms, in buckets.
//
// A term is one way to lay one word. Its key has four bits for each rank: the digit that the word puts in that cell, or
// 0. The digits of the three highest ranks are the number of its bucket, and the term itself is a u64:
//   bits 0-10    its weight
//   bits 11-62   the rest of the key

import { item, setItem } from "../../table.js";
import { firstLike, startBatch } from "./alike.js";
import { cellCount, cellsOfRanks, digitsOfFaces, spellingOf, weightFor } from "./given.js";
import {
  NUMBER_BYTES,
  PATH_BYTES,
  pathsEndOf,
  pathsOf,
  patternAfter,
  patterns,
  patternsEnd,
  wordsEndOf,
  wordsOf,
} from "./patterns.js";
import { SPELLING_BYTES } from "./proof.boundary.js";

export const WEIGHT_BITS: u32 = 11;
export const TERM_BYTES: u32 = sizeof<u64>();
export const DIGIT_BITS: u32 = 4;
export const BUCKET_RANKS: u32 = 3;
export const BUCKETS: u32 = 1 << (BUCKET_RANKS * DIGIT_BITS);
/** The table has where each bucket ends, and then where each starts. */
export const BUCKET_TABLE_BYTES: u32 = 2 * BUCKETS * sizeof<u32>();

/** The lowest rank that is part of a bucket's number. */
export function bucketRank(): u32 {
  return max(cellCount, BUCKET_RANKS) - BUCKET_RANKS;
}

/** Turns each path into the swizzle that takes a word's digits to the even ranks, and then to the odd ones. */
function orderPaths(): void {
  const ranks = i8x16.shuffle(cellsOfRanks(), cellsOfRanks(), 0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15);
  const noCells = i8x16.lt_s(ranks, i8x16.splat(0));
  for (let pattern = patterns; pattern < patternsEnd; pattern = patternAfter(pattern)) {
    for (let at = pathsOf(pattern), end = pathsEndOf(pattern); at < end; at += PATH_BYTES) {
      v128.store(at, v128.or(i8x16.swizzle(v128.load(at), ranks), noCells));
    }
  }
}

/** Writes the digits of the patterns' words after the patterns. The words lie far apart, and so short a loop fetches many at once. */
function spellWords(): void {
  let spelled = patternsEnd;
  for (let pattern = patterns; pattern < patternsEnd; pattern = patternAfter(pattern)) {
    for (let words = wordsOf(pattern), end = wordsEndOf(pattern); words < end; words += NUMBER_BYTES) {
      v128.store(spelled, inline.always(digitsOfFaces(v128.load(spellingOf(load<u32>(words))))));
      spelled += SPELLING_BYTES;
    }
  }
}

/** Sixteen lanes of four bits each, as one number. */
export function keyOf(laid: v128): u64 {
  return u64(i64x2.extract_lane(laid, 0) | (i64x2.extract_lane(laid, 1) << DIGIT_BITS));
}

/**
 * Moves each bucket's entry on by its terms. With `isWriting`, the entries are addresses, and the terms go there. A word
 * that repeats a letter can have one key on two paths, and that is written once.
 */
function pass(buckets: usize, isWriting: bool): void {
  const shift = u64(bucketRank() * DIGIT_BITS);
  const rest = (u64(1) << shift) - 1;
  let spelled = patternsEnd;
  for (let pattern = patterns; pattern < patternsEnd; pattern = patternAfter(pattern)) {
    const paths = pathsOf(pattern);
    const count = u32(pathsEndOf(pattern) - paths) / PATH_BYTES;
    for (let words = wordsOf(pattern); words < wordsEndOf(pattern); words += NUMBER_BYTES) {
      const digits = v128.load(spelled);
      spelled += SPELLING_BYTES;
      const weight = u64(weightFor(load<u32>(words)));
      if (isWriting) startBatch(count);
      for (let index: u32 = 0; index < count; index++) {
        const key = keyOf(i8x16.swizzle(digits, v128.load(paths + index * PATH_BYTES)));
        if (isWriting && inline.always(firstLike(key, index)) !== index) continue;
        const bucket = u32(key >> shift);
        const to = item<usize>(buckets, bucket);
        setItem<usize>(buckets, bucket, to + TERM_BYTES);
        if (isWriting) store<u64>(to, ((key & rest) << WEIGHT_BITS) | weight);
      }
    }
  }
}

/** Writes the patterns' terms from an address on, and leaves in the table where each bucket lies. */
export function writeTerms(terms: usize, buckets: usize): void {
  orderPaths();
  spellWords();
  memory.fill(buckets, 0, BUCKET_TABLE_BYTES);
  inline.always(pass(buckets, false));
  for (let bucket: u32 = 0, start = terms; bucket < BUCKETS; bucket++) {
    const bytes = item<u32>(buckets, bucket);
    setItem<usize>(buckets, bucket, start);
    setItem<usize>(buckets, BUCKETS + bucket, start);
    start += bytes;
  }
  inline.always(pass(buckets, true));
}
