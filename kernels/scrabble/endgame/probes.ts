// Searches an endgame: the bag is empty, and both racks are known. The caller stands at a position, which is at first the
// one that it dealt. It can probe that or each of its choices against a goal, and step on by one of them.

import { item } from "../../table.js";
import { loadPosition } from "../load.js";
import { lettersOfTile } from "../rack.js";
import { scrambled } from "../random.js";
import {
  BOUND,
  bestEnding,
  CHOICE_BYTES,
  CHOICE_MOVE,
  GUESS,
  isEnding,
  listChoices,
  valueOfEnding,
} from "./choices.js";
import { GUESSED, OUT_OF_NODES, OUT_OF_ROOM, PROVEN } from "./endgame.boundary.js";
import { allowNodes, enter, idOf, isOutOfRoom, isStopped, keyAfter, needRoom, setTop, startLine, top } from "./line.js";
import { listMoves } from "./moves.js";
import { takeLane } from "./order.js";
import { isProven, search, valueOfMove } from "./search.js";
import { swindles } from "./swindle.js";
import { bestMoveId } from "./table.js";
import { NO_VALUE } from "./threats.js";

let choices: usize = 0;
/** The key of the position that the caller stands at. */
let key: u64 = 0;
export let choiceCount: u32 = 0;
/** How the last probe ended. */
export let outcome: u32 = 0;

/** Lists the choices of the position. Of the moves that end the game, only the best is one. */
export function stand(): void {
  const ending = bestEnding();
  choices = listChoices(NO_VALUE);
  if (ending && needRoom(CHOICE_BYTES)) {
    store<usize>(top, ending, CHOICE_MOVE);
    store<i32>(top, valueOfEnding(ending), GUESS);
    store<i32>(top, valueOfEnding(ending), BOUND);
    setTop(top + CHOICE_BYTES);
  }
  choiceCount = (top - choices) / CHOICE_BYTES;
  outcome = isOutOfRoom ? OUT_OF_ROOM : GUESSED;
}

/** Takes a position whose head has been written, and all the tiles that are off its board, a byte each. */
export function loadBoard(positionAt: usize, tilesAt: usize, tileCount: u32): void {
  let letters: u64 = 0;
  for (let at: u32 = 0; at < tileCount; at++) letters |= lettersOfTile(positionAt, item<u8>(tilesAt, at));
  loadPosition(positionAt, letters);
}

/** Starts from the board that was loaded, with two racks. `passEnds` says whether one pass would end the game. */
export function deal(positionAt: usize, racksAt: usize, passEnds: bool, turnsLeft: u32): void {
  startLine(positionAt, racksAt, passEnds, turnsLeft);
  key = scrambled(load<u64>(racksAt));
}

/** The address of a choice's move. */
export function moveOf(choice: u32): usize {
  return load<usize>(choices + choice * CHOICE_BYTES, CHOICE_MOVE);
}

export function guessOf(choice: u32): i32 {
  return load<i32>(choices + choice * CHOICE_BYTES, GUESS);
}

/** A value that a choice surely does not pass. */
export function boundOf(choice: u32): i32 {
  return load<i32>(choices + choice * CHOICE_BYTES, BOUND);
}

export function endsGame(choice: u32): bool {
  return isEnding(moveOf(choice));
}

/** Whether the search has found a choice to be the best one here. */
export function isFavoured(choice: u32): bool {
  return bestMoveId(key) === idOf(moveOf(choice));
}

function noteOutcome(): void {
  if (isStopped()) outcome = isOutOfRoom ? OUT_OF_ROOM : OUT_OF_NODES;
  else outcome = isProven ? PROVEN : GUESSED;
}

/** See search.ts for what the value means, and `outcome` for whether it holds. */
export function probe(choice: u32, goal: i32, width: u32, nodes: i32, lane: u32): i32 {
  allowNodes(nodes);
  takeLane(lane);
  const value = valueOfMove(moveOf(choice), goal, width);
  noteOutcome();
  return value;
}

/** The same for the position as a whole. */
export function probeAll(goal: i32, width: u32, nodes: i32): i32 {
  allowNodes(nodes);
  takeLane(0);
  listMoves(0);
  listMoves(1);
  const before = top;
  const value = search(key, goal, width);
  setTop(before);
  noteOutcome();
  return value;
}

export function isSwindle(choice: u32, goal: i32, width: u32): bool {
  return swindles(moveOf(choice), goal, width);
}

/** Steps on by a choice that does not end the game. */
export function stepOn(choice: u32): void {
  key = keyAfter(moveOf(choice));
  enter(moveOf(choice));
  stand();
}
