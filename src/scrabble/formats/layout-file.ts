// A board's premium squares as a file. docs/formats.md gives the forms.

import { checkString } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import { atPlace, type Warn } from "../../base/notice.js";
import { checkSecondOptions, FILE, type OptionsOf, WARN } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { cellsOf, isSeparatorHint } from "../../text/cells.js";
import { linesOf, withoutWrapping } from "../../text/lines.js";
import { bingoFault } from "../../tiles/tile-set.js";
import { asLayout, checkLayout, type Layout, rowFault, SQUARE_KEY } from "../rules/layout.js";
import { centreOf, findStart, type Square, squareName } from "../rules/square.js";
import { isColumnHeader } from "./grid-lines.js";
import { isMagpieLayout, readMagpieLayout } from "./magpie-layout.js";

/** A premium as it is printed on a board: TW, DLS, 3W or L2. */
const NAMED = /^(?:([dtq2-4])x?([lw])s?|([lw])x?([2-4]))$/i;
/** Beside such names, Wordfeud's solvers write -- for a plain square, and ss for the one that the first move covers. */
const PAIRS: Readonly<Record<string, string>> = { "--": ".", ss: "\0" };
const FIRST = PAIRS.ss;
const SETTING = /^\W*(bingo|start)\b[\s,;:="]*(.*?)[\s,;"]*$/i;

const refusal = (reason: string): InputError => new InputError("layout", reason);

const isPair = (cell: string): boolean => NAMED.test(cell) || Object.hasOwn(PAIRS, cell.toLowerCase());
const arePairs = (cells: readonly string[]): boolean =>
  cells.length > 1 && cells.every((cell) => cell === "" || isPair(cell));

function squareNamed(cell: string): string | undefined {
  const [, first, second, kind = second, times = first] = NAMED.exec(cell.toLowerCase()) ?? [];
  const square = times && ("dtq"[Number(times) - 2] ?? times);
  return kind === "w" ? square.toUpperCase() : square;
}

/** A row's cells, less its number. In a spreadsheet, an empty cell is a plain square. */
function cellsIn(row: string): string[] {
  const isSheet = /[,;]|\t.*\t/.test(row);
  const cells = isSheet
    ? [...cellsOf(row, /[,;]/.test(row) ? ",;" : "\t")]
    : row
        .trim()
        .replace(/^"(.*)"$/, "$1")
        .split(/\s+/);
  const squares = cells.length > 2 && /^\d+$/.test(cells[0]) ? cells.slice(1) : cells;
  const crowded =
    isSheet && squares.filter(Boolean).length > 1 && squares.find((cell) => cell.length > 1 && !isPair(cell));
  if (crowded) throw refusal(`${quoted(crowded)} is no square; ${SQUARE_KEY}`);
  return squares;
}

/** A row's squares, with a space for each empty cell. */
function squaresIn(row: string): string {
  const cells = cellsIn(row);
  const pairs = arePairs(cells) ? PAIRS : {};
  return cells
    .map(
      (cell) =>
        squareNamed(cell) ?? pairs[cell.toLowerCase()] ?? (cell.replace(/[-_·]/g, ".").replace(/\s/g, "") || " "),
    )
    .join("");
}

const plain = (row: string): string => row.replaceAll(" ", ".").replaceAll(FIRST, ".");

/** A spreadsheet's empty row or column may be plain squares, or no part of the board. The reading that is square counts. */
function withoutPadding(rows: readonly string[]): readonly string[] {
  if (rows.length === 0 || rows.length === rows[0].length) return rows;
  const isUsed = (column: number): boolean => rows.some((row) => row[column] !== " ");
  const kept = rows.filter((row) => row.trim() !== "").map((row) => [...row].filter((_, at) => isUsed(at)).join(""));
  if (kept.join("").length === rows.join("").length) return rows;
  const square = [withoutEmptyEdges(rows), kept].find((some) => some.length === some[0]?.length);
  if (square) return square;
  throw refusal("a row or a column is empty; delete it, or write . in it if it is plain squares");
}

function withoutEmptyEdges(rows: readonly string[]): string[] {
  const filled = rows.map((row) => row.trim() !== "");
  const inner = rows.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1);
  const from = Math.min(...inner.map((row) => row.length - row.trimStart().length));
  const to = Math.max(...inner.map((row) => row.trimEnd().length));
  return inner.map((row) => row.slice(from, to));
}

/** Whether a line above the rows is words, or the names of the columns. A row with a slip in it must not pass for either. */
function isTitle(text: string): boolean {
  const words = text.split(/[^\p{L}\d.]+/u).filter((word) => /^\p{L}{2,}\.?$/u.test(word) && !NAMED.test(word));
  const cells = text.split(/[\s,;"]+/);
  const hasSquares = text.includes("..") || cells.some((cell) => NAMED.test(cell)) || arePairs(cells);
  return isColumnHeader({ text }) || (!hasSquares && /[^\P{L}dtq].*[^\P{L}dtq]/iu.test(words.join()));
}

function startIn(text: string): Square {
  const start = findStart(text);
  if (!start) throw refusal('write the first square as "start H8"');
  return { row: start.row, column: start.column };
}

function markedStart(rows: readonly string[]): Pick<Layout, "start"> {
  if (rows.join("").split(FIRST).length > 2) throw refusal("only one square can be ss, the first move's");
  const row = rows.findIndex((squares) => squares.includes(FIRST));
  if (row < 0) return {};
  const [start, centre] = [{ row, column: rows[row].indexOf(FIRST) }, centreOf({ rows })];
  return squareName(start) === squareName(centre) ? {} : { start };
}

function readRows(lines: readonly string[], warn: Warn): Omit<Layout, "name"> {
  const rows: string[] = [];
  const settings: { bingo?: number; start?: Square } = {};
  const read = (row: string): string | undefined => {
    const [, name, value] = SETTING.exec(row) ?? [];
    if (name?.toLowerCase() === "start") settings.start = startIn(value);
    else if (name) settings.bingo = /^\d+$/.test(value) ? Number(value) : Number.NaN;
    if (name) return bingoFault(settings.bingo ?? 0);
    if (isSeparatorHint(row) || /^ *$/.test(row.replace(/\t/, "")) || (rows.length === 0 && isTitle(row)))
      return undefined;
    const last = rows.push(squaresIn(row)) - 1;
    return rowFault(plain(rows[last]), last, rows[0].length);
  };
  for (const [at, line] of lines.entries()) {
    const fault = placing({ line: at + 1 }, () => read(line.replace(/^\s*"?#.*|\s#.*/g, "")));
    if (fault) throw new InputError("layout", fault, { line: at + 1 });
  }
  const kept = withoutPadding(rows);
  if (kept !== rows) warn("left out its empty rows and columns; write . in one that is plain squares");
  return { rows: kept.map(plain), ...markedStart(kept), ...settings };
}

const PARSE_LAYOUT_OPTIONS = { file: FILE, onWarning: WARN };

/** A layout from a line of squares for each row, or from a file of MAGPIE's. */
export function parseLayout(text: string, options?: OptionsOf<typeof PARSE_LAYOUT_OPTIONS>): Layout {
  const { file, onWarning } = checkSecondOptions(PARSE_LAYOUT_OPTIONS, options);
  const warn = (note: string): void => onWarning?.(atPlace({ file }, note));
  const lines = [...linesOf(withoutWrapping(checkString(text, "layout", "a layout's text").replace(/\cZ/g, "")))];
  const read = placing({ file }, () => (isMagpieLayout(lines) ? readMagpieLayout(lines) : readRows(lines, warn)));
  const layout = { name: file ?? "custom", ...read };
  checkLayout(layout);
  return layout;
}

/** A layout as `parseLayout` reads it. */
export function formatLayout(layout: Layout | string): string {
  const { rows, bingo, start } = asLayout(layout);
  return [
    ...rows,
    ...(bingo === undefined ? [] : [`bingo ${bingo}`]),
    ...(start ? [`start ${squareName(start)}`] : []),
    "",
  ].join("\n");
}
