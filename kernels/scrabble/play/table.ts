// Values the leaves of a rack by a table. play.boundary.ts says how it is laid out.

import { bitOf } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { rackIn, SUBSETS, tileIn, wholeRack } from "../anagram/subsets.js";
import { sizeOf } from "../rack.js";
import { PRIMES, SLOT_COUNT, TABLE_KEYS, tableValuesAt } from "./play.boundary.js";

/** For each subset, its key: u64. */
const keys = memory.data(SUBSETS * 8, 16);

function lookUp(evaluator: usize, key: u64): i32 {
  const slots = load<u32>(evaluator, SLOT_COUNT);
  for (let slot = u32(key % u64(slots)); item<f64>(evaluator + TABLE_KEYS, slot) !== 0; ) {
    if (item<f64>(evaluator + TABLE_KEYS, slot) === f64(i64(key)))
      return item<i32>(evaluator + tableValuesAt(slots), slot);
    slot = select<u32>(0, slot + 1, slot + 1 === slots);
  }
  return 0;
}

/** Writes an i32 for each subset to `values`. */
export function valueByTable(values: usize, evaluator: usize, subsets: usize): void {
  setItem<u64>(keys, 0, 1);
  for (let last: u32 = 0; last < sizeOf(rackIn(subsets)); last++) {
    const prime = u64(item<u16>(evaluator + PRIMES, tileIn(subsets, last)));
    for (let subset: u32 = 0; subset < bitOf(last); subset++) {
      setItem<u64>(keys, bitOf(last) + subset, item<u64>(keys, subset) * prime);
    }
  }
  for (let subset: u32 = 0; subset <= wholeRack(subsets); subset++) {
    setItem<i32>(values, subset, inline.always(lookUp(evaluator, item<u64>(keys, subset))));
  }
}
