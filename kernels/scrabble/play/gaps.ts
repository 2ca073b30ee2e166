// How much equity a play gave up, for each rack that its player may have held. Inference weighs the racks by that.

import { item, setItem } from "../../table.js";
import { rackOfSubset, subsetWith, wholeRack } from "../anagram/subsets.js";
import { FULL_RACK } from "../move.boundary.js";
import { firstTile, withoutFirst, withTile } from "../rack.js";
import { fillBag } from "./bag.js";
import { bestEquity, bestExchange, findBest, subsets } from "./best.js";
import { valueOfKeeping } from "./leaves.js";
import { EQUITY_UNIT } from "./play.boundary.js";

/**
 * The position is the one before the play, and `tiles` are all that were off its board, a byte each. Each of `racks` is what the
 * player held beside the tiles `laid`, and an f64 of its gap in points is written. An exchange is taken to be the best of its size,
 * and the rack becomes what that keeps.
 */
export function findGaps(
  positionAt: usize,
  evaluator: usize,
  tilesAt: usize,
  tileCount: u32,
  laidAt: usize,
  points: u32,
  exchanged: u32,
  racksAt: usize,
  count: u32,
  gapsAt: usize,
): void {
  fillBag(tilesAt, tileCount, 0);
  for (let at: u32 = 0; at < count; at++) {
    const others = item<u64>(racksAt, at);
    let rack = others;
    for (let rest = load<u64>(laidAt); rest; rest = withoutFirst(rest)) rack = withTile(rack, firstTile(rest));
    findBest(positionAt, rack, evaluator, max(tileCount, 2 * FULL_RACK) - 2 * FULL_RACK);
    const kept = exchanged ? wholeRack(subsets) ^ bestExchange(exchanged, exchanged) : subsetWith(subsets, others);
    setItem<u64>(racksAt, at, rackOfSubset(subsets, kept));
    setItem<f64>(gapsAt, at, f64(bestEquity() - valueOfKeeping(kept)) / f64(EQUITY_UNIT) - f64(points));
  }
}
