// Scores a board that differs from the known one in a few cells, as the boards of a search do. The known board's paths that avoid
// those cells are this board's too. So only the paths that step into a changed cell are followed, which are about a fifth of all.

import { lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { WILD } from "../cell.boundary.js";
import { board, pointsFor } from "./board.js";
import {
  BESIDE,
  BLOCK_BYTES,
  BLOCK_PLACES,
  BROKEN,
  GOING_ON,
  isIn,
  KEPT,
  lengthIn,
  nodeIn,
  placeOfWord,
  SPELLING,
  setBytes,
  setNumbered,
  USING,
  usedIn,
  wordBytes,
} from "./known-sets.js";
import { addLargeStart, followLarge, largeStarts } from "./large.js";
import { FIRSTS, HAND_OVER } from "./score.boundary.js";
import { addSmallStart, followSmall } from "./small.js";
import { addPoints, ENTRY_BYTES, FOUND, foundEnd } from "./work.js";

function markBroken(changed: u64): void {
  const broken = setNumbered(BROKEN);
  const bytes = setBytes;
  memory.fill(broken, 0, bytes);
  for (let rest = changed; rest; rest = withoutLowest(rest)) {
    const using = setNumbered(USING + lowest(rest));
    for (let at: u32 = 0; at < bytes; at += VECTOR_BYTES)
      v128.store(broken + at, v128.or(v128.load(broken + at), v128.load(using + at)));
  }
}

/**
 * Marks the words that still have a path, and returns their points. One addition finds them all: a word's paths are a run of ones,
 * and adding any of those to the run carries into the word's own place. With three paths, 0b0111 + 0b0010 is 0b1001.
 */
function keepWords(): i32 {
  const spelling = setNumbered(SPELLING);
  const broken = setNumbered(BROKEN);
  const kept = setNumbered(KEPT);
  const bytes = wordBytes;
  let points: i32 = 0;
  let carry: u64 = 0;
  for (let at: u32 = 0; at < bytes; at += BLOCK_BYTES) {
    const runs = load<u64>(spelling + at);
    const whole = runs & ~load<u64>(broken + at);
    const sum = runs + whole + carry;
    carry = (whole | (runs & ~sum)) >> (BLOCK_PLACES - 1);
    store<u64>(kept + at, sum & ~runs);
    points += i32(popcnt(sum & ~runs)) * pointsFor(lengthIn(at / BLOCK_BYTES));
  }
  return points;
}

/** Starts each whole path that can step into a changed cell. Returns the new end of the starts, or 0 if they do not fit. */
function startInto<Cells>(work: usize, from: usize, cell: u32, longCells: u64): usize {
  const letter = u32(load<u8>(cell, board + FIRSTS));
  if (letter >= MAX_ALPHABET && letter !== WILD) return from;
  const beside = setNumbered(BESIDE + cell);
  const goingOn = letter === WILD ? beside : setNumbered(GOING_ON + letter);
  const broken = setNumbered(BROKEN);
  const bytes = setBytes;
  let end = from;
  for (let at: u32 = 0; at < bytes; at += BLOCK_BYTES) {
    const starts = load<u64>(beside + at) & load<u64>(goingOn + at) & ~load<u64>(broken + at);
    for (let rest = starts; rest; rest = withoutLowest(rest)) {
      const place = (at / BLOCK_BYTES) * BLOCK_PLACES + lowest(rest);
      const node = nodeIn(place);
      const used = usedIn(place);
      if (sizeof<Cells>() === sizeof<u16>())
        end = inline.always(addSmallStart(work, end, node, u32(used), cell, u32(longCells)));
      else end = inline.always(addLargeStart(work, end, node, used, cell));
      if (!end) return 0;
    }
  }
  return end;
}

/** A word that is found anew, but is also kept, gives way to the root, which is worth nothing. */
function dropKeptWords(root: usize, work: usize): void {
  const kept = setNumbered(KEPT);
  const end = foundEnd;
  for (let at = work; at < end; at += ENTRY_BYTES) {
    const node = load<u32>(at, FOUND);
    store<u32>(at, select(root, node, isIn(kept, inline.always(placeOfWord(node)))), FOUND);
  }
}

/** The points, or HAND_OVER. A wildcard or a cell with a tail must be among the changed. `Cells` is u16 on a small board. */
export function scoreNear<Mask, Cells>(root: usize, work: usize, longCells: u64, changed: u64): i32 {
  const isSmall = sizeof<Cells>() === sizeof<u16>();
  markBroken(changed);
  let end = isSmall ? work : largeStarts(work);
  for (let rest = changed; rest && end; rest = withoutLowest(rest))
    end = startInto<Cells>(work, end, lowest(rest), longCells);
  if (!end) return HAND_OVER;
  if (!(isSmall ? followSmall<Mask>(work, end, u32(longCells)) : followLarge<Mask, Cells>(work, end, longCells)))
    return HAND_OVER;
  const points = keepWords();
  dropKeptWords(root, work);
  return points + addPoints(root, work);
}
