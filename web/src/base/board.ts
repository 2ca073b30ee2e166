// What the app does with the library's Scrabble board. It may be half typed, so it is not checked against any rules here.

import type { Board, BoardTile, DescribedPlay, LaidTile, LaidWord, Square } from "tilewise/scrabble";
import { boardWords } from "tilewise/scrabble";

export interface Cursor extends Square {
  readonly isDown: boolean;
}

export const FULL_RACK = 7;

export const tileAt = (board: Board, { row, column }: Square): BoardTile | undefined => board[row]?.[column];
export const isSameSquare = (one: Square, other: Square): boolean =>
  one.row === other.row && one.column === other.column;
export const columnName = (column: number): string => String.fromCharCode(65 + column);
export const nameOf = ({ row, column }: Square): string => `${columnName(column)}${row + 1}`;

export const withTile = (board: Board, { row, column }: Square, tile: BoardTile | undefined): Board =>
  board.with(row, board[row].with(column, tile && { face: tile.face, isBlank: tile.isBlank }));

export const withTiles = (board: Board, tiles: readonly LaidTile[]): Board =>
  tiles.reduce((next, tile) => withTile(next, tile, tile), board);

export const withPremium = (rows: readonly string[], { row, column }: Square, premium: string): string[] =>
  rows.with(row, [...rows[row]].with(column, premium).join(""));

/** The same tiles around the centre of a board of another size, as far as they fit. */
export function centred(board: Board, side: number): Board {
  const shift = (board.length - side) / 2;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => board[row + shift]?.[column + shift]),
  );
}

/** Some steps along, but never off the board. */
export function moved(cursor: Cursor, steps: number, side: number, isDown: boolean = cursor.isDown): Cursor {
  const stepped = (at: number): number => Math.max(0, Math.min(side - 1, at + steps));
  return isDown ? { ...cursor, row: stepped(cursor.row) } : { ...cursor, column: stepped(cursor.column) };
}

export const lettersOf = ({ tiles }: LaidWord): string => tiles.map(({ face }) => face).join("");

/** The words that some squares are in. The one with the most of them is first: for a move, its main word. */
export function laidWordsThrough(board: Board, squares: readonly Square[]): LaidWord[] {
  const covered = ({ tiles }: LaidWord): number =>
    tiles.filter((tile) => squares.some((square) => isSameSquare(square, tile))).length;
  return boardWords(board)
    .filter((word) => covered(word) > 0)
    .sort((a, b) => covered(b) - covered(a));
}

export const wordsThrough = (board: Board, squares: readonly Square[]): string[] =>
  laidWordsThrough(board, squares).map(lettersOf);

/** The words that a move makes. */
export const wordsMade = (before: Board, tiles: readonly LaidTile[]): string[] =>
  wordsThrough(withTiles(before, tiles), tiles);

export const tilesLaidBy = ({ play }: DescribedPlay): readonly LaidTile[] => (play.kind === "move" ? play.tiles : []);

export const nameOfPlay = ({ kind, at, word }: DescribedPlay): string =>
  kind === "move" ? `${at} ${word}` : `${kind} ${kind === "exchange" ? word : ""}`.trim();
