// The areas that the caller gives the line kernel.
//
//   text         UTF-8 that ends with a line end, and then TEXT_PADDING zeros
//   wideValues   u8 for each UTF-16 unit: see `wideEntry`. 0 is for a character that is not known, or that may join another
//   joins        JOIN_SLOTS entries, which hold zeros at first: see marks.ts
//   values       room for the text and VALUES_PADDING more
//   ends, kept   LINE_LIST_BYTES each
//
// The caller also writes the kernel's `asciiValues`: a u8 for each of the ASCII_VALUES characters from BEFORE_A on.
//
// A value is some points, or else PAIRED plus the number of a letter that is part of a tile such as CH. For those letters
// the caller writes four tables at the kernel's `pairTables`, each with a u8 for each number:
//
//   ALONE     the letter's own points
//   LEADING   the most that it is worth where it starts such a tile
//   LEADS     a bit of its own, if it starts one. Letters that are 8 apart may share a bit
//   FOLLOWS   the LEADS bits of the letters that it comes second to
//
// A row is 16 characters of two bytes that differ only in their last four bits. For the rows that a text's letters are in, the
// caller writes these at the kernel's `rowTables`:
//
//   ROW_LEADS     a u8 for each `rowSlot`: the first byte of its row's characters
//   ROW_NUMBERS   a u8 for each slot: the `rowNumber` of its row's values, or 0. Rows with the same values share them
//   ROW_VALUES    up to VALUE_ROWS rows of values. The number after those stands for a row of zeros

/** A larger value could overflow a lane's byte: five of them are summed, and the sum is doubled. */
export const MAX_VALUE: i32 = 25;
export const ASCII_VALUES: u32 = 32;
export const WIDE_VALUES: u32 = 0x10000;

export const PAIRED: u32 = 0x80;
export const PAIRED_LETTERS: u32 = 16;
export const LEAD_BITS: u32 = 8;
export const ALONE: u32 = 0;
export const LEADING: u32 = ALONE + PAIRED_LETTERS;
export const LEADS: u32 = LEADING + PAIRED_LETTERS;
export const FOLLOWS: u32 = LEADS + PAIRED_LETTERS;
export const PAIR_TABLES_BYTES: u32 = FOLLOWS + PAIRED_LETTERS;

export const ROW_UNITS: u32 = 16;
export const VALUE_ROWS: u32 = 7;
export const FIRST_NUMBER: u32 = 0x80;
export const ROW_LEADS: u32 = 0;
export const ROW_NUMBERS: u32 = ROW_LEADS + ROW_UNITS;
export const ROW_VALUES: u32 = ROW_NUMBERS + ROW_UNITS;
export const ROW_TABLES_BYTES: u32 = ROW_VALUES + VALUE_ROWS * ROW_UNITS;

/** Enough for every syllable of Korean, with half of the slots left empty. */
export const JOIN_SLOTS: u32 = 1 << 15;
export const JOIN_BYTES: u32 = 16;
/** What a mark follows at the start of a line or after an emoji. Nothing joins a space. */
export const NO_LETTER: u32 = 0x20;

export const TEXT_PADDING: u32 = 128;
export const VALUES_PADDING: u32 = 256;
/** The text that is worked on at a time. With its values it fits the first cache. */
export const BLOCK_BYTES: u32 = 8192;
export const LINE_ENTRY_BYTES: u32 = 8;
/** A block may be all line ends, and runs a little past its size. */
export const LINE_LIST_BYTES: u32 = 2 * BLOCK_BYTES * LINE_ENTRY_BYTES;

/** In place of a line's points: the caller has to score it. */
export const UNSURE: i32 = -1;

export function rowSlot(unit: u32): u32 {
  return (unit >> 4) & 15;
}

export function rowNumber(values: u32): u32 {
  return FIRST_NUMBER + values * ROW_UNITS;
}

export function wideEntry(value: u32): u32 {
  return value + 1;
}

export function valueInEntry(entry: u32): u32 {
  return entry - 1;
}
