// Writes every string that a board spells, one a line, depth first. Its stack is in memory, not in calls, so that it can
// stop when the output is full and go on later. A frame is two u32: a cell of the path, and the ways left to try from it.

import { LF } from "../../ascii.boundary.js";
import { lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../../bits.js";
import { faceBytes, faceOf, freeWays, isUsed, neighbour, setCells, setUsed } from "./cells.js";
import { canRecall, hasEndings, recall, writeEndings } from "./endings.js";
import { FRAME_BYTES } from "./strings.boundary.js";

export { setMemo, stepsBytes } from "./endings.js";
export { placesBytes } from "./places.js";

const FRAME_CELL: usize = 0;
const FRAME_WAYS: usize = 4;

let frames: usize = 0;
let framesEnd: usize = 0;
let text: usize = 0;
let length: u32 = 0;
/** The set of cells that the path has not used. It means nothing on a board that remembers no endings. */
let free: u64 = 0;
let freeBytes: u32 = 0;

/** `bytes` is the length of all faces together. */
export function setBoard(cellsAt: usize, count: u32, bytes: u32, framesAt: usize, textAt: usize): void {
  setCells(cellsAt);
  frames = framesAt;
  framesEnd = framesAt;
  text = textAt;
  free = wideBitOf(count) - 1;
  freeBytes = bytes;
}

/** These copies are too short for `memory.copy`, which is a call into the engine. */
function copy(to: usize, from: usize, bytes: usize): void {
  v128.store(to, v128.load(from));
  for (let at: usize = VECTOR_BYTES; at < bytes; at += VECTOR_BYTES) v128.store(to + at, v128.load(from + at));
}

function takeCell(cell: u32): void {
  if (!ASC_NO_ASSERT) assert(!isUsed(cell), "a path uses a cell once");
  const bytes = faceBytes(cell);
  inline.always(copy(text + length, faceOf(cell), bytes));
  length += bytes;
  freeBytes -= bytes;
  free &= ~wideBitOf(cell);
  setUsed(cell, true);
}

function freeCell(cell: u32): void {
  length -= faceBytes(cell);
  freeBytes += faceBytes(cell);
  free |= wideBitOf(cell);
  setUsed(cell, false);
}

/** Adds a cell to the path, and writes its string. Those that go on from it may be remembered. Returns the new end. */
export function push(cell: u32, out: usize): usize {
  // A load that overlaps a store just before it has to wait, so the text is copied before it gets the face.
  inline.always(copy(out, text, length));
  inline.always(copy(out + length, faceOf(cell), faceBytes(cell)));
  inline.always(takeCell(cell));
  store<u8>(out + length, LF);
  const isRecalled = canRecall(free, freeBytes);
  store<u32>(framesEnd, cell, FRAME_CELL);
  store<u32>(framesEnd, isRecalled ? 0 : inline.always(freeWays(cell)), FRAME_WAYS);
  framesEnd += FRAME_BYTES;
  if (isRecalled) recall(text, cell, free, freeBytes);
  return out + length + 1;
}

/** Writes until the path is empty or the output passes `limit`. Returns the end of the output. */
export function run(out: usize, limit: usize): usize {
  let end = out;
  while (framesEnd > frames && end < limit) {
    if (hasEndings()) {
      end = writeEndings(text, end, limit);
      continue;
    }
    const frame = framesEnd - FRAME_BYTES;
    const cell = load<u32>(frame, FRAME_CELL);
    const ways = load<u32>(frame, FRAME_WAYS);
    if (ways) {
      store<u32>(frame, withoutLowest(ways), FRAME_WAYS);
      end = inline.always(push(neighbour(cell, lowest(ways)), end));
    } else {
      framesEnd = frame;
      inline.always(freeCell(cell));
    }
  }
  return end;
}

export function isIdle(): bool {
  return framesEnd === frames;
}
