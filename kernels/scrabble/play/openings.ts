// What a board opens to the next player, and what a model makes of that. play.boundary.ts has the kinds and traits of an opening,
// and src/scrabble/strategy/plain-openings.ts is its plain twin.

import { bitOf, lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { changedLines, makeMove, unmakeMove } from "../make.js";
import { FULL_RACK, MOVE_HEAD } from "../move.boundary.js";
import { LETTER_COUNT, letterPremiumIn, wordPremiumIn } from "../position.boundary.js";
import {
  allowedOn,
  cellOn,
  crossedOn,
  lineCount,
  MAX_LINES,
  openOn,
  pointsOfLetter,
  STALE,
  squareAt,
  tilesOn,
} from "../position.js";
import { addWork } from "../work.js";
import {
  BINGO_LANE,
  DEAR_POINTS,
  EQUITY_UNIT,
  FAR_TRIPLE,
  HOOK_CHEAP,
  HOOK_DEAR,
  HOOK_MIDDLING,
  MIDDLING_POINTS,
  MODEL_UNIT,
  NEAR_DOUBLE,
  NEAR_SQUARES,
  NEAR_TRIPLE,
  ON_LETTER_PREMIUM,
  ON_WORD_PREMIUM,
  OPENING_COUNT,
  OPENING_ROOM,
  OPENINGS,
  SHORT_LANE,
  THROUGH_CHEAP,
  THROUGH_OTHER,
  TRAITS,
  TWO_WORD_PREMIUMS,
  WORD_AND_LETTER,
} from "./play.boundary.js";

const MOVE_WORK: u32 = 6000;

/** The counts of each line, and of the whole board: u8 each, which wrap round. */
const byLine = memory.data(MAX_LINES * OPENING_ROOM, 16);
export const openings: usize = memory.data(OPENING_ROOM, 16);
const afterMove = memory.data(OPENING_ROOM, 16);
let middling: u64 = 0;
let dear: u64 = 0;

/** The traits of the opening at a place, as bits. A word may pass one hook on each side, and must stop short of a tile. */
function traitsAt(position: usize, line: u32, place: i32): u32 {
  const tiles = tilesOn(position, line);
  let traits: u32 = 0;
  let free: u32 = 0;
  let wordPremiums: u32 = 0;
  let hasLetterPremium = false;
  for (let step = -1; step <= 1; step += 2) {
    const usable = openOn(position, line) & ~(step < 0 ? tiles << 1 : tiles >> 1);
    let hooks: u32 = 0;
    for (let at = place + step, far: u32 = 1; far <= FULL_RACK && at >= 0 && (usable >> at) & 1; at += step, far++) {
      hooks += (crossedOn(position, line) >> at) & 1;
      if (hooks > 1) break;
      const cell = cellOn(squareAt(position, line, at));
      free += u32(!hooks);
      wordPremiums += u32(wordPremiumIn(cell) > 1);
      if (wordPremiumIn(cell) > 2) traits |= bitOf(far <= NEAR_SQUARES ? NEAR_TRIPLE : FAR_TRIPLE);
      if (far > NEAR_SQUARES) continue;
      traits |= u32(wordPremiumIn(cell) === 2) << NEAR_DOUBLE;
      hasLetterPremium = hasLetterPremium || letterPremiumIn(cell) > 1;
    }
  }
  const isHook = ~(tiles >> place) & 1;
  if (hasLetterPremium && traits & (bitOf(NEAR_TRIPLE) | bitOf(NEAR_DOUBLE))) traits |= bitOf(WORD_AND_LETTER);
  if (wordPremiums > 1) traits |= bitOf(TWO_WORD_PREMIUMS);
  if (free >= NEAR_SQUARES) traits |= bitOf(free + isHook >= FULL_RACK ? BINGO_LANE : SHORT_LANE);
  if (!isHook || !free) return traits;
  const own = cellOn(squareAt(position, line, place));
  if (letterPremiumIn(own) > 1) traits |= bitOf(ON_LETTER_PREMIUM + u32(letterPremiumIn(own) > 2));
  if (wordPremiumIn(own) > 1) traits |= bitOf(ON_WORD_PREMIUM + u32(wordPremiumIn(own) > 2));
  return traits;
}

function countLine(position: usize, line: u32, counts: usize): void {
  const tiles = tilesOn(position, line);
  const places = (tiles | (crossedOn(position, line) & openOn(position, line))) & ~(tiles << 1) & ~(tiles >> 1);
  for (let rest = places; rest; rest = withoutLowest(rest)) {
    const letters = allowedOn(squareAt(position, line, lowest(rest)));
    const ofHook = letters & dear ? HOOK_DEAR : letters & middling ? HOOK_MIDDLING : HOOK_CHEAP;
    const kind = tiles & bitOf(lowest(rest)) ? (ofHook === HOOK_CHEAP ? THROUGH_CHEAP : THROUGH_OTHER) : ofHook;
    for (let traits = traitsAt(position, line, lowest(rest)); traits; traits = withoutLowest(traits)) {
      const at = kind * TRAITS + lowest(traits);
      setItem<u8>(counts, at, item<u8>(counts, at) + 1);
    }
  }
}

function addCounts(sum: usize, counts: usize, isTakenAway: bool): void {
  for (let at: u32 = 0; at < OPENING_ROOM; at += VECTOR_BYTES) {
    const each = v128.load(counts + at);
    v128.store(sum + at, i8x16.add(v128.load(sum + at), isTakenAway ? i8x16.neg(each) : each));
  }
}

/** Fills `openings`, in a position that was loaded for any tiles. */
export function countOpenings(position: usize): void {
  middling = 0;
  dear = 0;
  for (let letter: u32 = 0; letter < load<u32>(position, LETTER_COUNT); letter++) {
    if (pointsOfLetter(position, letter) >= MIDDLING_POINTS) middling |= wideBitOf(letter);
    if (pointsOfLetter(position, letter) >= DEAR_POINTS) dear |= wideBitOf(letter);
  }
  addWork(MOVE_WORK);
  memory.fill(openings, 0, OPENING_ROOM);
  memory.fill(byLine, 0, lineCount(position) * OPENING_ROOM);
  for (let line: u32 = 0; line < lineCount(position); line++) {
    countLine(position, line, byLine + line * OPENING_ROOM);
    addCounts(openings, byLine + line * OPENING_ROOM, false);
  }
}

/** What the board is worth to the player of a play, as an equity. Call `countOpenings` first. A second opening of a kind adds less than the first. */
export function boardValueAfter(positionAt: usize, evaluator: usize, moveAt: usize): i32 {
  memory.copy(afterMove, openings, OPENING_ROOM);
  if (load<u32>(moveAt, MOVE_HEAD)) {
    const stale = load<u64>(positionAt, STALE);
    addWork(MOVE_WORK);
    makeMove(positionAt, moveAt);
    for (let rest = changedLines; rest; rest = withoutLowest(rest)) {
      addCounts(afterMove, byLine + lowest(rest) * OPENING_ROOM, true);
      countLine(positionAt, lowest(rest), afterMove);
    }
    unmakeMove(positionAt);
    store<u64>(positionAt, stale, STALE);
  }
  let tenths: f64 = 0;
  for (let at: u32 = 0; at < OPENING_COUNT; at++)
    tenths += f64(item<i16>(evaluator + OPENINGS, at)) * sqrt(f64(item<u8>(afterMove, at)));
  return i32(tenths * f64(EQUITY_UNIT / MODEL_UNIT));
}
