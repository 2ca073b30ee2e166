// Alpha-beta search with a null window: it only asks whether a position reaches a goal. A value at or above the
// goal is one that the position reaches, and a value below it is one that the position does not pass.
//
// A search that is cut off at a depth ends in guesses. `isProven` says whether a result rests on none.

import {
  BOUND,
  bestEnding,
  CHOICE_BYTES,
  CHOICE_MOVE,
  GUESS,
  highestLeftOut,
  isEnding,
  listChoices,
  pickNext,
  URGENCY,
  valueOfEnding,
} from "./choices.js";
import { FULL_DEPTH } from "./endgame.boundary.js";
import { enter, idOf, isOutOfRoom, keyAfter, leave, pointsOf, top } from "./line.js";
import { entryOf, leastDepthOf, leastOf, mostDepthOf, mostOf, moveIdOf, storeLeast, storeMost } from "./table.js";
import { NO_VALUE } from "./threats.js";

/** Where so many moves have failed, the rest will too, and their order no longer matters. */
const MOST_PICKED: u32 = 32;

export let isProven: bool = false;
export let nodesLeft: i32 = 0;

export function allowNodes(nodes: i32): void {
  nodesLeft = nodes;
}

export function isStopped(): bool {
  return nodesLeft < 0 || isOutOfRoom;
}

/** The move that was best here before is tried first. */
function favour(first: usize, end: usize, bestBefore: u32): void {
  for (let choice = first; choice < end; choice += CHOICE_BYTES) {
    if (idOf(load<usize>(choice, CHOICE_MOVE)) === bestBefore) store<i32>(choice, i32.MAX_VALUE, URGENCY);
  }
}

function reached(key: u64, move: usize, value: i32, depth: u32, nodes: u32): i32 {
  storeLeast(key, value, isProven ? FULL_DEPTH : depth, idOf(move), nodes);
  return value;
}

/** The value of the position that the line has reached, for its mover. */
export function search(key: u64, goal: i32, depth: u32, bestBefore: u32): i32 {
  const nodesBefore = nodesLeft--;

  // Step 1. A move that ends the game has its value at once, and needs nothing of the other side.
  const ending = bestEnding();
  let best = ending ? valueOfEnding(ending) : NO_VALUE;
  isProven = true;
  if (isStopped()) return best;
  if (best >= goal) return reached(key, ending, best, depth, 1);

  // Step 2. The moves that leave the other side too good a way out are dropped.
  const first = listChoices(goal);
  const end = top;
  if (isStopped()) return best;
  best = max(best, highestLeftOut);
  if (bestBefore) favour(first, end, bestBefore);

  // Step 3. The rest are tried, the most promising first. One that reaches the goal is enough.
  let isAllProven = true;
  for (let choice = first; choice < end; choice += CHOICE_BYTES) {
    if (choice < first + MOST_PICKED * CHOICE_BYTES) pickNext(choice, end, URGENCY);
    const move = load<usize>(choice, CHOICE_MOVE);
    isProven = false;
    const value = depth > 1 ? valueOfMove(move, goal, depth) : load<i32>(choice, GUESS);
    if (isStopped()) return best;
    if (value >= goal) return reached(key, move, value, depth, nodesBefore - nodesLeft);
    best = max(best, min(value, load<i32>(choice, BOUND)));
    isAllProven = isAllProven && isProven;
  }
  isProven = isAllProven;
  storeMost(key, best, isProven ? FULL_DEPTH : depth, nodesBefore - nodesLeft);
  return best;
}

/** The value of a move for the mover. `depth` counts the move itself, and is 2 or more. */
export function valueOfMove(move: usize, goal: i32, depth: u32): i32 {
  isProven = true;
  if (isEnding(move)) return valueOfEnding(move);
  // The move reaches the goal unless the other side reaches this one.
  const theirGoal = pointsOf(move) - goal + 1;
  const theirDepth = depth === FULL_DEPTH ? depth : depth - 1;
  const key = keyAfter(move);
  const entry = entryOf(key);
  if (entry && leastDepthOf(entry) >= theirDepth && leastOf(entry) >= theirGoal) {
    isProven = leastDepthOf(entry) === FULL_DEPTH;
    return pointsOf(move) - leastOf(entry);
  }
  if (entry && mostDepthOf(entry) >= theirDepth && mostOf(entry) < theirGoal) {
    isProven = mostDepthOf(entry) === FULL_DEPTH;
    return pointsOf(move) - mostOf(entry);
  }
  enter(move);
  const theirs = search(key, theirGoal, theirDepth, entry ? moveIdOf(entry) : 0);
  leave();
  return pointsOf(move) - theirs;
}
