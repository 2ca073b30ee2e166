// The tiles that are not on the board. The first player draws from the end of the bag and the second from its front, so
// what one draws does not depend on how many the other has taken. src/scrabble/game/bag.ts draws in the same way.

import { VECTOR_BYTES } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { FULL_RACK } from "../move.boundary.js";
import { TILE_ROOM } from "../position.boundary.js";
import { firstTile, sizeOf, withoutFirst, withTile } from "../rack.js";
import { random } from "../random.js";
import { MAX_TILES } from "./play.boundary.js";

const tiles = memory.data(MAX_TILES);
let front: u32 = 0;
let end: u32 = 0;
/** For each tile, how many are in the bag and on the racks: i16. */
export const offBoard: usize = memory.data(2 * TILE_ROOM, 16);
/** The same without the rack that `countUnseen` was last given. */
export const unseen: usize = memory.data(2 * TILE_ROOM, 16);

export function bagSize(): u32 {
  return end - front;
}

function swap(one: u32, other: u32): void {
  const tile = item<u8>(tiles, one);
  setItem<u8>(tiles, one, item<u8>(tiles, other));
  setItem<u8>(tiles, other, tile);
}

/** Counts the tiles of a rack as off the board, or with a `change` of -1 as on it. */
export function countRack(counts: usize, rack: u64, change: i16): void {
  for (let rest = rack; rest; rest = withoutFirst(rest)) {
    setItem<i16>(counts, firstTile(rest), item<i16>(counts, firstTile(rest)) + change);
  }
}

export function countUnseen(rack: u64): void {
  for (let at: u32 = 0; at < 2 * TILE_ROOM; at += VECTOR_BYTES) v128.store(unseen + at, v128.load(offBoard + at));
  countRack(unseen, rack, -1);
}

/** Takes some tiles, a byte each, and fills the bag with all but those `held`. It then shuffles it. */
export function fillBag(from: usize, count: u32, held: u64): void {
  memory.fill(offBoard, 0, 2 * TILE_ROOM);
  countRack(offBoard, held, -1);
  front = 0;
  end = 0;
  for (let at: u32 = 0; at < count; at++) {
    const tile = item<u8>(from, at);
    setItem<i16>(offBoard, tile, item<i16>(offBoard, tile) + 1);
    setItem<u8>(tiles, end, tile);
    end += u32(item<i16>(offBoard, tile) > 0);
  }
  countRack(offBoard, held, 1);
  for (let at = end; at > 1; at--) swap(at - 1, inline.always(random(at)));
}

export function refilled(rack: u64, seat: u32): u64 {
  let full = rack;
  for (let count = min(FULL_RACK - sizeOf(rack), bagSize()); count; count--) {
    full = withTile(full, item<u8>(tiles, seat ? front++ : --end));
  }
  return full;
}

/** Puts each tile at the player's end of the bag, where tiles were just drawn, and swaps it with one at random. */
export function putBack(rack: u64, seat: u32): void {
  for (let rest = rack; rest; rest = withoutFirst(rest)) {
    const at = seat ? --front : end++;
    setItem<u8>(tiles, at, u8(firstTile(rest)));
    swap(at, front + random(bagSize()));
  }
}
