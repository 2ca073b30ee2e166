// The cells of a small board that are not one letter: wildcards, and those with a tail. To `extend` they are all letter 0. So
// each way to read one becomes a live path of its own, whose link has the node that is reached as its base.

import { bitOf, lowest, withoutLowest } from "../../bits.js";
import { childOf, lettersOf, makeLink } from "../../trie/node.js";
import { slotOf } from "../../trie/trie.boundary.js";
import { WILD } from "../cell.boundary.js";
import { board, enterFirst, enterWhole, isTailOptional } from "./board.js";
import { FITTING, FREE, GROUP_BYTES, HALF_BYTES, NODES, OPEN, writeLive } from "./lists.js";
import { FIRSTS } from "./score.boundary.js";
import { ENTRY_BYTES } from "./work.js";

/** Adds nothing for the empty node. */
function addStep(end: usize, node: usize, free: u32, cell: u32): usize {
  return select(inline.always(writeLive(end, makeLink(slotOf(node), 0), free, bitOf(cell))), end, node);
}

/** Adds a live path for each way to read such a cell after a node, which must have its first letter. Returns the new end. */
export function addOddSteps(from: usize, node: usize, free: u32, cell: u32): usize {
  let end = from;
  if (load<u8>(cell, board + FIRSTS) === WILD) {
    for (let rest = inline.always(lettersOf(node)); rest; rest = withoutLowest(rest))
      end = inline.always(addStep(end, childOf(node, lowest(rest)), free, cell));
    return end;
  }
  if (isTailOptional(cell)) end = addStep(end, enterFirst(childOf(node, 0), cell), free, cell);
  return addStep(end, enterWhole(childOf(node, 0), cell), free, cell);
}

/** Does that for all the paths in some groups. A wildcard fits any node. It stops once past `limit`. */
export function stepOnOdd(groups: usize, groupsEnd: usize, from: usize, limit: usize, wild: u32, odd: u32): usize {
  const zero = i16x8.splat(0);
  const wilds = i16x8.splat(i16(wild));
  const odds = i16x8.splat(i16(odd));
  let end = from;
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) {
    const cells = v128.and(v128.and(v128.load(group, OPEN), odds), v128.or(v128.load(group, FITTING), wilds));
    for (let lanes = u32(i16x8.bitmask(i16x8.ne(cells, zero))); lanes; lanes = withoutLowest(lanes)) {
      const path = group + lowest(lanes) * HALF_BYTES;
      const node = load<u32>(group + lowest(lanes) * ENTRY_BYTES, NODES);
      let rest = load<u16>(path, OPEN) & odd & (load<u16>(path, FITTING) | wild);
      for (; rest && end <= limit; rest = withoutLowest(rest))
        end = inline.always(addOddSteps(end, node, load<u16>(path, FREE), lowest(rest)));
    }
  }
  return end;
}
