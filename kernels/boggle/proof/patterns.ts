// Finds the paths on which each word can lie.
//
// A word's pattern is the kinds of its faces. Words with one pattern fit the same paths, so those are traced once for
// them all: in a class of vowel cells and consonant cells, "cat", "dog" and "pen" are one search.
//
// A path is a vector with a byte for each cell: the step at which the path is there, or OFF_PATH.
// A pattern is a head of 16 bytes, and then its paths:
//   + 0   the address of its words' numbers      + 4   the end of those      + 8   the end of its paths
//   + 12  the next pattern

import { lanesEqual, lanesOf, lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { cellCount, cellsOfKind, kindOf, neighboursOf, spellingOf, usesOf, wordCount, wordLists } from "./given.js";
import { MAX_KINDS, MOST_COMPARED, NO_FACE, PROOF_CELLS } from "./proof.boundary.js";

export const PATH_BYTES: u32 = VECTOR_BYTES;
export const NUMBER_BYTES: u32 = sizeof<u32>();
const HEAD_BYTES: u32 = VECTOR_BYTES;
const WORDS_END: usize = 4;
const PATHS_END: usize = 8;
const NEXT: usize = 12;
/** Its top bit makes a swizzle give zero, and puts the cell in `lanesOf`. */
export const OFF_PATH: u32 = 0x80;
/** The share of the area that holds the paths which are being traced. */
const TRACING_SHARE: u32 = 8;
/** One path in so many is counted towards the uses of its cells. */
const SAMPLE_STEP: u32 = 13;

/** For each step, a u32 for each kind and one for the words that end: where the next such word goes. */
const STEP_BYTES: u32 = (MAX_KINDS + 1) * sizeof<u32>();
const cursors = memory.data(PROOF_CELLS * STEP_BYTES, 4);
/** For each cell, a vector with that lane set. */
const lanes = memory.data(PROOF_CELLS * VECTOR_BYTES, 16);

export let patterns: usize = 0;
export let patternsEnd: usize = 0;
let areaEnd: usize = 0;
let kindCount: u32 = 0;
/** The cells that have one face. */
let fixedCells: u32 = 0;
/** The most paths of one pattern. */
export let mostPaths: u32 = 0;
let untilSample: u32 = 0;

export function wordsOf(pattern: usize): usize {
  return load<usize>(pattern);
}

export function wordsEndOf(pattern: usize): usize {
  return load<usize>(pattern, WORDS_END);
}

export function pathsOf(pattern: usize): usize {
  return pattern + HEAD_BYTES;
}

export function pathsEndOf(pattern: usize): usize {
  return load<usize>(pattern, PATHS_END);
}

export function setPathsEnd(pattern: usize, end: usize): void {
  store<usize>(pattern, end, PATHS_END);
}

export function patternAfter(pattern: usize): usize {
  return load<usize>(pattern, NEXT);
}

function countUses(paths: usize, pathsEnd: usize, words: u32): void {
  let at = paths + untilSample;
  for (; at < pathsEnd; at += SAMPLE_STEP * PATH_BYTES) {
    for (let cells = lanesOf(v128.not(v128.load(at))); cells; cells = withoutLowest(cells)) {
      const uses = usesOf(lowest(cells));
      store<f64>(uses, load<f64>(uses) + f64(words));
    }
  }
  untilSample = at - pathsEnd;
}

/**
 * Whether a path is of no use beside another, which is on a fixed cell wherever the two differ. Any board with the first
 * has the second. If cell 0 is fixed as E, and cell 1 may be, then TEA through cell 1 adds nothing to TEA
 * through cell 0. Without this, a board with a letter twice counts most of its words twice.
 */
function isCoveredBy(path: v128, other: v128): bool {
  return (lanesOf(i8x16.ne(path, other)) & ~lanesOf(other) & ~fixedCells) === 0;
}

function isCoveredIn(path: v128, others: usize, othersEnd: usize): bool {
  for (let at = others; at < othersEnd; at += PATH_BYTES)
    if (inline.always(isCoveredBy(path, v128.load(at)))) return true;
  return false;
}

/** Copies the paths that no other covers, and the last of those that cover each other. Returns the end of the copies. */
function copyUncovered(paths: usize, pathsEnd: usize, copies: usize): usize {
  const isCompared = fixedCells !== 0 && pathsEnd - paths <= MOST_COMPARED * PATH_BYTES;
  let end = copies;
  for (let at = paths; at < pathsEnd; at += PATH_BYTES) {
    const path = v128.load(at);
    if (isCompared && (isCoveredIn(path, copies, end) || isCoveredIn(path, at + PATH_BYTES, pathsEnd))) continue;
    v128.store(end, path);
    end += PATH_BYTES;
  }
  return end;
}

function addPattern(words: usize, wordsEnd: usize, paths: usize, pathsEnd: usize): bool {
  const pattern = patternsEnd;
  if (HEAD_BYTES + (pathsEnd - paths) > areaEnd - pattern) return false;
  patternsEnd = copyUncovered(paths, pathsEnd, pathsOf(pattern));
  store<usize>(pattern, words);
  store<usize>(pattern, wordsEnd, WORDS_END);
  setPathsEnd(pattern, patternsEnd);
  store<usize>(pattern, patternsEnd, NEXT);
  mostPaths = max(mostPaths, u32(patternsEnd - pathsOf(pattern)) / PATH_BYTES);
  countUses(pathsOf(pattern), patternsEnd, (wordsEnd - words) / NUMBER_BYTES);
  return true;
}

/** Writes after some paths those that take one more step, to one of some cells. Returns their end, or 0 for no room. */
function extend(paths: usize, pathsEnd: usize, step: u32, cells: u32): usize {
  const mark = i8x16.splat(i8(OFF_PATH ^ step));
  const limit = patterns - PROOF_CELLS * PATH_BYTES;
  let end = pathsEnd;
  for (let at = paths; at < pathsEnd; at += PATH_BYTES) {
    if (end > limit) return 0;
    const path = v128.load(at);
    const near = step === 0 ? cells : neighboursOf(lowest(lanesEqual(path, step - 1)));
    for (let next = near & cells & lanesOf(path); next; next = withoutLowest(next)) {
      v128.store(end, v128.xor(path, v128.and(mark, v128.load(lanes + lowest(next) * VECTOR_BYTES))));
      end += PATH_BYTES;
    }
  }
  return end;
}

/** The kind of a word's face at a step, or `kindCount` if it has ended. */
function kindAt(word: u32, step: u32): u32 {
  const face = u32(load<u8>(spellingOf(word) + step));
  return select<u32>(kindCount, kindOf(face % (MAX_KINDS - 1)), face === NO_FACE);
}

/** Copies words to `sorted` by their kinds at a step, and leaves in `ends` where each kind's words end. */
function sortByKind(words: usize, wordsEnd: usize, step: u32, sorted: usize, ends: usize): void {
  for (let kind: u32 = 0; kind <= kindCount; kind++) setItem<u32>(ends, kind, 0);
  for (let at = words; at < wordsEnd; at += NUMBER_BYTES) {
    const kind = inline.always(kindAt(load<u32>(at), step));
    setItem<u32>(ends, kind, item<u32>(ends, kind) + NUMBER_BYTES);
  }
  for (let kind: u32 = 0, start = sorted; kind <= kindCount; kind++) {
    const bytes = item<u32>(ends, kind);
    setItem<usize>(ends, kind, start);
    start += bytes;
  }
  for (let at = words; at < wordsEnd; at += NUMBER_BYTES) {
    const kind = inline.always(kindAt(load<u32>(at), step));
    const to = item<usize>(ends, kind);
    store<u32>(to, load<u32>(at));
    setItem<usize>(ends, kind, to + NUMBER_BYTES);
  }
}

/** Goes on with the words whose first steps fit some paths. Returns whether there was room. */
function trace(words: usize, wordsEnd: usize, step: u32, paths: usize, pathsEnd: usize): bool {
  if (step === cellCount) return addPattern(words, wordsEnd, paths, pathsEnd);
  const listBytes = wordCount * NUMBER_BYTES;
  const ends = cursors + step * STEP_BYTES;
  sortByKind(words, wordsEnd, step, step % 2 === 0 ? words + listBytes : words - listBytes, ends);
  for (let kind: u32 = 1; kind < kindCount; kind++) {
    const from = item<usize>(ends, kind - 1);
    const to = item<usize>(ends, kind);
    if (from === to) continue;
    const end = extend(paths, pathsEnd, step, cellsOfKind(kind));
    if (end === 0 || (end > pathsEnd && !trace(from, to, step + 1, pathsEnd, end))) return false;
  }
  const ended = item<usize>(ends, kindCount - 1);
  const endedEnd = item<usize>(ends, kindCount);
  return ended === endedEnd || addPattern(ended, endedEnd, paths, pathsEnd);
}

/** Lists the patterns in an area. Returns whether they fit. */
export function listPatterns(kinds: u32, fixed: u32, start: usize, end: usize): bool {
  fixedCells = fixed;
  kindCount = kinds;
  patterns = start + ((end - start) / TRACING_SHARE / PATH_BYTES) * PATH_BYTES;
  patternsEnd = patterns;
  areaEnd = end;
  mostPaths = 0;
  untilSample = 0;
  for (let cell: u32 = 0; cell < PROOF_CELLS; cell++) {
    store<f64>(usesOf(cell), 0);
    store<i8>(lanes + cell * VECTOR_BYTES + cell, -1);
  }
  for (let word: u32 = 0; word < wordCount; word++) setItem<u32>(wordLists, word, word);
  v128.store(start, i8x16.splat(i8(OFF_PATH)));
  return trace(wordLists, wordLists + wordCount * NUMBER_BYTES, 0, start, start + PATH_BYTES);
}
