// The position that an input stands for, with a default for each part that is absent or cannot be read.

import { listForTiles, tileSet } from "tilewise";
import type { Board, Position } from "tilewise/scrabble";
import type { Cursor } from "../../../base/board.js";
import { centred } from "../../../base/board.js";
import { rulesWith } from "../../../base/layouts.js";
import { isOwnTiles } from "../../../base/spelled.js";
import type { PositionValues } from "../input.js";
import { facesIn, parseRows } from "../position-fields.js";

const EXAMPLE = parseRows("15/15/15/15/7Q7/7U7/7I7/4WORLD6/7T7/7SHARP3/15/15/15/15/15", 15, tileSet()) as Board;
const EXAMPLE_RACK = "AEGLOV?";

export interface ShownPosition {
  readonly position: Position;
  /** As it is typed. */
  readonly rack: string;
  readonly cursor: Cursor;
  readonly isExample: boolean;
}

export function shownPosition(now: PositionValues, tiles: string): ShownPosition {
  const rules = rulesWith(now, tiles);
  const side = rules.layout.rows.length;
  const typed = now.board === undefined ? undefined : parseRows(now.board, side, rules.tileSet);
  const { rack = typed ? "" : EXAMPLE_RACK, cursor = { row: side >> 1, column: side >> 1, isDown: false } } = now;
  const scores = now.scores?.filter((score) => score !== undefined) ?? [];
  const hasExample = !isOwnTiles(tiles) && listForTiles(tiles) === "english" && side >= EXAMPLE.length;
  return {
    position: {
      ...rules,
      board: typed ?? centred(hasExample ? EXAMPLE : [], side),
      racks: [facesIn(rack, rules.tileSet), facesIn(now.other ?? "", rules.tileSet)],
      scores: scores.length === 2 ? scores : [],
      scoreless: 0,
      turnsLeft: now.left,
      items: {},
    },
    rack,
    cursor: { ...cursor, row: Math.min(side - 1, cursor.row), column: Math.min(side - 1, cursor.column) },
    isExample: !typed,
  };
}
