// The trie, as every kernel reads it. It is a double array: a node's children lie at `base + letter`,
// and the nodes of other parents fill the gaps, so a step costs one addition.
//
//   node + 0   u32   bit n: letter n has a child
//   node + 4   u32   base slot << 6 | length of the word that ends here (0: none; 63: that or more)
//
// A slot is 8 bytes, numbered from address 0, which always holds an empty node. An alphabet of over
// 32 letters keeps the masks of letters 32-63 in a second array, at `highMasks + node / 2`.

export const LENGTH_BITS: u32 = 63;
export let highMasks: usize = 0;

/** Says where the second array is; 0 for an alphabet that needs none. */
export function attach(address: usize): void {
  highMasks = address;
}

export function lettersOf(node: usize): u64 {
  const low = u64(load<u32>(node));
  return highMasks ? low | (u64(load<u32>(highMasks + (node >> 1))) << 32) : low;
}

export function setLetters(node: usize, letters: u64): void {
  store<u32>(node, u32(letters));
  if (highMasks) store<u32>(highMasks + (node >> 1), u32(letters >> 32));
}

export function letterBit(letter: u32): u64 {
  return u64(1) << u64(letter);
}

export function hasChild(node: usize, letter: u32): bool {
  return (lettersOf(node) & letterBit(letter)) !== 0;
}

export function childOf(node: usize, letter: u32): usize {
  return ((load<u32>(node, 4) >> 6) + letter) << 3;
}

/** A node's second word. The two functions below read it as `childOf` and `wordLength` would. */
export function linkOf(node: usize): u32 {
  return load<u32>(node, 4);
}

export function childAt(link: u32, letter: u32): usize {
  return ((link >> 6) + letter) << 3;
}

export function lengthAt(link: u32): u32 {
  return link & LENGTH_BITS;
}

export function wordLength(node: usize): u32 {
  return load<u32>(node, 4) & LENGTH_BITS;
}

export function setWordLength(node: usize, length: u32): void {
  store<u32>(node, (load<u32>(node, 4) & ~LENGTH_BITS) | min(length, LENGTH_BITS), 4);
}

/** A node as a vector: its mask is in bytes 0-3 and 8-11. `Mask` is u64 where letters 32-63 exist. */
export function loadNode<Mask>(node: usize): v128 {
  const low = v128.load64_zero(node);
  return sizeof<Mask>() === 8 ? v128.load32_lane(highMasks + (node >> 1), low, 2) : low;
}

/** For 16 letters, the byte of a loaded node that holds each one's bit. Letters from 64 up match no node. */
export function bytesOfLetters(letters: v128): v128 {
  const places = i64x2(0x0b0a090803020100, 0);
  return v128.or(i8x16.swizzle(places, i8x16.shr_u(letters, 3)), i8x16.gt_u(letters, i8x16.splat(63)));
}

export function bitsOfLetters(letters: v128): v128 {
  return i8x16.swizzle(i64x2.splat(0x8040201008040201), v128.and(letters, i8x16.splat(7)));
}

/** Which of 16 letters have a child at a loaded node, as one bit each. */
export function lanesWithChild(node: v128, bytes: v128, bits: v128): u32 {
  return i8x16.bitmask(i8x16.eq(v128.and(i8x16.swizzle(node, bytes), bits), bits));
}
