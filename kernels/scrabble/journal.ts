// What a position needs to unmake its moves. Every line and square is 16 bytes, so a move saves each one that it is
// about to change, and unmaking copies them back.
//
//   + 0    u32   where the next entry goes
//   + 16   the entries, 20 bytes each: the 16 saved bytes, and a u32 of where they belong
// A move's first entry belongs nowhere, and holds the set of lines that the move changed.

import { MAX_SIDE } from "../limits.boundary.js";
import { JOURNAL } from "./position.js";

const ENTRIES: u32 = JOURNAL + 16;
const ADDRESS: u32 = 16;
const ENTRY_BYTES: u32 = 20;
/** A move of one tile: its mark, and a square and a line for the tile in both directions and for four neighbours. */
const MOST_ENTRIES_A_TILE: u32 = 13;

export const positionBytes: u32 = ENTRIES + MAX_SIDE * MAX_SIDE * MOST_ENTRIES_A_TILE * ENTRY_BYTES;

export function clearJournal(position: usize): void {
  store<usize>(position, position + ENTRIES, JOURNAL);
}

export function hasMoves(position: usize): bool {
  return load<usize>(position, JOURNAL) !== position + ENTRIES;
}

function addEntry(position: usize, address: usize): usize {
  const entry = load<usize>(position, JOURNAL);
  store<usize>(entry, address, ADDRESS);
  store<usize>(position, entry + ENTRY_BYTES, JOURNAL);
  return entry;
}

/** Starts a move. Returns where its set of changed lines goes. */
export function markMove(position: usize): usize {
  return addEntry(position, 0);
}

export function save(position: usize, address: usize): void {
  v128.store(addEntry(position, address), v128.load(address));
}

/** Puts back all that the last move saved. Returns the lines that it had changed. */
export function restoreMove(position: usize): u64 {
  let entry = load<usize>(position, JOURNAL) - ENTRY_BYTES;
  for (; load<usize>(entry, ADDRESS); entry -= ENTRY_BYTES) v128.store(load<usize>(entry, ADDRESS), v128.load(entry));
  store<usize>(position, entry, JOURNAL);
  return load<u64>(entry);
}
