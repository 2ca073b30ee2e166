// Sorts the moves of record.ts, best first, by a stable radix sort.

import { itemAt } from "../../table.js";
import { MOVE_BYTES, MOVE_HEAD, MOVE_LETTERS, MOVE_POINTS, ORDER_BYTES } from "../move.boundary.js";

const DIGITS: u32 = 256;
const RISING: u32 = 0;
const FALLING: u32 = DIGITS - 1;
/** For each digit, the bytes that its moves take; and then where its next move goes. */
const counts = memory.data(DIGITS * 4, 16);

/** Orders by the byte at `offset` of each move. */
function pass(from: usize, bytes: usize, to: usize, offset: usize, direction: u32): void {
  memory.fill(counts, 0, DIGITS * 4);
  for (let at = from; at < from + bytes; at += MOVE_BYTES) {
    const count = itemAt<u32>(counts, load<u8>(at + offset));
    store<u32>(count, load<u32>(count) + MOVE_BYTES);
  }
  let next = to;
  for (let digit: u32 = 0; digit < DIGITS; digit++) {
    const count = itemAt<u32>(counts, digit ^ direction);
    const size = load<u32>(count);
    store<u32>(count, next);
    next += size;
  }
  for (let at = from; at < from + bytes; at += MOVE_BYTES) {
    const count = itemAt<u32>(counts, load<u8>(at + offset));
    v128.store(load<u32>(count), v128.load(at));
    store<u32>(count, load<u32>(count) + MOVE_BYTES);
  }
}

/** Returns where the sorted moves are: at `moves`, or at `spare`, which is as large. */
export function sort(moves: usize, bytes: usize, spare: usize): usize {
  if (bytes <= MOVE_BYTES) return moves;
  // A byte of the head or the points that is the same in every move needs no pass.
  let differing: u64 = 0;
  for (let at = moves; at < moves + bytes; at += MOVE_BYTES) differing |= load<u64>(at) ^ load<u64>(moves);
  let from = moves;
  for (let offset: usize = MOVE_HEAD; offset < MOVE_LETTERS; offset++) {
    const isPoints = offset >= MOVE_POINTS;
    if (!u8(differing >> u64(offset * 8)) || (!isPoints && offset >= MOVE_HEAD + ORDER_BYTES)) continue;
    const to = moves + spare - from;
    pass(from, bytes, to, offset, isPoints ? FALLING : RISING);
    from = to;
  }
  return from;
}
