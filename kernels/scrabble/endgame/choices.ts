// The mover's choices at a ply, each with a sure bound and a guess at its value.
//
// The bound: if a move leaves the other side a way out, it is worth at most its points, less those of that reply, less
// twice the tiles that it keeps. Most moves of most positions fall to this, and are never made. In a last round,
// any reply that is the last turn is a way out.
//
// The guess: a move's points and a plan for the tiles that it keeps, against the best reply and its plan.
//
// A choice is 16 bytes:
//   + 0   u32  its move    + 4   i32  its guess    + 8   i32  its bound    + 12   i32  how soon to try it

import { rowCount } from "../position.js";
import { hasLastRound } from "../rules.js";
import { handAfter, pointsOfHand } from "./hands.js";
import {
  endingAt,
  firstMoveOf,
  frame,
  handOf,
  isAfterPass,
  LISTED_BYTES,
  mover,
  movesEndOf,
  needRoom,
  pass,
  pointsOf,
  position,
  setTop,
  sideOf,
  top,
  usedBy,
} from "./line.js";
import { listMoves } from "./moves.js";
import { highestOf, makePlans, planOf, surveyMoves } from "./plans.js";
import {
  bestOtherLeft,
  bestOutLeft,
  clearThreats,
  markThreats,
  NO_VALUE,
  offerThreat,
  others,
  outs,
  threatsSpoiltBy,
} from "./threats.js";

export const CHOICE_MOVE: u32 = 0;
export const GUESS: u32 = 4;
export const BOUND: u32 = 8;
export const URGENCY: u32 = 12;
export const CHOICE_BYTES: u32 = 16;

// These only order the search, and are in points of the usual tiles.
/** What a plan pays for each further turn, and what it earns by ending. There is less haste while a side is stuck. */
const TURN_COST: i32 = 25;
const OUT_GAIN: i32 = 10;
const SLOW_TURN_COST: i32 = 12;
const SLOW_OUT_GAIN: i32 = 4;
/** Any move that reaches the goal will do. One that lays more tiles has the shorter proof, and so has one that keeps a way out. */
const TILE_URGE: i32 = 4;
const OUT_URGE: i32 = 10;

/** The highest bound of the choices that were left out for being too low. */
export let highestLeftOut: i32 = 0;
/** Whether the other side held a tile that it could not lay, when the choices were listed. */
export let isOtherStuck: bool = false;

function findThreats(seat: u32): void {
  const side = sideOf(seat);
  const hand = handOf(seat);
  const ending = endingAt(1);
  clearThreats();
  for (let move = firstMoveOf(frame, seat); move < movesEndOf(frame, seat); move += LISTED_BYTES) {
    const isOut = usedBy(move) >= ending;
    const plan = select<i32>(0, planOf(seat, handAfter(side, hand, usedBy(move))), isOut);
    inline.always(offerThreat(select<usize>(outs, others, isOut), move, pointsOf(move) + plan));
  }
  markThreats(rowCount(position));
}

/** The value of a move that ends the game: one that goes out, a second pass, or the last turn. */
export function valueOfEnding(move: usize): i32 {
  const theirs = pointsOfHand(sideOf(mover() ^ 1), handOf(mover() ^ 1));
  return move === pass ? theirs - pointsOfHand(sideOf(mover()), handOf(mover())) : pointsOf(move) + 2 * theirs;
}

export function isEnding(move: usize): bool {
  return usedBy(move) >= inline.always(endingAt(0)) || (move === pass && isAfterPass());
}

/** The best of the mover's moves that end the game, or 0. */
export function bestEnding(): usize {
  listMoves(mover());
  const ending = endingAt(0);
  let best: usize = 0;
  let most: i32 = -1;
  for (let move = firstMoveOf(frame, mover()); move < movesEndOf(frame, mover()); move += LISTED_BYTES) {
    const points = select<i32>(pointsOf(move), -1, usedBy(move) >= ending);
    best = select<usize>(move, best, points > most);
    most = max(most, points);
  }
  // Going out is worth at least twice the other rack, and a second pass at most once.
  return best || !isEnding(pass) ? best : pass;
}

/** Writes a choice, which is kept only if it could reach a goal. Returns where the next goes. */
function addChoice(choice: usize, move: usize, goal: i32, ifNoReply: i32): usize {
  const side = sideOf(mover());
  const kept = handAfter(side, handOf(mover()), usedBy(move));
  const threats = inline.always(threatsSpoiltBy(move));
  const bound = pointsOf(move) - bestOutLeft(threats) - 2 * pointsOfHand(side, kept);
  const guess = min(bound, pointsOf(move) + planOf(mover(), kept) - max(bestOtherLeft(threats), ifNoReply));
  store<usize>(choice, move, CHOICE_MOVE);
  store<i32>(choice, guess, GUESS);
  store<i32>(choice, bound, BOUND);
  const urge = TILE_URGE * i32(popcnt(usedBy(move))) + select<i32>(OUT_URGE, 0, highestOf(mover(), kept) > 0);
  store<i32>(choice, guess + urge, URGENCY);
  highestLeftOut = max(highestLeftOut, select<i32>(bound, NO_VALUE, bound < goal));
  return choice + u32(bound >= goal) * CHOICE_BYTES;
}

/** Whether the mover is likely to reach a goal with no more moves. That proof shares most with others, since it leaves the board alone. */
function mayPassForGood(goal: i32): bool {
  const other = mover() ^ 1;
  makePlans(other, 0, 0);
  return -planOf(other, handOf(other)) - 2 * pointsOfHand(sideOf(mover()), handOf(mover())) >= goal;
}

/** Puts the choices that could reach a goal on the stack, without those that end the game. Returns the first. */
export function listChoices(goal: i32): usize {
  const seat = mover();
  const ending = endingAt(0);
  highestLeftOut = NO_VALUE;
  if (ending === 0) return top;
  listMoves(seat);
  listMoves(seat ^ 1);
  const first = top;
  const end = movesEndOf(frame, seat);
  if (!needRoom(end - firstMoveOf(frame, seat) + LISTED_BYTES)) return first;
  isOtherStuck = surveyMoves(seat ^ 1) && !hasLastRound(position);
  const isStuck = surveyMoves(seat);
  const isSlow = isStuck || isOtherStuck;
  const turnCost = isSlow ? SLOW_TURN_COST : TURN_COST;
  for (let each: u32 = 0; each < 2; each++) makePlans(each, turnCost, isSlow ? SLOW_OUT_GAIN : OUT_GAIN);
  findThreats(seat ^ 1);
  const ifNoReply = -2 * pointsOfHand(sideOf(seat ^ 1), handOf(seat ^ 1)) - turnCost;
  let choice = first;
  for (let move = firstMoveOf(frame, seat); move < end; move += LISTED_BYTES) {
    if (usedBy(move) < ending) choice = inline.always(addChoice(choice, move, goal, ifNoReply));
  }
  if (!isAfterPass()) {
    const last = choice;
    choice = addChoice(last, pass, goal, ifNoReply);
    if (isStuck && mayPassForGood(goal)) store<i32>(last, i32.MAX_VALUE - 1, URGENCY);
  }
  setTop(choice);
  return first;
}
