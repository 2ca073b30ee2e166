// A short search of an endgame: alpha-beta to the end of the game, over only the few choices with the best guesses. Its value is
// an estimate, unless it is as wide as the choices are many.

import { bestEnding, CHOICE_BYTES, CHOICE_MOVE, GUESS, listChoices, valueOfEnding } from "./choices.js";
import { enter, isOutOfRoom, leave, pointsOf, top } from "./line.js";
import { pickNext } from "./order.js";

/** The value of the position that the line has reached, brought within two bounds. Each ply tries one choice fewer, down to one. */
export function beamSearch(least: i32, most: i32, width: u32): i32 {
  const ending = bestEnding();
  let best = ending ? max(least, valueOfEnding(ending)) : least;
  if (best >= most) return most;
  const first = listChoices(best + 1);
  const end = top;
  for (let choice = first; choice < min(end, first + width * CHOICE_BYTES) && !isOutOfRoom; choice += CHOICE_BYTES) {
    pickNext(choice, end, CHOICE_BYTES, GUESS);
    const move = load<usize>(choice, CHOICE_MOVE);
    enter(move);
    best = pointsOf(move) - beamSearch(pointsOf(move) - most, pointsOf(move) - best, max(width - 1, 1));
    leave();
    if (best >= most) break;
  }
  return best;
}
