// Every path of the known board, which near.ts describes, shortest first. A path is:
//
//   + 0    u64   the cells that it has used
//   + 8    u64   the others that touch its last
//   + 16   u64   the letters that its node has
//   + 24   u32   its node
//   + 28   u32   for known-sets.ts to fill: the path before it that spells the same word, or 0
//
// Before them comes one that goes nowhere, to stand for no path.

import { lowest, wideBitOf, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { childOf, lettersOf } from "../../trie/node.js";
import { EVERY_CELL, neighboursOf } from "./board.js";
import { MAX_CELLS } from "./score.boundary.js";
import { CAPACITY } from "./work.js";

export const USED: usize = 0;
export const OPEN: usize = 8;
export const LETTERS: usize = 16;
export const NODE: usize = 24;
export const SAME_WORD: usize = 28;
export const PATH_BYTES: u32 = 32;
export const KNOWN_PATHS_BYTES: usize = (CAPACITY + MAX_CELLS) * PATH_BYTES;

export let noPath: usize = 0;
export let pathsEnd: usize = 0;

export function placePaths(area: usize): void {
  noPath = area;
}

function writePath(path: usize, used: u64, open: u64, node: usize): void {
  store<u64>(path, used, USED);
  store<u64>(path, open, OPEN);
  store<u32>(path, node, NODE);
}

/** Each child is written, and the list grows only if the trie has it. Returns the new end. */
function addChildren(path: usize, from: usize, cells: u64, letters: usize): usize {
  const used = load<u64>(path, USED);
  const node = load<u32>(path, NODE);
  const following = inline.always(lettersOf(node));
  store<u64>(path, following, LETTERS);
  let end = from;
  for (let rest = load<u64>(path, OPEN) & cells; rest; rest = withoutLowest(rest)) {
    const cell = lowest(rest);
    const letter = load<u8>(letters + cell);
    inline.always(writePath(end, used | wideBitOf(cell), neighboursOf<u64>(cell) & ~used, childOf(node, letter)));
    end += u32((following & wideBitOf(letter)) !== 0) * PATH_BYTES;
  }
  return end;
}

/** Lists the paths of a board that has one letter, or a mark, in each cell. Returns false if they do not fit. */
export function listPaths(root: usize, letters: usize, cellCount: u32): bool {
  let cells: u64 = 0;
  for (let cell: u32 = 0; cell < cellCount; cell++)
    if (load<u8>(letters + cell) < MAX_ALPHABET) cells |= wideBitOf(cell);
  memory.fill(noPath, 0, PATH_BYTES);
  const first = noPath + PATH_BYTES;
  writePath(first, 0, EVERY_CELL, root);
  let end = first + PATH_BYTES;
  for (let path = first; path < end; path += PATH_BYTES) {
    end = inline.always(addChildren(path, end, cells, letters));
    if (end > noPath + CAPACITY * PATH_BYTES) return false;
  }
  pathsEnd = end;
  return true;
}
