// Alpha-beta search with a null window: it only asks whether a position reaches a goal. A value at or above the
// goal is one that the position reaches, and a value below it is one that the position does not pass.
//
// Every line goes to the end of the game. A search of less than full width is a limited discrepancy search: the nth choice
// takes as much of the width as n has bits, and choices that would take all of it are left out. `isProven` says whether a result
// rests on no such gap.

import {
  BOUND,
  bestEnding,
  CHOICE_BYTES,
  CHOICE_MOVE,
  highestLeftOut,
  isEnding,
  isOtherStuck,
  listChoices,
  URGENCY,
  valueOfEnding,
} from "./choices.js";
import { FULL_WIDTH } from "./endgame.boundary.js";
import { handAfter, pointsOfHand } from "./hands.js";
import {
  enter,
  handOf,
  idOf,
  isStopped,
  keyAfter,
  leave,
  mover,
  nodesLeft,
  pass,
  pointsOf,
  sideOf,
  skipTurns,
  spendNodes,
  top,
  usedBy,
} from "./line.js";
import { isShuffling, pickNext, shuffle } from "./order.js";
import { makePlans, planOf } from "./plans.js";
import { solitaire } from "./solitaire.js";
import { bestMoveId, knownValue, knownWidth, storeLeast, storeMost } from "./table.js";
import { bestOther, NO_VALUE, spoilsBestOther } from "./threats.js";

/** Where so many moves have failed, the rest will too, and their order no longer matters. */
const MOST_PICKED: u32 = 32;

export let isProven: bool = false;

/** The move that was best here before is tried first. */
function favour(first: usize, end: usize, bestBefore: u32): void {
  if (!bestBefore) return;
  for (let choice = first; choice < end; choice += CHOICE_BYTES) {
    if (idOf(load<usize>(choice, CHOICE_MOVE)) === bestBefore) store<i32>(choice, i32.MAX_VALUE, URGENCY);
  }
}

function reached(key: u64, move: usize, value: i32, width: u32, nodes: u32): i32 {
  storeLeast(key, value, isProven ? FULL_WIDTH : width, idOf(move), nodes);
  return value;
}

/** What the mover gains by going out after a last reply. A solitaire is only tried if that and the mover's plan fall short. */
function gainOnOther(reply: usize): i32 {
  const side = sideOf(mover() ^ 1);
  return 2 * pointsOfHand(side, handAfter(side, handOf(mover() ^ 1), usedBy(reply))) - pointsOf(reply);
}

/** The mover's value if the other side makes a move out of turn, and then only passes. */
function solitaireAfter(reply: usize, goal: i32): i32 {
  skipTurns(1);
  enter(reply);
  const value = solitaire(goal + pointsOf(reply)) - pointsOf(reply);
  leave();
  skipTurns(-1);
  return value;
}

/** Keeps the choices that spoil the other side's best reply. Returns their end. */
function keepSpoilers(first: usize, end: usize): usize {
  let kept = first;
  for (let choice = first; choice < end; choice += CHOICE_BYTES) {
    v128.store(kept, v128.load(choice));
    kept += u32(spoilsBestOther(load<usize>(choice, CHOICE_MOVE))) * CHOICE_BYTES;
  }
  return kept;
}

/** The value of the position that the line has reached, for its mover. */
export function search(key: u64, goal: i32, width: u32): i32 {
  const nodesBefore = nodesLeft;
  spendNodes(1);

  // Step 1. A move that ends the game has its value at once, and needs nothing of the other side.
  const ending = bestEnding();
  let best = ending ? valueOfEnding(ending) : NO_VALUE;
  isProven = true;
  if (isStopped()) return best;
  if (best >= goal) return reached(key, ending, best, width, 1);

  // Step 2. The moves that leave the other side too good a way out are dropped.
  const first = listChoices(goal);
  let end = top;
  if (isStopped()) return best;
  best = max(best, highestLeftOut);

  // Step 3. A side that is stuck has no way out, but may hold the mover below the goal by passing for good. That refutes every
  // choice. Or it may make its best reply first, which refutes each choice that leaves that reply alone, since their order is then
  // of no account.
  if (isOtherStuck && width === FULL_WIDTH && first < end) {
    const reply = bestOther();
    makePlans(mover(), 0, 0);
    const shortfall = goal - planOf(mover(), handOf(mover()));
    let most = !reply || gainOnOther(pass) < shortfall ? solitaire(goal) : goal;
    if (most < goal) end = first;
    else if (reply !== 0 && gainOnOther(reply) < shortfall) {
      most = solitaireAfter(reply, goal);
      if (most < goal) end = keepSpoilers(first, end);
    }
    if (isStopped()) return best;
    if (most < goal) best = max(best, most);
  }

  // Step 4. The rest are tried, the most promising first. One that reaches the goal is enough.
  const picked: u32 = isShuffling() ? 0 : MOST_PICKED;
  if (!picked) shuffle(first, end, CHOICE_BYTES);
  else favour(first, end, bestMoveId(key));
  let isAllProven = true;
  for (let choice = first, rank: u32 = 0; choice < end; choice += CHOICE_BYTES, rank++) {
    const cost: u32 = width === FULL_WIDTH ? 0 : 32 - clz(rank);
    if (cost >= width) {
      isAllProven = false;
      break;
    }
    if (rank < picked) pickNext(choice, end, CHOICE_BYTES, URGENCY);
    const move = load<usize>(choice, CHOICE_MOVE);
    const value = valueOfMove(move, goal, width - cost);
    if (isStopped()) return best;
    if (value >= goal) return reached(key, move, value, width, nodesBefore - nodesLeft);
    best = max(best, min(value, load<i32>(choice, BOUND)));
    isAllProven = isAllProven && isProven;
  }
  isProven = isAllProven;
  storeMost(key, best, isProven ? FULL_WIDTH : width, nodesBefore - nodesLeft);
  return best;
}

/** The value of a move for the mover. */
export function valueOfMove(move: usize, goal: i32, width: u32): i32 {
  isProven = true;
  if (isEnding(move)) return valueOfEnding(move);
  // The move reaches the goal unless the other side reaches this one.
  const theirGoal = pointsOf(move) - goal + 1;
  const key = keyAfter(move);
  let theirs = knownValue(key, theirGoal, width);
  if (theirs !== NO_VALUE) isProven = knownWidth === FULL_WIDTH;
  else {
    enter(move);
    theirs = search(key, theirGoal, width);
    leave();
  }
  return pointsOf(move) - theirs;
}
