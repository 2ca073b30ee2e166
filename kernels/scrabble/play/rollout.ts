// Plays a candidate out against random racks. The nth rollout of every candidate has the same shuffle, so luck falls on
// all alike, and their differences show in far fewer rollouts.

import { item, setItem } from "../../table.js";
import { beamSearch } from "../endgame/beam.js";
import { isOutOfRoom, startLine } from "../endgame/line.js";
import { NO_VALUE } from "../endgame/threats.js";
import { checkWords } from "../load.js";
import { makeMove, unmakeMove } from "../make.js";
import { FULL_RACK, MOVE_HEAD } from "../move.boundary.js";
import { seedRandom } from "../random.js";
import { bagSize, countRack, fillBag, offBoard } from "./bag.js";
import { valueKept } from "./best.js";
import {
  isOver,
  layBest,
  leadOf,
  mover,
  rackOf,
  seatPlayers,
  takeBestTurn,
  takeTurn,
  tilesOffBoard,
  wouldPassEnd,
} from "./game.js";
import { EQUITY_UNIT, GAIN, OUTCOME_BYTES, TILES_LEFT } from "./play.boundary.js";

/** For each seat, the value of its last leave: i32. */
const leaveValues = memory.data(2 * 4, 4);
/** The racks of an endgame, the mover's first. */
const endRacks = memory.data(2 * 8, 8);

/** With fewer tiles than a rack in the bag, the end is so near that playing it out says more than any estimate. */
function goesOn(pliesLeft: i32): bool {
  return !isOver && (pliesLeft > 0 || bagSize() < FULL_RACK);
}

function playReply(position: usize, evaluator: usize): void {
  const seat = mover;
  takeBestTurn(position, evaluator);
  setItem<i32>(leaveValues, seat, valueKept());
}

/**
 * Plays on until the plies are used or, with `untilEmpty`, the bag is. The last goes by `evaluator`, since nothing follows that it
 * could open. Returns how many moves it made on the board.
 */
function playReplies(position: usize, evaluator: usize, positional: usize, plies: u32, untilEmpty: bool): u32 {
  let made: u32 = 0;
  for (let left = i32(plies); goesOn(left) && (bagSize() || !untilEmpty); ) {
    playReply(position, left > 1 ? positional : evaluator);
    if (goesOn(--left)) made += u32(layBest(position));
  }
  return made;
}

function unmake(position: usize, moves: u32): void {
  for (let left = moves; left; left--) unmakeMove(position);
}

/** Plays an endgame by equity, and if the first player's lead then ends near 0, searches it. Returns that player's gain. */
function playEndgame(position: usize, evaluator: usize, lead: i32, near: i32, width: u32): i32 {
  const sign = mover ? -1 : 1;
  const before = leadOf(0);
  const passEnds = wouldPassEnd(position);
  for (let seat: u32 = 0; seat < 2; seat++) setItem<u64>(endRacks, seat, rackOf(mover ^ seat));
  unmake(position, playReplies(position, evaluator, evaluator, 0, false));
  if (!width || abs(lead + leadOf(0)) > near) return leadOf(0);
  startLine(position, endRacks, passEnds, 2);
  const value = beamSearch(NO_VALUE, -NO_VALUE, width);
  return isOutOfRoom ? leadOf(0) : before + sign * value;
}

function writeOutcome(outcome: usize, gain: i32): void {
  const leaves = isOver ? 0 : item<i32>(leaveValues, 0) - item<i32>(leaveValues, 1);
  store<f64>(outcome, f64(gain) + f64(leaves) / f64(EQUITY_UNIT), GAIN);
  const tiles = isOver ? 0 : i32(tilesOffBoard());
  store<f64>(outcome, mover ? -tiles : tiles, TILES_LEFT);
}

/**
 * Writes an outcome for each of `count` seeds in a row, and leaves the move made. `unseen` is the bag and the other rack, a byte a tile.
 * `held` has a rack for each rollout: tiles that the other player is sure to have. With a `width`, the line's space must have been set.
 */
export function rollOut(
  positionAt: usize,
  evaluator: usize,
  positional: usize,
  moveAt: usize,
  usedAt: usize,
  keptAt: usize,
  unseenAt: usize,
  unseenCount: u32,
  heldAt: usize,
  scoreless: u32,
  passes: u32,
  opening: bool,
  plies: u32,
  lead: i32,
  near: i32,
  width: u32,
  seed: f64,
  count: u32,
  outcomesAt: usize,
): void {
  const used = load<u64>(usedAt);
  const kept = load<u64>(keptAt);
  if (load<u32>(moveAt, MOVE_HEAD)) makeMove(positionAt, moveAt);
  checkWords(positionAt);
  for (let rollout: u32 = 0; rollout < count; rollout++) {
    seedRandom(u64(seed) + rollout);
    fillBag(unseenAt, unseenCount, item<u64>(heldAt, rollout));
    countRack(offBoard, used, 1);
    countRack(offBoard, kept, 1);
    seatPlayers(kept, item<u64>(heldAt, rollout), scoreless, passes, opening);
    takeTurn(positionAt, moveAt, used, kept);
    memory.fill(leaveValues, 0, 2 * 4);
    const made = playReplies(positionAt, evaluator, positional, plies, true);
    const gain = isOver || bagSize() ? leadOf(0) : playEndgame(positionAt, evaluator, lead, near, width);
    unmake(positionAt, made);
    writeOutcome(outcomesAt + rollout * OUTCOME_BYTES, gain);
  }
}
