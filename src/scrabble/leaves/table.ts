// A table with a value for each leave, as other programs have. It is held as the playing kernel reads it:
// kernels/scrabble/play/play.boundary.ts says how.

import { MAX_ALPHABET } from "../../../kernels/limits.boundary.js";
import { isArrayOf, isRecord, isString } from "../../base/given.js";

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

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let number = 2; primes.length < count; number++)
    if (primes.every((prime) => number % prime !== 0)) primes.push(number);
  return primes;
}

/** A leave's key is the product of its faces' primes. Six of the greatest are still exact as a number. */
export const PRIMES: readonly number[] = /* @__PURE__ */ firstPrimes(MAX_ALPHABET + 1);

/** A whole table is 14 MB, which helpers then need not copy. Most pages have no shared memory, and no helpers either. */
const Bytes = globalThis.SharedArrayBuffer ?? ArrayBuffer;

/** A fifth of the slots stay free, which keeps a search short. */
export function emptyTable(faces: readonly string[], room: number): LeaveTable {
  const slots = 2 * Math.ceil(0.625 * room) + 3;
  return {
    format: "table",
    faces,
    size: 0,
    keys: new Float64Array(new Bytes(8 * slots)),
    values: new Int32Array(new Bytes(4 * slots)),
  };
}

/** The slot of a key, or the free one where it belongs. */
export function slotOf(table: LeaveTable, key: number): number {
  const { keys } = table;
  let slot = key % keys.length;
  while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) % keys.length;
  return slot;
}

export function withRoom(old: LeaveTable, room: number): LeaveTable {
  const table = emptyTable(old.faces, room);
  for (let from = 0; from < old.keys.length; from++) {
    if (old.keys[from] === 0) continue;
    const slot = slotOf(table, old.keys[from]);
    table.keys[slot] = old.keys[from];
    table.values[slot] = old.values[from];
  }
  return table;
}

export const keyOf = ({ faces }: LeaveTable, leave: readonly string[]): number =>
  leave.reduce((key, face) => key * PRIMES[faces.indexOf(face)], 1);

export function valueIn(table: LeaveTable, leave: readonly string[]): number {
  return table.values[slotOf(table, keyOf(table, leave))];
}

export function isWholeTable(table: unknown): table is LeaveTable {
  if (!isRecord(table) || !isArrayOf(table.faces, isString) || table.faces.length > PRIMES.length) return false;
  const { keys, values } = table as unknown as LeaveTable;
  const isOf = (array: unknown, type: string): boolean => ArrayBuffer.isView(array) && array.constructor.name === type;
  return isOf(keys, "Float64Array") && isOf(values, "Int32Array") && keys.length === values.length && keys.includes(0);
}
