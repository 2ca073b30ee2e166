// Scores a board of 17 to 64 cells, one path a step. A path is 24 bytes:
//
//   + 0    u64   the cells that it has used
//   + 8    u64   the cells that it may go to next
//   + 16   u32   its node
//
// A live path, which can go on, has only the next cells that the trie allows, and its node's base in place of the node.

import { joinHalves, joinLanes, lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../../bits.js";
import { baseAt, childOf, fetchNode, lanesWithChild, lettersOf, linkOf, loadNode } from "../../trie/node.js";
import { lengthAt, nodeAt } from "../../trie/trie.boundary.js";
import { WILD } from "../cell.boundary.js";
import {
  EVERY_CELL,
  enterFirst,
  enterWhole,
  isTailOptional,
  letterBits,
  letterBytes,
  neighboursOf,
  wildCells,
} from "./board.js";
import { SMALL_END } from "./lists.js";
import { HAND_OVER } from "./score.boundary.js";
import { addPoints, CAPACITY, ENTRY_BYTES, FOUND, foundEnd, hasRoomFor, LIST_BYTES, setFoundEnd } from "./work.js";

const USED: usize = 0;
const NEXT: usize = 8;
const NODE: usize = 16;
const PATH_BYTES: u32 = 24;

/** A cell with an optional tail makes two paths of one child. */
const MOST_CHILDREN: u32 = CAPACITY / 2;
const PATH_LIST_BYTES: usize = (PATH_BYTES / ENTRY_BYTES) * LIST_BYTES;
const PATHS: usize = SMALL_END;
const LIVE_PATHS: usize = PATHS + PATH_LIST_BYTES;
export const LARGE_END: usize = LIVE_PATHS + PATH_LIST_BYTES;

/** How many children the paths that `visit` listed will have. */
let children: u32 = 0;

function writePath(path: usize, used: u64, next: u64, node: usize): void {
  store<u64>(path, used, USED);
  store<u64>(path, next, NEXT);
  store<u32>(path, node, NODE);
}

/**
 * Loads the paths' nodes, notes the words, and lists the live paths. Returns the end of those. Each entry is always
 * written, and the list grows only if it counts, so no branch depends on the trie. `Cells` is u32 for up to 32 cells.
 */
function visit<Mask, Cells>(paths: usize, end: usize, livePaths: usize): usize {
  const bytes0 = v128.load(letterBytes);
  const bytes1 = v128.load(letterBytes, VECTOR_BYTES);
  const bytes2 = v128.load(letterBytes, 2 * VECTOR_BYTES);
  const bytes3 = v128.load(letterBytes, 3 * VECTOR_BYTES);
  const bits0 = v128.load(letterBits);
  const bits1 = v128.load(letterBits, VECTOR_BYTES);
  const bits2 = v128.load(letterBits, 2 * VECTOR_BYTES);
  const bits3 = v128.load(letterBits, 3 * VECTOR_BYTES);
  let liveEnd = livePaths;
  let found = foundEnd;
  let count: u32 = 0;
  for (let path = paths; path < end; path += PATH_BYTES) {
    const node = load<u32>(path, NODE);
    const loaded = loadNode<Mask>(node);
    const low = joinLanes(lanesWithChild(loaded, bytes0, bits0), lanesWithChild(loaded, bytes1, bits1));
    const high =
      sizeof<Cells>() === sizeof<u64>()
        ? joinLanes(lanesWithChild(loaded, bytes2, bits2), lanesWithChild(loaded, bytes3, bits3))
        : 0;
    const next = joinHalves(low, high) & load<u64>(path, NEXT);
    const link = linkOf(node);
    writePath(liveEnd, load<u64>(path, USED), next, baseAt(link));
    liveEnd += u32(next !== 0) * PATH_BYTES;
    count += u32(popcnt(next));
    store<u32>(found, node, FOUND);
    found += u32(lengthAt(link) !== 0) * ENTRY_BYTES;
  }
  setFoundEnd(found);
  children = count;
  return liveEnd;
}

/**
 * A wildcard matches no letter in `visit`, and counts as the letter WILD in `extend`. So each letter that it can be makes a live
 * path whose base leads to that child, and whose one next cell is the wildcard. Returns the new end, or stops when too many are made.
 */
function addWildSteps(paths: usize, end: usize, firstEnd: usize, wild: u64): usize {
  let liveEnd = firstEnd;
  for (let path = paths; path < end; path += PATH_BYTES) {
    const node = load<u32>(path, NODE);
    for (let cells = load<u64>(path, NEXT) & wild; cells; cells = withoutLowest(cells)) {
      children += u32(popcnt(lettersOf(node)));
      for (let rest = children > MOST_CHILDREN ? 0 : lettersOf(node); rest; rest = withoutLowest(rest)) {
        writePath(liveEnd, load<u64>(path, USED), wideBitOf(lowest(cells)), childOf(node, lowest(rest)) - nodeAt(WILD));
        liveEnd += PATH_BYTES;
      }
    }
  }
  return liveEnd;
}

/**
 * Makes the children of the live paths, and returns their end. A loop over one path's next cells would end at a point
 * that cannot be predicted. So each sweep makes one child of every live path, and keeps the paths that have more.
 */
function extend(livePaths: usize, firstEnd: usize, paths: usize, longCells: u64): usize {
  let end = paths;
  for (let liveEnd = firstEnd; liveEnd > livePaths; ) {
    let kept = livePaths;
    for (let path = livePaths; path < liveEnd; path += PATH_BYTES) {
      const used = load<u64>(path, USED);
      const next = load<u64>(path, NEXT);
      const base = load<u32>(path, NODE);
      const cell = lowest(next);
      const others = withoutLowest(next);
      const taken = next ^ others;
      const open = neighboursOf<u64>(cell) & ~used;
      let node = enterFirst(base, cell);
      if (taken & longCells) {
        writePath(end, used | taken, open, node);
        end += u32(isTailOptional(cell)) * PATH_BYTES;
        node = inline.always(enterWhole(base, cell));
      }
      writePath(end, used | taken, open, node);
      end += PATH_BYTES;
      writePath(kept, used, others, base);
      kept += u32(others !== 0) * PATH_BYTES;
    }
    liveEnd = kept;
  }
  return end;
}

/** Where the paths that `followLarge` starts from are listed. */
export function largeStarts(work: usize): usize {
  return work + PATHS;
}

/** Adds a start that is to step into a cell. Returns the new end, or 0 if there is no more room. */
export function addLargeStart(work: usize, end: usize, node: usize, used: u64, cell: u32): usize {
  writePath(end, used, wideBitOf(cell), node);
  return end < largeStarts(work) + MOST_CHILDREN * PATH_BYTES ? end + PATH_BYTES : 0;
}

/** Follows the starts up to `firstEnd` as far as they go, and lists their words. Returns false if they do not fit. */
export function followLarge<Mask, Cells>(work: usize, firstEnd: usize, longCells: u64): bool {
  const paths = work + PATHS;
  const livePaths = work + LIVE_PATHS;
  const wild = wildCells();
  setFoundEnd(work);
  for (let end = firstEnd; end > paths; ) {
    if (!hasRoomFor(work, (end - paths) / PATH_BYTES)) return false;
    for (let path = paths; path < end; path += PATH_BYTES) fetchNode(load<u32>(path, NODE));
    let liveEnd = visit<Mask, Cells>(paths, end, livePaths);
    if (wild) liveEnd = addWildSteps(paths, end, liveEnd, wild);
    if (children > MOST_CHILDREN) return false;
    end = extend(livePaths, liveEnd, paths, longCells);
  }
  return true;
}

export function scoreLarge<Mask, Cells>(root: usize, work: usize, longCells: u64): i32 {
  writePath(largeStarts(work), 0, EVERY_CELL, root);
  return followLarge<Mask, Cells>(work, largeStarts(work) + PATH_BYTES, longCells) ? addPoints(root, work) : HAND_OVER;
}
