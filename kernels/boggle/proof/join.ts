// Joins the paths of a pattern that differ only in their first step, or their last, into a path that leaves that step out.
//
// If the S of "PLANETS" may lie in any of three cells, the bound counts the word three times for as long as those cells
// are open, though a board scores it once. One term for "PLANET" on the other cells counts it once, and every board that
// has one of the three has that. But it no longer asks for the S. So it pays for long words, whose other letters seldom
// all fit, and for cells that the search seldom comes to fix.

import { lanesOf, lowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { firstLike, startBatch } from "./alike.js";
import { latenessOf } from "./given.js";
import { OFF_PATH, PATH_BYTES } from "./patterns.js";
import { JOINED_LATENESS, PROOF_CELLS } from "./proof.boundary.js";
import { keyOf } from "./terms.js";

/** For each path: the index of the first that is like it, and in that one's place the lateness of them all. */
export const JOIN_BYTES: u32 = 2 * sizeof<u32>();

function stepsOn(path: v128): u32 {
  return PROOF_CELLS - popcnt(lanesOf(path));
}

/** The lane of a step, all set. */
function laneOf(path: v128, step: u32): v128 {
  return i8x16.eq(path, i8x16.splat(i8(step)));
}

/** Joins paths at one step, and returns how many are left. */
function joinAt(paths: usize, count: u32, step: u32, leastSteps: u32, likes: usize): u32 {
  const totals = likes + count * sizeof<u32>();
  startBatch(count);
  for (let index: u32 = 0; index < count; index++) {
    const path = v128.load(paths + index * PATH_BYTES);
    // Each step counts from 1, and the cells that are off the path, or at this step, have 0.
    const rest = v128.andnot(i8x16.max_s(i8x16.add(path, i8x16.splat(1)), i8x16.splat(0)), laneOf(path, step));
    const like = inline.always(firstLike(keyOf(rest), index));
    setItem<u32>(likes, index, like);
    setItem<u32>(totals, index, 0);
    const lateness = latenessOf(lowest(lanesOf(laneOf(path, step)))) & -u32(stepsOn(path) > leastSteps);
    setItem<u32>(totals, like, item<u32>(totals, like) + lateness);
  }
  let kept: u32 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const like = item<u32>(likes, index);
    const isJoined = u32(item<u32>(totals, like) >= JOINED_LATENESS);
    const path = v128.load(paths + index * PATH_BYTES);
    const leftOut = v128.and(laneOf(path, step), i32x4.splat(-isJoined));
    v128.store(paths + kept * PATH_BYTES, v128.bitselect(i8x16.splat(i8(OFF_PATH)), path, leftOut));
    kept += (isJoined ^ 1) | u32(like === index);
  }
  return kept;
}

/** Joins a pattern's paths where they lie, as long as each keeps so many steps. Returns their new end. */
export function joinPaths(paths: usize, end: usize, leastSteps: u32, scratch: usize): usize {
  const steps = stepsOn(v128.load(paths));
  // A path through every cell has no other cell for a step, and its steps would not fit a key.
  if (steps <= max(leastSteps, 1) || steps === PROOF_CELLS) return end;
  const count = joinAt(paths, u32(end - paths) / PATH_BYTES, 0, leastSteps, scratch);
  return paths + joinAt(paths, count, steps - 1, leastSteps, scratch) * PATH_BYTES;
}
