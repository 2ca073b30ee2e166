// The puzzle for one player: can the mover reach a goal if the other side only passes? The other side is free to do that, so a goal
// that is out of reach here is out of reach in the game. Values mean what they do in search.ts.
//
// Two moves that share no run can be made in either order. So once a move has been searched, it sleeps: it is left out of the
// lists below its later siblings. A move that touches it wakes it, since the lists are repaired wherever they were touched.
// A sleeping move is only known to fail if the other side never plays, so these positions have keys apart from the game's.

import { lowest, VECTOR_BYTES } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { SUBSETS, tileIn } from "../anagram/subsets.js";
import { alphabetOf, OFFERED } from "../position.js";
import { lettersOfRack } from "../rack.js";
import { addWork } from "../work.js";
import { FULL_WIDTH } from "./endgame.boundary.js";
import { handAfter, pointsOfHand, rackOfHand } from "./hands.js";
import { mostAfter, mostBeside } from "./last-tiles.js";
import {
  enter,
  firstMoveOf,
  frame,
  handOf,
  isStopped,
  LISTED_BYTES,
  leave,
  mover,
  movesEndOf,
  needRoom,
  nodesLeft,
  pass,
  pointsOf,
  position,
  RANK,
  setMoves,
  setTop,
  sideOf,
  skipTurns,
  solitaireKeyAfter,
  spendNodes,
  top,
  usedBy,
} from "./line.js";
import { listMoves } from "./moves.js";
import { isShuffling, pickNext, shuffle, swap } from "./order.js";
import { makePlans, planOf, surveyMoves } from "./plans.js";
import { knownValue, storeLeast, storeMost } from "./table.js";
import { NO_VALUE } from "./threats.js";

/** A move that keeps no more tiles than this is a closing one, and is bounded by last-tiles.ts. */
const MOST_KEPT: u32 = 2;
/** With no more tiles than this, a node is over too soon to be worth ordering. */
const MOST_UNORDERED: u32 = 4;
const MOST_PICKED: u32 = 16;
/** So many closing moves take as long as a node of the game's search. */
const CLOSERS_A_NODE: u32 = 32;
const BESIDE_WORK: u32 = 40;
const HOOKS_WORK: u32 = 370;

function keptAfter(move: usize): u32 {
  return handAfter(sideOf(mover()), handOf(mover()), usedBy(move));
}

/** Makes a move and keeps the turn. From here on, only the letters that it keeps need cross-checks. */
function play(move: usize): void {
  const letters = lettersOfRack(position, rackOfHand(sideOf(mover()), inline.always(keptAfter(move))));
  store<u64>(position, letters & alphabetOf(position), OFFERED);
  enter(move);
  skipTurns(1);
}

function takeBack(): void {
  skipTurns(-1);
  leave();
}

/** Puts the closing moves last, and returns the first of them. */
function partition(first: usize, end: usize): usize {
  const size = popcnt(handOf(mover()));
  let closers = first;
  for (let move = first; move < end && size > MOST_KEPT + 1; move += LISTED_BYTES) {
    if (size - popcnt(usedBy(move)) <= MOST_KEPT) continue;
    swap(closers, move, LISTED_BYTES);
    closers += LISTED_BYTES;
  }
  return closers;
}

function order(first: usize, end: usize): void {
  surveyMoves(mover());
  makePlans(mover(), 0, 0);
  for (let move = first; move < end; move += LISTED_BYTES) {
    store<i32>(move, pointsOf(move) + planOf(mover(), keptAfter(move)), RANK);
  }
  for (let move = first; move < min(end, first + MOST_PICKED * LISTED_BYTES); move += LISTED_BYTES) {
    pickNext(move, end, LISTED_BYTES, RANK);
  }
}

/** Puts on the stack an i32 for each subset: the most that one of some moves scores with it, or 0. */
function pushHighest(first: usize, end: usize): usize {
  const highest = top;
  setTop(highest + SUBSETS * 4);
  for (let at: u32 = 0; at <= handOf(mover()) * 4; at += VECTOR_BYTES) v128.store(highest + at, i32x4.splat(0));
  for (let move = first; move < end; move += LISTED_BYTES) {
    setItem<i32>(highest, usedBy(move), max(item<i32>(highest, usedBy(move)), pointsOf(move)));
  }
  return highest;
}

/**
 * The value of the position after a closing move. `out` is what going out earns. The bounds leave out a line in which a tile hooks
 * onto some other move and none onto this one, since that line is also one of the other move's.
 */
function valueAfterCloser(move: usize, goal: i32, out: i32, highest: usize): i32 {
  const side = sideOf(mover());
  const kept = inline.always(keptAfter(move));
  if (!kept) return out;
  const one = kept & -kept;
  const tile = tileIn(side, lowest(one));
  let bound = out + item<i32>(highest, kept);
  if (kept === one) {
    addWork(BESIDE_WORK);
    const beside = max(bound, out + mostBeside(move, tile));
    if (beside < goal) return beside;
  }
  addWork(HOOKS_WORK);
  const other = kept === one ? one : handAfter(side, kept, one);
  const otherTile = tileIn(side, lowest(other));
  const most = mostAfter(
    move,
    tile,
    item<u32>(highest, one),
    otherTile,
    item<u32>(highest, other),
    kept !== one,
    goal - out,
  );
  bound = max(bound, out + most);
  if (bound < goal) return bound;
  play(move);
  const value = searchMoves(goal, NO_VALUE);
  takeBack();
  return value;
}

function valueAfter(move: usize, goal: i32, asleep: i32): i32 {
  const key = solitaireKeyAfter(move);
  const known = knownValue(key, goal, FULL_WIDTH);
  if (known !== NO_VALUE) return known;
  play(move);
  const value = searchAndStore(key, goal, asleep);
  takeBack();
  return value;
}

/** No line with a sleeping move passes `asleep`. */
function searchMoves(goal: i32, asleep: i32): i32 {
  const seat = mover();
  const theirs = pointsOfHand(sideOf(seat ^ 1), handOf(seat ^ 1));
  let best = max(asleep, theirs - pointsOfHand(sideOf(seat), handOf(seat)));
  listMoves(seat);
  if (!needRoom(SUBSETS * 4)) return best;
  const first = firstMoveOf(frame, seat);
  const end = movesEndOf(frame, seat);
  const closers = partition(first, end);
  if (isShuffling()) shuffle(first, closers, LISTED_BYTES);
  else if (popcnt(handOf(seat)) > MOST_UNORDERED) order(first, closers);

  // Step 1. The closing moves are quick, so they go first. They do not sleep, so that they need not look at the others.
  setMoves(seat, closers, end);
  const highest = pushHighest(closers, end);
  for (let move = closers; move < end && best < goal; move += LISTED_BYTES) {
    best = max(
      best,
      pointsOf(move) + inline.always(valueAfterCloser(move, goal - pointsOf(move), 2 * theirs, highest)),
    );
  }

  // Step 2. Each of the rest is searched with the moves before it asleep.
  for (let move = first; move < closers && best < goal && !isStopped(); move += LISTED_BYTES) {
    setMoves(seat, move, end);
    best = max(best, pointsOf(move) + valueAfter(move, goal - pointsOf(move), best - pointsOf(move)));
  }
  return best;
}

/** A node is paid for once it is in the table, so that a search that is stopped again and again still comes to its end. */
function searchAndStore(key: u64, goal: i32, asleep: i32): i32 {
  const nodesBefore = nodesLeft;
  const value = searchMoves(goal, asleep);
  if (isStopped()) return value;
  spendNodes(1 + (movesEndOf(frame, mover()) - firstMoveOf(frame, mover())) / (CLOSERS_A_NODE * LISTED_BYTES));
  if (value >= goal) storeLeast(key, value, FULL_WIDTH, 0, nodesBefore - nodesLeft);
  else storeMost(key, value, FULL_WIDTH, nodesBefore - nodesLeft);
  return value;
}

/** The value of the position that the line has reached, if the other side only passes. */
export function solitaire(goal: i32): i32 {
  const key = solitaireKeyAfter(pass);
  const known = knownValue(key, goal, FULL_WIDTH);
  if (known !== NO_VALUE) return known;

  // It reorders its moves, so it works on a copy: choices point into the list.
  const seat = mover();
  listMoves(seat);
  const first = firstMoveOf(frame, seat);
  const end = movesEndOf(frame, seat);
  const copy = top;
  if (!needRoom(end - first)) return goal;
  memory.copy(copy, first, end - first);
  setTop(copy + end - first);
  setMoves(seat, copy, top);
  const offered = load<u64>(position, OFFERED);
  const value = searchAndStore(key, goal, NO_VALUE);
  store<u64>(position, offered, OFFERED);
  setMoves(seat, first, end);
  setTop(copy);
  return value;
}
