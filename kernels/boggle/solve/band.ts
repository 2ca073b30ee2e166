// The cells that are being sifted, and all within REACH of them, each with its neighbours ready for one read. To gather those
// from three rows of the grid at every step would be a third of the work.
//
// A spot is the address of a cell's entry, which has a byte for each way:
//   bits 0-5   the neighbour's first letter
//   bit 6      set if it has a tail, or is a wildcard
//   bit 7      set if it has no letter: a wildcard, or a dead cell
//
// The spots lie in rows, as the cells do. On a board that is wider than the band is long, the rows are cut short.

import { DEAD, WAYS, WILD } from "../cell.boundary.js";
import { firstLettersOf, gridEnd, gridStart, neighboursOf, stride } from "./grid.js";
import { BAND_CELLS } from "./solve.boundary.js";

/** The most steps that a path may take from the band. */
export const REACH: u32 = 18;
const IS_ODD: u32 = 0x40;
const HAS_NO_LETTER: u32 = 0x80;
/** The bits of an entry's byte that name its letter's bit in a byte of a mask. With no letter, a swizzle by these gives 0. */
export const BIT_OF_LETTER: u32 = HAS_NO_LETTER | 7;

let spots: usize = 0;
/** The cell of the first spot, which may lie outside the grid. */
let corner: i64 = 0;

/** The spots in a row. */
export function bandWidth(): u32 {
  return min(u32(stride), BAND_CELLS + 2 * REACH);
}

export function bandBytes(): usize {
  return (2 * REACH * (bandWidth() + 1) + BAND_CELLS) * WAYS;
}

export function setBand(spotsAt: usize): void {
  spots = spotsAt;
}

/** Writes the entries of `count` spots in a row, but for those of cells on the border or beyond it, which no path reaches. */
function fillRow(first: u32, count: u32): void {
  const start = corner + i64(first / bandWidth()) * i64(stride);
  const from = max(start, i64(gridStart + stride + 1));
  const to = min(start + i64(count), i64(gridEnd - stride - 1));
  const odd = i8x16.splat(i8(IS_ODD));
  let spot = spots + (first + u32(from - start)) * WAYS;
  for (let cell = from; cell < to; cell++, spot += WAYS) {
    const cells = inline.always(neighboursOf(usize(cell)));
    const letters = v128.or(firstLettersOf(cells), v128.and(i8x16.lt_s(cells, i8x16.splat(0)), odd));
    const isDead = i8x16.eq(cells, i8x16.splat(i8(DEAD)));
    const hasNoLetter = v128.and(
      v128.or(isDead, i8x16.eq(cells, i8x16.splat(i8(WILD)))),
      i8x16.splat(i8(HAS_NO_LETTER)),
    );
    v128.store64_lane(spot, v128.or(v128.andnot(letters, isDead), hasNoLetter), 0);
  }
}

/** Makes the band the cells from `from` up to `to`, which are at most BAND_CELLS. */
export function fillBand(from: usize, to: usize): void {
  corner = i64(from) - i64(REACH * (stride + 1));
  const count: u32 = 2 * REACH * (bandWidth() + 1) + u32(to - from);
  for (let first: u32 = 0; first < count; first += bandWidth()) fillRow(first, min(bandWidth(), count - first));
}

/** The spot of one of the band's own cells. */
export function spotOf(cell: usize): usize {
  return spots + u32(i64(cell) - corner - i64(REACH * (stride - bandWidth()))) * WAYS;
}

export function cellOf(spot: usize): usize {
  const number = u32(spot - spots) / WAYS;
  return usize(corner + i64(number / bandWidth()) * i64(stride) + i64(number % bandWidth()));
}

/** Doubling moves the bit of a tail or a wildcard to the top of its lane, where a lane's test is. */
export function oddIn(entries: v128): v128 {
  return i8x16.add(entries, entries);
}

export function wildIn(entries: v128): v128 {
  return v128.and(entries, oddIn(entries));
}
