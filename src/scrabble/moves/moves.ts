import { checkTop } from "../../base/input-error.js";
import { checkOptions, NUMBER, type OptionsOf } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { asPosition } from "../formats/given-position.js";
import type { ParsePositionOptions } from "../formats/grid.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import type { Move } from "../rules/move.js";
import type { Position } from "../rules/position.js";
import { withTilesOf } from "../rules/rules.js";
import { searchHighest } from "./highest.js";
import { MoveList } from "./move-list.js";
import { searchMoves } from "./search.js";

export const MOVES_OPTIONS = {
  ...PARSE_POSITION_OPTIONS,
  /** How many moves to give. By default, all. */
  top: NUMBER,
};

export type MovesOptions = OptionsOf<typeof MOVES_OPTIONS>;

/** The moves that `legalMoves` gives, packed into 16 bytes each: for a program that scores many positions. */
export function moveList(lexicon: Lexicon, given: Position | string, options?: MovesOptions): MoveList {
  const { top, ...reading } = checkOptions(MOVES_OPTIONS, options);
  const position = asPosition(given, withTilesOf(lexicon, reading));
  return new MoveList(position, searchMoves(lexicon, position, checkTop(top ?? Number.POSITIVE_INFINITY)));
}

/**
 * Every way to lay tiles from the first rack, best first. Of equal points, the move with fewer blanks is ahead, then
 * the one with fewer tiles, then across before down, and then by square and alphabet.
 */
export function legalMoves(lexicon: Lexicon, position: Position | string, options?: MovesOptions): Move[] {
  return moveList(lexicon, position, options).toArray();
}

/** The first of `legalMoves`, found sooner; undefined if no tile can be laid. */
export function bestMove(lexicon: Lexicon, given: Position | string, options?: ParsePositionOptions): Move | undefined {
  const position = asPosition(given, withTilesOf(lexicon, checkOptions(PARSE_POSITION_OPTIONS, options)));
  return new MoveList(position, searchHighest(lexicon, position)).at(0);
}
