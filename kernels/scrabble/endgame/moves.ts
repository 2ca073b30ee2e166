// Each side's moves at a ply. They are not generated afresh, but repaired from the side's last list on the line:
// a move stays if the hand still has its tiles and nothing has touched its squares, and only the touched spots are
// searched again. Every move is on one side of that divide, so none is lost and none is listed twice.

import { lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { item } from "../../table.js";
import { maySpell, setSpot, startFitting, trySubset } from "../anagram/fit.js";
import { hashTableOf } from "../anagram/hash-tables.js";
import { endsThrough, isSpot, loadRuns, mayGrow, openTo, repeatsOn, runHash, spotStarts } from "../anagram/line.js";
import { lineIn, MOVE_HEAD, MOVE_LETTERS, MOVE_POINTS } from "../move.boundary.js";
import { anchorsOn, nextEmpty, placesBetween, TOUCHED_BYTES, tilesOn } from "../position.js";
import { lettersOfRack } from "../rack.js";
import { addWork } from "../work.js";
import { partsOf, rackOfHand } from "./hands.js";
import {
  firstMoveOf,
  frame,
  frameBefore,
  handOf,
  index,
  isFirstFrame,
  LAID,
  LISTED_BYTES,
  linesChangedBefore,
  movesEndOf,
  needRoom,
  position,
  SPAN,
  setMoves,
  setTop,
  sideOf,
  top,
  touchedBefore,
  USED,
  usedBy,
} from "./line.js";

const LIST_WORK: u32 = 400;
const LINE_WORK: u32 = 130;
const PART_WORK: u32 = 9;
const MOVE_WORK: u32 = 30;

/** For each line, the places touched since the list that is being repaired: u32. */
const touched = memory.data(TOUCHED_BYTES, 16);
let spotSpan: u32 = 0;

function takeMove(head: u32, points: u32, letters: u64, used: u32): void {
  if (!inline.always(needRoom(LISTED_BYTES))) return;
  store<u32>(top, head, MOVE_HEAD);
  store<u32>(top, points, MOVE_POINTS);
  store<u64>(top, letters, MOVE_LETTERS);
  store<u32>(top, spotSpan, SPAN);
  store<u32>(top, spotSpan & ~tilesOn(position, lineIn(head)), LAID);
  store<u32>(top, used, USED);
  setTop(top + LISTED_BYTES);
}

function keepUntouched(first: usize, end: usize, hand: u32): void {
  if (!needRoom(end - first)) return;
  let kept = top;
  for (let move = first; move < end; move += LISTED_BYTES) {
    v128.store(kept, v128.load(move));
    v128.store(kept, v128.load(move, VECTOR_BYTES), VECTOR_BYTES);
    const spoilt = load<u32>(move, SPAN) & item<u32>(touched, lineIn(load<u32>(move, MOVE_HEAD)));
    kept += u32((spoilt | (usedBy(move) & ~hand)) === 0) * LISTED_BYTES;
  }
  setTop(kept);
}

function searchSpot(side: usize, hand: u32, line: u32, span: u32, count: u32, hash: u32): void {
  const hashTable = hashTableOf(index, popcnt(span));
  const end = partsOf(side, hand, count + 1);
  addWork((end - partsOf(side, hand, count)) * PART_WORK);
  for (let part = partsOf(side, hand, count); part < end; part++) {
    if (!inline.always(maySpell(hashTable, side, load<u8>(part), hash))) continue;
    spotSpan = span;
    setSpot(line, span);
    trySubset(load<u8>(part), hash);
  }
}

function searchLine(side: usize, hand: u32, letters: u64, line: u32): void {
  const tiles = tilesOn(position, line);
  const open = inline.always(openTo(position, line, letters));
  const joining = tiles | anchorsOn(position, line);
  const size = popcnt(hand);
  const changed = item<u32>(touched, line);
  if (!(changed & (tiles | open))) return;
  const repeats = inline.always(repeatsOn(position, line));
  loadRuns(position, index, line);
  const starts = inline.always(spotStarts(position, line, open, size)) & (u32.MAX_VALUE >> clz(changed));
  for (let rest = starts; rest; rest = withoutLowest(rest)) {
    const start = lowest(rest);
    let hash = runHash(start);
    let place = nextEmpty(tiles, start);
    let ends = inline.always(endsThrough(start, start, place));
    for (let count: u32 = 1; u32(count <= size) & mayGrow(place, open, ends); count++) {
      const isRepeat = u32(count === 1) & (repeats >> place);
      hash += runHash(place + 1);
      const end = nextEmpty(tiles, place + 1);
      ends &= inline.always(endsThrough(start, place + 1, end));
      place = end;
      const span = placesBetween(start, place);
      const isNew = u32((span & changed) !== 0) & ~isRepeat;
      if (isNew & inline.always(isSpot(start, place, joining, ends)))
        inline.always(searchSpot(side, hand, line, span, count, hash));
    }
  }
}

function addTouched(places: usize): void {
  for (let at: u32 = 0; at < TOUCHED_BYTES; at += VECTOR_BYTES) {
    v128.store(touched + at, v128.or(v128.load(touched + at), v128.load(places + at)));
  }
}

function isListedBefore(at: usize, seat: u32): bool {
  return firstMoveOf(frameBefore(at), seat) !== 0;
}

/** Lists a seat's moves at this ply, unless that has been done. */
export function listMoves(seat: u32): void {
  if (firstMoveOf(frame, seat)) return;

  // Step 1. Go back to the seat's last list, and gather all that has been touched since.
  let since = frame;
  let lines = linesChangedBefore(since);
  for (let at: u32 = 0; at < TOUCHED_BYTES; at += VECTOR_BYTES)
    v128.store(touched + at, v128.load(touchedBefore(since) + at));
  while (!isFirstFrame(since) && !isListedBefore(since, seat)) {
    since = frameBefore(since);
    addTouched(touchedBefore(since));
    lines |= linesChangedBefore(since);
  }

  // Step 2. Keep what is untouched, and search the rest.
  const first = top;
  if (!isFirstFrame(since))
    keepUntouched(firstMoveOf(frameBefore(since), seat), movesEndOf(frameBefore(since), seat), handOf(seat));
  startFitting(position, index, sideOf(seat), takeMove);
  const letters = lettersOfRack(position, rackOfHand(sideOf(seat), handOf(seat)));
  for (let rest = lines; rest; rest = withoutLowest(rest))
    searchLine(sideOf(seat), handOf(seat), letters, lowest(rest));
  setMoves(seat, first, top);
  addWork(LIST_WORK + u32(popcnt(lines)) * LINE_WORK + ((top - first) / LISTED_BYTES) * MOVE_WORK);
}
