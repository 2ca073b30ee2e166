// A table with a value for each leave, as other programs have. It is held as the playing kernel reads it:
// kernels/scrabble/play/play.boundary.ts says how.

import { isArrayOf, isRecord, isString } from "../../base/given.js";
import { LIMITS } from "../../base/limits.js";

/** It survives `structuredClone`, but not JSON. */
export interface LeaveTable {
  readonly format: "table";
  /** The last is the blank, "?". */
  readonly faces: readonly string[];
  /** How many leaves it has. The others are worth 0. */
  readonly size: number;
  /** @internal */
  readonly keys: Float64Array;
  /** @internal In thousandths of a point. */
  readonly values: Int32Array;
}

/** A leave's key is the product of its faces' primes. Six of the greatest are still exact as a number. */
export const PRIMES: number[] = [];
for (let number = 2; PRIMES.length <= LIMITS.alphabet; number++) {
  if (PRIMES.every((prime) => number % prime !== 0)) PRIMES.push(number);
}

/** A third of the slots stay free, which keeps a search short. */
export function emptyTable(faces: readonly string[], size: number): LeaveTable {
  const slots = 2 * Math.ceil(0.75 * size) + 1;
  return { format: "table", faces, size, keys: new Float64Array(slots), values: new Int32Array(slots) };
}

/** The slot of a key, or the free one where it belongs. */
export function slotOf(table: LeaveTable, key: number): number {
  const { keys } = table;
  let slot = key % keys.length;
  while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) % keys.length;
  return slot;
}

export function valueIn(table: LeaveTable, leave: readonly string[]): number {
  return table.values[
    slotOf(
      table,
      leave.reduce((key, face) => key * PRIMES[table.faces.indexOf(face)], 1),
    )
  ];
}

export function isWholeTable(table: unknown): table is LeaveTable {
  if (!isRecord(table) || !isArrayOf(table.faces, isString) || table.faces.length > PRIMES.length) return false;
  const { keys, values } = table as unknown as LeaveTable;
  const isOf = (array: unknown, type: string): boolean => ArrayBuffer.isView(array) && array.constructor.name === type;
  return isOf(keys, "Float64Array") && isOf(values, "Int32Array") && keys.length === values.length && keys.includes(0);
}
