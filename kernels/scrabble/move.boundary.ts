// A move, as the Scrabble kernels write and read it. It is 16 bytes:
//   + 0   u32      its head
//   + 4   u32      its points
//   + 8   u8 × 7   the letters laid, from the last to the first; for an exchange, the rack of tiles given up
// The low half of a head orders the moves of equal points:
//   bits 0-4     the place of the word's first square on its line
//   bits 5-10    its line
//   bits 11-13   the tiles laid
//   bits 14-15   the blanks used, where 3 stands for more too
//   bits 16-22   which of the letters laid are blanks
// A head of 0 lays no tile: it is an exchange, or with no tiles a pass.

export const FULL_RACK: u32 = 7;

export const MOVE_HEAD: u32 = 0;
export const MOVE_POINTS: u32 = 4;
export const MOVE_LETTERS: u32 = 8;
export const MOVE_BYTES: u32 = 16;
/** The bytes of a head that order moves. */
export const ORDER_BYTES: u32 = 2;

const PLACE_MASK: u32 = 31;
const LINE_SHIFT: u32 = 5;
const LINE_MASK: u32 = 63;
const TILES_SHIFT: u32 = 11;
const TILES_MASK: u32 = 7;
const BLANK_COUNT_SHIFT: u32 = 14;
const MOST_BLANKS_COUNTED: u32 = 3;
const BLANKS_SHIFT: u32 = 16;
const ORDER_MASK: u32 = 0xffff;
const LETTER_MASK: u32 = 63;

export function headOf(line: u32, place: u32, tiles: u32): u32 {
  return place | (line << LINE_SHIFT) | (tiles << TILES_SHIFT);
}

export function withBlanks(head: u32, blanks: u32, count: u32): u32 {
  const counted = count < MOST_BLANKS_COUNTED ? count : MOST_BLANKS_COUNTED;
  return head | (blanks << BLANKS_SHIFT) | (counted << BLANK_COUNT_SHIFT);
}

export function lineIn(head: u32): u32 {
  return (head >>> LINE_SHIFT) & LINE_MASK;
}

export function placeIn(head: u32): u32 {
  return head & PLACE_MASK;
}

export function tilesIn(head: u32): u32 {
  return (head >>> TILES_SHIFT) & TILES_MASK;
}

/** Bit n is set if the nth letter laid, from the last, is a blank. */
export function blanksIn(head: u32): u32 {
  return head >>> BLANKS_SHIFT;
}

/** Of two moves with equal points, the one with the lower order is listed first. */
export function orderIn(head: u32): u32 {
  return head & ORDER_MASK;
}

/** The top bit of a laid letter's byte is the kernel's own. */
export function letterIn(byte: u32): u32 {
  return byte & LETTER_MASK;
}
