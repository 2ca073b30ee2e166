// Finds the moves that lay a subset of the rack on a spot. A spot is the squares that a word would cover on one line,
// from an empty square or the edge to the next, with the tiles that lie there already.

import { bitOf, lowest, wideBitOf, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { FULL_RACK, headOf, withBlanks } from "../move.boundary.js";
import { pointsIn, wordPremiumIn } from "../position.boundary.js";
import {
  allowedOn,
  bonusFor,
  cellOn,
  crossedOn,
  crossPointsOn,
  letterOfTile,
  OFFERED,
  pointsOfLetter,
  SQUARE_BYTES,
  squareAt,
  tilesOn,
} from "../position.js";
import { addWork } from "../work.js";
import {
  bucketOf,
  ENTRY_LETTERS,
  entriesEnd,
  entryBytes,
  firstBucket,
  firstEntry,
  hashTableOf,
  keyOf,
  lastBucket,
  mayHave,
} from "./hash-tables.js";
import { weightOf } from "./line.js";
import { blanksOf, hashOf, holdersOf, tileIn } from "./subsets.js";

/** Is given each move that is found: its head, points and letters, and the subset that it lays. */
export type Take = (head: u32, points: u32, letters: u64, used: u32) => void;

function takeNothing(_head: u32, _points: u32, _letters: u64, _used: u32): void {}

/** For each letter that a blank is tried as. */
const LETTER_WORK: u32 = 13;

let position: usize = 0;
let index: usize = 0;
let subsets: usize = 0;
let take: Take = takeNothing;

// The spot in hand. Its sets of squares count from its first.
let line: u32 = 0;
let start: u32 = 0;
let length: u32 = 0;
let firstSquare: usize = 0;
/** The squares that do not take every letter. */
let checked: u32 = 0;
/** What its move scores if the new tiles are worth nothing; or -1 until a word fits, since on most spots none does. */
let basePoints: i32 = 0;
let emptyCount: u32 = 0;
/** For each empty square, its place in the word as a u32, and how often its tile counts as a u32. */
const places = memory.data(FULL_RACK * 4);
const weights = memory.data(FULL_RACK * 4);

let used: u32 = 0;
/** The letters that the blanks of `used` may stand for. */
let blankLetters: u64 = 0;

export function startFitting(positionAt: usize, indexAt: usize, subsetsAt: usize, taker: Take): void {
  position = positionAt;
  index = indexAt;
  subsets = subsetsAt;
  take = taker;
}

/** `span` is the spot's places on its line. */
export function setSpot(lineNumber: u32, span: u32): void {
  line = lineNumber;
  start = lowest(span);
  length = popcnt(span);
  firstSquare = squareAt(position, line, start);
  checked = (span & (tilesOn(position, line) | crossedOn(position, line))) >> start;
  basePoints = -1;
}

function weighSpot(): void {
  const tiles = tilesOn(position, line) >> start;
  const crossed = crossedOn(position, line) >> start;
  let wordPremium: u32 = 1;
  let tilePoints: u32 = 0;
  let crossPoints: u32 = 0;
  let count: u32 = 0;
  for (let place: u32 = 0; place < length; place++) {
    const square = firstSquare + place * SQUARE_BYTES;
    const isEmpty = ~(tiles >> place) & 1;
    wordPremium *= select<u32>(wordPremiumIn(cellOn(square)), 1, isEmpty);
    tilePoints += pointsIn(cellOn(square));
    crossPoints += crossPointsOn(square) * wordPremiumIn(cellOn(square));
    if (isEmpty) setItem<u32>(places, count++, place);
  }
  for (let tile: u32 = 0; tile < count; tile++) {
    const place = item<u32>(places, tile);
    const cell = cellOn(firstSquare + place * SQUARE_BYTES);
    setItem<u32>(weights, tile, inline.always(weightOf(cell, (crossed >> place) & 1, wordPremium)));
  }
  emptyCount = count;
  basePoints = tilePoints * wordPremium + crossPoints + bonusFor(position, count);
}

/** Lays a word's tiles from the nth on, out of `hand`. Where a blank could stand in for a tile, it tries both. */
function layTiles(word: usize, from: u32, handLeft: u32, pointsSoFar: u32, lettersSoFar: u64, blanksSoFar: u32): void {
  let hand = handLeft;
  let points = pointsSoFar;
  let letters = lettersSoFar;
  let blanks = blanksSoFar;
  for (let tile = from; tile < emptyCount; tile++) {
    const letter = u32(load<u8>(word + item<u32>(places, tile)));
    letters = (letters << 8) | u64(letter);
    blanks <<= 1;
    const blank = hand & blanksOf(subsets);
    if (blank && blankLetters & wideBitOf(letter)) {
      layTiles(word, tile + 1, hand ^ bitOf(lowest(blank)), points, letters, blanks | 1);
    }
    const real = hand & holdersOf(subsets, letter);
    if (!real) return;
    hand ^= bitOf(lowest(real));
    points += item<u32>(weights, tile) * pointsOfLetter(position, letter);
  }
  take(withBlanks(headOf(line, start, emptyCount), blanks, popcnt(blanks)), points, letters, used);
}

function tryEntry(entry: usize): void {
  const word = entry + ENTRY_LETTERS;
  let fits: u64 = 1;
  for (let rest = checked; rest; rest = withoutLowest(rest)) {
    fits &= allowedOn(firstSquare + lowest(rest) * SQUARE_BYTES) >> u64(load<u8>(word + lowest(rest)));
  }
  if (!fits) return;
  if (basePoints < 0) weighSpot();
  layTiles(word, 0, used, basePoints, 0, 0);
}

function tryBucket(bucket: usize, hash: u32): void {
  for (let entry = firstEntry(bucket); entry < entriesEnd(bucket); entry += entryBytes(length)) {
    if (load<u32>(entry) === hash) inline.always(tryEntry(entry));
  }
}

/** Lets one more blank stand for each of some letters. `others` is what the other blank stands for, if there is one. */
function tryLastBlank(hashTable: usize, hash: u32, letters: u64, others: u64): void {
  addWork(u32(popcnt(letters)) * LETTER_WORK);
  let likely: u64 = 0;
  for (let rest = letters; rest; rest = withoutLowest(rest)) {
    const whole = hash + keyOf(index, lowest(rest));
    likely |= u64(inline.always(mayHave(inline.always(bucketOf(hashTable, whole)), whole))) << ctz(rest);
  }
  for (; likely; likely = withoutLowest(likely)) {
    const whole = hash + keyOf(index, lowest(likely));
    blankLetters = others | wideBitOf(lowest(likely));
    tryBucket(inline.always(bucketOf(hashTable, whole)), whole);
  }
}

/** The letters of which a blank of `used` must stand for one, since a cross-word takes none of its real tiles. */
function lettersNeeded(blankCount: u32): u64 {
  let real: u64 = 0;
  for (let rest = used & ~blanksOf(subsets); rest; rest = withoutLowest(rest))
    real |= wideBitOf(letterOfTile(position, tileIn(subsets, lowest(rest))));
  let needed = load<u64>(position, OFFERED);
  let unmet: u32 = 0;
  for (let rest = checked & (crossedOn(position, line) >> start); rest; rest = withoutLowest(rest)) {
    const allowed = allowedOn(firstSquare + lowest(rest) * SQUARE_BYTES);
    needed = select<u64>(needed, allowed, allowed & real);
    unmet += u32(!(allowed & real));
  }
  return select<u64>(0, needed, unmet > blankCount);
}

/** Three blanks stand for more sets of letters than it is worth looking up, so they try every word of the length. */
function tryWithBlanks(hashTable: usize, hash: u32, count: u32): void {
  const letters = load<u64>(position, OFFERED);
  const needed = inline.always(lettersNeeded(count));
  if (!needed) return;
  if (count === 1) tryLastBlank(hashTable, hash, needed, 0);
  else if (count === 2) {
    // Each pair of letters is tried once.
    for (let rest = needed; rest; rest = withoutLowest(rest)) {
      tryLastBlank(hashTable, hash + keyOf(index, lowest(rest)), (letters & ~needed) | rest, wideBitOf(lowest(rest)));
    }
  } else {
    blankLetters = letters;
    const end = entriesEnd(lastBucket(hashTable));
    addWork(end - firstEntry(firstBucket(hashTable)));
    for (let entry = firstEntry(firstBucket(hashTable)); entry < end; entry += entryBytes(length)) tryEntry(entry);
  }
}

/** `throughHash` is the hash of the tiles on the spot. */
export function trySubset(subset: u32, throughHash: u32): void {
  const hashTable = hashTableOf(index, length);
  const hash = throughHash + hashOf(subsets, subset);
  const blanks = subset & blanksOf(subsets);
  used = subset;
  if (blanks) tryWithBlanks(hashTable, hash, popcnt(blanks));
  else tryBucket(inline.always(bucketOf(hashTable, hash)), hash);
}

/** False if a subset makes no word on a spot. It is quick, so that a caller can ask of many subsets with no branch. */
export function maySpell(hashTable: usize, subsetsAt: usize, subset: u32, throughHash: u32): u32 {
  const hash = throughHash + hashOf(subsetsAt, subset);
  return (
    u32(inline.always(mayHave(inline.always(bucketOf(hashTable, hash)), hash))) |
    u32((subset & blanksOf(subsetsAt)) !== 0)
  );
}
