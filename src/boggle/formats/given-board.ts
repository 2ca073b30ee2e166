// A board as a program gives it.

import { isArrayOf, isString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { lowerCase } from "../../text/letters.js";
import { type Board, checkBoard, createBoard } from "../board.js";
import { type ParseBoardOptions, parseBoard } from "./board-text.js";
import { checkQ, faceOfQ } from "./tile-reader.js";

/** A board, the text that `parseBoard` reads, or an array of rows: each a string as it is typed, or an array of faces. */
export type GivenBoard = Board | string | readonly string[] | readonly (readonly string[])[];

export function asBoard(given: GivenBoard, { q: asked, casing, file, onWarning }: ParseBoardOptions = {}): Board {
  const options = { q: asked, casing, file, onWarning };
  if (typeof given === "string") return parseBoard(given, options);
  if (!Array.isArray(given)) return checkBoard(given as Board);
  if (given.length > 0 && isArrayOf(given, isString)) {
    if (given.length > 1 && given.some((row) => [...row].length === 1) && given.every((row) => row.length < 3)) {
      throw new InputError("board", "expected an array of rows, but got single tiles; give each row as an array");
    }
    if (given.includes("")) throw unexpected("board", "each row to have tiles", "");
    return parseBoard(`${given.join("/")}/`, options);
  }
  const board = createBoard(given, { casing });
  const q = checkQ(asked);
  if (q === undefined) return board;
  const isQ = (face: string): boolean => face === "q" || (face === "qu" && q === "either");
  const rows = (given as string[][]).map((row) => [...row].map((face) => (isQ(lowerCase(face)) ? faceOfQ(q) : face)));
  return createBoard(rows, { casing });
}
