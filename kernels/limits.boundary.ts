// The limits on input that the kernels' buffers are sized for. src/base/limits.ts refuses what is past them.

export const MAX_ALPHABET: u32 = 64;
export const MAX_WORD_LETTERS: u32 = 1000;
/** Of a Scrabble board, whose columns are named A to Z. */
export const MAX_SIDE: u32 = 26;
