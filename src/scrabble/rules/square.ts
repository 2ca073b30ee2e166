import { checkString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";

/** Counted from 0. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** Where a word starts, and which way it runs. */
export interface Start extends Square {
  readonly isDown: boolean;
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

/** "H8": the column, then the row. */
export function squareName({ row, column }: Square): string {
  return `${columnName(column)}${row + 1}`;
}

/** "8D" runs across, and "D8" down. */
export function formatStart(start: Start): string {
  return start.isDown ? squareName(start) : `${start.row + 1}${columnName(start.column)}`;
}

export function findStart(text: string): Start | undefined {
  const [, before, row, after] = /^([a-z]?)(\d\d?)([a-z]?)$/i.exec(text) ?? [];
  if (!before === !after || Number(row) === 0) return undefined;
  return { row: Number(row) - 1, column: (before || after).toUpperCase().charCodeAt(0) - 65, isDown: after === "" };
}

export function parseStart(text: string): Start {
  const start = findStart(checkString(text, "move", "a place such as 8D").trim());
  if (!start) throw new InputError("move", `${quoted(text)} is no place; 8D runs across from square D8, and D8 down`);
  return start;
}

/** The square some steps along from a start; backwards if `steps` is negative. */
export function along({ row, column, isDown }: Start, steps: number): Start {
  return isDown ? { row: row + steps, column, isDown } : { row, column: column + steps, isDown };
}

/** On an even side, the centre is the first square past the middle. */
export function centreOf({ rows }: { readonly rows: readonly string[] }): Square {
  return { row: rows.length >> 1, column: rows[0].length >> 1 };
}
