// The trie that every game searches. It is a double array: a node's children lie at `base + letter`, and the nodes of
// other parents fill the gaps, so a step costs one addition. A node is its address, and takes one slot:
//
//   + 0   u32   its mask: bit n is set if letter n has a child
//   + 4   u32   its link: bits 0-5 are the length of the word that ends here (0: none), and bits 6-31 the base slot
//
// Slots are numbered from address 0, which always holds an empty node. So "no such node" needs no test: it is a node
// with no children that ends no word.
//
// A side table has a u32 for each slot. An alphabet of over 32 letters keeps the masks of letters 32-63 in one.

export const SLOT_SHIFT: u32 = 3;
export const SLOT_BYTES: u32 = 1 << SLOT_SHIFT;
export const MASK: u32 = 0;
export const LINK: u32 = 4;
export const MASK_LETTERS: u32 = 32;
export const BASE_SHIFT: u32 = 6;
/** A word of this length or more is stored as this long. */
export const MAX_LENGTH: u32 = (1 << BASE_SHIFT) - 1;
/** A link can name no more slots than this. */
export const MAX_SLOTS: u32 = 1 << (32 - BASE_SHIFT);
export const SIDE_ENTRY_BYTES: u32 = 4;

export function slotOf(node: usize): u32 {
  return node >>> SLOT_SHIFT;
}

export function nodeAt(slot: u32): usize {
  return slot << SLOT_SHIFT;
}

export function childAt(link: u32, letter: u32): usize {
  return nodeAt((link >>> BASE_SHIFT) + letter);
}

export function lengthAt(link: u32): u32 {
  return link & MAX_LENGTH;
}

/** The address of a node's entry in a side table. An entry is half the size of a slot. */
export function sideEntryOf(table: usize, node: usize): usize {
  return table + (node >>> 1);
}

// The builder's buffers.

/** How far the builder may run past its limit before it notices. */
export const SPARE_SLOTS: u32 = 512;
export const CURSOR_BYTES: u32 = 4;
export const TASK_BYTES: u32 = 16;
/** So many tasks go breadth first, so that the nodes which a search reads most share the cache. Below, a subtree stays together. */
export const TOP_TASKS: u32 = 1 << 18;

/** There are no more tasks than codes. The last split of the top adds one for each word at most, and so does a subtree. */
export function taskBytes(words: u32, codes: u32): usize {
  return ((codes < TOP_TASKS ? codes : TOP_TASKS) + 2 * words + 1) * TASK_BYTES;
}

/** One bit a slot, and room to read a window of 64 bits for the last letter past the last slot. */
export function takenBytes(slots: u32): usize {
  return (slots >>> 3) + 32;
}
