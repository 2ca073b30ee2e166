// Reads and changes the nodes of the trie. trie.boundary.ts gives their layout.

import { highHalf, joinHalves, lanesOf, lookup, wideBitOf, zeroHalves } from "../bits.js";
import { MAX_ALPHABET } from "../limits.boundary.js";
import { letterOfCode } from "./list.boundary.js";
import {
  BASE_SHIFT,
  childAt,
  LINK,
  lengthAt,
  MASK,
  MAX_LENGTH,
  nodeAt,
  SLOT_SHIFT,
  sideEntryOf,
} from "./trie.boundary.js";

/** The side table with the masks of letters 32-63, or 0 for an alphabet that needs none. */
export let highMasks: usize = 0;

export function attach(highMasksAt: usize): void {
  highMasks = highMasksAt;
}

export function lettersOf(node: usize): u64 {
  const low = u64(load<u32>(node, MASK));
  return highMasks ? low | joinHalves(0, load<u32>(sideEntryOf(highMasks, node))) : low;
}

export function setLetters(node: usize, letters: u64): void {
  assert(node !== 0, "the empty node stays empty");
  store<u32>(node, u32(letters), MASK);
  if (highMasks) store<u32>(sideEntryOf(highMasks, node), highHalf(letters));
}

export function hasChild(node: usize, letter: u32): bool {
  return (lettersOf(node) & wideBitOf(letter)) !== 0;
}

export function linkOf(node: usize): u32 {
  return load<u32>(node, LINK);
}

/**
 * Brings a node into the cache. The processor looks only so many instructions ahead, so a short loop of these has several times as
 * many reads under way as one that also works on the nodes.
 */
export function fetchNode(node: usize): void {
  linkOf(node);
}

export function setLink(node: usize, link: u32): void {
  store<u32>(node, link, LINK);
}

export function makeLink(baseSlot: u32, length: u32): u32 {
  return (baseSlot << BASE_SHIFT) | min(length, MAX_LENGTH);
}

export function childOf(node: usize, letter: u32): usize {
  return childAt(linkOf(node), letter);
}

/** The address of a link's child for letter 0, whether there is one or not. */
export function baseAt(link: u32): usize {
  return childAt(link, 0);
}

export function childFromBase(base: usize, letter: u32): usize {
  return base + nodeAt(letter);
}

export function wordLength(node: usize): u32 {
  return lengthAt(linkOf(node));
}

/** The byte of a link that has its word's length, below two bits of its base. To clear it is quick, but spoils the base. */
export function lengthByteOf(node: usize): u32 {
  return load<u8>(node, LINK);
}

export function setLengthByte(node: usize, byte: u32): void {
  store<u8>(node, byte, LINK);
}

export function setWordLength(node: usize, length: u32): void {
  assert(length <= MAX_LENGTH, "a length is put back as it was read");
  setLink(node, (linkOf(node) & ~MAX_LENGTH) | length);
}

/** The node after some codes that end with a zero, or the empty node. */
export function follow(from: usize, codes: usize): usize {
  let node = from;
  for (let at = codes; load<u8>(at); at++) {
    const letter = letterOfCode(load<u8>(at));
    if (!inline.always(hasChild(node, letter))) return 0;
    node = childOf(node, letter);
  }
  return node;
}

// Testing 16 letters against a node at once.
//
// A letter's bit is bit `letter % 8` of byte `letter / 8` of the mask. One swizzle fetches that byte for every lane, and
// one AND keeps the bit. For letter 19, the byte is 2 and the bit is 0b1000. The bytes and bits depend only on the
// letters, so a search works them out once for its whole board.

export const BYTE_SHIFT: u32 = 3;
const BIT_IN_BYTE: i8 = 7;
/** Where `loadNode` puts the eight bytes of a mask. */
const MASK_BYTES: u64 = 0x0b0a090803020100;
/** Byte n has bit n alone. */
export const SINGLE_BITS: u64 = 0x8040201008040201;

/** A node as four u32 lanes: its mask, its link, its high mask and 0. `Mask` is u64 where letters 32-63 exist. */
export function loadNode<Mask>(node: usize): v128 {
  const low = v128.load64_zero(node);
  return sizeof<Mask>() === sizeof<u64>() ? v128.load32_lane(sideEntryOf(highMasks, node), low, 2) : low;
}

/** For 16 letters, the byte of a loaded node that holds each one's bit. A number from 64 up matches no node. */
export function bytesOfLetters(letters: v128): v128 {
  const isNoLetter = i8x16.gt_u(letters, i8x16.splat(i8(MAX_ALPHABET - 1)));
  return v128.or(i8x16.swizzle(i64x2(MASK_BYTES, 0), i8x16.shr_u(letters, BYTE_SHIFT)), isNoLetter);
}

export function bitsOfLetters(letters: v128): v128 {
  return lookup(i64x2.splat(SINGLE_BITS), v128.and(letters, i8x16.splat(BIT_IN_BYTE)));
}

/** The lanes whose letter has a child at a loaded node. */
export function lanesWithChild(node: v128, bytes: v128, bits: v128): u32 {
  return lanesOf(i8x16.eq(v128.and(lookup(node, bytes), bits), bits));
}

// Several nodes at once.

/** `nodeAt` for four slots, or for four letters as distances from a base. */
export function nodesAt(slots: v128): v128 {
  return i32x4.shl(slots, SLOT_SHIFT);
}

/** Which of eight links end no word, by their low halves. Shifting the base out leaves the length, and needs no constant vector. */
export function lanesWithoutWord(lowHalves: v128, zero: v128): u32 {
  return zeroHalves(i16x8.shl(lowHalves, 16 - BASE_SHIFT), zero);
}
