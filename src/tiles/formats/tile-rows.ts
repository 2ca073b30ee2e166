// The lines of a tile file as rows of cells, before anything is known of its columns.

import { cellsOf, isSeparatorHint } from "../../text/cells.js";
import { linesOf, withoutWrapping } from "../../text/lines.js";

export interface Row {
  /** An empty cell of a spreadsheet keeps its place. */
  readonly cells: readonly string[];
  /** As it is written, for messages. */
  readonly text: string;
  readonly line: number;
  readonly isComment: boolean;
}

const SPACES = /[\s:=]+/;

export function isWhole(cell: string | undefined): boolean {
  return /^\d+(?:[.,]0+)?$/.test(cell ?? "");
}

export function wholeIn(cell: string): number {
  return Number.parseInt(cell, 10);
}

function cellsIn(text: string): string[] {
  // With semicolons between the cells, a comma is a decimal sign.
  const separator = [..."\t;,|"].find((mark) => text.includes(mark) && (mark !== "|" || /\s\||\|\s/.test(text)));
  const cells = separator ? [...cellsOf(text, separator)] : [...cellsOf(text, "")];
  while (cells.at(-1) === "") cells.pop();
  if (!separator) return (cells[0] ?? "").split(SPACES).filter(Boolean);
  if (!/\d/.test(text)) return cells;
  // A typist mixes separators, as in "A: 9, 1".
  return cells.flatMap((cell) => (cell === "" || isWhole(cell) ? cell : cell.split(/[\s:=,;]+/).filter(Boolean)));
}

/** Rows without the columns that are empty in all of them. Tabs may also be doubled, just to line the columns up. */
export function withoutEmptyColumns(rows: readonly Row[]): Row[] {
  const table = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const used = new Set(table.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  const widths = new Set(table.map(({ cells }) => cells.filter(Boolean).length));
  const isLinedUp = widths.size === 1 && table.every(({ text }) => text.includes("\t"));
  return rows.map((row) => {
    const isLone = row.cells.filter(Boolean).length === 1;
    return { ...row, cells: row.cells.filter((cell, at) => (isLinedUp || isLone ? cell !== "" : used.has(at))) };
  });
}

/** The lines with any content. A comment is among them, since it may name the columns. */
export function rowsIn(text: string): Row[] {
  const rows: Row[] = [];
  let line = 0;
  for (const whole of linesOf(withoutWrapping(text).replace(/\cZ/g, ""))) {
    line++;
    const comment = /^\s*"?#+(.*)/s.exec(whole)?.[1].trim();
    const content = comment ?? whole.replace(/\s#.*/s, "");
    const cells = isSeparatorHint(whole) || /^[-=_+:|\s]{3,}$/.test(content) ? [] : cellsIn(content);
    if (cells.length > 0) rows.push({ cells, text: whole.trim(), line, isComment: comment !== undefined });
  }
  return rows;
}
