// The second pass: sums a line's values, each times its position's bonus.
//
// A position divisible by 4 doubles, and else one divisible by 9 triples. A span is five vectors, which are added lane by
// lane as bytes. Their positions in one lane are 16 apart, so they double in all five or none, and triple in at most one.

import { sumOfLanes, VECTOR_BYTES } from "../bits.js";

const SPAN: usize = 5 * VECTOR_BYTES;
const DOUBLING: usize = 4;
const TRIPLING: usize = 9;
/** The bonuses repeat after this many positions. */
const PERIOD: usize = DOUBLING * TRIPLING;
const ONES: u8 = 0xff;

/** Ones at the positions that double, in the four bytes that repeat. */
const doubled = memory.data<u8>([ONES, 0, 0, 0]);
/** Ones at the positions that triple, for a span that starts anywhere in a period. */
const tripled = memory.data(i32(PERIOD + SPAN), 16);
/** A span of ones and then one of zeros. Read from `SPAN - n`, it keeps the first n lanes. */
const firstLanes = memory.data(i32(2 * SPAN), 16);

export function prepareWeights(): void {
  memory.fill(firstLanes, ONES, SPAN);
  for (let at: usize = 0; at < PERIOD + SPAN; at++) {
    store<u8>(tripled + at, at % DOUBLING !== 0 && at % TRIPLING === 0 ? ONES : 0);
  }
}

/** A loop over lines reads this once, and passes it to `weighLine`. */
export function doubledLanes(): v128 {
  return v128.load32_splat(doubled);
}

/** The weighted sum of up to SPAN values, as four i32. The first is at a position `phase` past a multiple of PERIOD. */
function weighSpan(at: usize, length: usize, phase: usize, doubles: v128): v128 {
  const keep = firstLanes + SPAN - length;
  const a = v128.and(v128.load(at), v128.load(keep));
  const b = v128.and(v128.load(at, VECTOR_BYTES), v128.load(keep, VECTOR_BYTES));
  const c = v128.and(v128.load(at, 2 * VECTOR_BYTES), v128.load(keep, 2 * VECTOR_BYTES));
  const d = v128.and(v128.load(at, 3 * VECTOR_BYTES), v128.load(keep, 3 * VECTOR_BYTES));
  const e = v128.and(v128.load(at, 4 * VECTOR_BYTES), v128.load(keep, 4 * VECTOR_BYTES));
  const sum = i8x16.add(i8x16.add(i8x16.add(a, b), i8x16.add(c, d)), e);
  let triples = v128.and(a, v128.load(phase, tripled));
  triples = v128.or(triples, v128.and(b, v128.load(phase, tripled + VECTOR_BYTES)));
  triples = v128.or(triples, v128.and(c, v128.load(phase, tripled + 2 * VECTOR_BYTES)));
  triples = v128.or(triples, v128.and(d, v128.load(phase, tripled + 3 * VECTOR_BYTES)));
  triples = v128.or(triples, v128.and(e, v128.load(phase, tripled + 4 * VECTOR_BYTES)));
  const weighted = i8x16.add(i8x16.add(sum, v128.and(sum, doubles)), i8x16.add(triples, triples));
  return i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(weighted));
}

/** The points of the values from `from` up to `to`. Most lines of prose are one span, and never enter the loop. */
export function weighLine(from: usize, to: usize, doubles: v128): i32 {
  let sums = inline.always(weighSpan(from, min(to - from, SPAN), 0, doubles));
  let phase: usize = 0;
  for (let at = from + SPAN; at < to; at += SPAN) {
    phase = (phase + SPAN) % PERIOD;
    sums = i32x4.add(sums, inline.always(weighSpan(at, min(to - at, SPAN), phase, doubles)));
  }
  return sumOfLanes(sums);
}
