import { InputError, type Place } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { counted, grouped, quoted } from "../base/phrases.js";
import { isLetters, lowerCase } from "../text/spelling.js";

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
    throw new InputError("board", `a board needs at least one row and one column, not ${rows}×${columns}`, place);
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

/** A board from its rows of faces, each taken as it is: "q" is q, and "qu" is Qu. */
export function createBoard(rows: readonly (readonly string[])[]): Board {
  const builder = new BoardBuilder(rows.length, rows[0]?.length ?? 0);
  for (const [index, row] of rows.entries()) {
    if (row.length !== rows[0].length) {
      throw new InputError(
        "board",
        `row ${index + 1} has ${counted(row.length, "tile")}, but row 1 has ${rows[0].length}`,
      );
    }
    for (const face of row) builder.add(face === "." ? BLOCKED : lowerCase(face));
  }
  return builder.board;
}

export function faceAt(board: Board, row: number, column: number): string {
  return board.faces[board.cells[cellIndex(board, [row, column])]];
}

/** A cell's place in `cells`. Throws if the board has no such cell. */
export function cellIndex({ rows, columns }: Board, [row, column]: Cell): number {
  const isInside = (value: number, size: number): boolean => Number.isInteger(value) && value >= 0 && value < size;
  if (isInside(row, rows) && isInside(column, columns)) return row * columns + column;
  throw new InputError(
    "option",
    `a ${rows}×${columns} board has no cell ${row},${column}; rows and columns count from 0`,
  );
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
