// Scores a board of 17 to 64 cells, one path a step. A path is 24 bytes:
//
//   + 0    u64   the cells that it has used
//   + 8    u64   the cells that it may go to next
//   + 16   u32   its node
//
// A live path, which can go on, has only the next cells that the trie allows, and its node's base in place of the node.

import { joinHalves, joinLanes, lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { baseAt, bitsOfLetters, bytesOfLetters, lanesWithChild, linkOf, loadNode } from "../../trie/node.js";
import { lengthAt } from "../../trie/trie.boundary.js";
import { enter, enterFirst, lettersFrom, neighboursOf } from "./board.js";
import { HAND_OVER } from "./score.boundary.js";
import { SMALL_END } from "./small.js";
import { addPoints, CAPACITY, ENTRY_BYTES, FOUND, foundEnd, hasRoomFor, LIST_BYTES, setFoundEnd } from "./work.js";

const USED: usize = 0;
const NEXT: usize = 8;
const NODE: usize = 16;
const PATH_BYTES: u32 = 24;
const EVERY_CELL: u64 = u64(-1);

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
  const bytes0 = bytesOfLetters(lettersFrom(0));
  const bytes1 = bytesOfLetters(lettersFrom(VECTOR_BYTES));
  const bytes2 = bytesOfLetters(lettersFrom(2 * VECTOR_BYTES));
  const bytes3 = bytesOfLetters(lettersFrom(3 * VECTOR_BYTES));
  const bits0 = bitsOfLetters(lettersFrom(0));
  const bits1 = bitsOfLetters(lettersFrom(VECTOR_BYTES));
  const bits2 = bitsOfLetters(lettersFrom(2 * VECTOR_BYTES));
  const bits3 = bitsOfLetters(lettersFrom(3 * VECTOR_BYTES));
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
      const node = taken & longCells ? inline.always(enter(base, cell)) : enterFirst(base, cell);
      writePath(end, used | taken, neighboursOf<u64>(cell) & ~used, node);
      end += PATH_BYTES;
      writePath(kept, used, others, base);
      kept += u32(others !== 0) * PATH_BYTES;
    }
    liveEnd = kept;
  }
  return end;
}

export function scoreLarge<Mask, Cells>(root: usize, work: usize, longCells: u64): i32 {
  const paths = work + PATHS;
  const livePaths = work + LIVE_PATHS;
  writePath(paths, 0, EVERY_CELL, root);
  for (let end = paths + PATH_BYTES; end > paths; ) {
    if (!hasRoomFor(work, (end - paths) / PATH_BYTES)) return HAND_OVER;
    const liveEnd = visit<Mask, Cells>(paths, end, livePaths);
    if (children > CAPACITY) return HAND_OVER;
    end = extend(livePaths, liveEnd, paths, longCells);
  }
  return addPoints(work);
}
