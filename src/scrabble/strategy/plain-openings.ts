// The plain twin of kernels/scrabble/play/openings.ts.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import * as OPENING from "../../../kernels/scrabble/play/play.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { listOf } from "../leaves/model.js";
import { trieFor } from "../moves/position-writer.js";
import { unlistedOf } from "../moves/score.js";
import { pointsOfFaces } from "../rules/bag.js";
import { BLOCK, PREMIUMS } from "../rules/layout.js";
import { formedWords } from "../rules/placement.js";
import { type Position, tileOn } from "../rules/position.js";
import { along, type Start } from "../rules/square.js";

/** The count of each sort of opening. */
export function plainOpenings(lexicon: Lexicon, position: Position): number[] {
  const { board, layout, tileSet } = position;
  const { letters } = trieFor(lexicon, tileSet);
  const premiumOn = ({ row, column }: Start): { letter: number; word: number } => PREMIUMS[layout.rows[row][column]];
  const isHook = (square: Start): boolean =>
    [-1, 1].some((step) => tileOn(board, along({ ...square, isDown: !square.isDown }, step)));
  const fitting = (square: Start): readonly string[] => {
    if (tileOn(board, square) || (layout.rows[square.row]?.[square.column] ?? BLOCK) === BLOCK) return [];
    const crossWords = (face: string): ReturnType<typeof formedWords> =>
      formedWords(position, [{ ...square, face, isBlank: false }], square.isDown).filter(
        ({ start }) => start.isDown !== square.isDown,
      );
    return isHook(square)
      ? letters.filter((face) => unlistedOf(lexicon, position, crossWords(face)).length === 0)
      : letters;
  };
  const reachFrom = (
    square: Start,
    step: number,
  ): { letter: number; word: number; isNear: boolean; isFree: boolean }[] => {
    const reach = [];
    for (let far = 1, hooks = 0; far <= FULL_RACK; far++) {
      const at = along(square, far * step);
      hooks += Number(isHook(at));
      if (fitting(at).length === 0 || tileOn(board, along(at, step)) || hooks > 1) break;
      reach.push({ ...premiumOn(at), isNear: far <= OPENING.NEAR_SQUARES, isFree: hooks === 0 });
    }
    return reach;
  };

  const counts = listOf(OPENING.OPENING_COUNT, () => 0);
  const squares = board.flatMap((tiles, row) =>
    tiles.flatMap((_, column) => [false, true].map((isDown) => ({ row, column, isDown }))),
  );
  for (const square of squares.filter((each) => [-1, 1].every((step) => !tileOn(board, along(each, step))))) {
    const tile = tileOn(board, square);
    const faces = tile ? letters.filter((face) => face === tile.face) : isHook(square) ? fitting(square) : [];
    if (!tile && faces.length === 0) continue;
    const most = Math.max(0, ...faces.map((face) => pointsOfFaces([face], tileSet)));
    const dearness = Number(most >= OPENING.MIDDLING_POINTS) + Number(most >= OPENING.DEAR_POINTS);
    const kind = tile ? OPENING.THROUGH_CHEAP + Math.min(dearness, 1) : OPENING.HOOK_CHEAP + dearness;
    const reach = [...reachFrom(square, -1), ...reachFrom(square, 1)];
    const [near, free] = [reach.filter(({ isNear }) => isNear), reach.filter(({ isFree }) => isFree).length];
    const own = !tile && free > 0 ? premiumOn(square) : { letter: 1, word: 1 };
    const traits: [number, boolean][] = [
      [free + Number(!tile) >= FULL_RACK ? OPENING.BINGO_LANE : OPENING.SHORT_LANE, free >= OPENING.NEAR_SQUARES],
      [OPENING.NEAR_TRIPLE, near.some(({ word }) => word > 2)],
      [OPENING.FAR_TRIPLE, reach.some(({ word, isNear }) => word > 2 && !isNear)],
      [OPENING.NEAR_DOUBLE, near.some(({ word }) => word === 2)],
      [OPENING.TWO_WORD_PREMIUMS, reach.filter(({ word }) => word > 1).length > 1],
      [OPENING.WORD_AND_LETTER, near.some(({ word }) => word > 1) && near.some(({ letter }) => letter > 1)],
      [OPENING.ON_LETTER_PREMIUM + Number(own.letter > 2), own.letter > 1],
      [OPENING.ON_WORD_PREMIUM + Number(own.word > 2), own.word > 1],
    ];
    for (const [trait, isSo] of traits) counts[kind * OPENING.TRAITS + trait] += Number(isSo);
  }
  return counts;
}
