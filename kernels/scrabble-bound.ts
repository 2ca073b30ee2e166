// The most that a word from a square could score, whatever the lexicon holds.

import { allowedAt, crossTimes, letterPremium, pointsAt, tileAt, wordPremium } from "./scrabble-band";
import { FULL_RACK, pointsOf, rack, realCount } from "./scrabble-rack";
import { bingo } from "./scrabble-record";

/** How often a tile counts on each square that it could take, the most first. */
const weights = memory.data(8 * 4);

/** The bound for `most` tiles, with the dearest on the best squares; -1 if fewer than `least` have room. */
export function bound(first: usize, least: u32, most: u32): i32 {
  let main: u32 = 0;
  let times: u32 = 1;
  let crosses: u32 = 0;
  let count: u32 = 0;
  let end = first;
  for (; tileAt(end) || (count < most && allowedAt(end)); end += 16) {
    if (tileAt(end)) main += pointsAt(end);
    else {
      crosses += pointsAt(end);
      times *= wordPremium(end);
      count++;
    }
  }
  if (count < least) return -1;

  count = 0;
  for (let square = first; square < end; square += 16) {
    if (tileAt(square)) continue;
    let weight = letterPremium(square) * times + crossTimes(square);
    for (let at = weights; at < weights + (count << 2); at += 4) {
      const other = load<u32>(at);
      store<u32>(at, max(other, weight));
      weight = min(other, weight);
    }
    store<u32>(weights + (count++ << 2), weight);
  }
  let points = main * times + crosses + select<u32>(bingo, 0, count === FULL_RACK);
  for (let tile: u32 = 0; tile < min(count, realCount); tile++) {
    points += load<u32>(weights + (tile << 2)) * pointsOf(load<u8>(rack + tile));
  }
  return points;
}
