// The scale on which readings of some print are weighed.

import type { Square } from "../../scrabble/rules/square.js";

/** What it costs to take print for a text that it is so unlike. Only differences of cost matter. */
export const costOf = (unlikeness: number): number => Math.log(unlikeness + 0.015);

/** A reading is sure if every other costs this much more. */
export const SURE = 0.3;

/** Print that is more unlike the nearest letter than this may be none, or be partly hidden. */
export const UNCLEAR = 0.09;

/** Whether a square is beside one that is hidden. What hides that may reach further, so its print must be three times as clear. */
export function isNearCover({ row, column }: Square, hidden: readonly Square[]): boolean {
  return hidden.some((other) => Math.max(Math.abs(other.row - row), Math.abs(other.column - column)) === 1);
}

export const isUnclear = (unlikeness: number, nearCover: boolean): boolean =>
  unlikeness > (nearCover ? UNCLEAR / 3 : UNCLEAR);
