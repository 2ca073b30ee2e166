import { checkString, described, isArrayOf, isRecord, isString, unexpected } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import type { Place } from "../base/notice.js";
import { checkSecondOptions, type OptionsOf } from "../base/options.js";
import { counted, grouped, quoted } from "../base/phrases.js";
import { CASING, isLetters, lowerCase } from "../text/letters.js";

export const BLOCKED = "#";
export const WILDCARD = "?";
/** A tile that a word may use as Q or as Qu. */
export const Q_OR_QU = "q(u)";

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Board extends Size {
  /** The distinct faces, in lower case: letters, "#" for a blocked cell, "?" for a wildcard, or "q(u)". */
  readonly faces: readonly string[];
  /** Row by row, each cell's index in `faces`. */
  readonly cells: Uint16Array;
}

/** A row and a column, both counted from 0. */
export type Cell = readonly [row: number, column: number];

/** One of a board's open cells, which are numbered from 0 row by row. */
export interface OpenCell {
  readonly face: string;
  readonly neighbours: readonly number[];
}

const MAX_FACES = 4096;
const MAX_FACE_LETTERS = 16;

export function isFace(face: string): boolean {
  return (
    face === BLOCKED || face === WILDCARD || face === Q_OR_QU || (face.length <= MAX_FACE_LETTERS && isLetters(face))
  );
}

export function checkSize(rows: number, columns: number, place: Place = {}): void {
  if (!Number.isInteger(rows) || !Number.isInteger(columns) || rows < 1 || columns < 1) {
    throw new InputError(
      "board",
      `a board needs at least one row and one column, not ${described(rows)} by ${described(columns)}`,
      place,
    );
  }
  if (rows * columns > LIMITS.boardCells) {
    throw new InputError(
      "limit",
      `a ${rows}×${columns} board is past the limit of ${grouped(LIMITS.boardCells)} cells`,
      place,
    );
  }
}

const encoder = new TextEncoder();
/** Part of a run, as bytes: they read several times as fast as a string's characters. */
const RUN_PIECE = new Uint8Array(4096);

/** Writes the indexes of letters from RUN_PIECE into `cells`, and returns the place of the first that has none. */
function copyKnown(from: number, to: number, indexes: Int16Array, cells: Uint16Array, first: number): number {
  for (let at = from, cell = first; at < to; at++, cell++) {
    const index = indexes[RUN_PIECE[at]];
    if (index < 0) return at;
    cells[cell] = index;
  }
  return to;
}

/** Fills a board cell by cell. */
export class BoardBuilder {
  readonly board: Board;
  readonly #faces: string[] = [];
  readonly #indexes: Map<string, number> = new Map();
  readonly #letterIndexes: Int16Array = new Int16Array(128).fill(-1);
  #filled: number = 0;

  constructor(rows: number, columns: number, place: Place = {}) {
    checkSize(rows, columns, place);
    this.board = { rows, columns, faces: this.#faces, cells: new Uint16Array(rows * columns) };
  }

  /** `face` is in lower case. */
  add(face: string, place: Place = {}): void {
    this.board.cells[this.#filled] = this.#indexes.get(face) ?? this.#addFace(face, place);
    this.#filled++;
  }

  /** A cell for each letter of a run of a-z. `faceOf` must be the same in every call. */
  addRun(run: string, faceOf: (letter: string) => string): void {
    for (let start = 0; start < run.length; start += RUN_PIECE.length) {
      const { written } = encoder.encodeInto(run.slice(start, start + RUN_PIECE.length), RUN_PIECE);
      for (let at = 0; at < written; at++) {
        const stop = copyKnown(at, written, this.#letterIndexes, this.board.cells, this.#filled);
        this.#filled += stop - at;
        at = stop;
        if (at === written) break;
        this.add(faceOf(run[start + at]));
        this.#letterIndexes[RUN_PIECE[at]] = this.board.cells[this.#filled - 1];
      }
    }
  }

  #addFace(face: string, place: Place): number {
    if (!isFace(face)) {
      const { columns } = this.board;
      const where = `tile ${(this.#filled % columns) + 1} of row ${Math.floor(this.#filled / columns) + 1}`;
      const rule = `a tile is 1 to ${MAX_FACE_LETTERS} letters, # for a blocked cell or ? for a wildcard`;
      throw new InputError("board", `${where} is ${quoted(face)}; ${rule}`, place);
    }
    if (this.#faces.length === MAX_FACES) {
      throw new InputError("limit", `the board has more than ${grouped(MAX_FACES)} different tiles`, place);
    }
    this.#indexes.set(face, this.#faces.length);
    return this.#faces.push(face) - 1;
  }
}

const CREATE_OPTIONS = { casing: CASING };

/** A board from its rows of faces, each taken as it is: "q" is q, and "qu" is Qu. */
export function createBoard(rows: readonly (readonly string[])[], options?: OptionsOf<typeof CREATE_OPTIONS>): Board {
  const { casing } = checkSecondOptions(CREATE_OPTIONS, options);
  if (!Array.isArray(rows)) throw unexpected("board", "an array of rows", rows);
  for (const row of rows)
    if (!Array.isArray(row) && !isString(row)) throw unexpected("board", "each row to be an array", row);
  const builder = new BoardBuilder(rows.length, rows[0]?.length ?? 0);
  for (const [index, row] of rows.entries()) {
    if (row.length !== rows[0].length) {
      throw new InputError(
        "board",
        `row ${index + 1} has ${counted(row.length, "tile")}, but row 1 has ${rows[0].length}`,
      );
    }
    for (const face of row)
      builder.add(face === "." ? BLOCKED : lowerCase(checkString(face, "board", "each face"), casing));
  }
  return builder.board;
}

function isBoard(value: unknown): value is Board {
  return isRecord(value) && Array.isArray(value.faces) && typeof value.cells === "object" && value.cells !== null;
}

function isSoundFace(face: unknown): boolean {
  if (typeof face !== "string") return false;
  return (face.length === 1 && face >= "a" && face <= "z") || (isFace(face) && face === lowerCase(face));
}

/** A board from a program, which the kernels can rely on. JSON makes an object of its cells, which this turns back. */
export function checkBoard(board: Board): Board {
  if (!isBoard(board)) throw unexpected("board", "a board, its text or an array of its rows", board);
  const { rows, columns, faces, cells } = board;
  checkSize(rows, columns);
  if (faces.length > MAX_FACES || !isArrayOf(faces, isSoundFace)) {
    throw new InputError("board", "a board's faces must be tiles in lower case; createBoard makes one from any rows");
  }
  const length = rows * columns;
  const isTyped = cells instanceof Uint16Array;
  let sound = 0;
  if (isTyped) while (sound < length && cells[sound] < faces.length) sound++;
  else while (sound < length && Number.isInteger(cells[sound]) && faces[cells[sound]] !== undefined) sound++;
  if (sound < length || (isTyped ? cells.length > length : cells[length] !== undefined)) {
    throw new InputError("board", `a ${rows}×${columns} board needs ${length} cells, each an index into its faces`);
  }
  return isTyped ? board : { rows, columns, faces, cells: Uint16Array.from({ length }, (_, at) => cells[at]) };
}

/** A board's size, or any other object that has one. */
export function asSize(size: Size): Size {
  if (!isRecord(size)) throw unexpected("board", "a size as {rows, columns}", size);
  checkSize(size.rows, size.columns);
  return size;
}

export function faceAt(board: Board, row: number, column: number): string {
  // The whole check would read every cell for each one that is asked for.
  const face = isBoard(board) ? board.faces[board.cells[cellIndex(asSize(board), [row, column])]] : undefined;
  if (typeof face === "string") return face;
  throw unexpected("board", "a board, such as parseBoard makes", board);
}

/** A cell's place in `cells`. Throws if the board has no such cell. */
export function cellIndex({ rows, columns }: Size, [row, column]: Cell): number {
  const isInside = (value: number, size: number): boolean => Number.isInteger(value) && value >= 0 && value < size;
  if (isInside(row, rows) && isInside(column, columns)) return row * columns + column;
  throw new InputError(
    "option",
    `a ${rows}×${columns} board has no cell ${described(row)},${described(column)}; rows and columns count from 0`,
  );
}

/** The row and column of a place in `cells`. */
export function cellAt({ columns }: Size, place: number): Cell {
  return [Math.floor(place / columns), place % columns];
}

/** The cells next to one, as places in `cells`, in the order N, NE, E, SE, S, SW, W, NW. */
export function neighboursOf({ rows, columns }: Size, cell: number): number[] {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  return [
    [-1, 0],
    [-1, 1],
    [0, 1],
    [1, 1],
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, -1],
  ]
    .filter(([down, right]) => row + down >= 0 && row + down < rows && column + right >= 0 && column + right < columns)
    .map(([down, right]) => cell + down * columns + right);
}
