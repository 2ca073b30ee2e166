// Values every leave of a rack. src/scrabble/leaves/value.ts is its plain twin.
//
// The subsets with a tile are those before it with that tile added, so each table is filled by doubling.

import { bitOf, sumOfLanes, VECTOR_BYTES } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { pointsOfSubset, rackIn, SUBSETS, tileIn, wholeRack } from "../anagram/subsets.js";
import { FULL_RACK } from "../move.boundary.js";
import { TILE_ROOM } from "../position.boundary.js";
import { blankTile, pointsOfTile } from "../position.js";
import { sizeOf } from "../rack.js";
import { countRack, offBoard } from "./bag.js";
import {
  BY_MODEL,
  BY_POINTS,
  DRAWN,
  DRAWN_PAIRS,
  EQUITY_UNIT,
  KEPT,
  KEPT_PAIRS,
  LATE,
  LATE_TILES,
  MODEL_UNIT,
  PRIMES,
  SHAPES,
  SLOT_COUNT,
  STAYING_IN,
  STEPS,
  TABLE_KEYS,
  tableValuesAt,
} from "./play.boundary.js";

const TENTH: i32 = EQUITY_UNIT / MODEL_UNIT;

/** For each subset, the value of keeping it: i32. */
const values = memory.data(SUBSETS * 4, 16);
/** For each tile, how many the mover cannot see: i16. */
const unseen = memory.data(2 * TILE_ROOM, 16);

export function valueOfKeeping(subset: u32): i32 {
  return item<i32>(values, subset);
}

// A model.

/** For each tile, what it gains from one tile drawn at random: i32. */
const gainsByDraw = memory.data(TILE_ROOM * 4, 16);
/** For each size of leave, what the tiles drawn to it are worth among themselves, and its late gain: i32. */
const sizeValues = memory.data((FULL_RACK + 1) * 4, 16);
/** For each subset, four i32: its own value, its gain from each draw, its shape, and its pairs with the tile in hand. */
const sums = memory.data(SUBSETS * VECTOR_BYTES, 16);
const OWN: u32 = 0;
const BY_DRAW: u32 = 4;
const SHAPE: u32 = 8;
const pairSums = memory.data((SUBSETS / 2) * 4, 16);

function weight(judge: usize, table: u32, at: u32): i32 {
  return item<i16>(judge + table, at);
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
function weighDraws(judge: usize, tileCount: u32, unseenCount: u32): void {
  let pairs: f64 = 0;
  for (let tile: u32 = 0; tile < tileCount; tile++) {
    const withAll = inline.always(overUnseen(judge + rowOf(DRAWN_PAIRS, tile), tileCount));
    setItem<i32>(gainsByDraw, tile, meanOf(withAll, unseenCount));
    pairs += f64(item<i16>(unseen, tile)) * f64(withAll - weight(judge, rowOf(DRAWN_PAIRS, tile), tile));
  }
  const meanTile = meanOf(overUnseen(judge + DRAWN, tileCount), unseenCount);
  const meanPair = meanOf(pairs, unseenCount * (unseenCount - 1));
  for (let size: u32 = 0; size <= FULL_RACK; size++) {
    const draws = i32(FULL_RACK - size);
    setItem<i32>(sizeValues, size, draws * meanTile + ((draws * (draws - 1)) / 2) * meanPair);
  }
}

/** Fills `sums` for the subsets whose last tile is the nth. */
function addTile(judge: usize, subsets: usize, last: u32): void {
  const tile = tileIn(subsets, last);
  setItem<i32>(pairSums, 0, weight(judge, KEPT, tile) * TENTH);
  for (let other: u32 = 0; other < last; other++) {
    const pair = weight(judge, rowOf(KEPT_PAIRS, tile), tileIn(subsets, other)) * TENTH;
    for (let subset: u32 = 0; subset < bitOf(other); subset++) {
      setItem<i32>(pairSums, bitOf(other) + subset, item<i32>(pairSums, subset) + pair);
    }
  }
  const added = i32x4(0, item<i32>(gainsByDraw, tile), weight(judge, STEPS, tile), 0);
  for (let subset: u32 = 0; subset < bitOf(last); subset++) {
    const sum = i32x4.add(v128.load(sums + subset * VECTOR_BYTES), v128.load32_lane(pairSums + subset * 4, added, 0));
    v128.store(sums + (bitOf(last) + subset) * VECTOR_BYTES, sum);
  }
}

function lateGain(judge: usize, tiles: u32): i32 {
  return tiles < LATE_TILES ? weight(judge, LATE, tiles) * TENTH : 0;
}

function valueByModel(judge: usize, position: usize, subsets: usize, bag: u32): void {
  weighDraws(judge, blankTile(position) + 1, bag + FULL_RACK);
  for (let size: u32 = 0; size <= FULL_RACK; size++) {
    setItem<i32>(sizeValues, size, item<i32>(sizeValues, size) + lateGain(judge, bag + size));
  }
  for (let last: u32 = 0; last < sizeOf(rackIn(subsets)); last++) addTile(judge, subsets, last);
  const whole = wholeRack(subsets);
  for (let subset: u32 = 0; subset <= whole; subset++) {
    const sum = sums + subset * VECTOR_BYTES;
    const size = popcnt(subset);
    const kept = load<i32>(sum, OWN) + weight(judge, SHAPES, load<u32>(sum, SHAPE)) * TENTH;
    const drawn = load<i32>(sum, BY_DRAW) * i32(FULL_RACK - size) + item<i32>(sizeValues, size);
    setItem<i32>(values, subset, kept + drawn - item<i32>(sizeValues, 0));
  }
}

// A table.

const keys = memory.data(SUBSETS * 8, 16);

function lookUp(judge: usize, key: u64): i32 {
  const slots = load<u32>(judge, SLOT_COUNT);
  for (let slot = u32(key % u64(slots)); item<f64>(judge + TABLE_KEYS, slot) !== 0; ) {
    if (item<f64>(judge + TABLE_KEYS, slot) === f64(i64(key))) return item<i32>(judge + tableValuesAt(slots), slot);
    slot = select<u32>(0, slot + 1, slot + 1 === slots);
  }
  return 0;
}

function valueByTable(judge: usize, subsets: usize): void {
  setItem<u64>(keys, 0, 1);
  for (let last: u32 = 0; last < sizeOf(rackIn(subsets)); last++) {
    const prime = u64(item<u16>(judge + PRIMES, tileIn(subsets, last)));
    for (let subset: u32 = 0; subset < bitOf(last); subset++) {
      setItem<u64>(keys, bitOf(last) + subset, item<u64>(keys, subset) * prime);
    }
  }
  for (let subset: u32 = 0; subset <= wholeRack(subsets); subset++) {
    setItem<i32>(values, subset, inline.always(lookUp(judge, item<u64>(keys, subset))));
  }
}

// An empty bag.

function valueAtEnd(position: usize, subsets: usize): void {
  for (let subset: u32 = 1; subset <= wholeRack(subsets); subset++) {
    setItem<i32>(values, subset, -(2 * i32(pointsOfSubset(subsets, subset)) + STAYING_IN) * EQUITY_UNIT);
  }
  let left: i32 = 0;
  for (let tile: u32 = 0; tile <= blankTile(position); tile++)
    left += item<i16>(unseen, tile) * i32(pointsOfTile(position, tile));
  setItem<i32>(values, 0, 2 * left * EQUITY_UNIT);
}

/** Values the leaves of the mover's rack, who knows only which tiles are off the board, and how many are in the bag. */
export function valueLeaves(judge: usize, position: usize, subsets: usize, bag: u32): void {
  const kind = load<u32>(judge);
  if (kind === BY_POINTS) {
    memory.fill(values, 0, SUBSETS * 4);
    return;
  }
  for (let at: u32 = 0; at < 2 * TILE_ROOM; at += VECTOR_BYTES) v128.store(unseen + at, v128.load(offBoard + at));
  countRack(unseen, rackIn(subsets), -1);
  if (!bag) valueAtEnd(position, subsets);
  else if (kind === BY_MODEL) valueByModel(judge, position, subsets, bag);
  else valueByTable(judge, subsets);
}
