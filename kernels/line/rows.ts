// Looks up the characters of two bytes in vectors. An alphabet lies in a few rows of 16 code points, and a swizzle gives the values
// of one row for 16 characters at once. line.boundary.ts gives the tables.
//
// A character is 0b110aaabb 0b10ccdddd. The bits bbcc are its row's slot, and dddd is its place in the row.

import { lanesOfFour, lookup, VECTOR_BYTES } from "../bits.js";
import { FIRST_NUMBER, ROW_LEADS, ROW_NUMBERS, ROW_TABLES_BYTES, ROW_UNITS, ROW_VALUES } from "./line.boundary.js";

export const rowTables: usize = memory.data(ROW_TABLES_BYTES, 16);
/** These are read from memory, or the engine would make each vector anew at every use. */
const constants = memory.data<u8>([0b1100, 0b11, 0b1111, 0b11000000, u8(FIRST_NUMBER), u8(ROW_UNITS)]);

let tablesEnd: usize = 0;

export function setRowCount(count: u32): void {
  tablesEnd = rowTables + ROW_VALUES + count * ROW_UNITS;
}

/** For each of 16 bytes that starts a character of a known row, the number of that row's values + its place. For any other, 0. */
function codesAt(at: usize, leads: v128, numbers: v128, high: v128, low: v128, nibble: v128, leastLead: v128): v128 {
  const first = v128.load(at);
  const second = v128.load(at, 1);
  const slots = v128.or(v128.and(i16x8.shl(first, 2), high), v128.and(i16x8.shr_u(second, 4), low));
  const isKnown = v128.and(i8x16.eq(lookup(leads, slots), first), i8x16.gt_s(leastLead, second));
  return v128.and(v128.or(lookup(numbers, slots), v128.and(second, nibble)), isKnown);
}

/** Adds the values of the step at `at` to those at `out`, each at its character's first byte. Returns the lanes of those. */
export function spreadRows(at: usize, out: usize): u64 {
  const leads = v128.load(rowTables, ROW_LEADS);
  const numbers = v128.load(rowTables, ROW_NUMBERS);
  const high = v128.load8_splat(constants, 0);
  const low = v128.load8_splat(constants, 1);
  const nibble = v128.load8_splat(constants, 2);
  const leastLead = v128.load8_splat(constants, 3);
  const a = inline.always(codesAt(at, leads, numbers, high, low, nibble, leastLead));
  const b = inline.always(codesAt(at + VECTOR_BYTES, leads, numbers, high, low, nibble, leastLead));
  const c = inline.always(codesAt(at + 2 * VECTOR_BYTES, leads, numbers, high, low, nibble, leastLead));
  const d = inline.always(codesAt(at + 3 * VECTOR_BYTES, leads, numbers, high, low, nibble, leastLead));
  let ofA = v128.load(out);
  let ofB = v128.load(out, VECTOR_BYTES);
  let ofC = v128.load(out, 2 * VECTOR_BYTES);
  let ofD = v128.load(out, 3 * VECTOR_BYTES);
  let number = v128.load8_splat(constants, 4);
  const step = v128.load8_splat(constants, 5);
  // The XOR leaves the place alone where the row is this one, and else 16 or more, for which a swizzle gives 0.
  for (let table = rowTables + ROW_VALUES, end = tablesEnd; table < end; table += ROW_UNITS) {
    const values = v128.load(table);
    ofA = v128.or(ofA, i8x16.swizzle(values, v128.xor(a, number)));
    ofB = v128.or(ofB, i8x16.swizzle(values, v128.xor(b, number)));
    ofC = v128.or(ofC, i8x16.swizzle(values, v128.xor(c, number)));
    ofD = v128.or(ofD, i8x16.swizzle(values, v128.xor(d, number)));
    number = i8x16.add(number, step);
  }
  v128.store(out, ofA);
  v128.store(out, ofB, VECTOR_BYTES);
  v128.store(out, ofC, 2 * VECTOR_BYTES);
  v128.store(out, ofD, 3 * VECTOR_BYTES);
  return inline.always(lanesOfFour(a, b, c, d));
}
