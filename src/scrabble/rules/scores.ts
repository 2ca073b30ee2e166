// The scores of a position, which it may lack.

import { InputError } from "../../base/input-error.js";
import { counted } from "../../base/phrases.js";
import { isEmptyBoard, type Position, playerCount } from "./position.js";

type Scored = Pick<Position, "board" | "racks">;

/** "120/95", or with a dash, a comma, a space or "to" between them. */
export function findScores(text: string): number[] | undefined {
  const plain = text
    .trim()
    .replaceAll("−", "-")
    .replace(/(?<=\d)\s*(?:[-–:/,;\s]|to)\s*(?=-?\d)/g, (mark) => (/^\s+-$/.test(mark) ? "/-" : "/"));
  return /^-?\d{1,9}(?:\/-?\d{1,9})+$/.test(plain) ? plain.split("/").map((score) => Number(score) + 0) : undefined;
}

/** The scores that are given, one for each rack. With none they are not known, unless no tile has been played. */
export function scoresFor({ board, racks }: Scored, given: readonly number[] | undefined): readonly number[] {
  if (given === undefined) return isEmptyBoard(board) ? racks.map(() => 0) : [];
  if (given.length === playerCount(racks)) return [...given];
  throw new InputError("position", `there are ${racks.length} racks, but ${counted(given.length, "score")}`);
}

/** How far the player to move is ahead of the next, if that is known. */
export function leadIn({ scores, board }: Position): number | undefined {
  return scores.length > 1 ? scores[0] - scores[1] : isEmptyBoard(board) ? 0 : undefined;
}
