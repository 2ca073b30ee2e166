// The other side's best replies, and which of them each square would spoil. A reply that a move leaves alone is still
// there after it, with the same points. So a move can be judged against those replies without being made.

import { bitOf, lowest, withoutLowest } from "../../bits.js";
import { itemAt } from "../../table.js";
import { lineIn, MOVE_HEAD } from "../move.boundary.js";
import { crossingLine, crossingPlace, isDown, LINE_PLACES, nextEmpty, runStart, tilesOn } from "../position.js";
import { LAID, position, SPAN } from "./line.js";

/** Lower than any value, and far from overflowing. */
export const NO_VALUE: i32 = -(1 << 30);

// A ranking keeps the best few replies, one for each spot, the best first:
//   + 0   u32   how many it has       + 4   u32   how many it may have
//   + 8   for each, an i32 of its strength and a u32 of its move; then NO_VALUE
const COUNT: u32 = 0;
const ROOM: u32 = 4;
const RANKED: u32 = 8;
const RANKED_MOVE: u32 = 4;
const RANKED_BYTES: u32 = 8;
/** The two rankings share the bits of a u32. */
const BITS_EACH: u32 = 16;
const RANKING_BYTES: u32 = RANKED + (BITS_EACH + 1) * RANKED_BYTES;
const MOST_OUTS: u32 = 12;
const MOST_OTHERS: u32 = 4;

/** The replies that go out, and the others. */
export const outs: usize = memory.data(RANKING_BYTES, 8);
export const others: usize = memory.data(RANKING_BYTES, 8);

/** For each square, with a border all round, the replies that a tile there spoils: u32. */
const spoilt = memory.data(LINE_PLACES * LINE_PLACES * 4, 16);

function rankedAt(ranking: usize, rank: u32): usize {
  return ranking + RANKED + rank * RANKED_BYTES;
}

function clearRanking(ranking: usize, room: u32): void {
  store<u32>(ranking, 0, COUNT);
  store<u32>(ranking, room, ROOM);
  for (let rank: u32 = 0; rank <= room; rank++) store<i32>(rankedAt(ranking, rank), NO_VALUE);
}

export function clearThreats(): void {
  clearRanking(outs, MOST_OUTS);
  clearRanking(others, MOST_OTHERS);
}

function isSameSpot(one: usize, other: usize): bool {
  const isSameLine = lineIn(load<u32>(one, MOVE_HEAD)) === lineIn(load<u32>(other, MOVE_HEAD));
  return isSameLine && load<u32>(one, SPAN) === load<u32>(other, SPAN);
}

function insert(ranking: usize, move: usize, strength: i32): void {
  const count = load<u32>(ranking, COUNT);
  let rank: u32 = 0;
  while (rank < count && !inline.always(isSameSpot(load<usize>(rankedAt(ranking, rank), RANKED_MOVE), move))) rank++;
  if (rank === load<u32>(ranking, ROOM)) rank--;
  if (load<i32>(rankedAt(ranking, rank)) >= strength) return;
  store<u32>(ranking, max(count, rank + 1), COUNT);
  for (; rank > 0 && load<i32>(rankedAt(ranking, rank - 1)) < strength; rank--) {
    store<u64>(rankedAt(ranking, rank), load<u64>(rankedAt(ranking, rank - 1)));
  }
  store<i32>(rankedAt(ranking, rank), strength);
  store<usize>(rankedAt(ranking, rank), move, RANKED_MOVE);
}

export function offerThreat(ranking: usize, move: usize, strength: i32): void {
  if (strength > load<i32>(rankedAt(ranking, load<u32>(ranking, ROOM) - 1))) insert(ranking, move, strength);
}

/** From one place of a line to the next, in `spoilt`. */
function stepAlong(line: u32): usize {
  return select<usize>(LINE_PLACES * 4, 4, isDown(position, line));
}

/** Where place 0 of a line is in `spoilt`. */
function originOf(line: u32): usize {
  const number = crossingPlace(position, line);
  return itemAt<u32>(spoilt, LINE_PLACES + 1 + select<u32>(number, number * LINE_PLACES, isDown(position, line)));
}

function mark(square: usize, bit: u32): void {
  store<u32>(square, load<u32>(square) | bit);
}

/** A tile spoils a reply on its own squares, at both ends of its word, and at both ends of each cross-word. */
function markReply(move: usize, bit: u32): void {
  const line = lineIn(load<u32>(move, MOVE_HEAD));
  const origin = inline.always(originOf(line));
  const along = stepAlong(line);
  const across = (LINE_PLACES + 1) * 4 - along;
  const number = crossingPlace(position, line);
  const span = load<u32>(move, SPAN);
  mark(origin + (lowest(span) - 1) * along, bit);
  mark(origin + (LINE_PLACES - clz(span)) * along, bit);
  for (let rest = load<u32>(move, LAID); rest; rest = withoutLowest(rest)) {
    const square = origin + lowest(rest) * along;
    const tiles = tilesOn(position, crossingLine(position, line, lowest(rest)));
    mark(square, bit);
    mark(square + (runStart(tiles, number) - 1 - number) * across, bit);
    mark(square + (nextEmpty(tiles, number + 1) - number) * across, bit);
  }
}

function markRanking(ranking: usize, firstBit: u32): void {
  for (let rank: u32 = 0; rank < load<u32>(ranking, COUNT); rank++) {
    markReply(load<usize>(rankedAt(ranking, rank), RANKED_MOVE), bitOf(firstBit + rank));
  }
}

/** Call this once all replies have been offered. */
export function markThreats(rows: u32): void {
  memory.fill(spoilt, 0, (rows + 2) * LINE_PLACES * 4);
  markRanking(outs, 0);
  markRanking(others, BITS_EACH);
}

export function threatsSpoiltBy(move: usize): u32 {
  const line = lineIn(load<u32>(move, MOVE_HEAD));
  const origin = inline.always(originOf(line));
  const along = stepAlong(line);
  let threats: u32 = 0;
  for (let rest = load<u32>(move, LAID); rest; rest = withoutLowest(rest))
    threats |= load<u32>(origin + lowest(rest) * along);
  return threats;
}

/** The best of the replies that do not go out, or 0. */
export function bestOther(): usize {
  return load<u32>(others, COUNT) ? load<usize>(rankedAt(others, 0), RANKED_MOVE) : 0;
}

export function spoilsBestOther(move: usize): bool {
  return (threatsSpoiltBy(move) & bitOf(BITS_EACH)) !== 0;
}

/** The strength of the best way out that is not spoilt, or NO_VALUE. */
export function bestOutLeft(threats: u32): i32 {
  return load<i32>(rankedAt(outs, lowest(~threats)));
}

/** The same for the other replies. If all that are ranked are spoilt, the next best is about as good as the last. */
export function bestOtherLeft(threats: u32): i32 {
  return load<i32>(rankedAt(others, min(lowest(~(threats >> BITS_EACH)), MOST_OTHERS - 1)));
}
