// Cross-checks: which letters an empty square takes, given the word that they would make on the crossing line.

import { bitOf, lowest, withoutLowest } from "../bits.js";
import { childOf, hasChild, lettersOf, wordLength } from "../trie/node.js";
import { pointsIn, ROOT } from "./position.boundary.js";
import {
  ALLOWED,
  CROSS_POINTS,
  CROSSED,
  cellOn,
  crossingLine,
  crossingPlace,
  letterOn,
  lineAt,
  nextEmpty,
  OFFERED,
  OPEN,
  runStart,
  SQUARE_BYTES,
  squareAt,
  tilesOn,
} from "./position.js";

/** The node after the tiles from one square up to another, or 0. */
function follow(from: usize, first: usize, end: usize): usize {
  let node = from;
  for (let square = first; square < end; square += SQUARE_BYTES) {
    if (!inline.always(hasChild(node, letterOn(square)))) return 0;
    node = childOf(node, letterOn(square));
  }
  return node;
}

/** The offered letters that make a word of the squares from `first` up to `end`, of which only `gap` is empty. */
function lettersThatFit(position: usize, first: usize, gap: usize, end: usize): u64 {
  const before = inline.always(follow(load<usize>(position, ROOT), first, gap));
  let fitting: u64 = 0;
  for (let rest = inline.always(lettersOf(before)) & load<u64>(position, OFFERED); rest; rest = withoutLowest(rest)) {
    const letter = lowest(rest);
    const last = inline.always(follow(childOf(before, letter), gap + SQUARE_BYTES, end));
    fitting |= u64(wordLength(last) !== 0) << u64(letter);
  }
  return fitting;
}

/** Takes an empty square that has a tile beside it on a line, and writes its cross-check on the crossing line. */
export function checkSquare(position: usize, line: u32, place: u32): void {
  const tiles = tilesOn(position, line);
  const first = squareAt(position, line, runStart(tiles, place));
  const end = squareAt(position, line, nextEmpty(tiles, place + 1));
  const allowed = lettersThatFit(position, first, squareAt(position, line, place), end);
  let points: u32 = 0;
  for (let square = first; square < end; square += SQUARE_BYTES) points += pointsIn(cellOn(square));

  const otherLine = crossingLine(position, line, place);
  const otherPlace = crossingPlace(position, line);
  const twin = squareAt(position, otherLine, otherPlace);
  store<u64>(twin, allowed, ALLOWED);
  store<u32>(twin, points, CROSS_POINTS);
  const sets = lineAt(position, otherLine);
  store<u32>(sets, load<u32>(sets, CROSSED) | bitOf(otherPlace), CROSSED);
  store<u32>(sets, (load<u32>(sets, OPEN) & ~bitOf(otherPlace)) | (u32(allowed !== 0) << otherPlace), OPEN);
}

/** Whether all the words on a line are in the list. */
export function hasOnlyWords(position: usize, line: u32): bool {
  const tiles = tilesOn(position, line);
  for (let rest = tiles & ~(tiles << 1) & (tiles >> 1); rest; rest = withoutLowest(rest)) {
    const end = squareAt(position, line, nextEmpty(tiles, lowest(rest)));
    if (!wordLength(follow(load<usize>(position, ROOT), squareAt(position, line, lowest(rest)), end))) return false;
  }
  return true;
}
