// Joins the paths of a pattern that differ in only one step into a path that leaves that step out.
//
// If the S of "PLANETS" may lie in any of three cells, the bound counts the word three times for as long as those cells
// are open, though a board scores it once. One term for "PLANET" on the other cells counts it once, and every board that
// has one of the three has that. But it no longer asks for the S. So it pays for long words, whose other letters seldom
// all fit, and for cells that the search seldom comes to fix.

import { lanesEqual, lanesOf, lowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { firstLike, startBatch, vectorAt } from "./alike.js";
import { latenessOf } from "./given.js";
import { OFF_PATH, PATH_BYTES } from "./patterns.js";
import { JOINED_LATENESS, PROOF_CELLS } from "./proof.boundary.js";

/** For each path: the index of the first that is like it, and in that one's place the lateness of them all. */
export const JOIN_BYTES: u32 = 2 * sizeof<u32>();

function stepsOn(path: v128): u32 {
  return PROOF_CELLS - popcnt(lanesOf(path));
}

/** Joins paths at one step, and returns how many are left. */
function joinAt(paths: usize, count: u32, step: u32, leastSteps: u32, likes: usize): u32 {
  const totals = likes + count * sizeof<u32>();
  startBatch(count);
  for (let index: u32 = 0; index < count; index++) {
    const path = v128.load(paths + index * PATH_BYTES);
    const rest = v128.bitselect(i8x16.splat(i8(OFF_PATH)), path, i8x16.eq(path, i8x16.splat(i8(step))));
    const like = inline.always(firstLike(rest, index));
    setItem<u32>(likes, index, like);
    setItem<u32>(totals, index, 0);
    const lateness = latenessOf(lowest(lanesEqual(path, step))) & -u32(stepsOn(path) > leastSteps);
    setItem<u32>(totals, like, item<u32>(totals, like) + lateness);
  }
  let kept: u32 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const like = item<u32>(likes, index);
    const isJoined = u32(item<u32>(totals, like) >= JOINED_LATENESS);
    const path = v128.bitselect(vectorAt(index), v128.load(paths + index * PATH_BYTES), i32x4.splat(-isJoined));
    v128.store(paths + kept * PATH_BYTES, path);
    kept += (isJoined ^ 1) | u32(like === index);
  }
  return kept;
}

/** Joins a pattern's paths where they lie, as long as each keeps so many steps. Returns their new end. */
export function joinPaths(paths: usize, end: usize, leastSteps: u32, scratch: usize): usize {
  const steps = stepsOn(v128.load(paths));
  if (steps <= leastSteps) return end;
  let count = u32(end - paths) / PATH_BYTES;
  for (let step: u32 = 0; step < steps && count > 1; step++) count = joinAt(paths, count, step, leastSteps, scratch);
  return paths + count * PATH_BYTES;
}
