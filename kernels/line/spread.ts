// The first pass: turns text into one byte of value for each string position, and notes where its lines end.

import { BEFORE_A, CASE_BIT, CR, LF } from "../ascii.boundary.js";
import { lanesOf, lanesOfFour, lowest, VECTOR_BYTES, withoutLowest } from "../bits.js";
import { ends, entryFor, entryPlus, setEndsEnd, values } from "./block.js";
import { ASCII_VALUES, BLOCK_BYTES, LINE_ENTRY_BYTES } from "./line.boundary.js";
import { closeUp, LAST_START, positions, spreadWide, startWide } from "./wide.js";

/** The bytes of one step: four vectors, whose lanes make one u64. */
const STEP: usize = 64;

export const asciiValues: usize = memory.data(ASCII_VALUES, 16);
/** These are read from memory once, or the engine would make each vector anew at every use in the loop. */
const constants = memory.data<u8>([u8(CASE_BIT), u8(BEFORE_A), u8(VECTOR_BYTES), u8(LF), u8(CR)]);

/**
 * The values of 16 bytes. Setting the case bit and an XOR with BEFORE_A turn both A and a into 1, and every byte that is
 * no letter or its neighbour into 32 or more. A swizzle gives 0 from index 16 up, so each half of the table needs one.
 */
function valuesOf(bytes: v128, low: v128, high: v128, caseBit: v128, beforeA: v128, half: v128): v128 {
  const index = v128.xor(v128.or(bytes, caseBit), beforeA);
  return v128.or(i8x16.swizzle(low, index), i8x16.swizzle(high, v128.xor(index, half)));
}

function lanesWith(byte: v128, a: v128, b: v128, c: v128, d: v128): u64 {
  return lanesOfFour(i8x16.eq(a, byte), i8x16.eq(b, byte), i8x16.eq(c, byte), i8x16.eq(d, byte));
}

/** A line ends at an LF, and at a CR that no LF follows. `next` is the byte after the step. */
function lineEndsIn(feeds: u64, returns: u64, next: u8): u64 {
  const beforeFeeds = (feeds >> 1) | (u64(next === LF) << u64(STEP - 1));
  return feeds | (returns & ~beforeFeeds);
}

/** Lists a step's line ends. Two are always written, wanted or not, which covers most steps without a branch. */
function addLineEnds(end: usize, stepStart: u64, lineEnds: u64): usize {
  const count = usize(popcnt(lineEnds));
  store<u64>(end, entryPlus(stepStart, ctz(lineEnds)));
  let rest = withoutLowest(lineEnds);
  store<u64>(end, entryPlus(stepStart, ctz(rest)), LINE_ENTRY_BYTES);
  for (let next: usize = 2; next < count; next++) {
    rest = withoutLowest(rest);
    store<u64>(end + next * LINE_ENTRY_BYTES, entryPlus(stepStart, ctz(rest)));
  }
  return end + count * LINE_ENTRY_BYTES;
}

function wideEntryFor(at: usize, out: usize, lineEnds: u64): u64 {
  return entryFor(at + lowest(lineEnds), out + usize(popcnt(positions & ~lineEnds & (lineEnds - 1))));
}

/** The same for a step in which only some lanes are string positions. */
function addWideLineEnds(end: usize, at: usize, out: usize, lineEnds: u64): usize {
  const count = usize(popcnt(lineEnds));
  store<u64>(end, wideEntryFor(at, out, lineEnds));
  let rest = withoutLowest(lineEnds);
  store<u64>(end, wideEntryFor(at, out, rest), LINE_ENTRY_BYTES);
  for (let next: usize = 2; next < count; next++) {
    rest = withoutLowest(rest);
    store<u64>(end + next * LINE_ENTRY_BYTES, wideEntryFor(at, out, rest));
  }
  return end + count * LINE_ENTRY_BYTES;
}

/** Where the last step ended in `values` and in `ends`. */
let valuesEnd: usize = 0;
let entriesEnd: usize = 0;
/** The lanes of the step that was not ASCII: those with their top bit set, and its line ends. */
let wideLanes: u64 = 0;
let wideLineEnds: u64 = 0;

/**
 * Takes whole steps of ASCII, which text nearly always is. Returns where it stopped: at `stop` or past it, or at a step that is not
 * ASCII, whose values it has written as if it were.
 */
function spreadAscii(from: usize, stop: usize): usize {
  const low = v128.load(asciiValues);
  const high = v128.load(asciiValues, VECTOR_BYTES);
  const caseBit = v128.load8_splat(constants, 0);
  const beforeA = v128.load8_splat(constants, 1);
  const half = v128.load8_splat(constants, 2);
  const lf = v128.load8_splat(constants, 3);
  const cr = v128.load8_splat(constants, 4);
  let end = entriesEnd;
  let out = valuesEnd;
  let at = from;
  for (; at < stop; at += STEP, out += STEP) {
    const a = v128.load(at);
    const b = v128.load(at, VECTOR_BYTES);
    const c = v128.load(at, 2 * VECTOR_BYTES);
    const d = v128.load(at, 3 * VECTOR_BYTES);
    v128.store(out, valuesOf(a, low, high, caseBit, beforeA, half));
    v128.store(out, valuesOf(b, low, high, caseBit, beforeA, half), VECTOR_BYTES);
    v128.store(out, valuesOf(c, low, high, caseBit, beforeA, half), 2 * VECTOR_BYTES);
    v128.store(out, valuesOf(d, low, high, caseBit, beforeA, half), 3 * VECTOR_BYTES);
    const lineEnds = lineEndsIn(lanesWith(lf, a, b, c, d), lanesWith(cr, a, b, c, d), load<u8>(at, STEP));
    if (lanesOf(v128.or(v128.or(a, b), v128.or(c, d)))) {
      wideLanes = lanesOfFour(a, b, c, d);
      wideLineEnds = lineEnds;
      break;
    }
    end = inline.always(addLineEnds(end, entryFor(at, out), lineEnds));
  }
  entriesEnd = end;
  valuesEnd = out;
  return at;
}

/** Spreads about one block, and at least one line. Returns false if it stopped in a line that the caller has to score. */
export function spread(from: usize, to: usize): bool {
  let stop = min(from + BLOCK_BYTES, to);
  let isSure = true;
  valuesEnd = values;
  entriesEnd = ends;
  startWide(from);
  for (let at = from; at < stop && isSure; ) {
    at = inline.always(spreadAscii(at, stop));
    if (at < stop) {
      const taken = inline.always(spreadWide(at, valuesEnd, wideLanes));
      entriesEnd = inline.always(addWideLineEnds(entriesEnd, at, valuesEnd, wideLineEnds & positions));
      valuesEnd = inline.always(closeUp(valuesEnd));
      isSure = taken > LAST_START;
      at += taken;
    }
    if (at >= stop && entriesEnd === ends) stop = min(at + BLOCK_BYTES, to);
  }
  setEndsEnd(entriesEnd);
  return isSure;
}
