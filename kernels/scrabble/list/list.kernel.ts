// Lists Scrabble moves with the forward trie alone, so it needs no index. lay.ts walks the rack's prefixes once for the
// whole board, extend.ts follows those that meet a tile, and record.ts scores the words of both.

import { loadPosition } from "../load.js";
import { ROOT } from "../position.boundary.js";
import { lineCount } from "../position.js";
import { lettersOfRack } from "../rack.js";
import { loadBand, startCount } from "./band.js";
import { extendBytes, finish, setPathSpace } from "./extend.js";
import { setRack, wholeHand } from "./hand.js";
import { layBytes, layFromStarts, setPrefixSpace } from "./lay.js";

export { attach } from "../../trie/node.js";
export { positionBytes } from "../journal.js";
export { cursor, setOutput } from "./record.js";
export { sort } from "./sort.js";

export const workspaceBytes: u32 = layBytes + extendBytes;

export function setWorkspace(address: usize): void {
  setPrefixSpace(address);
  setPathSpace(address + layBytes);
}

/** Records the moves of a rack, in a position whose head has been written. */
export function search(positionAt: usize, rackAt: usize): void {
  const rack = load<u64>(rackAt);
  loadPosition(positionAt, lettersOfRack(positionAt, rack));
  setRack(positionAt, rack);
  for (let line: u32 = 0; line < lineCount(positionAt); ) {
    line = loadBand(positionAt, line);
    if (!startCount) continue;
    layFromStarts(load<usize>(positionAt, ROOT), wholeHand());
    finish();
  }
}
