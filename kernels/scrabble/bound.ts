// The most that a word from a square could score, whatever the lexicon holds.

import { allowedAt, basePointsOf, CROSS_ROW, spanOf, tileAt, weightsBefore, wordPremiumOf } from "./band.js";
import { pointsOf, rack, realCount } from "./rack.js";
import { bingo } from "./record.js";
import { FULL_RACK } from "./scrabble.boundary.js";

/** How often a tile counts on each square that it could take, the most first. */
const weights = memory.data(8 * 4);

/** The bound for `most` tiles, with the dearest on the best squares; -1 if fewer than `least` have room. */
export function bound(first: usize, least: u32, most: u32): i32 {
  let count: u32 = 0;
  let end = first;
  for (; tileAt(end) | (u32(count < most) & u32(allowedAt(end) !== 0)); end += 16) count += u32(tileAt(end) === 0);
  if (count < least) return -1;

  const span = spanOf(first, end);
  const times = wordPremiumOf(span);
  for (let tile: u32 = 0; tile < count; tile++) {
    const square = weightsBefore(end) + (tile << 1);
    let weight = u32(load<u16>(square)) * times + load<u16>(square + CROSS_ROW);
    for (let at = weights; at < weights + (tile << 2); at += 4) {
      const other = load<u32>(at);
      store<u32>(at, max(other, weight));
      weight = min(other, weight);
    }
    store<u32>(weights + (tile << 2), weight);
  }
  let points = basePointsOf(span, times) + select<u32>(bingo, 0, count === FULL_RACK);
  for (let tile: u32 = 0; tile < min(count, realCount); tile++) {
    points += load<u32>(weights + (tile << 2)) * pointsOf(load<u8>(rack + tile));
  }
  return points;
}
