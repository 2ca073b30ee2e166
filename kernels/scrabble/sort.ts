// Sorts the moves of record.ts, best first, by a stable radix sort.

import { MOVE_BYTES, MOVE_POINTS } from "./scrabble.boundary.js";

const counts = memory.data(256 * 4, 16);

/** Orders by the byte at `offset` of each move, less the bits of `flip`. */
function pass(from: usize, bytes: usize, to: usize, offset: usize, flip: u32): void {
  memory.fill(counts, 0, 256 * 4);
  for (let at = from; at < from + bytes; at += MOVE_BYTES) {
    const count = counts + (u32(load<u8>(at + offset)) << 2);
    store<u32>(count, load<u32>(count) + MOVE_BYTES);
  }
  let next = to;
  for (let digit: u32 = 0; digit < 256; digit++) {
    const count = counts + ((digit ^ flip) << 2);
    const size = load<u32>(count);
    store<u32>(count, next);
    next += size;
  }
  for (let at = from; at < from + bytes; at += MOVE_BYTES) {
    const count = counts + (u32(load<u8>(at + offset)) << 2);
    v128.store(load<u32>(count), v128.load(at));
    store<u32>(count, load<u32>(count) + MOVE_BYTES);
  }
}

/** Returns where the sorted moves are: at `moves`, or at `spare`, which is as large. */
export function sort(moves: usize, bytes: usize, spare: usize): usize {
  if (bytes <= MOVE_BYTES) return moves;
  let differing: u64 = 0;
  for (let at = moves; at < moves + bytes; at += MOVE_BYTES) differing |= load<u64>(at) ^ load<u64>(moves);
  let from = moves;
  for (let offset: usize = 0; offset < 8; offset += offset === 1 ? 3 : 1) {
    if (!u8(differing >> u64(offset << 3))) continue;
    const to = moves + spare - from;
    pass(from, bytes, to, offset, offset < MOVE_POINTS ? 0 : 255);
    from = to;
  }
  return from;
}
