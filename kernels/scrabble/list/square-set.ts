// A set of the 512 squares of a band: four vectors. No line spans two u32 lanes, so a shift by lanes moves every square
// of the set along its line.

import { bitOf } from "../../bits.js";
import { item, setItem } from "../../table.js";

export const BAND_SQUARES: u32 = 512;
export const SET_BYTES: u32 = BAND_SQUARES / 8;
const LANE_SQUARES: u32 = 32;

/** Adds some places of the line that starts at a square. */
export function addPlaces(set: usize, first: u32, places: u32): void {
  setItem<u32>(set, first / LANE_SQUARES, item<u32>(set, first / LANE_SQUARES) | (places << first));
}

export function addTo(set: usize, square: u32): void {
  inline.always(addPlaces(set, square, 1));
}

export function isIn(set: usize, square: u32): bool {
  return (item<u32>(set, square / LANE_SQUARES) & bitOf(square)) !== 0;
}
