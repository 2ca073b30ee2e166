// The areas that the caller gives the line kernel.
//
//   text         UTF-8 that ends with a line end, and then TEXT_PADDING zeros
//   wideValues   u8 for each UTF-16 unit: see `wideEntry`. 0 leaves a line with that character to the caller
//   values       room for the text and VALUES_PADDING more
//   ends, kept   LINE_LIST_BYTES each
//
// The caller also writes the kernel's `asciiValues`: a u8 for each of the ASCII_VALUES characters from BEFORE_A on.

/** A larger value could overflow a lane's byte: five of them are summed, and the sum is doubled. */
export const MAX_VALUE: i32 = 25;
export const ASCII_VALUES: u32 = 32;
export const WIDE_VALUES: u32 = 0x10000;

export const TEXT_PADDING: u32 = 128;
export const VALUES_PADDING: u32 = 256;
/** The text that is worked on at a time. With its values it fits the first cache. */
export const BLOCK_BYTES: u32 = 8192;
export const LINE_ENTRY_BYTES: u32 = 8;
/** A block may be all line ends, and runs a little past its size. */
export const LINE_LIST_BYTES: u32 = 2 * BLOCK_BYTES * LINE_ENTRY_BYTES;

/** In place of a line's points: the caller has to score it. */
export const UNSURE: i32 = -1;

export function wideEntry(value: u32): u32 {
  return value + 1;
}

export function valueInEntry(entry: u32): u32 {
  return entry - 1;
}
