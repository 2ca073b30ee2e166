// Finds Scrabble moves with the forward trie alone. lay.ts walks the rack's prefixes once for the whole board,
// extend.ts follows those that meet a tile, and record.ts scores the words of both.

import { BAND, loadBand, squares, startCount, starts } from "./band.js";
import { bound } from "./bound.js";
import { AnyMove, BingoOnly, extendBytes, finish, setBelow, setPathSpace } from "./extend.js";
import { addStart, clearStarts, layBytes, layFromStarts, setPrefixSpace } from "./lay.js";
import { rackSize, realCount, realTiles } from "./rack.js";
import { floor, setBandStart } from "./record.js";
import { FULL_RACK } from "./scrabble.boundary.js";

export { index } from "../trie/below.js";
export { attach } from "../trie/node.js";
export { cells, lineBlocks, lineTiles, setBoard, setStart } from "./band.js";
export { rack, setRack, values } from "./rack.js";
export { cursor, setOutput } from "./record.js";
export { sort } from "./sort.js";

export const workspaceBytes: u32 = layBytes + extendBytes;

export function setWorkspace(address: usize): void {
  setPrefixSpace(address);
  setPathSpace(address + layBytes);
}

/** Searches with a hand. If `most` is not 0, only from the starts where `least` to `most` tiles could reach the floor. */
function searchBand<Kind>(root: usize, hand: u32, least: u32, most: u32): void {
  clearStarts();
  let isAny = false;
  for (let at: u32 = 0; at < startCount; at++) {
    const start = u32(load<u16>(starts + (at << 1)));
    if (most && bound(squares + (start & ~15), least, most) < i32(floor)) continue;
    inline.always(addStart(start >> 4, start & 15));
    isAny = true;
  }
  if (!isAny) return;
  layFromStarts<Kind>(root, hand);
  finish<Kind>();
}

/**
 * Records the moves on the first `lineCount` lines. With a table of below.ts it seeks only the best: a rack with
 * blanks then tries its cheap searches first, so that their points rule out most starts of the dear one.
 */
export function search(root: usize, letterCount: u32, lineCount: u32, stride: u32, belowAt: usize): void {
  setBelow(belowAt);
  const hand = (u32(1) << rackSize) - 1;
  for (let first: u32 = 0; first < lineCount * stride; first += BAND) {
    loadBand(root, first, lineCount, letterCount);
    setBandStart(first);
    if (!belowAt || realCount === rackSize) {
      searchBand<AnyMove>(root, hand, 0, 0);
      continue;
    }
    if (rackSize === FULL_RACK) searchBand<BingoOnly>(root, hand, FULL_RACK, FULL_RACK);
    if (!floor) searchBand<AnyMove>(root, realTiles, 0, 0);
    searchBand<AnyMove>(root, hand, 1, min(rackSize, FULL_RACK - 1));
  }
}
