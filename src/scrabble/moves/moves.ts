import { checkTop } from "../../base/input-error.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Move } from "../rules/move.js";
import type { Position } from "../rules/position.js";
import { MoveList } from "./move-list.js";
import { searchMoves } from "./search.js";

export interface MovesOptions {
  /** How many moves to give. By default, all. */
  readonly top?: number | undefined;
}

/** The moves that `legalMoves` gives, packed into 16 bytes each: for a program that scores many positions. */
export function moveList(lexicon: Lexicon, position: Position, { top }: MovesOptions = {}): MoveList {
  return new MoveList(position, searchMoves(lexicon, position, checkTop(top ?? Number.POSITIVE_INFINITY)));
}

/**
 * Every way to lay tiles from the first rack, best first. Of equal points, the move with fewer blanks is ahead, then
 * the one with fewer tiles, then across before down, and then by square and alphabet.
 */
export function legalMoves(lexicon: Lexicon, position: Position, options: MovesOptions = {}): Move[] {
  return moveList(lexicon, position, options).toArray();
}

/** The first of `legalMoves`, found sooner; undefined if no tile can be laid. */
export function bestMove(lexicon: Lexicon, position: Position): Move | undefined {
  return moveList(lexicon, position, { top: 1 }).at(0);
}
