// Moves as the kernels write them: kernels/scrabble/move.boundary.ts gives their layout.

import {
  blanksIn,
  headOf,
  letterIn,
  lineIn,
  MOVE_BYTES,
  MOVE_HEAD,
  MOVE_LETTERS,
  MOVE_POINTS,
  placeIn,
  tilesIn,
  withBlanks,
} from "../../../kernels/scrabble/move.boundary.js";
import type { LaidTile } from "../rules/placement.js";
import type { Placement, Play } from "../rules/play.js";
import { type Board, tileOn } from "../rules/position.js";
import { along } from "../rules/square.js";

export interface Records {
  readonly words: Uint32Array;
  /** The face of each letter. */
  readonly letters: readonly string[];
}

// A move's fields as indexes of u32.
export const WORDS_A_MOVE = MOVE_BYTES / 4;
const HEAD = MOVE_HEAD / 4;
const POINTS = MOVE_POINTS / 4;
const LETTERS = MOVE_LETTERS / 4;

export const countOf = ({ words }: Records): number => words.length / WORDS_A_MOVE;

export const headAt = ({ words }: Records, index: number): number => words[WORDS_A_MOVE * index + HEAD];

export const pointsAt = ({ words }: Records, index: number): number => words[WORDS_A_MOVE * index + POINTS];

/** The nth letter that a move lays, from the last. */
export function letterAt({ words }: Records, index: number, fromLast: number): number {
  return letterIn(words[WORDS_A_MOVE * index + LETTERS + (fromLast >> 2)] >>> (8 * (fromLast & 3)));
}

export function placementAt(records: Records, index: number, board: Board): Placement {
  const head = headAt(records, index);
  const [line, place] = [lineIn(head), placeIn(head)];
  const isDown = line >= board.length;
  let square = isDown ? { row: place, column: line - board.length, isDown } : { row: line, column: place, isDown };
  const tiles: LaidTile[] = [];
  for (let fromLast = tilesIn(head) - 1; fromLast >= 0; fromLast--, square = along(square, 1)) {
    while (tileOn(board, square)) square = along(square, 1);
    const face = records.letters[letterAt(records, index, fromLast)];
    tiles.push({ row: square.row, column: square.column, face, isBlank: ((blanksIn(head) >> fromLast) & 1) === 1 });
  }
  return { kind: "move", tiles, isDown };
}

/** A play for a kernel to make. A move starts at its first new tile, which is all that making it needs. Any other play is empty. */
export function recordOf(play: Play, points: number, board: Board, letters: readonly string[]): Uint8Array {
  if (play.kind !== "move") return new Uint8Array(MOVE_BYTES);
  const { tiles, isDown } = play;
  const [{ row, column }] = tiles;
  const head = isDown ? headOf(board.length + column, row, tiles.length) : headOf(row, column, tiles.length);
  const blanks = tiles.reduce((set, { isBlank }) => 2 * set + Number(isBlank), 0);
  const words = new Uint32Array(WORDS_A_MOVE);
  words[HEAD] = withBlanks(head, blanks, tiles.filter(({ isBlank }) => isBlank).length);
  words[POINTS] = points;
  const bytes = new Uint8Array(words.buffer);
  bytes.set(tiles.map(({ face }) => letters.indexOf(face)).reverse(), MOVE_LETTERS);
  return bytes;
}
