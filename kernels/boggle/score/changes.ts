// Scores a board with every letter in one cell. The paths that avoid the cell are the same for all, so they are walked once
// and their words are taken out of the trie. Each letter then adds the words of the paths that go through the cell.

import { wideBitOf } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { setItem } from "../../table.js";
import { setWordLength, wordLength } from "../../trie/node.js";
import { DEAD } from "../cell.boundary.js";
import { ARRIVALS_BYTES, clearArrivals } from "./arrivals.js";
import { board, pointsFor } from "./board.js";
import { avoidLarge, crossLarge, LARGE_END } from "./large.js";
import { FIRSTS, HAND_OVER } from "./score.boundary.js";
import { avoidSmall, crossSmall } from "./small.js";
import { addPoints, CAPACITY, ENTRY_BYTES, FOUND, foundEnd } from "./work.js";

const ARRIVALS: usize = LARGE_END;
/** Two u32 for each word that is taken: its node, and its length. */
const TAKEN: usize = ARRIVALS + ARRIVALS_BYTES;
const TAKEN_LENGTH: usize = TAKEN + ENTRY_BYTES;
const TAKEN_BYTES: usize = 2 * ENTRY_BYTES;
export const CHANGES_END: usize = TAKEN + (CAPACITY + 1) * TAKEN_BYTES;

/** i32 a letter: the board's points with it, or HAND_OVER. */
export const changes: usize = memory.data(MAX_ALPHABET * sizeof<i32>(), 16);
let takenEnd: usize = 0;

function takeWords(work: usize): i32 {
  let points: i32 = 0;
  let end = work;
  for (let at = work; at < foundEnd; at += ENTRY_BYTES) {
    const node = load<u32>(at, FOUND);
    const length = wordLength(node);
    store<u32>(end, node, TAKEN);
    store<u32>(end, length, TAKEN_LENGTH);
    end += usize(length !== 0) * TAKEN_BYTES;
    points += pointsFor(length);
    inline.always(setWordLength(node, 0));
  }
  takenEnd = end;
  return points;
}

function putWordsBack(work: usize): void {
  for (let at = work; at < takenEnd; at += TAKEN_BYTES)
    setWordLength(load<u32>(at, TAKEN), load<u32>(at, TAKEN_LENGTH));
}

/** Writes `changes`, or returns false if even the other paths do not fit. The board has no wildcard. `Cells` is u16 if it is small. */
export function scoreChanges<Mask, Cells>(root: usize, work: usize, longCells: u64, cell: u32, letterCount: u32): bool {
  const isSmall = sizeof<Cells>() === sizeof<u16>();
  const others = longCells & ~wideBitOf(cell);
  store<u8>(cell, DEAD, board + FIRSTS);
  clearArrivals(work + ARRIVALS);
  if (!(isSmall ? avoidSmall<Mask>(root, work, u32(others), cell) : avoidLarge<Mask, Cells>(root, work, others, cell)))
    return false;
  const shared = takeWords(work);
  for (let letter: u32 = 0; letter < letterCount; letter++) {
    const fits = isSmall
      ? crossSmall<Mask>(work, u32(others), cell, letter)
      : crossLarge<Mask, Cells>(work, others, cell, letter);
    setItem<i32>(changes, letter, fits ? shared + addPoints(root, work) : HAND_OVER);
  }
  putWordsBack(work);
  return true;
}
