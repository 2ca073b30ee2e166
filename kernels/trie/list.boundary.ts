// A word list as the kernels read it: one byte a letter, its code, and one or more zeros after each word.

/** The zeros that must follow a list, since it is read a vector at a time. */
export const LIST_PADDING: u32 = 32;
/** What `encodeBare` returns for text that is not plain a-z. */
export const NOT_BARE: i32 = -1;
/** The table of `keepWords` has a byte for each code from 0 to 64, in whole vectors: WANTED, or else 0. */
export const WANTED_BYTES: u32 = 80;
export const WANTED: u32 = 0xff;

/** Letters are numbered from 0, but a zero ends a word. */
export function codeOfLetter(letter: u32): u32 {
  return letter + 1;
}

export function letterOfCode(code: u32): u32 {
  return code - 1;
}
