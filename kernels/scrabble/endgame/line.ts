// The line of play that the search is on: a frame for each ply, and a stack for the lists that belong to them.
// The mover at ply n has seat n % 2.
//
// A frame is:
//   + 0    u64          the hash of the tiles that the line has laid
//   + 8    u64          the lines that the move before it changed
//   + 16   u32 a seat   its hand
//   + 24   u32 a seat   its first move, or 0 if its moves have not been listed at this ply
//   + 32   u32 a seat   the end of its moves
//   + 40   u32          1 if the turn before was a pass
//   + 44   u32          the top of the stack when the ply began
//   + 48   u32 a line   the places that the move before it touched

import { lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { wholeRack } from "../anagram/subsets.js";
import { changedLines, makeMove, unmakeMove } from "../make.js";
import {
  blanksIn,
  FULL_RACK,
  letterIn,
  lineIn,
  MOVE_BYTES,
  MOVE_HEAD,
  MOVE_LETTERS,
  MOVE_POINTS,
  tilesIn,
} from "../move.boundary.js";
import { allLines, crossingPlace, isDown, LINE_PLACES, TOUCHED, TOUCHED_BYTES } from "../position.js";
import { scrambled } from "../random.js";
import { endingSubset } from "../rules.js";
import { handAfter, loadSide, rackOfHand, SIDE_BYTES } from "./hands.js";

const HASH: u32 = 0;
const CHANGED: u32 = 8;
const HANDS: u32 = 16;
const FIRST_MOVES: u32 = 24;
const MOVE_ENDS: u32 = 32;
const IS_AFTER_PASS: u32 = 40;
const OLD_TOP: u32 = 44;
const TOUCHED_PLACES: u32 = 48;
const FRAME_BYTES: u32 = TOUCHED_PLACES + TOUCHED_BYTES;
/** Each tile may be a move of its own, with a pass before it and after. */
export const MOST_PLIES: u32 = 4 * FULL_RACK + 4;
export const lineBytes: u32 = 2 * SIDE_BYTES + MOST_PLIES * FRAME_BYTES;

// A listed move is 32 bytes. After the move itself it has three u32: the places of its word, those where it lays tiles,
// and the subset that it uses. Then comes an i32 that a search may sort by. A pass is all zeros.
export const SPAN: u32 = MOVE_BYTES;
export const LAID: u32 = SPAN + 4;
export const USED: u32 = LAID + 4;
export const RANK: u32 = USED + 4;
export const LISTED_BYTES: u32 = 32;
export const pass: usize = memory.data(LISTED_BYTES, 16);

export let position: usize = 0;
export let index: usize = 0;
let sides: usize = 0;
let frames: usize = 0;
export let ply: u32 = 0;
/** The frame of that ply. */
export let frame: usize = 0;
export let top: usize = 0;
let stack: usize = 0;
let stackEnd: usize = 0;
/** Whether some list did not fit the stack, so that nothing found since can be trusted. */
export let isOutOfRoom: bool = false;
export let nodesLeft: i32 = 0;
/** In a last round, the turns that were left at the first ply. */
let firstTurnsLeft: u32 = 0;

export function mover(): u32 {
  return ply & 1;
}

export function sideOf(seat: u32): usize {
  return sides + seat * SIDE_BYTES;
}

export function handOf(seat: u32): u32 {
  return item<u32>(frame + HANDS, seat);
}

export function isAfterPass(): bool {
  return load<u32>(frame, IS_AFTER_PASS) !== 0;
}

/** The least subset by which the mover, or with a `later` of 1 the other side in reply, ends the game. */
export function endingAt(later: u32): u32 {
  return inline.always(endingSubset(position, handOf(mover() ^ later), ply + later + 1 === firstTurnsLeft));
}

export function frameBefore(at: usize): usize {
  return at - FRAME_BYTES;
}

export function isFirstFrame(at: usize): bool {
  return at === frames;
}

export function firstMoveOf(at: usize, seat: u32): usize {
  return item<usize>(at + FIRST_MOVES, seat);
}

export function movesEndOf(at: usize, seat: u32): usize {
  return item<usize>(at + MOVE_ENDS, seat);
}

export function setMoves(seat: u32, first: usize, end: usize): void {
  setItem<usize>(frame + FIRST_MOVES, seat, first);
  setItem<usize>(frame + MOVE_ENDS, seat, end);
}

export function linesChangedBefore(at: usize): u64 {
  return load<u64>(at, CHANGED);
}

export function touchedBefore(at: usize): usize {
  return at + TOUCHED_PLACES;
}

export function setTop(address: usize): void {
  top = address;
}

export function needRoom(bytes: usize): bool {
  if (top + bytes > stackEnd) isOutOfRoom = true;
  return !isOutOfRoom;
}

export function allowNodes(nodes: i32): void {
  nodesLeft = nodes;
}

export function spendNodes(nodes: i32): void {
  nodesLeft -= nodes;
}

export function isStopped(): bool {
  return nodesLeft < 0 || isOutOfRoom;
}

export function pointsOf(move: usize): i32 {
  return load<i32>(move, MOVE_POINTS);
}

export function usedBy(move: usize): u32 {
  return load<u32>(move, USED);
}

/** Tells a move from the others of its position, and is the same in the positions nearby. */
export function idOf(move: usize): u32 {
  const mixed =
    (load<u64>(move, MOVE_LETTERS) * 0x9e3779b97f4a7c15 + u64(load<u32>(move, MOVE_HEAD))) * 0xbf58476d1ce4e5b9;
  return u32(mixed >> 32) | 1;
}

/** A key for each tile on its square, so that the same board has the same hash in whatever order it was laid. */
function hashOfTiles(move: usize): u64 {
  const head = load<u32>(move, MOVE_HEAD);
  const number = crossingPlace(position, lineIn(head));
  const isAlongColumn = isDown(position, lineIn(head));
  let hash: u64 = 0;
  for (let rest = load<u32>(move, LAID), fromLast = tilesIn(head) - 1; rest; rest = withoutLowest(rest), fromLast--) {
    const square = select<u32>(lowest(rest) * LINE_PLACES + number, number * LINE_PLACES + lowest(rest), isAlongColumn);
    const tile = 2 * letterIn(load<u8>(move + fromLast, MOVE_LETTERS)) + ((blanksIn(head) >> fromLast) & 1);
    hash ^= inline.always(scrambled(square * 256 + tile));
  }
  return hash;
}

/** The mover's tiles and the board tell the other's, so draws from one bag can share a table. `kind` is 0, 1 or 2. */
function keyOf(move: usize, kind: u32): u64 {
  const hand = handAfter(sideOf(mover()), handOf(mover()), usedBy(move));
  const state = rackOfHand(sideOf(mover()), hand) * 8 + u64(kind * 2 + mover());
  return load<u64>(frame, HASH) ^ hashOfTiles(move) ^ scrambled(~state);
}

/** The key of the position after a move. */
export function keyAfter(move: usize): u64 {
  return keyOf(move, u32(move === pass));
}

/** The same in solitaire.ts, where the mover keeps the turn. That of a pass is the position's own. */
export function solitaireKeyAfter(move: usize): u64 {
  return keyOf(move, 2);
}

export function enter(move: usize): void {
  const next = frame + FRAME_BYTES;
  const seat = mover();
  store<u64>(next, load<u64>(frame, HASH) ^ hashOfTiles(move), HASH);
  setItem<u32>(next + HANDS, seat, handAfter(sideOf(seat), handOf(seat), usedBy(move)));
  setItem<u32>(next + HANDS, seat ^ 1, handOf(seat ^ 1));
  store<u64>(next, 0, FIRST_MOVES);
  store<u32>(next, move === pass, IS_AFTER_PASS);
  store<usize>(next, top, OLD_TOP);
  if (move !== pass) makeMove(position, move);
  store<u64>(next, move === pass ? 0 : changedLines, CHANGED);
  for (let at: u32 = 0; at < TOUCHED_BYTES; at += VECTOR_BYTES) {
    v128.store(next + at, v128.load(position + at, TOUCHED), TOUCHED_PLACES);
    v128.store(position + at, i32x4.splat(0), TOUCHED);
  }
  frame = next;
  ply++;
}

/** Gives the turn to the other side, with no frame for a pass; or with -1, gives it back. */
export function skipTurns(turns: i32): void {
  ply += turns;
}

export function leave(): void {
  if (!isAfterPass()) unmakeMove(position);
  top = load<usize>(frame, OLD_TOP);
  frame -= FRAME_BYTES;
  ply--;
}

export function setLineSpace(lineAt: usize, stackAt: usize, stackBytes: usize, indexAt: usize): void {
  sides = lineAt;
  frames = lineAt + 2 * SIDE_BYTES;
  stack = stackAt;
  stackEnd = stackAt + stackBytes;
  index = indexAt;
}

/** Before the first ply, every place counts as touched, and each side as having no moves. */
export function startLine(positionAt: usize, racks: usize, passEnds: bool, turnsLeft: u32): void {
  position = positionAt;
  firstTurnsLeft = turnsLeft;
  ply = 0;
  top = stack;
  isOutOfRoom = false;
  frame = frames;
  memory.fill(frame, 0, TOUCHED_PLACES);
  memory.fill(touchedBefore(frame), 255, TOUCHED_BYTES);
  memory.fill(position + TOUCHED, 0, TOUCHED_BYTES);
  store<u64>(frame, allLines(position), CHANGED);
  store<u32>(frame, passEnds, IS_AFTER_PASS);
  for (let seat: u32 = 0; seat < 2; seat++) {
    loadSide(sideOf(seat), position, index, item<u64>(racks, seat));
    setItem<u32>(frame + HANDS, seat, wholeRack(sideOf(seat)));
  }
}
