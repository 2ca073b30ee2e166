// Finds the play with the best equity. It bounds every spot, and then looks words up on the spots with the highest
// bounds first, until no spot could match the best so far. Of equal plays it keeps the one that is listed first.

import { lowest, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { askSubset, setSpot, startFitting } from "../anagram/fit.js";
import { openTo } from "../anagram/line.js";
import { answer } from "../anagram/queries.js";
import { countOfSize, loadSubsets, rackOfSubset, SUBSETS_BYTES, subsetOfSize, wholeRack } from "../anagram/subsets.js";
import { checkByIndex } from "../cross.js";
import { FULL_RACK, MOVE_HEAD } from "../move.boundary.js";
import { lineCount, tilesOn } from "../position.js";
import { lettersOfRack } from "../rack.js";
import { mostExchanged } from "../rules.js";
import { addWork } from "../work.js";
import { boundOf, likelySubsets, NO_EQUITY, prepareBounds, wholePointsUp } from "./bounds.js";
import { valueLeaves, valueOfKeeping } from "./leaves.js";
import { boardValueAfter, countOpenings } from "./openings.js";
import { EQUITY_UNIT, IS_POSITIONAL, SHORTLIST, SHORTLIST_WINDOW } from "./play.boundary.js";
import {
  clearShortlist,
  copyEntry,
  ENTRY_BYTES,
  equityOf,
  offer,
  shortlist,
  shortlistEnd,
  usedOf,
} from "./shortlist.js";
import {
  firstSpot,
  kindOf,
  lineOf,
  MOST_SPOTS,
  refreshSpots,
  SPOT_BYTES,
  SPOTS_BYTES,
  spanOf,
  spotsEnd,
  throughHashOf,
  tilesOfKind,
} from "./spots.js";

// A candidate is a spot that may hold the best move:
//   + 0   u32  the spot    + 4   i32  its bound    + 8   u32  the next candidate of its band, or 0
const SPOT: u32 = 0;
const BOUND: u32 = 4;
const NEXT: u32 = 8;
const CANDIDATE_BYTES: u32 = 12;
/** Candidates are not sorted, but dealt into this many bands of bounds. */
const BANDS: u32 = 64;
const SEARCH_WORK: u32 = 16_000;
const bands = memory.data(BANDS * 4, 16);

// Spots are sifted a few at a time, and then searched, so that no branch waits for their reads of the index. A sifted spot is:
//   + 0   u32  the spot    + 8   u64  its likely subsets
const LIKELY: u32 = 8;
const SIFTED_BYTES: u32 = 16;
/** More would be searched before a better play could rule them out. */
const SPOTS_AT_ONCE: u32 = 8;
const sifted = memory.data(SPOTS_AT_ONCE * SIFTED_BYTES, 16);

export const workspaceBytes: u32 = SPOTS_BYTES + (MOST_SPOTS + 1) * CANDIDATE_BYTES;
/** Those of the last rack. */
export const subsets: usize = memory.data(SUBSETS_BYTES, 16);
let spots: usize = 0;
let candidates: usize = 0;
let index: usize = 0;

/** The best play, as a move. */
export const best: usize = shortlist;
/** How far behind the best a play is still of interest. */
let window: i64 = 0;
/** The least bound that could be of interest. */
let needed: i32 = 0;
let highestBound: i32 = 0;

export function setWorkspace(workspaceAt: usize, indexAt: usize): void {
  spots = workspaceAt;
  candidates = workspaceAt + SPOTS_BYTES;
  index = indexAt;
  checkByIndex(indexAt);
}

/** The tiles that the best play takes from the rack. */
export function tilesUsed(): u64 {
  return rackOfSubset(subsets, usedOf(best));
}

export function tilesKept(): u64 {
  return rackOfSubset(subsets, wholeRack(subsets) ^ usedOf(best));
}

export function valueKept(): i32 {
  return usedOf(best) ? valueOfKeeping(wholeRack(subsets) ^ usedOf(best)) : 0;
}

export function bestEquity(): i64 {
  return equityOf(best);
}

function keep(head: u32, points: u32, letters: u64, used: u32, equity: i64): void {
  offer(head, points, letters, used, equity);
  needed = wholePointsUp(bestEquity() - window);
}

function takeMove(head: u32, points: u32, letters: u64, used: u32): void {
  const equity = i64(points) * EQUITY_UNIT + valueOfKeeping(wholeRack(subsets) ^ used);
  if (equity >= bestEquity() - window) keep(head, points, letters, used, equity);
}

/** Of equal exchanges it takes one of the most tiles. So a player who goes by points changes all that it may, if nothing plays. */
export function bestExchange(leastTiles: u32, mostTiles: u32): u32 {
  const whole = wholeRack(subsets);
  let most = i32.MIN_VALUE;
  let given: u32 = 0;
  for (let size = mostTiles; size >= leastTiles; size--) {
    for (let number: u32 = 0; number < countOfSize(subsets, size); number++) {
      const subset = subsetOfSize(subsets, size, number);
      given = select<u32>(subset, given, valueOfKeeping(whole ^ subset) > most);
      most = max(most, valueOfKeeping(whole ^ subset));
    }
  }
  return given;
}

/** Lists the spots that the rack has letters for, and whose bound is enough. Returns the list's end. */
function listCandidates(position: usize, letters: u64): usize {
  const least = needed;
  let candidate = candidates;
  let highest = least;
  for (let line: u32 = 0; line < lineCount(position); line++) {
    const end = spotsEnd(spots, line);
    const closed = ~(inline.always(openTo(position, line, letters)) | tilesOn(position, line));
    for (let spot = firstSpot(spots, line); spot < end; spot += SPOT_BYTES) {
      const bound = select<i32>(i32.MIN_VALUE, inline.always(boundOf(spot)), spanOf(spot) & closed);
      store<usize>(candidate, spot, SPOT);
      store<i32>(candidate, bound, BOUND);
      highest = max(highest, bound);
      candidate += u32(bound >= least) * CANDIDATE_BYTES;
    }
  }
  highestBound = highest;
  return candidate;
}

/** Returns the end of the sifted spots, which is past this one only if it has likely subsets. */
function siftSpot(spot: usize, end: usize): usize {
  const likely = inline.always(likelySubsets(index, spot, needed));
  store<usize>(end, spot, SPOT);
  store<u64>(end, likely, LIKELY);
  return end + u32(likely !== 0) * SIFTED_BYTES;
}

function searchSifted(end: usize): void {
  for (let at = sifted; at < end; at += SIFTED_BYTES) {
    const spot = load<usize>(at, SPOT);
    setSpot(lineOf(spot), spanOf(spot));
    for (let rest = load<u64>(at, LIKELY); rest; rest = withoutLowest(rest))
      inline.always(askSubset(subsetOfSize(subsets, tilesOfKind(kindOf(spot)), lowest(rest)), throughHashOf(spot)));
  }
  answer();
}

/** Band 0 has the highest bounds. The last has all that lie far below them. */
function searchCandidates(end: usize): void {
  const highest = highestBound;
  const shift = 32 - clz(u32(max(highest - max(needed, 0), 0)) / BANDS);
  memory.fill(bands, 0, BANDS * 4);
  for (let candidate = candidates; candidate < end; candidate += CANDIDATE_BYTES) {
    const band = min(u32(highest - load<i32>(candidate, BOUND)) >> shift, BANDS - 1);
    store<usize>(candidate, item<usize>(bands, band), NEXT);
    setItem<usize>(bands, band, candidate);
  }
  let asked: u32 = 0;
  let siftedEnd = sifted;
  for (let band: u32 = 0; band < BANDS && highest - i32(band << shift) >= needed; band++) {
    for (let candidate = item<usize>(bands, band); candidate; candidate = load<usize>(candidate, NEXT)) {
      if (load<i32>(candidate, BOUND) < needed) continue;
      siftedEnd = siftSpot(load<usize>(candidate, SPOT), siftedEnd);
      // The first move rules out the most, so it is not kept waiting.
      if (++asked % SPOTS_AT_ONCE && load<u32>(best, MOVE_HEAD)) continue;
      searchSifted(siftedEnd);
      siftedEnd = sifted;
    }
  }
  searchSifted(siftedEnd);
}

/** Brings the play to the front that is best with what it opens. */
function weighOpenings(position: usize, evaluator: usize): void {
  const least = bestEquity() - window;
  if (shortlistEnd === best + ENTRY_BYTES || equityOf(best + ENTRY_BYTES) < least) return;
  countOpenings(position);
  let most = i64.MIN_VALUE;
  for (let entry = best; entry < shortlistEnd && equityOf(entry) >= least; entry += ENTRY_BYTES) {
    const value = equityOf(entry) + boardValueAfter(position, evaluator, entry);
    if (value > most) copyEntry(best, entry);
    most = max(most, value);
  }
}

/** Writes `best`. It is a pass only if no tile can be laid, and the bag is too small for an exchange. */
export function findBest(position: usize, rack: u64, evaluator: usize, bag: u32): void {
  addWork(SEARCH_WORK);
  loadSubsets(subsets, position, index, rack);
  valueLeaves(evaluator, position, subsets, bag);
  window = load<u32>(evaluator, IS_POSITIONAL) && bag > FULL_RACK ? SHORTLIST_WINDOW : 0;
  clearShortlist(window ? SHORTLIST : 1);
  // Half of NO_EQUITY is below every move, and above the bound of a spot that no subset fills.
  keep(0, 0, 0, 0, i64(NO_EQUITY / 2) * EQUITY_UNIT);
  const mostTiles = mostExchanged(position, bag);
  if (mostTiles && rack) {
    const given = bestExchange(1, mostTiles);
    keep(0, 0, rackOfSubset(subsets, given), given, valueOfKeeping(wholeRack(subsets) ^ given));
  }
  refreshSpots(spots, position, index);
  prepareBounds(position, index, subsets);
  startFitting(position, index, subsets, takeMove);
  searchCandidates(listCandidates(position, lettersOfRack(position, rack)));
  if (window) weighOpenings(position, evaluator);
}
