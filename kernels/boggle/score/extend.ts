// Makes one child each of eight live paths, on a board of up to 16 cells. lists.ts gives their layout.

import { BYTE_BITS, bitOf, lookup, lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { nodesAt } from "../../trie/node.js";
import { BASE_SHIFT } from "../../trie/trie.boundary.js";
import { SMALL_CELLS } from "../cell.boundary.js";
import { lettersFrom, neighboursOf } from "./board.js";
import { FREE, highLanes, keepLive, LINK_HIGH, LINK_LOW, LIVE_FREE, lowLanes, NEXT, NODES, OPEN } from "./lists.js";

/**
 * A vector has no count of trailing zeros. But this number's 16 runs of four bits are all different, so the top four bits of its
 * product with a cell's bit are a key for that cell. Tables in the order of the keys are read by a swizzle.
 */
const KEY_FACTOR: u16 = 0x09af;
const KEY_SHIFT: u32 = 12;
/** With this, a swizzle gives zero in the high byte of a lane. */
const HIGH_ZERO: u16 = 0x8000;

// These vectors are read from memory, or the engine would work each out anew in every step.
const factors = memory.data(VECTOR_BYTES, 16);
const highZeros = memory.data(VECTOR_BYTES, 16);
/** By key: the cell, the two bytes of its neighbours, and its letter. */
const keyedCells = memory.data(VECTOR_BYTES, 16);
const lowNeighbours = memory.data(VECTOR_BYTES, 16);
const highNeighbours = memory.data(VECTOR_BYTES, 16);
const keyedLetters = memory.data(VECTOR_BYTES, 16);

function keyOf(cell: u32): u32 {
  return u32(u16(KEY_FACTOR * bitOf(cell))) >> KEY_SHIFT;
}

export function keyNeighbours(): void {
  v128.store(factors, i16x8.splat(i16(KEY_FACTOR)));
  v128.store(highZeros, i16x8.splat(i16(HIGH_ZERO)));
  for (let cell: u32 = 0; cell < SMALL_CELLS; cell++) {
    store<u8>(keyedCells + keyOf(cell), cell);
    store<u8>(lowNeighbours + keyOf(cell), neighboursOf<u32>(cell));
    store<u8>(highNeighbours + keyOf(cell), neighboursOf<u32>(cell) >> BYTE_BITS);
  }
}

/** A cell that is not one letter counts as letter 0. */
export function keyLetters(longCells: u32): void {
  const known = v128.and(lettersFrom(0), i8x16.splat(i8(MAX_ALPHABET - 1)));
  v128.store(keyedLetters, lookup(known, v128.load(keyedCells)));
  for (let rest = longCells; rest; rest = withoutLowest(rest)) store<u8>(keyedLetters + keyOf(lowest(rest)), 0);
}

function childrenOf(links: v128, letters: v128): v128 {
  return nodesAt(i32x4.add(i32x4.shr_u(links, BASE_SHIFT), letters));
}

/**
 * Takes the live paths at `head`, and fills a group with their children. A loop over one path's next cells would end at a point that
 * cannot be predicted. So a path that has more goes back to the `tail` of the queue. Returns the new tail.
 *
 * A lane past the tail is all zeros. It gets no letter, and so leads to the empty node.
 */
export function extend(head: usize, tail: usize, group: usize, zero: v128): usize {
  const low = v128.load(head, LINK_LOW);
  const high = v128.load(head, LINK_HIGH);
  const free = v128.load(head, LIVE_FREE);
  const next = v128.load(head, NEXT);
  const cell = v128.and(next, i16x8.sub(zero, next));
  const unread = v128.or(v128.load(highZeros), i16x8.eq(next, zero));
  const key = v128.or(i16x8.shr_u(i16x8.mul(cell, v128.load(factors)), KEY_SHIFT), unread);
  const highAround = i16x8.shl(lookup(v128.load(highNeighbours), key), BYTE_BITS);
  const around = v128.or(lookup(v128.load(lowNeighbours), key), highAround);
  const letter = lookup(v128.load(keyedLetters), key);
  v128.store(group, childrenOf(lowLanes(low, high), lowLanes(letter, zero)), NODES);
  v128.store(group, childrenOf(highLanes(low, high), highLanes(letter, zero)), NODES + VECTOR_BYTES);
  v128.store(group, v128.xor(free, cell), FREE);
  v128.store(group, v128.and(free, around), OPEN);
  return inline.always(keepLive(tail, low, high, free, v128.xor(next, cell), zero));
}
