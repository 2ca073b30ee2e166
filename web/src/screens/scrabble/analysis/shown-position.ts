// The position that an input stands for, with a default for each part that is absent or cannot be read.

import { listForTiles } from "tilewise";
import { type Equipment, equipmentOf } from "../../../base/equipment.js";
import { badLink } from "../../../base/phrases.js";
import { type Cursor, centred, formatSquares, parseSquares, type Squares, squaresOf } from "../../../base/squares.js";
import type { Table } from "../../../engine/scrabble/analysis.js";
import { hasBadTiles, rulesOf, tilesOf } from "../../../state/lists/choice.js";
import type { Input } from "../../../state/store/records.js";

export const MAX_RACK = 40;

const EXAMPLE = squaresOf("15/15/15/15/7Q7/7U7/7I7/4WORLD6/7T7/7SHARP3/15/15/15/15/15");
const EXAMPLE_RACK = "AEGLOV?";

export interface ShownPosition {
  readonly table: Table;
  readonly squares: Squares;
  readonly cursor: Cursor;
  readonly equipment: Equipment;
  readonly notices: readonly string[];
}

export const formatCursor = ({ row, column, isDown }: Cursor): string =>
  `${row} ${column} ${isDown ? "down" : "across"}`;

function parseCursor(text: string, side: number): Cursor {
  const [, row = side >> 1, column = side >> 1, way] = /^(\d+) (\d+) (\w+)$/.exec(text) ?? [];
  return { row: Math.min(side - 1, Number(row)), column: Math.min(side - 1, Number(column)), isDown: way === "down" };
}

export function shownPosition(input: Input, tiles: string = tilesOf(input)): ShownPosition {
  const { board, scores = "/", by = "points", left } = input;
  const { rules, layout } = rulesOf(input);
  const isBadLeft = left !== undefined && left !== "1" && left !== "2";
  const equipment = equipmentOf(layout, tiles);
  const linked = board === undefined ? undefined : parseSquares(board, equipment.side);
  const squares =
    linked ??
    centred(listForTiles(tiles) === "english" && equipment.side >= EXAMPLE.length ? EXAMPLE : [], equipment.side);
  const { rack = linked ? "" : EXAMPLE_RACK } = input;
  const isBadRack = rack.length > MAX_RACK || rack.includes("\ufffd");
  const isBadScore = !/^(?:-?\d{1,4})?\/(?:-?\d{1,4})?$/.test(scores);
  const notices = [
    board !== undefined && !linked && badLink("board", "an example is shown"),
    rules !== (input.rules ?? rules) && badLink("choice of rules", "the usual ones are used"),
    layout !== (input.layout ?? layout) && badLink("layout", "the standard one is used"),
    isBadLeft && badLink("count of turns", "it is worked out"),
    hasBadTiles(input) && badLink("tile set", "the usual one is used"),
    isBadRack && badLink("rack", "it is empty"),
    isBadScore && badLink("score", "it is left empty"),
    by !== "points" && by !== "equity" && badLink("ranking", "moves go by points"),
  ];
  return {
    table: {
      board: formatSquares(squares),
      rack: isBadRack ? "" : rack,
      scores: isBadScore ? "/" : scores,
      rules,
      layout,
      tiles,
      left: isBadLeft ? undefined : left,
    },
    squares,
    cursor: parseCursor(input.cursor ?? "", equipment.side),
    equipment,
    notices: notices.filter((notice) => notice !== false),
  };
}
