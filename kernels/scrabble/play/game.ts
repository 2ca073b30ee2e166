// A game of two players, who each make the play that their evaluator finds best.

import { item, setItem } from "../../table.js";
import { makeMove, unmakeAll } from "../make.js";
import { MOVE_BYTES, MOVE_HEAD, MOVE_POINTS } from "../move.boundary.js";
import { pointsOfRack, sizeOf } from "../rack.js";
import { seedRandom } from "../random.js";
import { endingSubset, isStalled, rackAdjustment } from "../rules.js";
import { bagSize, countRack, fillBag, offBoard, putBack, refilled } from "./bag.js";
import { best, findBest, tilesKept, tilesUsed } from "./best.js";
import { FIRST_SCORE, SECOND_SCORE, TURN_COUNT } from "./play.boundary.js";

const racks = memory.data(2 * 8, 8);
const scores = memory.data(2 * 4, 4);
/** The seat of the player to move: 0 or 1. */
export let mover: u32 = 0;
export let isOver: bool = false;
let scoreless: u32 = 0;
let passes: u32 = 0;
let isOpening: bool = false;
/** How many turns have begun with an empty bag. */
let lateTurns: u32 = 0;

export function rackOf(seat: u32): u64 {
  return item<u64>(racks, seat);
}

export function leadOf(seat: u32): i32 {
  return item<i32>(scores, seat) - item<i32>(scores, seat ^ 1);
}

export function tilesOffBoard(): u32 {
  return bagSize() + sizeOf(rackOf(0)) + sizeOf(rackOf(1));
}

export function wouldPassEnd(position: usize): bool {
  return isStalled(position, scoreless + 1, passes + 1, isOpening);
}

function addPoints(seat: u32, points: i32): void {
  setItem<i32>(scores, seat, item<i32>(scores, seat) + points);
}

/** Starts at 0 to 0, with the first player to move. The bag has been filled. */
export function seatPlayers(firstRack: u64, secondHeld: u64, scorelessTurns: u32, passTurns: u32, opening: bool): void {
  setItem<u64>(racks, 0, firstRack);
  setItem<u64>(racks, 1, refilled(secondHeld, 1));
  memory.fill(scores, 0, 2 * 4);
  mover = 0;
  isOver = false;
  scoreless = scorelessTurns;
  passes = passTurns;
  isOpening = opening;
  lateTurns = 0;
}

function settle(position: usize): void {
  for (let seat: u32 = 0; seat < 2; seat++) {
    const own = rackOf(seat);
    const other = rackOf(seat ^ 1);
    addPoints(seat, rackAdjustment(position, pointsOfRack(position, own), pointsOfRack(position, other), !own, !other));
  }
}

/** All of a turn but laying its tiles on the board, which the last turn of a rollout can do without. */
export function takeTurn(position: usize, move: usize, used: u64, kept: u64): void {
  const points = load<u32>(move, MOVE_POINTS);
  addPoints(mover, points);
  scoreless = points ? 0 : scoreless + 1;
  passes = used ? 0 : passes + 1;
  isOpening = isOpening && !load<u32>(move, MOVE_HEAD);
  lateTurns += u32(!bagSize());
  setItem<u64>(racks, mover, refilled(kept, mover));
  if (load<u32>(move, MOVE_HEAD)) countRack(offBoard, used, -1);
  else putBack(used, mover);
  // The tiles laid, as a subset of a hand of one part: all of it, or none.
  const laid = u32(!rackOf(mover));
  isOver = laid >= endingSubset(position, 1, lateTurns === 2) || isStalled(position, scoreless, passes, isOpening);
  if (isOver) settle(position);
  mover ^= 1;
}

/** Leaves the play in `best`. */
export function takeBestTurn(position: usize, evaluator: usize): void {
  findBest(position, rackOf(mover), evaluator, bagSize());
  takeTurn(position, best, tilesUsed(), tilesKept());
}

/** Returns whether the play in `best` had tiles to lay. */
export function layBest(position: usize): bool {
  if (!load<u32>(best, MOVE_HEAD)) return false;
  makeMove(position, best);
  return true;
}

/** The position was loaded with an empty board. `tiles` is the whole set in its order, a byte each. */
export function startGame(position: usize, tiles: usize, tileCount: u32, seed: f64): void {
  unmakeAll(position);
  seedRandom(u64(seed));
  fillBag(tiles, tileCount, 0);
  seatPlayers(refilled(0, 0), 0, 0, 0, true);
}

export function playGame(
  positionAt: usize,
  tilesAt: usize,
  tileCount: u32,
  seed: f64,
  firstEvaluator: usize,
  secondEvaluator: usize,
  turnsAt: usize,
  resultAt: usize,
): void {
  startGame(positionAt, tilesAt, tileCount, seed);
  let turn: u32 = 0;
  for (; !isOver; turn++) {
    takeBestTurn(positionAt, mover ? secondEvaluator : firstEvaluator);
    layBest(positionAt);
    v128.store(turnsAt + turn * MOVE_BYTES, v128.load(best));
  }
  store<i32>(resultAt, item<i32>(scores, 0), FIRST_SCORE);
  store<i32>(resultAt, item<i32>(scores, 1), SECOND_SCORE);
  store<u32>(resultAt, turn, TURN_COUNT);
}
