// What is read from a picture.

import { InputError } from "../base/input-error.js";
import type { Board } from "../boggle/board.js";
import type { Position } from "../scrabble/rules/position.js";
import type { Area } from "./pixels.js";

/** Something that may have been misread. */
export interface Doubt {
  readonly part: "square" | "premium" | "rack";
  /** Counted from 0. The rack is row 0, and a tile's place in it is its column. */
  readonly row: number;
  readonly column: number;
  /** As it is written in `rows`, `layout` or `rack`. It is empty for a tile that the rack seems to lack. */
  readonly read: string;
  /** What else it may be, the likeliest first. */
  readonly others: readonly string[];
  readonly reason: string;
  readonly area: Area;
}

interface Reading {
  readonly rows: readonly string[];
  readonly rack: string;
  readonly doubts: readonly Doubt[];
  /** Where the squares are in the picture. */
  readonly area: Area;
}

/** In `rows`, a dot is an empty square, a capital a tile and lower case a blank. In `rack`, "?" is a blank. */
export interface PositionReading extends Reading {
  readonly kind: "position";
  /** One of RULES_NAMES. */
  readonly rules: string;
  /** The premiums, as a layout's rows. On a random board, a square under a tile is given as plain. */
  readonly layout: readonly string[];
  /** Its scores are not known. While there are doubts, it may be one that no game could reach. */
  readonly position: Position;
  /** One for each tile of the rack. */
  readonly rackAreas: readonly Area[];
}

/** `rows` are in lower case, with a face of several letters in brackets. */
export interface GridReading extends Reading {
  readonly kind: "grid";
  readonly rules: "boggle";
  readonly layout: null;
  readonly board: Board;
}

export type PictureReading = PositionReading | GridReading;

export const refusal = (reason: string): InputError => new InputError("picture", reason);
