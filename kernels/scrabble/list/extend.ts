// Follows words along their lines, once they have met a tile of the board. It takes a batch of paths one square at a
// time, with no branch that depends on the trie, so that their cache misses overlap. A path is always written, and
// then kept or not by how far the cursor moves.
//
// The space has a step for whole words, and then one for each square. A step is a batch of paths, and then for each:
//   + 0   u64   the letters that it may take next        + 8   u8   the tiles that it may spend on that

import { lowest, withoutLowest } from "../../bits.js";
import { MAX_SIDE } from "../../limits.boundary.js";
import { lettersOf, linkOf } from "../../trie/node.js";
import { childAt, lengthAt } from "../../trie/trie.boundary.js";
import { allowedAt, codeAt } from "./band.js";
import { NONE_LAID, offeredBy, tileFor, withLetter } from "./hand.js";
import { handOf, LAID, nextSquareOf, PATH_BYTES, PATH_LINK, REACH, steppedOn } from "./path.js";
import { record } from "./record.js";

const BATCH_BYTES: u32 = 256 * PATH_BYTES;
const NEXT_LETTERS: u32 = BATCH_BYTES;
const SPENDABLE: u32 = BATCH_BYTES + 8;
const STEP_BYTES: u32 = 2 * BATCH_BYTES;
/** The words, a step for each square of the longest line, and two to spare. */
export const extendBytes: u32 = STEP_BYTES * (MAX_SIDE + 3);

let words: usize = 0;
let wordsEnd: usize = 0;
let paths: usize = 0;
let pathsEnd: usize = 0;

export function setPathSpace(address: usize): void {
  words = address;
  wordsEnd = words;
  paths = address + STEP_BYTES;
  pathsEnd = paths;
}

function writePath(path: usize, node: usize, reach: u32, laid: u64): void {
  store<u32>(path, linkOf(node), PATH_LINK);
  store<u32>(path, reach, REACH);
  store<u64>(path, laid, LAID);
  store<u64>(path, inline.always(lettersOf(node)), NEXT_LETTERS);
}

function recordWords(): void {
  record(words, wordsEnd);
  wordsEnd = words;
}

export function addWord(reach: u32, laid: u64): void {
  store<u32>(wordsEnd, reach, REACH);
  store<u64>(wordsEnd, laid, LAID);
  wordsEnd += PATH_BYTES;
  if (wordsEnd >= words + BATCH_BYTES) recordWords();
}

/** Sets aside the whole words of a batch, and keeps the paths that can go on. Returns the end of those. */
function sortOut(batch: usize, end: usize): usize {
  let kept = batch;
  let found = wordsEnd;
  for (let path = batch; path < end; path += PATH_BYTES) {
    const whole = v128.load(path);
    const hand = handOf(path);
    const square = nextSquareOf(path);
    const isEmpty = u32(codeAt(square) === 0);
    const isNew = u32(load<u8>(path, LAID) !== u8(NONE_LAID));
    // A tile of the board needs nothing from the hand: 0 - 1 has every bit set.
    const letters = load<u64>(path, NEXT_LETTERS) & allowedAt(square) & (offeredBy(hand) | (u64(isEmpty) - 1));
    v128.store(found, whole);
    found += (isEmpty & isNew & u32(lengthAt(load<u32>(path, PATH_LINK)) !== 0)) * PATH_BYTES;
    v128.store(kept, whole);
    store<u64>(kept, letters, NEXT_LETTERS);
    store<u8>(kept, hand & -isEmpty, SPENDABLE);
    kept += u32(letters !== 0) * PATH_BYTES;
  }
  wordsEnd = found;
  if (found >= words + BATCH_BYTES) recordWords();
  return kept;
}

/** Writes the path that follows a path's next letter. Returns the path that has the letter after that. */
function takeLetter(path: usize, next: usize): usize {
  const letters = load<u64>(path, NEXT_LETTERS);
  const letter = lowest(letters);
  const tile = inline.always(tileFor(load<u8>(path, SPENDABLE), letter));
  const before = load<u64>(path, LAID);
  const laid = select<u64>(inline.always(withLetter(before, letter, tile)), before, tile);
  const node = childAt(load<u32>(path, PATH_LINK), letter);
  inline.always(writePath(next, node, steppedOn(load<u32>(path, REACH), tile), laid));
  store<u64>(path, withoutLowest(letters), NEXT_LETTERS);
  return path + u32(withoutLowest(letters) === 0) * PATH_BYTES;
}

function extend(batch: usize, batchEnd: usize): void {
  const end = sortOut(batch, batchEnd);
  const nextBatch = batch + STEP_BYTES;
  let path = batch;
  while (path < end) {
    let next = nextBatch;
    do {
      path = inline.always(takeLetter(path, next));
      next += PATH_BYTES;
    } while (path < end && next < nextBatch + BATCH_BYTES);
    extend(nextBatch, next);
  }
}

function extendPaths(): void {
  extend(paths, pathsEnd);
  pathsEnd = paths;
}

export function addPath(node: usize, reach: u32, laid: u64, isKept: bool): void {
  const path = pathsEnd;
  inline.always(writePath(path, node, reach, laid));
  pathsEnd = path + u32(isKept) * PATH_BYTES;
  if (pathsEnd === paths + BATCH_BYTES) extendPaths();
}

/** Works off the paths and words that are still waiting. */
export function finish(): void {
  extendPaths();
  recordWords();
}
