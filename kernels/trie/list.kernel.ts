// Passes over a whole word list, in place and 16 bytes a step. list.boundary.ts gives the form of a list.

import { BEFORE_A, CASE_BIT, CR, LF } from "../ascii.boundary.js";
import {
  ALL_LANES,
  lanesAfter,
  lanesEqual,
  lanesOf,
  lowest,
  membersBelow,
  VECTOR_BYTES,
  withoutLowest,
} from "../bits.js";
import { MAX_WORD_LETTERS } from "../limits.boundary.js";
import { NOT_BARE, WANTED_BYTES } from "./list.boundary.js";

const CODE_OF_Z: i8 = 26;
/** So many whole vectors inside one word mean that it may be past the limit, with the parts at its two ends. */
const LONG_RUN: u32 = MAX_WORD_LETTERS / VECTOR_BYTES - 2;

/** The line ends that `encodeBare` saw. */
export let lineEnds: u32 = 0;
/** Whether it saw a small letter, and a capital. */
export let hasSmall: bool = false;
export let hasCapital: bool = false;
/** The words that `keepWords` kept. */
export let kept: u32 = 0;

/** ASCII letters of either case as the codes 1-26, and any other byte as 0. */
function codesOf(bytes: v128): v128 {
  const codes = i8x16.sub(v128.or(bytes, i8x16.splat(i8(CASE_BIT))), i8x16.splat(i8(BEFORE_A)));
  return v128.and(codes, i8x16.le_u(codes, i8x16.splat(CODE_OF_Z)));
}

/** Codes text of ASCII letters and line ends. Returns its words, or NOT_BARE for any other byte or a very long word. */
export function encodeBare(from: usize, to: usize): i32 {
  let words: u32 = 0;
  let ends: u32 = 0;
  let lastLetters: u32 = 0;
  let lastReturns: u32 = 0;
  let run: u32 = 0;
  let small: u32 = 0;
  let capitals: u32 = 0;
  for (let at = from; at < to; at += VECTOR_BYTES) {
    const bytes = v128.load(at);
    const codes = codesOf(bytes);
    v128.store(at, codes);
    const letters = lanesOf(i8x16.gt_s(codes, i8x16.splat(0)));
    const smallHere = lanesOf(i8x16.gt_s(bytes, i8x16.splat(i8(BEFORE_A))));
    small |= smallHere;
    capitals |= letters & ~smallHere;
    const feeds = lanesEqual(bytes, LF);
    const returns = lanesEqual(bytes, CR);
    // A word starts at a letter that follows none, and the LF of a CRLF ends no further line.
    words += popcnt(letters & ~lanesAfter(letters, lastLetters));
    ends += popcnt(returns | (feeds & ~lanesAfter(returns, lastReturns)));
    lastLetters = letters;
    lastReturns = returns;
    run = letters === ALL_LANES ? run + 1 : 0;
    const inText = to - at < VECTOR_BYTES ? membersBelow(to - at) : ALL_LANES;
    if (run === LONG_RUN || (letters | feeds | returns) !== inText) return NOT_BARE;
  }
  lineEnds = ends;
  hasSmall = small !== 0;
  hasCapital = capitals !== 0;
  return words;
}

/** Looks 16 codes up in the 16 entries of a table that start at `part`. A swizzle gives 0 for the codes outside them. */
function lookUp(entries: v128, part: u32, codes: v128): v128 {
  return i8x16.swizzle(entries, i8x16.sub(codes, i8x16.splat(i8(part))));
}

function hasWantedFrom(wanted: usize, firstPart: u32): bool {
  for (let part = firstPart; part < WANTED_BYTES; part += VECTOR_BYTES) {
    if (v128.any_true(v128.load(wanted + part))) return true;
  }
  return false;
}

/** Moves the word whose zero is at `stop` down to `end`. Returns the new end. */
function keepWord(stop: usize, end: usize): usize {
  let start = stop;
  while (start > end && load<u8>(start - 1)) start--;
  let next = end;
  for (; start <= stop; start++) store<u8>(next++, load<u8>(start));
  kept++;
  return next;
}

/**
 * Keeps the words whose codes are all WANTED in the table `wanted`. Returns the new end.
 *
 * One addition judges every word in a vector. A 1 added at a word's first lane carries through its wanted letters, and
 * reaches the zero after it only if all of them are wanted. With the first lane on the left, and x not wanted:
 *
 *   text     c a t . a x e .
 *   wanted   1 1 1 0 1 0 1 0
 *   starts   1 0 0 0 1 0 0 0
 *   sum      0 0 0 1 0 1 1 0   the zero after "cat" is reached, and the one after "axe" is not
 */
export function keepWords(from: usize, to: usize, wanted: usize): usize {
  const first = v128.load(wanted);
  const second = v128.load(wanted, VECTOR_BYTES);
  const hasMore = hasWantedFrom(wanted, 2 * VECTOR_BYTES);
  let end = from;
  let carry: u32 = 0;
  let lastZeros = ALL_LANES;
  for (let at = from; at < to; at += VECTOR_BYTES) {
    const codes = v128.load(at);
    let entries = v128.or(i8x16.swizzle(first, codes), lookUp(second, VECTOR_BYTES, codes));
    for (let part: u32 = 2 * VECTOR_BYTES; hasMore && part < WANTED_BYTES; part += VECTOR_BYTES) {
      entries = v128.or(entries, lookUp(v128.load(wanted + part), part, codes));
    }
    const good = lanesOf(entries);
    const zeros = lanesEqual(codes, 0);
    const sum = good + (good & lanesAfter(zeros, lastZeros)) + carry;
    carry = u32(sum > ALL_LANES);
    lastZeros = zeros;
    for (let stops = sum & zeros; stops; stops = withoutLowest(stops)) end = keepWord(at + lowest(stops), end);
  }
  return end;
}
