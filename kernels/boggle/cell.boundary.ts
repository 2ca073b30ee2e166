// A cell of a board, as the Boggle kernels read it: one byte for its first letter, or one of these marks.
// The letters after the first, as in Qu, are its tail: their codes, and then a zero.

/** A wildcard. */
export const WILD: u32 = 64;
/** A cell that no word can use. Neither mark is a letter's number, so neither matches a node. */
export const DEAD: u32 = 255;
/** Before a tail, this lets a word use the first letter alone too. */
export const OPTIONAL: u32 = 255;

/** A way is one of the directions N, NE, E, SE, S, SW, W and NW, numbered from 0. */
export const WAYS: u32 = 8;
/** A set of so many cells fits a u16, and their letters fit a vector. The kernels have code of their own for such boards. */
export const SMALL_CELLS: u32 = 16;
