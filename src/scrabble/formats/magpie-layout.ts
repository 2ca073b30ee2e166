// MAGPIE's layouts, as its board_layout.c reads them. The first line is the row and column of the start, counted from 0.
// Each other line is a row of a square board, with a sign for each premium and a space for a plain square.

import { InputError } from "../../base/input-error.js";
import { counted, quoted } from "../../base/phrases.js";
import { type Layout, PREMIUM_SIGNS, startFault } from "../rules/layout.js";
import { centreOf } from "../rules/square.js";

const SQUARES = new Map(Object.entries(PREMIUM_SIGNS).map(([square, sign]) => [square === "." ? " " : sign, square]));
const KEY = `a square is a space, ' " or ^ (letter premium), - = or ~ (word premium), or # (a brick)`;

export function isMagpieLayout(lines: readonly string[]): boolean {
  const [first = "", ...rows] = lines;
  return /^\s*-?\d+\s*,\s*-?\d+[\s\d,]*$/.test(first) && !rows.some((row) => /[,;]/.test(row));
}

/** The longest line tells, unless it has only stray spaces beyond a square. */
function sideOf(lines: readonly string[]): number {
  const longest = (some: readonly string[]): number => some.reduce((most, { length }) => Math.max(most, length), 0);
  const height = lines.findLastIndex(Boolean) + 1;
  return longest(lines.map((line) => line.trimEnd())) <= height ? Math.min(height, longest(lines)) : longest(lines);
}

export function readMagpieLayout([first, ...lines]: readonly string[]): Omit<Layout, "name"> {
  const refuse = (reason: string, line: number): never => {
    throw new InputError("layout", reason, { line });
  };
  const [row, column, more] = first.split(",").map(Number);
  if (more !== undefined) refuse(`${quoted(first)} is not the start's row and column, such as "7, 7"`, 1);
  const side = sideOf(lines);
  // An editor may have cut the spaces from the ends of the lines. If it has, it has cut them from all.
  const isTrimmed = !lines.slice(0, side).some((line) => line.endsWith(" "));
  const height = Math.max(lines.findLastIndex((line) => line.trim() !== "") + 1, Math.min(side, lines.length));
  const rows = lines.slice(0, height).map((line, at) => {
    const stray = [...line].find((sign) => !SQUARES.has(sign));
    if (stray !== undefined) refuse(`${quoted(stray)} is no square of MAGPIE's; ${KEY}`, at + 2);
    if (line.length < side && !isTrimmed) {
      refuse(`row ${at + 1} has ${counted(line.length, "square")}, but the longest has ${side}`, at + 2);
    }
    return [...line.padEnd(side).slice(0, side)].map((sign) => SQUARES.get(sign)).join("");
  });
  if (height !== side)
    refuse(`MAGPIE's boards are square, but this has ${counted(height, "row")} of ${side}`, height + 1);
  if (side === 0) return { rows };
  const fault = startFault(rows, { row, column });
  if (fault) refuse(fault, 1);
  const centre = centreOf({ rows });
  return row === centre.row && column === centre.column ? { rows } : { rows, start: { row, column } };
}
