// Cross-checks: which letters an empty square takes, given the word that they would make on the crossing line.

import { bitOf, lowest, withoutLowest } from "../bits.js";
import { MAX_SIDE } from "../limits.boundary.js";
import { childOf, hasChild, lettersOf, wordLength } from "../trie/node.js";
import { waysAround } from "./anagram/around.js";
import { completionsAt, completionsOf, hashTableOf, keyOf, partnersOf } from "./anagram/hash-tables.js";
import { pointsIn, ROOT } from "./position.boundary.js";
import {
  ALLOWED,
  CROSS_POINTS,
  CROSSED,
  cellOn,
  crossingLine,
  crossingPlace,
  letterOn,
  lineAt,
  nextEmpty,
  OFFERED,
  OPEN,
  placesBetween,
  runStart,
  SQUARE_BYTES,
  squareAt,
  tilesOn,
} from "./position.js";

/** The anagram index, in a kernel that has one. It spares most walks of the trie. */
let index: usize = 0;

export function checkByIndex(indexAt: usize): void {
  index = indexAt;
}

/** The node after the tiles from one square up to another, or 0. */
function follow(from: usize, first: usize, end: usize): usize {
  let node = from;
  for (let square = first; square < end; square += SQUARE_BYTES) {
    if (!inline.always(hasChild(node, letterOn(square)))) return 0;
    node = childOf(node, letterOn(square));
  }
  return node;
}

/** Those of some letters that make a word of the places from `start` up to `stop`, of which only `place` is empty. */
function lettersThatFit(position: usize, line: u32, start: u32, place: u32, stop: u32, letters: u64): u64 {
  const first = squareAt(position, line, start);
  const gap = squareAt(position, line, place);
  const end = squareAt(position, line, stop);
  const before = inline.always(follow(load<usize>(position, ROOT), first, gap));
  let fitting: u64 = 0;
  for (let rest = inline.always(lettersOf(before)) & letters; rest; rest = withoutLowest(rest)) {
    const letter = lowest(rest);
    const last = inline.always(follow(childOf(before, letter), gap + SQUARE_BYTES, end));
    fitting |= u64(wordLength(last) !== 0) << u64(letter);
  }
  return fitting;
}

/** Takes an empty square that has a tile beside it on a line, and writes its cross-check on the crossing line. */
export function checkSquare(position: usize, line: u32, place: u32): void {
  const tiles = tilesOn(position, line);
  const start = runStart(tiles, place);
  const end = nextEmpty(tiles, place + 1);
  let allowed = load<u64>(position, OFFERED);
  let points: u32 = 0;
  if (index && end - start === 2) {
    const square = squareAt(position, line, start + u32(start === place));
    allowed &= partnersOf(index, letterOn(square), place - start);
    points = pointsIn(cellOn(square));
  } else {
    let hash: u32 = 0;
    for (let rest = tiles & placesBetween(start, end); rest; rest = withoutLowest(rest)) {
      const square = squareAt(position, line, lowest(rest));
      points += pointsIn(cellOn(square));
      if (index) hash += keyOf(index, letterOn(square));
    }
    if (index) allowed &= inline.always(completionsOf(hashTableOf(index, end - start), hash));
    if (allowed) allowed = lettersThatFit(position, line, start, place, end, allowed);
  }

  const otherLine = crossingLine(position, line, place);
  const otherPlace = crossingPlace(position, line);
  const twin = squareAt(position, otherLine, otherPlace);
  store<u64>(twin, allowed, ALLOWED);
  store<u32>(twin, points, CROSS_POINTS);
  const sets = lineAt(position, otherLine);
  store<u32>(sets, load<u32>(sets, CROSSED) | bitOf(otherPlace), CROSSED);
  store<u32>(sets, (load<u32>(sets, OPEN) & ~bitOf(otherPlace)) | (u32(allowed !== 0) << otherPlace), OPEN);
}

/** Brings into the cache what the index says of a word of the board, while the processor has other work to do. */
function fetchWord(hash: u32, length: u32): void {
  inline.always(waysAround(index, hash));
  load<u64>(inline.always(completionsAt(hashTableOf(index, min(length + 1, MAX_SIDE)), hash)));
}

/** Whether all the words on a line are in the list. */
export function hasOnlyWords(position: usize, line: u32): bool {
  const tiles = tilesOn(position, line);
  for (let rest = tiles & ~(tiles << 1) & (tiles >> 1); rest; rest = withoutLowest(rest)) {
    const first = squareAt(position, line, lowest(rest));
    const end = squareAt(position, line, nextEmpty(tiles, lowest(rest)));
    let node = load<usize>(position, ROOT);
    let hash: u32 = 0;
    for (let square = first; square < end; square += SQUARE_BYTES) {
      if (!inline.always(hasChild(node, letterOn(square)))) return false;
      node = childOf(node, letterOn(square));
      if (index) hash += keyOf(index, letterOn(square));
    }
    if (index) inline.always(fetchWord(hash, (end - first) / SQUARE_BYTES));
    if (!wordLength(node)) return false;
  }
  return true;
}
