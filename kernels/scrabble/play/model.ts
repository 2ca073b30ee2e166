// Values the leaves of a rack by a model. The subsets with a tile are those before it with that tile added, so each
// table is filled by doubling.

import { bitOf, sumOfLanes, VECTOR_BYTES } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { blanksOf, rackIn, SUBSETS, tileIn, wholeRack } from "../anagram/subsets.js";
import { FULL_RACK } from "../move.boundary.js";
import { TILE_ROOM } from "../position.boundary.js";
import { blankTile } from "../position.js";
import { sizeOf } from "../rack.js";
import { unseen } from "./bag.js";
import {
  CEILING,
  DRAWN,
  DRAWN_PAIRS,
  EQUITY_UNIT,
  FLOOR,
  KEPT,
  KEPT_PAIRS,
  KNEE_PERCENT,
  LATE,
  LATE_TILES,
  MODEL_UNIT,
  REPEATS,
  SHAPES,
  STEPS,
} from "./play.boundary.js";

const TENTH: i32 = EQUITY_UNIT / MODEL_UNIT;

/** For each tile, what it gains from one tile drawn at random: i32. */
const gainsByDraw = memory.data(TILE_ROOM * 4, 16);
/** For each size of leave, what the tiles drawn to it are worth among themselves, and its late gain: i32 each. */
const sizeValues = memory.data((FULL_RACK + 1) * 4, 16);
const lateGains = memory.data((FULL_RACK + 1) * 4, 16);
/** For each subset, a vector of i32: its own value, its gain from each draw, and its shape. */
const sums = memory.data(SUBSETS * VECTOR_BYTES, 16);
const OWN: u32 = 0;
const BY_DRAW: u32 = 4;
const SHAPE: u32 = 8;
/** For each subset, its value without the floor, the ceiling and the late gain: i32. */
const totals = memory.data(SUBSETS * 4, 16);
/** For each subset, what one more tile adds to its own value: i32. */
const pairSums = memory.data((SUBSETS / 2) * 4, 16);

function weight(evaluator: usize, table: u32, at: u32): i32 {
  return item<i16>(evaluator + table, at);
}

function rowOf(pairs: u32, tile: u32): u32 {
  return pairs + tile * TILE_ROOM * 2;
}

/** The sum of a row of weights over the unseen tiles. */
function overUnseen(row: usize, tileCount: u32): i32 {
  let sum = i32x4.splat(0);
  for (let at: u32 = 0; at < 2 * tileCount; at += VECTOR_BYTES) {
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load(row + at), v128.load(unseen + at)));
  }
  return inline.always(sumOfLanes(sum));
}

function meanOf(tenths: f64, count: f64): i32 {
  return i32(floor((tenths * f64(TENTH)) / count));
}

/** Works out what draws from the unseen tiles are worth. There are more of those than a rack holds. */
function weighDraws(evaluator: usize, tileCount: u32, unseenCount: u32): void {
  let pairs: f64 = 0;
  for (let tile: u32 = 0; tile < tileCount; tile++) {
    const withAll = inline.always(overUnseen(evaluator + rowOf(DRAWN_PAIRS, tile), tileCount));
    setItem<i32>(gainsByDraw, tile, meanOf(withAll, unseenCount));
    pairs += f64(item<i16>(unseen, tile)) * f64(withAll - weight(evaluator, rowOf(DRAWN_PAIRS, tile), tile));
  }
  const meanTile = meanOf(overUnseen(evaluator + DRAWN, tileCount), unseenCount);
  const meanPair = meanOf(pairs, unseenCount * (unseenCount - 1));
  for (let size: u32 = 0; size <= FULL_RACK; size++) {
    const draws = i32(FULL_RACK - size);
    setItem<i32>(sizeValues, size, draws * meanTile + ((draws * (draws - 1)) / 2) * meanPair);
  }
}

function addRepeats(evaluator: usize, subsets: usize, last: u32): void {
  const tile = tileIn(subsets, last);
  let copies: u32 = 0;
  for (let other: u32 = 0; other < last; other++) copies |= u32(tileIn(subsets, other) === tile) << other;
  for (let subset: u32 = 0; subset < bitOf(last); subset++) {
    const repeats = max(i32(popcnt(subset & copies)) - 1, 0);
    setItem<i32>(pairSums, subset, item<i32>(pairSums, subset) + repeats * weight(evaluator, REPEATS, tile) * TENTH);
  }
}

/** Fills `sums` for the subsets whose last tile is the nth. */
function addTile(evaluator: usize, subsets: usize, last: u32): void {
  const tile = tileIn(subsets, last);
  setItem<i32>(pairSums, 0, weight(evaluator, KEPT, tile) * TENTH);
  for (let other: u32 = 0; other < last; other++) {
    const pair = weight(evaluator, rowOf(KEPT_PAIRS, tile), tileIn(subsets, other)) * TENTH;
    for (let subset: u32 = 0; subset < bitOf(other); subset++) {
      setItem<i32>(pairSums, bitOf(other) + subset, item<i32>(pairSums, subset) + pair);
    }
  }
  // Equal tiles lie side by side in the rack.
  if (last > 1 && tileIn(subsets, last - 2) === tile) addRepeats(evaluator, subsets, last);
  const added = i32x4(0, item<i32>(gainsByDraw, tile), weight(evaluator, STEPS, tile), 0);
  for (let subset: u32 = 0; subset < bitOf(last); subset++) {
    const sum = i32x4.add(v128.load(sums + subset * VECTOR_BYTES), v128.load32_lane(pairSums + subset * 4, added, 0));
    v128.store(sums + (bitOf(last) + subset) * VECTOR_BYTES, sum);
  }
}

function lateGain(evaluator: usize, tiles: u32): i32 {
  return tiles < LATE_TILES ? weight(evaluator, LATE, tiles) * TENTH : 0;
}

/** What must come off a distance so that it levels off at a limit. */
function excessOf(distance: i32, limit: i32): i32 {
  const far = f64(max(distance, 0));
  return limit ? i32(far - (far * f64(limit)) / sqrt(far * far + f64(limit) * f64(limit))) : 0;
}

/** What the floor adds to a subset's sum, less what the ceiling takes. Call this once the rack's leaves are valued. */
export function liftOf(evaluator: usize, subsets: usize, subset: u32): i32 {
  const total = item<i32>(totals, subset);
  const lift = inline.always(
    excessOf(item<i32>(totals, subset & blanksOf(subsets)) - total, weight(evaluator, FLOOR, 0) * TENTH),
  );
  const knee = weight(evaluator, CEILING, 0) * KNEE_PERCENT * (TENTH / 100);
  return total + lift > knee
    ? lift - excessOf(total + lift - knee, weight(evaluator, CEILING, 0) * TENTH - knee)
    : lift;
}

/** Writes an i32 for each subset to `values`. */
export function valueByModel(values: usize, evaluator: usize, position: usize, subsets: usize, bag: u32): void {
  weighDraws(evaluator, blankTile(position) + 1, bag + FULL_RACK);
  for (let size: u32 = 0; size <= FULL_RACK; size++) {
    setItem<i32>(lateGains, size, lateGain(evaluator, bag + size) - lateGain(evaluator, bag));
  }
  for (let last: u32 = 0; last < sizeOf(rackIn(subsets)); last++) addTile(evaluator, subsets, last);
  const whole = wholeRack(subsets);
  for (let subset: u32 = 0; subset <= whole; subset++) {
    const sum = sums + subset * VECTOR_BYTES;
    const size = popcnt(subset);
    const kept = load<i32>(sum, OWN) + weight(evaluator, SHAPES, load<u32>(sum, SHAPE)) * TENTH;
    const drawn = load<i32>(sum, BY_DRAW) * i32(FULL_RACK - size) + item<i32>(sizeValues, size);
    const total = kept + drawn - item<i32>(sizeValues, 0);
    setItem<i32>(totals, subset, total);
    setItem<i32>(
      values,
      subset,
      total + inline.always(liftOf(evaluator, subsets, subset)) + item<i32>(lateGains, size),
    );
  }
}
