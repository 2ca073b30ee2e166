// Finds the lines of UTF-8 text that score above a floor. It works on blocks that fit the first cache, in two passes:
// `spread` writes one byte of value for each string position and notes the line ends; `weigh` sums each line.
//
//   asciiValues   u8 for each of the 32 characters from the one before "a"
//   wideValues    u8 a UTF-16 unit: its value + 1, or 0 where the caller has to score the line
//   values        u8 a position of the block
//   ends          8 bytes a line: the address of its line end in the text, and in `values`
//   kept          8 bytes a line that is long enough to matter: its start in `values`, and its entry in `ends`
//
// A value is at most 25, so that the weighted sum of a lane over 80 positions fits in a byte.
// The text ends with a line end, and 128 zeros follow it.

/** Reports a line that scores above the floor, or whose `points` are UNSURE. Returns the new floor. */
declare function found(from: usize, to: usize, line: u32, points: i32): i32;

const UNSURE: i32 = -1;
const LF: u8 = 10;
const CR: u8 = 13;
const BLOCK: usize = 8192;
const SPAN: usize = 80;
const MAX_VALUE: i32 = 25;

export const asciiValues: usize = memory.data(32, 16);
/** 0xff at the positions that triple, which repeat every 36. */
const tripled = memory.data(36 + 80, 16);
/** SPAN bytes of 0xff, then SPAN of 0. */
const firstLanes = memory.data(160, 16);
const constants = memory.data<u8>([0x20, 0x60, 0x10, LF, CR, 0, 0, 0, 0xff, 0, 0, 0]);

let wideValues: usize = 0;
let values: usize = 0;
let ends: usize = 0;
let endsEnd: usize = 0;
let kept: usize = 0;
let floor: i32 = 0;
let lines: u32 = 0;

/** `valuesAt` has room for the text and 256 bytes; `endsAt` and `keptAt` for 2 * BLOCK lines. */
export function setBuffers(wideValuesAt: usize, valuesAt: usize, endsAt: usize, keptAt: usize): void {
  kept = keptAt;
  wideValues = wideValuesAt;
  values = valuesAt;
  ends = endsAt;
  memory.fill(firstLanes, 0xff, SPAN);
  for (let at: usize = 0; at < 36 + SPAN; at++) store<u8>(tripled + at, at % 4 !== 0 && at % 9 === 0 ? 0xff : 0);
}

function isFollower(byte: u32): bool {
  return (byte & 0xc0) === 0x80;
}

/** Writes the values of one character that is not ASCII. Returns its bytes, or 0 if the caller has to score it. */
function spreadWide(at: usize, out: usize): usize {
  const first = u32(load<u8>(at));
  const second = u32(load<u8>(at, 1));
  const third = u32(load<u8>(at, 2));
  if (first < 0xc2 || !isFollower(second)) return 0;
  let unit = ((first & 0x1f) << 6) | (second & 0x3f);
  if (first >= 0xe0) {
    if (!isFollower(third)) return 0;
    if (first >= 0xf0) {
      // Emoji take two positions and score nothing.
      store<u16>(out, 0);
      return first === 0xf0 && second === 0x9f && isFollower(load<u8>(at, 3)) ? 4 : 0;
    }
    unit = (unit << 6) | (third & 0x3f);
    if (unit < 0x800) return 0;
  }
  const entry = load<u8>(wideValues + unit);
  store<u8>(out, entry - 1);
  return entry ? 2 + usize(first >= 0xe0) : 0;
}

function valuesOf(bytes: v128, low: v128, high: v128, caseBit: v128, beforeA: v128, half: v128): v128 {
  const index = v128.xor(v128.or(bytes, caseBit), beforeA);
  return v128.or(i8x16.swizzle(low, index), i8x16.swizzle(high, v128.xor(index, half)));
}

function bitsOf(a: v128, b: v128, c: v128, d: v128): u64 {
  const low = u32(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
  return u64(low) | (u64(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16)) << 32);
}

/** Fills `values` and `ends` for about one block. Returns false if it stopped at a line that the caller has to score. */
function spread(from: usize, to: usize): bool {
  const low = v128.load(asciiValues);
  const high = v128.load(asciiValues, 16);
  // These come from memory, or the compiler would make them anew at each use.
  const caseBit = v128.load8_splat(constants);
  const beforeA = v128.load8_splat(constants, 1);
  const half = v128.load8_splat(constants, 2);
  const lf = v128.load8_splat(constants, 3);
  const cr = v128.load8_splat(constants, 4);
  const stop = from + BLOCK;
  const first = ends;
  let end = first;
  let out = values;
  let at = from;
  let isSure = true;
  while (at < to && (at < stop || end === first) && isSure) {
    const a = v128.load(at);
    const b = v128.load(at, 16);
    const c = v128.load(at, 32);
    const d = v128.load(at, 48);
    v128.store(out, valuesOf(a, low, high, caseBit, beforeA, half));
    v128.store(out, valuesOf(b, low, high, caseBit, beforeA, half), 16);
    v128.store(out, valuesOf(c, low, high, caseBit, beforeA, half), 32);
    v128.store(out, valuesOf(d, low, high, caseBit, beforeA, half), 48);
    const feeds = bitsOf(i8x16.eq(a, lf), i8x16.eq(b, lf), i8x16.eq(c, lf), i8x16.eq(d, lf));
    const returns = bitsOf(i8x16.eq(a, cr), i8x16.eq(b, cr), i8x16.eq(c, cr), i8x16.eq(d, cr));
    let breaks = feeds | (returns & ~((feeds >> 1) | (u64(load<u8>(at, 64) === LF) << 63)));
    let step: usize = 64;
    if (i8x16.bitmask(v128.or(v128.or(a, b), v128.or(c, d)))) {
      step = usize(ctz(bitsOf(a, b, c, d)));
      breaks &= (u64(1) << u64(step)) - 1;
    }

    // Two line ends are always written, wanted or not: that covers most steps without a branch.
    const here = u64(at) | (u64(out) << 32);
    const count = usize(popcnt(breaks));
    store<u64>(end, here + ctz(breaks) * 0x100000001);
    breaks &= breaks - 1;
    store<u64>(end, here + ctz(breaks) * 0x100000001, 8);
    for (let next: usize = 2; next < count; next++) {
      breaks &= breaks - 1;
      store<u64>(end + (next << 3), here + ctz(breaks) * 0x100000001);
    }
    end += count << 3;

    at += step;
    out += step;
    while (step < 64 && load<i8>(at) < 0 && isSure) {
      const bytes = spreadWide(at, out);
      isSure = bytes !== 0;
      at += bytes;
      out += 1 + (bytes >> 2);
    }
  }
  endsEnd = end;
  return isSure;
}

/** The weighted sum of up to SPAN values, of which the first is at a position `phase` past a multiple of 36. */
function weighSpan(at: usize, length: usize, phase: usize, doubled: v128): v128 {
  const keep = firstLanes + SPAN - length;
  const a = v128.and(v128.load(at), v128.load(keep));
  const b = v128.and(v128.load(at, 16), v128.load(keep, 16));
  const c = v128.and(v128.load(at, 32), v128.load(keep, 32));
  const d = v128.and(v128.load(at, 48), v128.load(keep, 48));
  const e = v128.and(v128.load(at, 64), v128.load(keep, 64));
  const sum = i8x16.add(i8x16.add(i8x16.add(a, b), i8x16.add(c, d)), e);
  // A lane triples in at most one of the five vectors, and doubles in all or none.
  let triples = v128.and(a, v128.load(phase, tripled));
  triples = v128.or(triples, v128.and(b, v128.load(phase, tripled + 16)));
  triples = v128.or(triples, v128.and(c, v128.load(phase, tripled + 32)));
  triples = v128.or(triples, v128.and(d, v128.load(phase, tripled + 48)));
  triples = v128.or(triples, v128.and(e, v128.load(phase, tripled + 64)));
  const weighted = i8x16.add(i8x16.add(sum, v128.and(sum, doubled)), i8x16.add(triples, triples));
  return i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(weighted));
}

/** Scores the lines that `spread` ended. Returns where the next line starts in the text. */
function weigh(from: usize): usize {
  const doubled = v128.load32_splat(constants, 8);
  const first = ends;
  const last = endsEnd;

  // Blank and short lines come at no steady rhythm, so they are weeded out first, without a branch.
  // No run of positions from the first averages more than double.
  const shortest = usize(floor < 0 ? 0 : floor / (2 * MAX_VALUE) + 1);
  let keptEnd = kept;
  let start = values;
  for (let end = first; end < last; end += 8) {
    const stop = usize(load<u32>(end, 4));
    store<u32>(keptEnd, start);
    store<u32>(keptEnd, end, 4);
    keptEnd += usize(stop - start >= shortest) << 3;
    start = stop + 1;
  }

  for (let line = kept; line < keptEnd; line += 8) {
    const begin = usize(load<u32>(line));
    const end = usize(load<u32>(line, 4));
    const stop = usize(load<u32>(end, 4));
    let sums = inline.always(weighSpan(begin, min(stop - begin, SPAN), 0, doubled));
    let phase: usize = 0;
    for (let at = begin + SPAN; at < stop; at += SPAN) {
      phase = (phase + SPAN) % 36;
      sums = i32x4.add(sums, weighSpan(at, min(stop - at, SPAN), phase, doubled));
    }
    sums = i32x4.add(sums, v128.shuffle<u32>(sums, sums, 2, 3, 0, 1));
    const points = i32x4.extract_lane(i32x4.add(sums, v128.shuffle<u32>(sums, sums, 1, 0, 3, 2)), 0);
    if (points > floor) {
      const text = end === first ? from : load<u32>(end - 8) + 1;
      floor = found(text, load<u32>(end), lines + u32((end - first) >> 3), points);
    }
  }
  lines += u32((last - first) >> 3);
  return last === first ? from : load<u32>(last - 8) + 1;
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
  floor = least;
  lines = 0;
  for (let at = from; at < to; ) {
    const isSure = spread(at, to);
    at = weigh(at);
    if (!isSure) at = handOver(at);
  }
  return lines;
}
