// Looks words up in the anagram index, many at a time. The index is larger than the cache, and one look-up is three reads that
// each wait for the last. So every read is first made for all the queries in a short loop, where the waits overlap.
//
// A query is a subset of the rack on a spot, with a letter for each of its blanks. It is 16 bytes:
//   + 0   u32  the hash of all its letters    + 4    u32      the spot: its span, and above that its line
//   + 8   u32  its bucket                     + 12   u8 × 3   the subset, and the letters of two blanks
// An open query's last blank has no letter yet. It has its slot of the completions for a bucket, and then a u64 of the
// letters that may do.

import { BYTE_BITS, lowest, membersBelow, wideBitOf, withoutLowest } from "../../bits.js";
import { MAX_SIDE } from "../../limits.boundary.js";
import { allowedOn, squareAt } from "../position.js";
import { lettersIn } from "./filters.js";
import {
  bucketOf,
  completionsAt,
  ENTRY_LETTERS,
  entriesEnd,
  entryBytes,
  firstEntry,
  hashTableOf,
  keyOf,
} from "./hash-tables.js";
import { checkedOn, layWord, position, subsets } from "./lay.js";
import { blanksOf } from "./subsets.js";

const HASH: u32 = 0;
const SPOT: u32 = 4;
const BUCKET: u32 = 8;
const TILES: u32 = 12;
const QUERY_BYTES: u32 = 16;
const LETTERS: u32 = QUERY_BYTES;
const OPEN_BYTES: u32 = LETTERS + 8;
/** What a letter is multiplied by to stand among a query's tiles. A lone blank has its letter in both places. */
export const FIRST_BLANK: u32 = 1 << BYTE_BITS;
const SECOND_BLANK: u32 = 1 << (2 * BYTE_BITS);
/** A list is answered once it has this many. */
const FULL: u32 = 96;

const queries = memory.data(FULL * QUERY_BYTES, 16);
const openQueries = memory.data(FULL * OPEN_BYTES, 16);
let queriesEnd: usize = 0;
let openEnd: usize = 0;
export let index: usize = 0;

export function startQueries(indexAt: usize): void {
  index = indexAt;
  queriesEnd = queries;
  openEnd = openQueries;
}

export function packSpot(line: u32, span: u32): u32 {
  return span | (line << MAX_SIDE);
}

export function lineOf(spot: u32): u32 {
  return spot >> MAX_SIDE;
}

export function spanOf(spot: u32): u32 {
  return spot & membersBelow(MAX_SIDE);
}

export function hashTableFor(spot: u32): usize {
  return hashTableOf(index, popcnt(spanOf(spot)));
}

function fetch(at: usize): void {
  load<u8>(at);
}

/** Lays the words of a bucket. Few fit, so one branch tests the hash, and the first and the last square that has a check. */
export function tryBucket(bucket: usize, spot: u32, hash: u32, tiles: u32): void {
  const line = lineOf(spot);
  const span = spanOf(spot);
  const checked = inline.always(checkedOn(line, span));
  const first = lowest(select<u32>(checked, span, checked));
  const last = 31 - clz(select<u32>(checked, span, checked));
  const firstAllowed = allowedOn(squareAt(position, line, first));
  const lastAllowed = allowedOn(squareAt(position, line, last));
  for (let entry = firstEntry(bucket), end = entriesEnd(bucket); entry < end; entry += entryBytes(popcnt(span))) {
    const placed = entry + ENTRY_LETTERS - lowest(span);
    const fits = u32((firstAllowed >> load<u8>(placed + first)) & (lastAllowed >> load<u8>(placed + last)));
    if (!(fits & u32(load<u32>(entry) === hash))) continue;
    const letters = wideBitOf(u8(tiles / FIRST_BLANK)) | wideBitOf(tiles / SECOND_BLANK);
    layWord(line, span, entry + ENTRY_LETTERS, u8(tiles), letters);
  }
}

function answerClosed(): void {
  const end = queriesEnd;
  for (let query = queries; query < end; query += QUERY_BYTES) fetch(load<usize>(query, BUCKET));
  for (let query = queries; query < end; query += QUERY_BYTES) {
    fetch(firstEntry(load<usize>(query, BUCKET)));
    fetch(entriesEnd(load<usize>(query, BUCKET)) - 1);
  }
  for (let query = queries; query < end; query += QUERY_BYTES) {
    inline.always(
      tryBucket(load<usize>(query, BUCKET), load<u32>(query, SPOT), load<u32>(query, HASH), load<u32>(query, TILES)),
    );
  }
  queriesEnd = queries;
}

function write(query: usize, bucket: usize, spot: u32, hash: u32, tiles: u32): void {
  store<u32>(query, hash, HASH);
  store<u32>(query, spot, SPOT);
  store<usize>(query, bucket, BUCKET);
  store<u32>(query, tiles, TILES);
}

export function addQuery(spot: u32, hash: u32, tiles: u32): void {
  inline.always(write(queriesEnd, inline.always(bucketOf(hashTableFor(spot), hash)), spot, hash, tiles));
  queriesEnd += QUERY_BYTES;
  if (queriesEnd === queries + FULL * QUERY_BYTES) answerClosed();
}

/** Keeps the open queries that some letter completes, with those letters alone. Returns their end. */
function keepCompleted(): usize {
  const end = openEnd;
  let kept = openQueries;
  for (let open = openQueries; open < end; open += OPEN_BYTES) fetch(load<usize>(open, BUCKET));
  for (let open = openQueries; open < end; open += OPEN_BYTES) {
    const completions = inline.always(lettersIn(load<u64>(load<usize>(open, BUCKET)), load<u32>(open, HASH)));
    const letters = load<u64>(open, LETTERS) & completions;
    v128.store(kept, v128.load(open));
    store<u64>(kept, letters, LETTERS);
    kept += u32(letters !== 0) * OPEN_BYTES;
  }
  return kept;
}

/** Makes a query of each open one with each of its letters. */
function closeQueries(): void {
  for (let open = openQueries, end = keepCompleted(); open < end; open += OPEN_BYTES) {
    const tiles = load<u32>(open, TILES);
    const places = SECOND_BLANK + u32(popcnt(tiles & blanksOf(subsets)) === 1) * FIRST_BLANK;
    for (let rest = load<u64>(open, LETTERS); rest; rest = withoutLowest(rest)) {
      const hash = load<u32>(open, HASH) + keyOf(index, lowest(rest));
      inline.always(addQuery(load<u32>(open, SPOT), hash, tiles + lowest(rest) * places));
    }
  }
  openEnd = openQueries;
}

export function addOpenQuery(spot: u32, hash: u32, tiles: u32, letters: u64): void {
  inline.always(write(openEnd, inline.always(completionsAt(hashTableFor(spot), hash)), spot, hash, tiles));
  store<u64>(openEnd, letters, LETTERS);
  openEnd += OPEN_BYTES;
  if (openEnd === openQueries + FULL * OPEN_BYTES) closeQueries();
}

/** Gives the moves of all the queries to the taker. */
export function answer(): void {
  if (openEnd > openQueries) closeQueries();
  if (queriesEnd > queries) answerClosed();
}
