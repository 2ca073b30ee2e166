// What both searches need to know of a line to go through its spots. A run is the tiles from one place up to the next
// empty square.

import { lowest, withoutLowest } from "../../bits.js";
import { letterPremiumIn, pointsIn, wordPremiumIn } from "../position.boundary.js";
import {
  allowedOn,
  anchorsOn,
  cellOn,
  crossedOn,
  HAS_FALSE_WORD,
  isDown,
  LINE_PLACES,
  letterOn,
  nextEmpty,
  openOn,
  placesBetween,
  SQUARE_BYTES,
  squareAt,
  startsAmong,
  tilesOn,
} from "../position.js";
import { ANY_WAY, countsAfter, waysAround } from "./around.js";
import { keyOf } from "./hash-tables.js";

// For each place of the line in hand, the run that starts there, which may have no tiles:
//   + 0   u64  its ways around    + 8   u32  its hash    + 12   u32  its points
const HASH: u32 = 8;
const POINTS: u32 = 12;
const RUN_BYTES: u32 = 16;
const runs = memory.data(LINE_PLACES * RUN_BYTES, 16);

function runAt(place: u32): usize {
  return runs + place * RUN_BYTES;
}

export function loadRuns(position: usize, index: usize, line: u32): void {
  const tiles = tilesOn(position, line);
  const none = i64x2(ANY_WAY, 0);
  for (let place: u32 = 0; place < LINE_PLACES; place += 4) {
    v128.store(runAt(place), none);
    v128.store(runAt(place), none, RUN_BYTES);
    v128.store(runAt(place), none, 2 * RUN_BYTES);
    v128.store(runAt(place), none, 3 * RUN_BYTES);
  }
  for (let rest = tiles & ~(tiles << 1); rest; rest = withoutLowest(rest)) {
    const end = squareAt(position, line, nextEmpty(tiles, lowest(rest)));
    let hash: u32 = 0;
    let points: u32 = 0;
    for (let square = squareAt(position, line, lowest(rest)); square < end; square += SQUARE_BYTES) {
      hash += keyOf(index, letterOn(square));
      points += pointsIn(cellOn(square));
    }
    const run = runAt(lowest(rest));
    // The table knows only the words of the list.
    store<u64>(run, select<u64>(ANY_WAY, inline.always(waysAround(index, hash)), load<u32>(position, HAS_FALSE_WORD)));
    store<u32>(run, hash, HASH);
    store<u32>(run, points, POINTS);
  }
}

export function runHash(place: u32): u32 {
  return load<u32>(runAt(place), HASH);
}

export function runPoints(place: u32): u32 {
  return load<u32>(runAt(place), POINTS);
}

/** The places just past the end of the words that could start at `start`, and hold the run from `place` up to `end`. */
export function endsThrough(start: u32, place: u32, end: u32): u32 {
  return inline.always(countsAfter(load<u64>(runAt(place)), place - start)) << end;
}

/** The empty squares of a line that take one of some letters. */
export function openTo(position: usize, line: u32, letters: u64): u32 {
  let open = openOn(position, line);
  for (let rest = crossedOn(position, line) & open; rest; rest = withoutLowest(rest)) {
    open ^= u32((allowedOn(squareAt(position, line, lowest(rest))) & letters) === 0) << lowest(rest);
  }
  return open;
}

/** The places that lie at most `count` squares before one of `goals`, or on it, with only open squares between. */
function placesNear(goals: u32, open: u32, count: u32): u32 {
  let near = goals;
  for (let step: u32 = 0; step < count; step++) near |= (near >> 1) & open;
  return near;
}

/** Where the spots start that take up to `size` tiles, if those go on the squares `open`. */
export function spotStarts(position: usize, line: u32, open: u32, size: u32): u32 {
  const tiles = tilesOn(position, line);
  return startsAmong(tiles, placesNear((anchorsOn(position, line) | (tiles >> 1)) & open, open, size - 1));
}

/** 1 if a spot that has reached `place` can take a tile there, and some word of `ends` is long enough for that. */
export function mayGrow(place: u32, open: u32, ends: u32): u32 {
  return (open >> place) & u32(ends >> place > 1);
}

/** 1 if a word can fill the places from `start` to `end`, and meets the squares `joining`. */
export function isSpot(start: u32, end: u32, joining: u32, ends: u32): u32 {
  return u32((inline.always(placesBetween(start, end)) & joining) !== 0) & u32(end - start > 1) & (ends >> end);
}

/** The places where one tile alone is no move of this line: one that makes words both ways is listed across. */
export function repeatsOn(position: usize, line: u32): u32 {
  return select<u32>(crossedOn(position, line), 0, isDown(position, line));
}

/** How often the tile on an empty square counts, in a word with this premium and in its cross-word. */
export function weightOf(cell: u32, isCrossed: u32, wordPremium: u32): u32 {
  return letterPremiumIn(cell) * (wordPremium + isCrossed * wordPremiumIn(cell));
}
