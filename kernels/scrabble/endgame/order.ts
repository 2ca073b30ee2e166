// Puts moves or choices in the order in which they are tried. Both are records of whole vectors.
//
// Threads that work on the same probe each have a lane. All but lane 0 try the other side's first moves in a random order of
// their own, so that they seldom search the same one at once.

import { VECTOR_BYTES } from "../../bits.js";
import { scrambled } from "../random.js";
import { handOf, mover } from "./line.js";

let lane: u32 = 0;
let laneSeat: u32 = 0;
let laneHand: u32 = 0;

/** Call this at the position whose choice is to be probed. */
export function takeLane(number: u32): void {
  lane = number;
  laneSeat = mover() ^ 1;
  laneHand = handOf(laneSeat);
}

export function isShuffling(): bool {
  return lane !== 0 && mover() === laneSeat && handOf(laneSeat) === laneHand;
}

export function swap(one: usize, other: usize, bytes: u32): void {
  for (let at: u32 = 0; at < bytes; at += VECTOR_BYTES) {
    const front = v128.load(one + at);
    v128.store(one + at, v128.load(other + at));
    v128.store(other + at, front);
  }
}

export function shuffle(first: usize, end: usize, bytes: u32): void {
  for (let record = first, left = u32(end - first) / bytes; left; record += bytes, left--) {
    swap(record, record + (u32(scrambled((u64(lane) << 32) | left)) % left) * bytes, bytes);
  }
}

/** Brings the record with the most in a field, an i32, to the front. */
export function pickNext(first: usize, end: usize, bytes: u32, field: u32): void {
  let best = first;
  let most = load<i32>(first + field);
  for (let record = first + bytes; record < end; record += bytes) {
    best = select<usize>(record, best, load<i32>(record + field) > most);
    most = max(most, load<i32>(record + field));
  }
  inline.always(swap(first, best, bytes));
}
