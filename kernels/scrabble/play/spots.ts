// The spots of a position, with what bounds the points of a move on each. They do not depend on the rack, so they are
// kept, and only the lines that have changed are listed again.
//
// A spot is 32 bytes:
//   + 0    i16 × 8   how often each of its tiles counts beyond the first time, the most first
//   + 16   u32       its points if the new tiles are worth nothing
//   + 20   u32       the hash of the tiles on it
//   + 24   u32       its places on its line
//   + 28   u8        its line
//   + 29   u8        its kind: the tiles that it takes, + THROUGH if it has tiles on it
//
// Their space is a u32 for each line, where its spots end, and then room for each line's spots.

import { lowest, withoutLowest } from "../../bits.js";
import { MAX_SIDE } from "../../limits.boundary.js";
import { item, setItem } from "../../table.js";
import {
  endsThrough,
  isSpot,
  loadRuns,
  mayGrow,
  repeatsOn,
  runHash,
  runPoints,
  spotStarts,
  weightOf,
} from "../anagram/line.js";
import { FULL_RACK } from "../move.boundary.js";
import { wordPremiumIn } from "../position.boundary.js";
import {
  anchorsOn,
  bonusFor,
  cellOn,
  crossedOn,
  crossPointsOn,
  MAX_LINES,
  nextEmpty,
  openOn,
  placesBetween,
  STALE,
  squareAt,
  tilesOn,
} from "../position.js";

export const SPOT_BYTES: u32 = 32;
const BASE_POINTS: u32 = 16;
const THROUGH_HASH: u32 = 20;
const SPAN: u32 = 24;
const LINE: u32 = 28;
const KIND: u32 = 29;
export const THROUGH: u32 = FULL_RACK + 1;
export const KINDS: u32 = 2 * THROUGH;

const LINE_ROOM: u32 = MAX_SIDE * FULL_RACK + 1;
export const MOST_SPOTS: u32 = MAX_LINES * LINE_ROOM;
const FIRST_SPOT: u32 = 256;
export const SPOTS_BYTES: u32 = FIRST_SPOT + MOST_SPOTS * SPOT_BYTES;

export function firstSpot(spots: usize, line: u32): usize {
  return spots + FIRST_SPOT + line * LINE_ROOM * SPOT_BYTES;
}

export function spotsEnd(spots: usize, line: u32): usize {
  return item<usize>(spots, line);
}

export function extraWeightsOf(spot: usize): v128 {
  return v128.load(spot);
}

export function basePointsOf(spot: usize): i32 {
  return load<i32>(spot, BASE_POINTS);
}

export function throughHashOf(spot: usize): u32 {
  return load<u32>(spot, THROUGH_HASH);
}

/** The same in four lanes. */
export function throughHashesOf(spot: usize): v128 {
  return v128.load32_splat(spot, THROUGH_HASH);
}

export function spanOf(spot: usize): u32 {
  return load<u32>(spot, SPAN);
}

export function lineOf(spot: usize): u32 {
  return load<u8>(spot, LINE);
}

export function kindOf(spot: usize): u32 {
  return load<u8>(spot, KIND);
}

export function tilesOfKind(kind: u32): u32 {
  return kind % THROUGH;
}

/**
 * Puts a number among eight that fall. Each lane keeps its own if that is greater, and else takes the lesser of the new
 * one and the lane before: 5 into 7 3 1 0 gives max(7 3 1 0, min(5, ∞ 7 3 1)), which is 7 5 3 1.
 */
function inserted(falling: v128, value: u32): v128 {
  const fresh = i16x8.splat(i16(value));
  const before = v128.shuffle<i16>(fresh, falling, 7, 8, 9, 10, 11, 12, 13, 14);
  return i16x8.max_s(falling, i16x8.min_s(before, fresh));
}

/** A square has a letter premium or a word premium, so no weight passes 4 to the 7th by much, and each fits an i16. */
function weighAgain(position: usize, line: u32, empties: u32, wordPremium: u32): v128 {
  let weights = i16x8.splat(0);
  for (let rest = empties; rest; rest = withoutLowest(rest)) {
    const isCrossed = (crossedOn(position, line) >> lowest(rest)) & 1;
    const weight = inline.always(weightOf(cellOn(squareAt(position, line, lowest(rest))), isCrossed, wordPremium)) - 1;
    weights = inline.always(inserted(weights, weight));
  }
  return weights;
}

/** Writes the spots from one start, one more tile at a time. Returns where the next goes. */
function listFrom(position: usize, line: u32, start: u32, first: usize): usize {
  const tiles = tilesOn(position, line);
  const open = openOn(position, line);
  const crossed = crossedOn(position, line);
  const joining = tiles | anchorsOn(position, line);
  const repeats = inline.always(repeatsOn(position, line));
  let spot = first;
  let hash = runHash(start);
  let tilePoints = runPoints(start);
  let crossPoints: u32 = 0;
  let wordPremium: u32 = 1;
  let weights = i16x8.splat(0);
  let place = nextEmpty(tiles, start);
  let ends = inline.always(endsThrough(start, start, place));
  for (let count: u32 = 1; u32(count <= FULL_RACK) & mayGrow(place, open, ends); count++) {
    const square = squareAt(position, line, place);
    const cell = cellOn(square);
    const isCrossed = (crossed >> place) & 1;
    const isRepeat = u32(count === 1) & (repeats >> place);
    if (wordPremiumIn(cell) > 1) {
      wordPremium *= wordPremiumIn(cell);
      weights = inline.always(weighAgain(position, line, placesBetween(start, place) & ~tiles, wordPremium));
    }
    weights = inline.always(inserted(weights, inline.always(weightOf(cell, isCrossed, wordPremium)) - 1));
    crossPoints += crossPointsOn(square) * wordPremiumIn(cell);
    hash += runHash(place + 1);
    tilePoints += runPoints(place + 1);
    const end = nextEmpty(tiles, place + 1);
    ends &= inline.always(endsThrough(start, place + 1, end));
    place = end;

    const span = placesBetween(start, place);
    v128.store(spot, weights);
    store<u32>(spot, tilePoints * wordPremium + crossPoints + bonusFor(position, count), BASE_POINTS);
    store<u32>(spot, hash, THROUGH_HASH);
    store<u32>(spot, span, SPAN);
    store<u8>(spot, line, LINE);
    store<u8>(spot, count + u32((span & tiles) !== 0) * THROUGH, KIND);
    spot += (inline.always(isSpot(start, place, joining, ends)) & ~isRepeat) * SPOT_BYTES;
  }
  return spot;
}

function listLine(spots: usize, position: usize, index: usize, line: u32): void {
  loadRuns(position, index, line);
  const starts = inline.always(spotStarts(position, line, openOn(position, line), FULL_RACK));
  let spot = firstSpot(spots, line);
  for (let rest = starts; rest; rest = withoutLowest(rest))
    spot = inline.always(listFrom(position, line, lowest(rest), spot));
  setItem<usize>(spots, line, spot);
}

export function refreshSpots(spots: usize, position: usize, index: usize): void {
  for (let rest = load<u64>(position, STALE); rest; rest = withoutLowest(rest))
    listLine(spots, position, index, lowest(rest));
  store<u64>(position, 0, STALE);
}
