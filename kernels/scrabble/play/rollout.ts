// Plays a candidate out against random racks. The nth rollout of every candidate has the same shuffle, so luck falls on
// all alike, and their differences show in far fewer rollouts.

import { item, setItem } from "../../table.js";
import { checkWords } from "../load.js";
import { makeMove, unmakeMove } from "../make.js";
import { FULL_RACK, MOVE_HEAD } from "../move.boundary.js";
import { seedRandom } from "../random.js";
import { bagSize, countRack, fillBag, offBoard } from "./bag.js";
import { valueKept } from "./best.js";
import { isOver, layBest, leadOf, mover, seatPlayers, takeBestTurn, takeTurn, tilesOffBoard } from "./game.js";
import { EQUITY_UNIT, GAIN, OUTCOME_BYTES, TILES_LEFT } from "./play.boundary.js";

/** For each seat, the value of its last leave: i32. */
const leaveValues = memory.data(2 * 4, 4);

/** With fewer tiles than a rack in the bag, the end is so near that playing it out says more than any estimate. */
function goesOn(pliesLeft: i32): bool {
  return !isOver && (pliesLeft > 0 || bagSize() < FULL_RACK);
}

function playReplies(position: usize, evaluator: usize, plies: u32): void {
  let made: u32 = 0;
  for (let left = i32(plies); goesOn(left); ) {
    const seat = mover;
    takeBestTurn(position, evaluator);
    setItem<i32>(leaveValues, seat, valueKept());
    if (goesOn(--left)) made += u32(layBest(position));
  }
  for (; made; made--) unmakeMove(position);
}

function writeOutcome(outcome: usize): void {
  const leaves = isOver ? 0 : item<i32>(leaveValues, 0) - item<i32>(leaveValues, 1);
  store<f64>(outcome, f64(leadOf(0)) + f64(leaves) / f64(EQUITY_UNIT), GAIN);
  const tiles = isOver ? 0 : i32(tilesOffBoard());
  store<f64>(outcome, mover ? -tiles : tiles, TILES_LEFT);
}

/** Writes an outcome for each of `count` seeds in a row, and leaves the move made. `unseen` is the bag and the other rack, a byte a tile. */
export function rollOut(
  positionAt: usize,
  evaluator: usize,
  moveAt: usize,
  usedAt: usize,
  keptAt: usize,
  unseenAt: usize,
  unseenCount: u32,
  scoreless: u32,
  passes: u32,
  opening: bool,
  plies: u32,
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
    fillBag(unseenAt, unseenCount);
    countRack(offBoard, used, 1);
    countRack(offBoard, kept, 1);
    seatPlayers(kept, scoreless, passes, opening);
    takeTurn(positionAt, moveAt, used, kept);
    memory.fill(leaveValues, 0, 2 * 4);
    playReplies(positionAt, evaluator, plies);
    writeOutcome(outcomesAt + rollout * OUTCOME_BYTES);
  }
}
