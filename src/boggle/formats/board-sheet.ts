// What a spreadsheet adds to a board's rows: empty cells, and the names of its columns and rows.

import { quoted } from "../../base/phrases.js";
import { cellsOf } from "../../text/cells.js";
import { BLOCKED } from "../board.js";
import type { BoardLine } from "./board-heading.js";

/** A separator at either end of a row, or two together. */
const EMPTY_CELL = /^[ "]*[,;\t]|[,;][ \t"]*[,;]|\t[ "]*\t|[,;\t][ "]*$/m;

export function mayHaveEmptyCells(text: string): boolean {
  return [...",;\t"].some((separator) => text.includes(separator)) && EMPTY_CELL.test(text.replaceAll("/", "\n"));
}

/** A row's cells, if it is made of cells. Tabs may also indent a row that has spaces, or nothing, between its tiles. */
function cellsIn(row: string): string[] | undefined {
  const separators = /[,;]/.test(row) ? ",;" : "\t";
  const cells = [...cellsOf(row.replace(/\cZ/g, ""), separators)];
  const filled = cells.filter(Boolean);
  const isRun = filled.length === 1 && filled[0].length > 1 && filled[0] !== "qu";
  return cells.length < 2 || isRun || filled.some((cell) => /\s/.test(cell)) ? undefined : cells;
}

/** Rows with each empty cell as a blocked one, so that it keeps its place. Empty columns around the board go. */
export function withEmptyCells(
  rows: () => Iterable<BoardLine>,
  onEmpty: (line: number) => void,
): () => Iterable<BoardLine> {
  let [first, end] = [Number.POSITIVE_INFINITY, 0];
  for (const { text } of rows()) {
    const cells = cellsIn(text);
    if (!cells) continue;
    first = Math.min(first, cells.findIndex(Boolean));
    end = Math.max(end, cells.findLastIndex(Boolean) + 1);
  }
  return function* (): Generator<BoardLine> {
    for (const row of rows()) {
      const cells = cellsIn(row.text)?.slice(first, end);
      if (cells?.includes("")) onEmpty(row.line);
      yield cells ? { ...row, text: cells.map((cell) => cell || BLOCKED).join(" ") } : row;
    }
  };
}

export interface ColumnNames {
  /** Whether the row is surely no tiles. Else it is read as tiles. */
  readonly isHeader: boolean;
  /** Whether each row below starts with its number. */
  readonly hasRowNumbers: boolean;
  readonly note: string;
}

/** Whether a first row names the columns: A,B,C,D, or 1,2,3,4, or col1,col2. `count` is how many rows lie below. */
export function columnNamesIn(
  { text }: BoardLine,
  below: readonly BoardLine[],
  count: () => number,
): ColumnNames | undefined {
  if (below.length === 0 || text.length > 1000 || !/[,;\t]/.test(text)) return undefined;
  const cells = [...cellsOf(text, ",;\t")];
  const names = cells.filter(Boolean);
  const numbers = names.map((name) => Number(/^\D*(\d+)$/.exec(name)?.[1]));
  const isCounting = numbers[0] <= 1 && numbers.every((number, at) => number === numbers[0] + at);
  // A board that is the alphabet goes on with it in its second row.
  const letters = [...names, [...cellsOf(below[0].text.slice(0, 100), ",;\t")].find(Boolean) ?? ""];
  const run = letters.findIndex((letter, at) => letter.toUpperCase() !== String.fromCharCode(65 + at));
  const isAlphabet = run === names.length;
  const hasRowNumbers = cells[0] === "" && below.every((row) => /^[\s"]*\d+[\s"]*[,;\t]/.test(row.text));
  // "1,2" is the size of a board of one row.
  const isNumbered =
    isCounting && names.length > 1 && (names.length > 2 || numbers[0] === 0 || below.length > 1 || /\p{L}/u.test(text));
  const header = {
    isHeader: true,
    hasRowNumbers,
    note: `took ${quoted(text)} as the names of the columns, not as tiles`,
  };
  if (isNumbered || (isAlphabet && hasRowNumbers)) return header;
  if (isAlphabet && names.length > 2 && count() === names.length) return header;
  const hasCapital = (row: string): boolean => /\p{Lu}/u.test(row.replaceAll("Qu", ""));
  const standsOut = names.every(hasCapital) && !below.some((row) => hasCapital(row.text));
  const isDoubtful =
    (standsOut && names.some((name) => name.length < 3)) ||
    (isAlphabet && names.length > 2 && count() + 1 !== names.length);
  const note = `read ${quoted(text)} as tiles; if it names the columns, delete it`;
  return isDoubtful ? { isHeader: false, hasRowNumbers: false, note } : undefined;
}

export function withoutRowNumber(row: string): string {
  return row.replace(/^[\s"]*\d+[ "]*[,;\t]/, "");
}
