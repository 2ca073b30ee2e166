// Finds the rows of a drawn board among the lines of a text, and the cells of a row.

import { LIMITS } from "../../base/limits.js";
import { cellsOf, isSeparatorHint } from "../../text/cells.js";
import { columnName } from "../rules/square.js";

export interface Row {
  readonly text: string;
  readonly line: number;
}

const HEADERS = [columnName, (at: number): string => String(at + 1)].map((name) =>
  Array.from({ length: LIMITS.layoutSide }, (_, at) => name(at)).join(""),
);

export function isColumnHeader({ text }: Pick<Row, "text">): boolean {
  const names = text.replace(/[\s|│,;"]/g, "").toUpperCase();
  return names.length > 2 && HEADERS.some((header) => header.startsWith(names));
}

const isRule = ({ text }: Row): boolean =>
  /^\s*(?:[+┌└├][-=+─┬┴┼┐┘┤\s]+|(?:\|\s*:?---+:?\s*)+\|\s*)$/.test(text) || isSeparatorHint(text);
const isBarred = ({ text }: Row): boolean => /[|│].*[|│]|^\s*\d+\s*[|│]/.test(text);
const isBlank = ({ text }: Row): boolean => !/[^\s,;"]/.test(text);
/** Whether it has a word or a date that stands by itself, as no square does. */
const isProse = ({ text }: Row): boolean =>
  /(?:^|[\s,;"])(?:\p{L}{3}[\p{L}']*|\d[\d/-]{3,})[:.!]?(?:$|[\s,;"])/u.test(text);

/** Titles and captions go, but only if that leaves a whole board: a row may be one long word. */
function withoutProse(rows: readonly Row[], sides: readonly number[]): readonly Row[] {
  if (sides.includes(rows.length)) return rows;
  const isCaption = (lines: readonly Row[]): boolean =>
    lines.length === 0 || (isProse(lines[0]) && lines.every((row) => isProse(row) || isBlank(row)));
  for (const side of sides.filter((side) => side < rows.length && rows.length - side < 10)) {
    for (let first = rows.length - side; first >= 0; first--) {
      const [above, below] = [rows.slice(0, first), rows.slice(first + side).reverse()];
      const board = rows.slice(first, first + side);
      if (isCaption(above) && isCaption(below) && !(below.length > 0 && isProse(board[0]))) return board;
    }
  }
  return rows;
}

/** The lines that draw squares. `sides` is the numbers of rows that a board may have. */
export function rowsIn(lines: readonly Row[], sides: readonly number[]): readonly Row[] {
  let rows = lines.filter((row) => !isRule(row));
  if (rows.filter(isBarred).length > 1) return rows.filter((row) => isBarred(row) && !isColumnHeader(row));
  const header = rows.slice(0, 5).findIndex(isColumnHeader);
  if (header >= 0) rows = rows.slice(header + 1).filter((row) => !isColumnHeader(row));
  const numbered = rows.findIndex(({ text }, at) => Number(/^[\s"]*(\d+)/.exec(text)?.[1]) !== at + 1);
  return sides.includes(numbered) ? rows.slice(0, numbered) : withoutProse(rows, sides);
}

/**
 * The squares of a row as Quackle and Macondo draw it: one in every other column, with a space for a plain one. Where the right
 * edge is open, the row may stop short, or have remarks beside it.
 */
function drawnSquares(text: string, width: number, isOpen: boolean): string[] | undefined {
  const characters = [...text];
  const [row, beside] = [characters.slice(0, 2 * width), characters.slice(2 * width).join("")];
  const isWhole = row.length >= 2 * width - 1 || (isOpen && !text.includes("."));
  if (
    !isWhole ||
    (isOpen ? /^\S/.test(beside) : beside !== "") ||
    row.some((character, at) => at % 2 && character !== " ")
  )
    return undefined;
  return Array.from({ length: width }, (_, column) => row[2 * column] ?? "");
}

/** A row's cells, less its number. A cell may hold several squares, and one with nothing in it is an empty square. */
export function cellsIn(text: string, width: number): string[] {
  const closed = /[|│](.*)[|│]/.exec(text)?.[1];
  const inner = closed ?? /^\s*\d+\s*[|│](.*)/.exec(text)?.[1];
  if (inner !== undefined) {
    const drawn = drawnSquares(inner, width, closed === undefined);
    if (drawn && !/[|│]/.test(inner)) return drawn;
    const cells = inner.split(/[|│]/);
    if (cells.length > 1) return /\d/.test(cells[0]) ? cells.slice(1) : cells;
    const step = [2, 1].find((size) => [...inner].length === size * width);
    return step ? (inner.match(new RegExp(`.{${step}}`, "gsu")) as string[]) : inner.trim().split(/\s+/);
  }
  if (!/[,;]|\t.*\t/.test(text)) {
    return text
      .replace(/^\s*\d+:?|\s\d+\s*$/g, "")
      .trim()
      .split(/\s+/);
  }
  const cells = [...cellsOf(text, /[,;]/.test(text) ? ",;" : "\t")];
  if (/^\d+$/.test(cells[0])) cells.shift();
  while (cells.length > width && cells.at(-1) === "") cells.pop();
  return cells;
}
