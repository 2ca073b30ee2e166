// Finds the moves that lay a subset of the rack on a spot. A spot is the squares that a word would cover on one line,
// from an empty square or the edge to the next, with the tiles that lie there already.

import { lowest, withoutLowest } from "../../bits.js";
import { allowedOn, crossedOn, OFFERED, squareAt } from "../position.js";
import { addWork } from "../work.js";
import {
  bucketOf,
  ENTRY_LETTERS,
  entriesEnd,
  entryBytes,
  firstBucket,
  firstEntry,
  keyOf,
  lastBucket,
  mayHave,
} from "./hash-tables.js";
import { layWord, position, startLaying, subsets, Take } from "./lay.js";
import {
  addOpenQuery,
  addQuery,
  answer,
  FIRST_BLANK,
  hashTableFor,
  index,
  lineOf,
  packSpot,
  spanOf,
  startQueries,
  tryBucket,
} from "./queries.js";
import { blanksOf, hashOf, lettersOfSubset } from "./subsets.js";

/** For each open query. */
const BLANK_WORK: u32 = 40;

let spot: u32 = 0;

export function startFitting(positionAt: usize, indexAt: usize, subsetsAt: usize, taker: Take): void {
  startLaying(positionAt, subsetsAt, taker);
  startQueries(indexAt);
}

/** `span` is the spot's places on its line. */
export function setSpot(line: u32, span: u32): void {
  spot = packSpot(line, span);
}

/** The letters of which a blank of a subset must stand for one, since a cross-word takes none of its real tiles. */
function lettersNeeded(subset: u32, blankCount: u32): u64 {
  const real = lettersOfSubset(subsets, subset);
  let needed = load<u64>(position, OFFERED);
  let unmet: u32 = 0;
  for (let rest = spanOf(spot) & crossedOn(position, lineOf(spot)); rest; rest = withoutLowest(rest)) {
    const allowed = allowedOn(squareAt(position, lineOf(spot), lowest(rest)));
    needed = select<u64>(needed, allowed, allowed & real);
    unmet += u32(!(allowed & real));
  }
  return select<u64>(0, needed, unmet > blankCount);
}

/** Three blanks stand for more sets of letters than it is worth looking up, so they try every word of the length. */
function tryEveryWord(subset: u32): void {
  const first = firstEntry(firstBucket(hashTableFor(spot)));
  const end = entriesEnd(lastBucket(hashTableFor(spot)));
  addWork(end - first);
  for (let entry = first; entry < end; entry += entryBytes(popcnt(spanOf(spot))))
    layWord(lineOf(spot), spanOf(spot), entry + ENTRY_LETTERS, subset, load<u64>(position, OFFERED));
}

function askWithBlanks(subset: u32, hash: u32): void {
  const count = popcnt(subset & blanksOf(subsets));
  const needed = inline.always(lettersNeeded(subset, count));
  if (!needed) return;
  if (count === 1) {
    addWork(BLANK_WORK);
    inline.always(addOpenQuery(spot, hash, subset, needed));
  } else if (count === 2) {
    // Each pair of letters is tried once.
    const others = load<u64>(position, OFFERED) & ~needed;
    addWork(u32(popcnt(needed)) * BLANK_WORK);
    for (let rest = needed; rest; rest = withoutLowest(rest)) {
      const first = lowest(rest);
      inline.always(addOpenQuery(spot, hash + keyOf(index, first), subset + first * FIRST_BLANK, others | rest));
    }
  } else tryEveryWord(subset);
}

/** The taker has a subset's moves by the end of the next `answer`. `throughHash` is the hash of the tiles on the spot. */
export function askSubset(subset: u32, throughHash: u32): void {
  const hash = throughHash + hashOf(subsets, subset);
  if (subset & blanksOf(subsets)) askWithBlanks(subset, hash);
  else inline.always(addQuery(spot, hash, subset));
}

/** The same, but the taker has them at once. */
export function trySubset(subset: u32, throughHash: u32): void {
  const hash = throughHash + hashOf(subsets, subset);
  if (subset & blanksOf(subsets)) {
    askWithBlanks(subset, hash);
    answer();
  } else inline.always(tryBucket(inline.always(bucketOf(hashTableFor(spot), hash)), spot, hash, subset));
}

/** False if a subset makes no word on a spot. It is quick, so that a caller can ask of many subsets with no branch. */
export function maySpell(hashTable: usize, subsetsAt: usize, subset: u32, throughHash: u32): u32 {
  const hash = throughHash + hashOf(subsetsAt, subset);
  return inline.always(mayHave(hashTable, hash)) | u32((subset & blanksOf(subsetsAt)) !== 0);
}
