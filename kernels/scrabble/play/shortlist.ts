// The best few plays of a search, in the order of `rankPlays`. An entry is 32 bytes: a move, an i64 of its equity, and a u32 of the subset that it uses.

import { VECTOR_BYTES } from "../../bits.js";
import { MOVE_BYTES, MOVE_HEAD, MOVE_LETTERS, MOVE_POINTS, orderIn } from "../move.boundary.js";
import { SHORTLIST } from "./play.boundary.js";

const EQUITY: u32 = MOVE_BYTES;
const USED: u32 = EQUITY + 8;
export const ENTRY_BYTES: u32 = 32;

/** It has room for one more, which falls off its end. */
export const shortlist: usize = memory.data((SHORTLIST + 1) * ENTRY_BYTES, 16);
export let shortlistEnd: usize = 0;
let last: usize = 0;

export function equityOf(entry: usize): i64 {
  return load<i64>(entry, EQUITY);
}

export function usedOf(entry: usize): u32 {
  return load<u32>(entry, USED);
}

export function clearShortlist(room: u32): void {
  shortlistEnd = shortlist;
  last = shortlist + room * ENTRY_BYTES;
}

/** Of equal equities, the order of `legalMoves`, with the exchanges after all moves. */
function isBefore(entry: usize, head: u32, points: u32, letters: u64, equity: i64): bool {
  const other = load<u32>(entry, MOVE_HEAD);
  if (equity !== equityOf(entry)) return equity > equityOf(entry);
  if (!other || !head) return !other;
  if (points !== load<u32>(entry, MOVE_POINTS)) return points > load<u32>(entry, MOVE_POINTS);
  if (orderIn(head) !== orderIn(other)) return orderIn(head) < orderIn(other);
  return letters === load<u64>(entry, MOVE_LETTERS) ? head < other : letters < load<u64>(entry, MOVE_LETTERS);
}

export function copyEntry(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, VECTOR_BYTES), VECTOR_BYTES);
}

export function offer(head: u32, points: u32, letters: u64, used: u32, equity: i64): void {
  let entry = shortlistEnd;
  for (; entry > shortlist && isBefore(entry - ENTRY_BYTES, head, points, letters, equity); entry -= ENTRY_BYTES)
    copyEntry(entry, entry - ENTRY_BYTES);
  store<u32>(entry, head, MOVE_HEAD);
  store<u32>(entry, points, MOVE_POINTS);
  store<u64>(entry, letters, MOVE_LETTERS);
  store<i64>(entry, equity, EQUITY);
  store<u32>(entry, used, USED);
  shortlistEnd = min(shortlistEnd + ENTRY_BYTES, last);
}
