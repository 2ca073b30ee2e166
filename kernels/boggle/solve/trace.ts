// Follows the paths that sift.ts has met back to their starts, and takes each word with the path that a walk would have found first.

import { wordLength } from "../../trie/node.js";
import { DEAD } from "../cell.boundary.js";
import { cellOf } from "./band.js";
import { wayBetween } from "./grid.js";
import { cutAbove, letterTo, parentOf } from "./parents.js";
import { NO_PATH, nodeOfPath, parentOfPath, pathMet, spotOfPath } from "./sift-lists.js";
import { STEP_BYTES, STEP_CELL, STEP_LETTER, TRAIL_BYTES } from "./solve.boundary.js";
import { meetWord, trail } from "./walk.js";

/** Whether a path uses no cell twice. As in a walk, a cell is DEAD while it is in use. */
function isSimple(work: usize, path: usize): bool {
  if (path === NO_PATH) return true;
  const cell = inline.always(cellOf(spotOfPath(work, path)));
  const first = u32(load<u8>(cell));
  if (first === DEAD) return false;
  store<u8>(cell, DEAD);
  const isRestSimple = isSimple(work, parentOfPath(work, path));
  store<u8>(cell, first);
  return isRestSimple;
}

/** Writes a path's steps from the last to the first, so that they end at `end`. Returns where they start. */
function writeSteps(root: usize, work: usize, last: usize, end: usize): usize {
  let step = end;
  let path = last;
  for (let node = nodeOfPath(work, last); node !== root; node = parentOf(node)) {
    const parent = parentOfPath(work, path);
    if (parent !== NO_PATH && node === nodeOfPath(work, parent)) path = parent;
    step -= STEP_BYTES;
    store<u32>(step, inline.always(cellOf(spotOfPath(work, path))), STEP_CELL);
    store<u32>(step, letterTo(node), STEP_LETTER);
  }
  return step;
}

/** Whether a walk comes to one path of a word before another. It tries the ways in order, and only then an optional tail. */
function isEarlier(steps: usize, others: usize, bytes: usize): bool {
  for (let at: usize = 0; at < bytes; at += STEP_BYTES) {
    const cell = load<u32>(steps + at, STEP_CELL);
    const other = load<u32>(others + at, STEP_CELL);
    if (cell === other) continue;
    if (at === 0) return cell < other;
    const before = load<u32>(steps + at - STEP_BYTES, STEP_CELL);
    return wayBetween(before, cell) < wayBetween(before, other);
  }
  return false;
}

/** Takes the word of the met path number `first`. The later ones may spell it too. */
function takeFirst(root: usize, work: usize, first: u32, met: u32, spare: usize): void {
  const word = nodeOfPath(work, pathMet(work, first));
  const steps = writeSteps(root, work, pathMet(work, first), trail + TRAIL_BYTES);
  const bytes = trail + TRAIL_BYTES - steps;
  for (let index = first + 1; index < met; index++) {
    const path = pathMet(work, index);
    if (nodeOfPath(work, path) !== word) continue;
    const others = writeSteps(root, work, path, spare + bytes);
    if (isEarlier(others, steps, bytes) && isSimple(work, path)) memory.copy(steps, others, bytes);
  }
  meetWord(word, steps, bytes / STEP_BYTES);
  cutAbove(root, word);
}

/** `spare` has room for a trail. */
export function trace(root: usize, work: usize, met: u32, spare: usize): void {
  for (let index: u32 = 0; index < met; index++) {
    const path = pathMet(work, index);
    if (wordLength(nodeOfPath(work, path)) && isSimple(work, path)) takeFirst(root, work, index, met, spare);
  }
}
