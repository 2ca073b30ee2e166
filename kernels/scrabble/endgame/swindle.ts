// Looks for a way to win a lost endgame: a line that reaches a goal if the other side takes what scores, and blocks nothing.

import { STAYING_IN } from "../play/play.boundary.js";
import { bestEnding, CHOICE_BYTES, CHOICE_MOVE, GUESS, isEnding, listChoices, valueOfEnding } from "./choices.js";
import { handAfter, pointsOfHand } from "./hands.js";
import {
  enter,
  firstMoveOf,
  frame,
  handOf,
  isOutOfRoom,
  LISTED_BYTES,
  leave,
  mover,
  movesEndOf,
  pass,
  pointsOf,
  sideOf,
  top,
  usedBy,
} from "./line.js";
import { listMoves } from "./moves.js";
import { pickNext } from "./order.js";

/** The mover's best move by equity. */
function greedyMove(): usize {
  const seat = mover();
  listMoves(seat);
  let best = pass;
  let most = i32.MIN_VALUE;
  for (let move = firstMoveOf(frame, seat); move < movesEndOf(frame, seat); move += LISTED_BYTES) {
    const kept = pointsOfHand(sideOf(seat), handAfter(sideOf(seat), handOf(seat), usedBy(move)));
    const equity = isEnding(move) ? valueOfEnding(move) : pointsOf(move) - 2 * kept - STAYING_IN;
    best = select<usize>(move, best, equity > most);
    most = max(most, equity);
  }
  return best;
}

function anySwindles(goal: i32, width: u32): bool {
  const ending = bestEnding();
  if (ending && valueOfEnding(ending) >= goal) return true;
  const first = listChoices(goal);
  const end = top;
  for (let choice = first; choice < min(end, first + width * CHOICE_BYTES); choice += CHOICE_BYTES) {
    pickNext(choice, end, CHOICE_BYTES, GUESS);
    if (swindles(load<usize>(choice, CHOICE_MOVE), goal, max(width / 3, 1))) return true;
  }
  return false;
}

/** Whether a move that does not end the game is such a way. Its player's next turn tries so many choices, and each later one fewer. */
export function swindles(move: usize, goal: i32, width: u32): bool {
  enter(move);
  const reply = greedyMove();
  let isEnough = pointsOf(move) - valueOfEnding(reply) >= goal;
  if (!isEnding(reply)) {
    enter(reply);
    isEnough = anySwindles(goal - pointsOf(move) + pointsOf(reply), width);
    leave();
  }
  leave();
  return isEnough && !isOutOfRoom;
}
