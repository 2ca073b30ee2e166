// A Scrabble board as the page edits it: rows of tiles as a CGP writes them, and "" for an empty square.
// It may be half typed, so it is not checked against any rules here.

import type { LaidTile } from "tilewise/scrabble";
import type { Locale } from "./locale.js";

export type Squares = readonly (readonly string[])[];

export interface Place {
  readonly row: number;
  readonly column: number;
}

export interface Cursor extends Place {
  readonly isDown: boolean;
}

const PIECE = /\d{1,2}|\[[\p{L}·]{1,8}\]|\p{L}/gu;

/** The rows of a CGP, or undefined if they are not a square of this side. */
export function parseSquares(text: string, side: number): Squares | undefined {
  if (text.length > 5000 || text.replace(PIECE, "") !== "/".repeat(side - 1)) return undefined;
  const rows = text
    .split("/")
    .map((row) =>
      (row.match(PIECE) ?? []).flatMap((piece) => (/\d/.test(piece) ? Array(Number(piece)).fill("") : piece)),
    );
  return rows.every((row) => row.length === side) ? rows : undefined;
}

export function formatSquares(squares: Squares): string {
  const compact = (row: readonly string[]): string =>
    row
      .map((tile) => tile || " ")
      .join("")
      .replace(/ +/g, (run) => String(run.length));
  return squares.map(compact).join("/");
}

/** The same tiles around the centre of a board of another size, as far as they fit. */
export function centred(squares: Squares, side: number): Squares {
  const shift = (squares.length - side) / 2;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => squares[row + shift]?.[column + shift] ?? ""),
  );
}

export const faceOf = (tile: string, locale: Locale): string => tile.replace(/[[\]]/g, "").toLocaleLowerCase(locale);
export const isBlank = (tile: string): boolean => tile !== tile.toUpperCase();

export function tileText(face: string, asBlank: boolean, locale: Locale): string {
  const letters = asBlank ? face : face.toLocaleUpperCase(locale);
  return face.length > 1 ? `[${letters}]` : letters;
}

export function withTile(squares: Squares, { row, column }: Place, tile: string): Squares {
  return squares.with(row, squares[row].with(column, tile));
}

export const withTiles = (squares: Squares, tiles: readonly LaidTile[], locale: Locale): Squares =>
  tiles.reduce((board, tile) => withTile(board, tile, tileText(tile.face, tile.isBlank, locale)), squares);

export const tileAt = (squares: Squares, { row, column }: Place): string => squares[row]?.[column] ?? "";
export const isSamePlace = (one: Place, other: Place): boolean => one.row === other.row && one.column === other.column;
export const columnName = (column: number): string => String.fromCharCode(65 + column);
export const nameOf = ({ row, column }: Place): string => `${columnName(column)}${row + 1}`;

/** The board of a CGP that the library has written. */
export function squaresOf(cgp: string): Squares {
  const [rows] = cgp.split(" ");
  return parseSquares(rows, rows.split("/").length) as Squares;
}

interface Word extends Cursor {
  readonly tiles: readonly string[];
}

/** Each run of two tiles or more: those across, and then those down. */
export function wordsOn(squares: Squares): Word[] {
  const runsIn = (line: readonly string[], start: (at: number) => Cursor): Word[] =>
    line.flatMap((tile, at) => {
      if (!tile || line[at - 1] || !line[at + 1]) return [];
      return { ...start(at), tiles: line.slice(at, [...line, ""].indexOf("", at)) };
    });
  const columns = squares.map((_, column) => squares.map((row) => row[column]));
  return [
    ...squares.flatMap((line, row) => runsIn(line, (column) => ({ row, column, isDown: false }))),
    ...columns.flatMap((line, column) => runsIn(line, (row) => ({ row, column, isDown: true }))),
  ];
}

/** The words that some squares are in, in lower case. The one with the most of them is first: for a move, its main word. */
export function wordsThrough(squares: Squares, places: readonly Place[], locale: Locale): string[] {
  const covered = (word: Word): number =>
    word.tiles.filter((_, steps) => places.some((place) => isSamePlace(place, moved(word, steps, squares.length))))
      .length;
  return wordsOn(squares)
    .filter((word) => covered(word) > 0)
    .sort((a, b) => covered(b) - covered(a))
    .map(({ tiles }) => faceOf(tiles.join(""), locale));
}

/** The words that a move makes. */
export const wordsMade = (before: Squares, tiles: readonly LaidTile[], locale: Locale): string[] =>
  wordsThrough(withTiles(before, tiles, locale), tiles, locale);

/** Some steps along, but never off the board. */
export function moved(cursor: Cursor, steps: number, side: number, isDown: boolean = cursor.isDown): Cursor {
  const stepped = (at: number): number => Math.max(0, Math.min(side - 1, at + steps));
  return isDown ? { ...cursor, row: stepped(cursor.row) } : { ...cursor, column: stepped(cursor.column) };
}

/**
 * The face that a key types. After the keys `before`, it may instead go on with a tile of several letters:
 * C and then H is the Spanish CH.
 */
export function faceTyped(
  key: string,
  before: string,
  faces: readonly string[],
): { face: string; keys: string } | undefined {
  const longer = before && faces.find((face) => face.startsWith(before + key.replace(".", "·")));
  if (longer) return { face: longer, keys: longer.slice(0, before.length + 1) };
  const plain = key.normalize("NFD")[0];
  const face = [key, plain].find((each) => faces.includes(each)) ?? faces.find((each) => each[0] === plain);
  return face === undefined ? undefined : { face, keys: face[0] };
}
