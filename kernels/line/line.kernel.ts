// Finds the lines of UTF-8 text that score above a floor, which the caller raises as lines are found. It works on a
// block at a time, in two passes: spread.ts writes the values and notes the line ends, and weigh.ts sums a line.
//
// Between the two, `kept` lists the lines that are long enough to matter:
//   + 0   u32   where the line starts in `values`
//   + 4   u32   the address of its entry in `ends`

import { CR, LF } from "../ascii.boundary.js";
import { endInText, endInValues, ends, endsEnd, setBlockAreas, values } from "./block.js";
import { LINE_ENTRY_BYTES, MAX_VALUE, UNSURE } from "./line.boundary.js";
import { setJoins } from "./marks.js";
import { hasPairs, scorePairs } from "./pairs.js";
import { spread } from "./spread.js";
import { doubledLanes, prepareWeights, weighLine } from "./weigh.js";
import { prepareWide } from "./wide.js";

export { teachJoin } from "./marks.js";
export { pairTables, usePairs } from "./pairs.js";
export { rowTables, setRowCount } from "./rows.js";
export { asciiValues } from "./spread.js";

/** Reports a line that scores above the floor, or whose `points` are UNSURE. Returns the new floor. */
declare function found(from: usize, to: usize, line: u32, points: i32): i32;

const KEPT_START: usize = 0;
const KEPT_ENTRY: usize = 4;

let kept: usize = 0;
let floor: i32 = 0;
/** The lines before the block. */
let lines: u32 = 0;

export function setAreas(wideValuesAt: usize, joinsAt: usize, valuesAt: usize, endsAt: usize, keptAt: usize): void {
  kept = keptAt;
  prepareWide(wideValuesAt);
  setJoins(joinsAt);
  setBlockAreas(valuesAt, endsAt);
  prepareWeights();
}

/**
 * Blank and short lines come at no steady rhythm, so a test for them in the main loop would be mispredicted. They are
 * weeded out here, without a branch. No run of positions from the first averages more than double.
 */
function keepLongLines(): usize {
  const shortest = usize(floor < 0 ? 0 : floor / (2 * MAX_VALUE) + 1);
  const last = endsEnd;
  let keptEnd = kept;
  let start = values;
  for (let entry = ends; entry < last; entry += LINE_ENTRY_BYTES) {
    const stop = endInValues(entry);
    store<u32>(keptEnd, start, KEPT_START);
    store<u32>(keptEnd, entry, KEPT_ENTRY);
    keptEnd += usize(stop - start >= shortest) * LINE_ENTRY_BYTES;
    start = stop + 1;
  }
  return keptEnd;
}

function linesBefore(entry: usize): u32 {
  return lines + u32((entry - ends) / LINE_ENTRY_BYTES);
}

/** Where the line of an entry starts in the text, in a block that starts at `block`. */
function startInText(entry: usize, block: usize): usize {
  return entry === ends ? block : endInText(entry - LINE_ENTRY_BYTES) + 1;
}

/** Scores the lines that `spread` ended. Returns where the next line starts in the text. */
function weighBlock(block: usize): usize {
  if (hasPairs && endsEnd > ends) scorePairs(values, endInValues(endsEnd - LINE_ENTRY_BYTES));
  const doubles = doubledLanes();
  const keptEnd = keepLongLines();
  for (let line = kept; line < keptEnd; line += LINE_ENTRY_BYTES) {
    const entry = load<u32>(line, KEPT_ENTRY);
    const points = inline.always(weighLine(load<u32>(line, KEPT_START), endInValues(entry), doubles));
    if (points > floor) floor = found(startInText(entry, block), endInText(entry), linesBefore(entry), points);
  }
  lines = linesBefore(endsEnd);
  return startInText(endsEnd, block);
}

/** Reports the line that starts at `from` unscored. Returns where the next one starts. */
function handOver(from: usize): usize {
  let at = from;
  while (load<u8>(at) !== LF && (load<u8>(at) !== CR || load<u8>(at, 1) === LF)) at++;
  floor = found(from, at, lines++, UNSURE);
  return at + 1;
}

/** Returns how many lines there are. A reported line may end with the CR of a CRLF. */
export function scan(from: usize, to: usize, least: i32): u32 {
  if (!ASC_NO_ASSERT)
    assert(from === to || load<u8>(to - 1) === LF || load<u8>(to - 1) === CR, "the last line is whole");
  floor = least;
  lines = 0;
  for (let at = from; at < to; ) {
    const isSure = spread(at, to);
    at = weighBlock(at);
    if (!isSure) at = handOver(at);
  }
  return lines;
}
