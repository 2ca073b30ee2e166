// The cells of a small board that are not one letter: wildcards, and those with a tail. To `extend` they are all letter 0. So
// each way to read one becomes a live path of its own, whose link has the node that is reached as its base.

import { bitOf, lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { baseAt, childOf, lettersOf, makeLink } from "../../trie/node.js";
import { slotOf } from "../../trie/trie.boundary.js";
import { enterFirst, enterWhole, isTailOptional } from "./board.js";
import { FREE, HALF_BYTES, LIVE_FREE, liveLink, NEXT, NODES, OPEN, wideEntry, writeLive } from "./lists.js";

function addStep(end: usize, node: usize, free: u32, cell: u32): usize {
  return inline.always(writeLive(end, makeLink(slotOf(node), 0), free, bitOf(cell)));
}

/** Adds a live path for each letter that can follow a node, on each of some cells. Returns the new end. */
export function addWildSteps(from: usize, node: usize, free: u32, wild: u32): usize {
  let end = from;
  for (let cells = wild; cells; cells = withoutLowest(cells)) {
    for (let rest = inline.always(lettersOf(node)); rest; rest = withoutLowest(rest)) {
      end = inline.always(addStep(end, childOf(node, lowest(rest)), free, lowest(cells)));
    }
  }
  return end;
}

/** The same for all the paths up to `end`, since a wildcard matches no letter in `visit`. It stops once past `limit`. */
export function stepOnWild(work: usize, end: usize, from: usize, wild: u32, limit: usize): usize {
  let liveEnd = from;
  for (let at = work; at < end && liveEnd <= limit; at += HALF_BYTES) {
    const cells = load<u16>(at, OPEN) & wild;
    if (cells) liveEnd = addWildSteps(liveEnd, load<u32>(wideEntry(work, at), NODES), load<u16>(at, FREE), cells);
  }
  return liveEnd;
}

/** Takes the cells with a tail from a live path. If it has no other next, it is left to lead to the empty node. */
function addLongSteps(entry: usize, from: usize, longCells: u32): usize {
  const next = u32(load<u16>(entry, NEXT));
  const free = u32(load<u16>(entry, LIVE_FREE));
  const base = baseAt(liveLink(entry));
  let end = from;
  for (let cells = next & longCells; cells; cells = withoutLowest(cells)) {
    end = addStep(end, enterWhole(base, lowest(cells)), free, lowest(cells));
    if (isTailOptional(lowest(cells))) end = addStep(end, enterFirst(base, lowest(cells)), free, lowest(cells));
  }
  if (next & ~longCells) store<u16>(entry, next & ~longCells, NEXT);
  else addStep(entry, 0, free, lowest(next));
  return end;
}

/** Does that for the live paths from `from` up to `to`, few of which have such a cell. It stops once past `limit`. */
export function stepOnLong(from: usize, to: usize, longCells: u32, limit: usize): usize {
  const zero = i16x8.splat(0);
  let end = to;
  for (let at = from; at < to && end <= limit; at += VECTOR_BYTES) {
    const isLong = i16x8.ne(v128.and(v128.load(at, NEXT), i16x8.splat(i16(longCells))), zero);
    for (let lanes = u32(i16x8.bitmask(isLong)); lanes; lanes = withoutLowest(lanes)) {
      const entry = at + lowest(lanes) * HALF_BYTES;
      if (entry < to) end = addLongSteps(entry, end, longCells);
    }
  }
  return end;
}
