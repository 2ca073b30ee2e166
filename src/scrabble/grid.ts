// A board drawn as text. docs/formats.md lists the ways to draw one.

import { cellsOf, isSeparatorHint } from "../text/cells.js";
import { linesOf } from "../text/decode.js";
import { InputError, placing, type Warn } from "../text/input-error.js";
import { counted } from "../text/phrases.js";
import { composed } from "../text/spelling.js";
import type { TileSet } from "../tiles/tile-set.js";
import { type PositionOptions, parseCgpAt } from "./cgp.js";
import { checkLettersArePlain, editionOf } from "./edition.js";
import { type BoardTile, formatTile, noSuchTile, readRack, readTiles } from "./notation.js";
import { type Board, checkPosition, type Position, startingPosition } from "./position.js";
import { columnName, type Square, squareName } from "./square.js";

export interface ParsePositionOptions extends PositionOptions {
  readonly onWarning?: Warn | undefined;
}

/** How an empty square shows its premium, as other Scrabble programs draw it. */
const SIGNS: Readonly<Record<string, string>> = { ".": ".", d: "'", t: '"', q: "^", D: "-", T: "=", Q: "~" };
const EMPTY = /^[.'"^\-=~_*+·•□★‘’“”–]$/;

interface Row {
  readonly text: string;
  readonly line: number;
}

const isCgp = (text: string): boolean => /^\s*(?:cgp\s+)?(?:[^\s/.]+\/)+[^\s/.]+(?:\s|$)/.test(text) && /\d/.test(text);

function isColumnHeader(text: string): boolean {
  const names = text.replace(/[\s|,;"]/g, "").toUpperCase();
  const [letters, numbers] = [columnName, (at: number): string => String(at + 1)].map((name) =>
    Array.from({ length: 26 }, (_, at) => name(at)).join(""),
  );
  return names.length > 2 && (letters.startsWith(names) || numbers.startsWith(names));
}

/** The lines that draw squares. A title, a ruled line and the names of the columns are left out. */
function rowsIn(lines: readonly Row[]): Row[] {
  const isRule = (text: string): boolean => /^\s*[+┌└├][-=+─┬┴┼┐┘┤\s]+$/.test(text);
  let rows = lines.filter(({ text }) => !isRule(text) && !isSeparatorHint(text));
  if (rows.some(({ text }) => /[|│]/.test(text)))
    return rows.filter(({ text }) => /[|│].*[|│]/.test(text) && !isColumnHeader(text));
  const header = rows.slice(0, 3).findIndex(({ text }) => isColumnHeader(text));
  if (header >= 0) rows = rows.slice(header + 1);
  else if (
    rows.length > 2 &&
    /^[^.\t]*\p{L}{2}[^.\t]*\.?$/u.test(rows[0].text) &&
    !/[-_,;]{2}|[-_] [-_]/.test(rows[0].text)
  ) {
    const isLikeNext = [...rows[0].text.replace(/\s/g, "")].length === [...rows[1].text.replace(/\s/g, "")].length;
    if (!isLikeNext || /\S\s+\S/.test(rows[0].text) !== /\S\s+\S/.test(rows[1].text)) rows = rows.slice(1);
  }
  if (header >= 0 && rows.length > 0 && isColumnHeader(rows[rows.length - 1].text)) rows.pop();
  const isNumbered = ({ text }: Row): boolean => /^\W*\d/.test(text);
  return rows.length > 0 && isNumbered(rows[0]) ? rows.slice(0, rows.findLastIndex(isNumbered) + 1) : rows;
}

/** A row cut into cells, where its form shows them: then a cell with nothing in it is an empty square. */
function cellsIn(text: string, width: number): string[] | undefined {
  const inner = /[|│](.*)[|│]/.exec(text)?.[1];
  if (inner !== undefined) {
    const cells = inner.split(/[|│]/);
    if (cells.length > 1) return cells.length === width + 1 && /\d/.test(cells[0]) ? cells.slice(1) : cells;
    const step = [2, 1].find((size) => [...inner].length === size * width);
    return step ? (inner.match(new RegExp(`.{${step}}`, "gu")) as string[]) : inner.trim().split(/\s+/);
  }
  if (!/[,;]|\t.*\t/.test(text)) return undefined;
  const cells = [...cellsOf(text, /[,;]/.test(text) ? ",;" : "\t")];
  if (/^\d+$/.test(cells[0])) cells.shift();
  while (cells.length > width && cells.at(-1) === "") cells.pop();
  return cells;
}

function readRow(text: string, row: number, width: number, set: TileSet): (BoardTile | undefined)[] {
  const bare = text.replace(/[()]/g, " ");
  const words = bare
    .replace(/^\s*\d+:?|\s\d+\s*$/g, "")
    .trim()
    .split(/\s+/);
  const cells = cellsIn(bare, width) ?? words;
  const pieces = cells.flatMap((cell) => readTiles(cell.trim() || ".", set, cells.length === width));
  return pieces.map((piece, column) => {
    if (typeof piece !== "string") return piece;
    if (EMPTY.test(piece) || column >= width) return undefined;
    const advice = /\p{L}/u.test(piece) ? "" : "; an empty square is a dot, and a blank is its letter in lower case";
    throw new InputError("position", `square ${squareName({ row, column })}: ${noSuchTile(set, piece)}${advice}`);
  });
}

function readGrid(rows: readonly Row[], options: ParsePositionOptions): Position {
  const edition = editionOf(options, { rows: rows.length });
  const { layout, tileSet } = edition;
  const refuse = (what: string, expected: number): never => {
    throw new InputError("position", `${what}, but the ${layout.name} layout has ${expected}`);
  };
  if (rows.length !== layout.rows.length) refuse(`the board has ${counted(rows.length, "row")}`, layout.rows.length);
  const width = layout.rows[0].length;
  let board: Board = rows.map(({ text, line }, row) =>
    placing({ line }, () => {
      checkLettersArePlain(text, options);
      const squares = readRow(text, row, width, tileSet);
      return squares.length === width
        ? squares
        : refuse(`row ${row + 1} has ${counted(squares.length, "square")}`, width);
    }),
  );
  const tiles = board.flat().filter((tile) => tile !== undefined);
  if (tiles.length > tileSet.blanks && tiles.every(({ isBlank }) => isBlank)) {
    options.onWarning?.("the board is all in lower case, so no tile is read as a blank");
    board = board.map((row) => row.map((tile) => tile && { ...tile, isBlank: false }));
  }
  checkLettersArePlain(options.rack ?? "", options);
  return checkPosition({ ...startingPosition(edition), board, racks: [readRack(options.rack ?? "", tileSet), []] });
}

/** A position from a CGP, or from a board drawn as a grid with the rack in the options. */
export function parsePosition(text: string, options: ParsePositionOptions = {}): Position {
  const { file } = options;
  const all = [...linesOf(composed(text).replace(/^\ufeff|\cZ/g, ""))].map((text, at) => ({ text, line: at + 1 }));
  const lines = all.filter(({ text }) => /\S|\t.*\t/.test(text) && !/^\s*#/.test(text));
  const refusal = (reason: string, line?: number): InputError => new InputError("position", reason, { file, line });
  if (lines.length === 0) throw refusal("there is no position; give a CGP, or a board drawn as a grid");
  if (lines.some(({ text }) => /^>.*:/.test(text)))
    throw refusal("this is a game record; see tilewise scrabble review");
  const [cgp, second] = lines.filter(({ text }) => isCgp(text));
  if (second) throw refusal("here is a second position; give one at a time", second.line);
  if (cgp) {
    const rest = lines.filter(({ line }) => line >= cgp.line).map(({ text }) => text);
    return parseCgpAt(
      { file, line: file === undefined && all.length === 1 ? undefined : cgp.line },
      rest.join(" "),
      options,
    );
  }
  const slashed = lines.length === 1 ? lines[0].text.split("/").map((text) => ({ ...lines[0], text })) : lines;
  return placing({ file }, () => readGrid(rowsIn(slashed), options));
}

export interface GridOptions {
  /** Squares to put in round brackets. */
  readonly marked?: readonly Square[] | undefined;
  /** Wraps a cell's text, as for colour. */
  readonly paint?: ((text: string, kind: "label" | "empty" | "tile" | "marked") => string) | undefined;
}

/** A position's board as `parsePosition` reads it. Empty squares show their premiums. */
export function formatGrid({ board, layout }: Position, { marked = [], paint = String }: GridOptions = {}): string {
  const texts = board.map((tiles, row) =>
    tiles.map((tile, column) => (tile ? formatTile(tile) : SIGNS[layout.rows[row][column]])),
  );
  const widths = texts[0].map((_, column) => Math.max(...texts.map((row) => [...row[column]].length)));
  const padding = (text: string, column: number): string => " ".repeat(widths[column] - [...text].length);
  const cell = (text: string, row: number, column: number): string =>
    marked.some((square) => square.row === row && square.column === column)
      ? paint(`(${text})`, "marked")
      : ` ${paint(text, board[row][column] ? "tile" : "empty")} `;
  const header = widths.map((width, column) => ` ${columnName(column).padEnd(width)} `).join("");
  const rows = texts.map(
    (row, at) =>
      `${paint(String(at + 1).padStart(2), "label")} ${row.map((text, column) => cell(text, at, column) + padding(text, column)).join("")}`,
  );
  return [paint(`   ${header.trimEnd()}`, "label"), ...rows.map((row) => row.trimEnd()), ""].join("\n");
}
