// Tells whether a word list is a table, which of its rows are headings, and which column has the words.

import type { Notice } from "../../base/notice.js";
import { quoted } from "../../base/phrases.js";
import { cellsOf } from "../../text/cells.js";
import { caseOf, columnDoubt, hasSpace, isNumber, isSorted, share, WORD_HEADER } from "./list-cells.js";

export interface Table {
  readonly separator: string;
  /** Counted from 0. */
  readonly column: number;
  readonly headings: number;
  /** Another way to read it, and how to ask for that. */
  readonly doubt?: Notice | undefined;
}

type Row = readonly string[];

export const TABLE_SEPARATORS = "\t;,|";

const OTHER_HEADER =
  /^(?:id|count|freq(?:uency)?|rank|score|points|length|definition|meaning|pos|type|notes?|valid|translation|category|language|hint|clue|level|difficulty|synonyms?|tags?)$/i;
const TRUTH = /^(?:true|false|yes|no|y|n|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar)$/i;
const NO_VALUE = /^(?:n\/?a|nan|null|none)$/i;
/** Titles and the headers of groups of columns may stand above a header, on up to this many rows. */
const ROWS_ABOVE = 4;

export function rowCells(line: string, separator: string): string[] {
  return separator === " " ? line.trim().split(/\s+/) : [...cellsOf(line, separator)];
}

const filled = (row: Row): string[] => row.filter(Boolean);

function columnsOf(rows: readonly Row[]): string[][] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, at) => rows.flatMap((row) => row[at] || []));
}

/** A spreadsheet writes true and false in its own language, but always in capitals. */
function isTruths(cells: Row): boolean {
  if (cells.length === 1) return /^(?:TRUE|FALSE)$/.test(cells[0]);
  if (cells.length > 1 && cells.every((cell) => TRUTH.test(cell))) return true;
  return cells.length > 2 && new Set(cells).size <= 2 && cells.every((cell) => caseOf(cell) === "upper");
}

/** Whether lines are one column of true and false, with a header or without. A list of those words would not repeat them. */
export function isTruthColumn([, ...rest]: readonly string[]): boolean {
  return new Set(rest).size < rest.length && rest.every((line) => TRUTH.test(line));
}

function isWordy(cells: Row): boolean {
  const isRepeated = cells.length >= 9 && new Set(cells).size <= cells.length / 3;
  const words = share(cells, (cell) => !hasSpace(cell) && !isNumber(cell) && !/^[[({]/.test(cell));
  return words > 0.5 && !isRepeated && !isTruths(cells);
}

/** Whether a cell names a column of numbers or of truths, and is not one more of them. */
function namesValues(cell: string, column: Row): boolean {
  if (!/\p{L}/u.test(cell) || isNumber(cell) || TRUTH.test(cell) || NO_VALUE.test(cell)) return false;
  return share(column, isNumber) === 1 || (isTruths(column) && !column.includes(cell));
}

/** Whether a row is a header by its names, or by the columns below it. That holds in any language. */
function isHeader(row: Row, below: readonly Row[]): boolean {
  const columns = columnsOf(below);
  if (row.some((cell, at) => namesValues(cell, columns[at] ?? []))) return true;
  if (!row.some((cell) => WORD_HEADER.test(cell))) return false;
  if (below.length === 0)
    return row.length > 1 && row.every((cell) => WORD_HEADER.test(cell) || OTHER_HEADER.test(cell));
  return row.some((cell) => OTHER_HEADER.test(cell)) || columns.some((cells) => cells.length > 0 && !isWordy(cells));
}

/** Whether each cell of a row has a capital, in a case that no word below it has. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const column = columnsOf(below).findIndex(isWordy);
  const isTable = below.length > 1 && below.every((other) => other.length === row.length);
  if (!isTable || column < 0 || filled(row).length < 2 || !filled(row).every((cell) => /^\p{Lu}/u.test(cell)))
    return false;
  const cases = new Set(below.map((other) => caseOf(other[column])));
  return cases.size === 1 && !cases.has(caseOf(row[column]));
}

function headingsOf(rows: readonly Row[]): number {
  for (let at = Math.max(0, Math.min(ROWS_ABOVE, rows.length - 2)); at >= 0; at--) {
    const isFuller = rows.slice(0, at).every((above) => filled(above).length < filled(rows[at]).length);
    if (isFuller && isHeader(rows[at], rows.slice(at + 1))) return at + 1;
  }
  return Number(standsOut(rows[0], rows.slice(1)));
}

/** Whether a first row that is read as words could be a header: its cells are single words above a column of phrases. */
function mayBeHeader([first, ...below]: readonly Row[], column: number): boolean {
  const isOverPhrases = columnsOf(below).some((cells, at) => first[at] && cells.length > 1 && cells.every(hasSpace));
  const isInOrder = isSorted([first, ...below].map((row) => row[column] ?? ""));
  return isOverPhrases && !first.some(hasSpace) && !isInOrder;
}

export function headerDoubt(line: string): Notice {
  return { reason: `read ${quoted(line)} like the other lines; if it is a header, put # before it` };
}

export function guessTable(lines: readonly string[], separator: string): Table | undefined {
  const rows = lines.map((line) => rowCells(line, separator));
  if (share(rows.length > 2 * ROWS_ABOVE ? rows : rows.slice(-2), (row) => row.length > 1) < 0.8) return undefined;
  const headings = headingsOf(rows);
  const body = rows.slice(headings);
  if (share(rows.slice(Math.max(0, headings - 1)), (row) => row.length > 1) < 0.8) return undefined;
  const columns = columnsOf(body);
  // Spaces also stand between words and within definitions, so they make a table only of rows that are all alike.
  const isEven = rows.slice(Math.max(0, headings - 1)).every((row) => row.length === columns.length);
  const hasValues = columns.some((cells) => isTruths(cells) || (headings > 0 && share(cells, isNumber) === 1));
  if (separator === " " && !(isEven && hasValues)) return undefined;

  const named = headings > 0 ? rows[headings - 1].findIndex((cell) => WORD_HEADER.test(cell)) : -1;
  if (named >= 0) return { separator, column: named, headings };
  // A table of numbers has no words, whatever its header says.
  if (headings > 0 && columns.every((cells) => isTruths(cells) || cells.every(isNumber))) {
    return { separator, column: columns.length, headings };
  }
  const column = columns.findIndex(isWordy);
  const wordy = columns.filter(isWordy).length;
  const hasOtherData = columns.some((cells) => cells.length >= Math.max(2, rows.length / 2) && !isWordy(cells));
  // A table has one or two columns of words. Many are a list that is wrapped into lines.
  if (column < 0 || !(hasOtherData || headings > 0) || wordy > 3) return undefined;
  const table = { separator, column, headings };
  if (headings === 0 && mayBeHeader(rows, column)) return { ...table, doubt: headerDoubt(lines[0]) };
  if (wordy === 1) return table;
  return {
    ...table,
    doubt: columnDoubt(`read the words in column ${column + 1} alone`, "choose another, or all,"),
  };
}
