// Plays a game against itself, and on each of its boards tries out some leaves: it draws a full rack to each, and notes
// that rack's best equity. What such a rack keeps is the next leave to try, on the next board. So leaves are tried about
// as often as good play keeps them. Some are cut at random instead, or nothing would be learnt of the bad ones.

import { item, setItem } from "../../table.js";
import { subsetWith } from "../anagram/subsets.js";
import { FULL_RACK } from "../move.boundary.js";
import { TILE_ROOM } from "../position.boundary.js";
import { blankTile } from "../position.js";
import { firstTile, sizeOf, withoutFirst, withTile } from "../rack.js";
import { random } from "../random.js";
import { bagSize, offBoard } from "./bag.js";
import { bestEquity, findBest, subsets, tilesKept, valueKept } from "./best.js";
import { isOver, layBest, leadOf, mover, startGame, takeBestTurn, tilesOffBoard } from "./game.js";
import { liftOf } from "./model.js";
import { countOpenings, openings } from "./openings.js";
import {
  EQUITY_UNIT,
  GROUP_SAMPLES,
  OPENING_ROOM,
  SAMPLE_BYTES,
  SAMPLE_DRAWN,
  SAMPLE_EQUITY,
  SAMPLE_KEPT,
  TURN_BYTES,
  TURN_LEAD,
  TURN_OFF_BOARD,
  TURN_OPENINGS,
  TURN_TILES,
  TURN_VALUE,
} from "./play.boundary.js";

/** One leave in this many is cut at random. */
const RANDOM_EVERY: u32 = 3;
/** In those, one tile in this many repeats the one before, since three or four of a tile are too rare to learn from. */
const REPEAT_EVERY: u32 = 4;

const leaves = memory.data(GROUP_SAMPLES * 8, 8);
/** For each tile, how many the rack in hand may still draw: i16. */
const pool = memory.data(2 * TILE_ROOM, 16);

export let sampleCount: u32 = 0;
export let turnCount: u32 = 0;
/** The first player's lead at the end. */
export let finalLead: i32 = 0;

/** Takes a leave from the pool, without those of its tiles that are now all on the board. */
function takeFromPool(leave: u64): u64 {
  let taken: u64 = 0;
  for (let rest = leave; rest; rest = withoutFirst(rest)) {
    const tile = firstTile(rest);
    if (!item<i16>(pool, tile)) continue;
    setItem<i16>(pool, tile, item<i16>(pool, tile) - 1);
    taken = withTile(taken, tile);
  }
  return taken;
}

function drawFromPool(poolSize: u32): u32 {
  let tile: u32 = 0;
  for (let skip = i32(random(poolSize)); skip >= item<i16>(pool, tile); tile++) skip -= item<i16>(pool, tile);
  setItem<i16>(pool, tile, item<i16>(pool, tile) - 1);
  return tile;
}

/** Each size from 0 to 6 is as likely. */
function randomLeave(rack: u64): u64 {
  let leave: u64 = 0;
  let wanted = random(FULL_RACK);
  for (let rest = rack; rest; rest = withoutFirst(rest)) {
    if (random(sizeOf(rest)) >= wanted) continue;
    leave = withTile(leave, firstTile(leave && !random(REPEAT_EVERY) ? leave : rest));
    wanted--;
  }
  return leave;
}

/** Writes a sample. Returns the next leave. */
function tryLeave(position: usize, evaluator: usize, leave: u64, sample: usize): u64 {
  memory.copy(pool, offBoard, 2 * TILE_ROOM);
  const kept = takeFromPool(leave);
  let rack = kept;
  let drawn: u64 = 0;
  while (sizeOf(rack) < FULL_RACK) {
    const tile = drawFromPool(tilesOffBoard() - sizeOf(rack));
    assert(tile <= blankTile(position), "the pool has as many tiles as are off the board");
    rack = withTile(rack, tile);
    drawn = withTile(drawn, tile);
  }
  findBest(position, rack, evaluator, bagSize());
  store<u64>(sample, kept, SAMPLE_KEPT);
  store<u64>(sample, drawn, SAMPLE_DRAWN);
  const lift = liftOf(evaluator, subsets, subsetWith(subsets, kept));
  store<f64>(sample, f64(bestEquity() - lift) / f64(EQUITY_UNIT), SAMPLE_EQUITY);
  return random(RANDOM_EVERY) ? tilesKept() : randomLeave(rack);
}

function writeTurn(position: usize, turn: usize, bagBefore: u32): void {
  store<u32>(turn, bagBefore ? bagBefore + sizeOf(tilesKept()) : 0, TURN_TILES);
  store<i32>(turn, valueKept(), TURN_VALUE);
  store<i32>(turn, leadOf(mover ^ 1), TURN_LEAD);
  store<u32>(turn, tilesOffBoard(), TURN_OFF_BOARD);
  countOpenings(position);
  memory.copy(turn + TURN_OPENINGS, openings, OPENING_ROOM);
}

/** `room` is how many samples fit. With none, it only plays. */
export function sampleGame(
  positionAt: usize,
  tilesAt: usize,
  tileCount: u32,
  seed: f64,
  evaluator: usize,
  samplesAt: usize,
  room: u32,
  turnsAt: usize,
): void {
  startGame(positionAt, tilesAt, tileCount, seed);
  memory.fill(leaves, 0, GROUP_SAMPLES * 8);
  sampleCount = 0;
  for (turnCount = 0; !isOver; turnCount++) {
    const bag = bagSize();
    const isSampled = bag >= FULL_RACK && sampleCount + GROUP_SAMPLES <= room;
    for (let lane: u32 = 0; isSampled && lane < GROUP_SAMPLES; lane++) {
      const sample = samplesAt + sampleCount++ * SAMPLE_BYTES;
      setItem<u64>(leaves, lane, tryLeave(positionAt, evaluator, item<u64>(leaves, lane), sample));
    }
    takeBestTurn(positionAt, evaluator);
    layBest(positionAt);
    writeTurn(positionAt, turnsAt + turnCount * TURN_BYTES, bag);
  }
  finalLead = leadOf(0);
}
