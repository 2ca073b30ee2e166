// Finds the boards of a class whose bound reaches a target. A class gives each cell some faces.
//
// The bound is the "orderly tree" of Dan Vanderkam's "A Computational Proof of the Highest-Scoring Boggle Board", and
// src/boggle/proof/plain.ts is its plain twin. The caller takes four steps, and may let other code run between them:
// `trace` lays the words, `join` thins out their paths, `build` makes their tree, and `search` is called until it has
// been through the class.
//
// The work area starts with two tables. The patterns follow, and the terms are written at its end. The tree then takes
// the place of the patterns, and the search that of the terms.

import { alikeBytes, startAlike } from "./alike.js";
import { buildTree } from "./build.js";
import { JOIN_BYTES, joinPaths } from "./join.js";
import {
  listPatterns,
  mostPaths,
  NUMBER_BYTES,
  PATH_BYTES,
  pathsEndOf,
  pathsOf,
  patternAfter,
  patterns,
  patternsEnd,
  setPathsEnd,
  wordsEndOf,
  wordsOf,
} from "./patterns.js";
import { SPELLING_BYTES, TOO_LARGE } from "./proof.boundary.js";
import { startSearch } from "./search.js";
import { SORT_OVERRUN, SORT_TABLE_BYTES } from "./sort.js";
import { writeSpreads } from "./tally.js";
import { BUCKET_TABLE_BYTES, TERM_BYTES, writeTerms } from "./terms.js";
import { boundOf, isSpoilt, setHeap } from "./tree.js";

export { given, setWords } from "./given.js";
export { digitsLeft, openCells, search, work } from "./search.js";

/** A term and its share of the tree take about this much. */
const BYTES_A_TERM: u32 = 28;

let buckets: usize = 0;
let sortTable: usize = 0;
let heap: usize = 0;
let heapEnd: usize = 0;
let terms: usize = 0;

export function setWork(workAt: usize, bytes: usize): void {
  buckets = workAt;
  sortTable = buckets + BUCKET_TABLE_BYTES;
  heap = sortTable + SORT_TABLE_BYTES;
  heapEnd = workAt + bytes;
  writeSpreads();
}

/** Counts the uses of each cell, from which the caller then ranks the cells. Returns whether the class may fit. */
export function trace(kindCount: u32, fixedCells: u32): bool {
  return (
    listPatterns(kindCount, fixedCells, heap, heapEnd) &&
    heap + mostPaths * JOIN_BYTES + alikeBytes(mostPaths) <= patterns
  );
}

/** Gives the number of terms, or TOO_LARGE. No joined path has fewer steps than `leastSteps`. */
export function join(leastSteps: u32): i32 {
  startAlike(heap + mostPaths * JOIN_BYTES, mostPaths);
  let count: u64 = 0;
  let spelledEnd = patternsEnd;
  for (let pattern = patterns; pattern < patternsEnd; pattern = patternAfter(pattern)) {
    const end = joinPaths(pathsOf(pattern), pathsEndOf(pattern), leastSteps, heap);
    setPathsEnd(pattern, end);
    const words = (wordsEndOf(pattern) - wordsOf(pattern)) / NUMBER_BYTES;
    spelledEnd += words * SPELLING_BYTES;
    count += u64(words) * u64((end - pathsOf(pattern)) / PATH_BYTES);
  }
  if (count > u64(heapEnd - heap) / BYTES_A_TERM) return TOO_LARGE;
  terms = heapEnd - SORT_OVERRUN - usize(count) * TERM_BYTES;
  return terms < spelledEnd ? TOO_LARGE : i32(count);
}

/** Gives the bound of the whole class, or TOO_LARGE. */
export function build(target: i32): i32 {
  writeTerms(terms, buckets);
  setHeap(heap, terms);
  const tree = buildTree(buckets, sortTable);
  if (isSpoilt) return TOO_LARGE;
  startSearch(tree, target, heapEnd);
  return boundOf(tree);
}
