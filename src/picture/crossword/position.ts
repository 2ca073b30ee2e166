// From a board's tiles to a position, with its doubts.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { InputError } from "../../base/input-error.js";
import { layoutToken } from "../../scrabble/rules/layout.js";
import { type BoardTile, formatFaces, formatRackTile, formatTile } from "../../scrabble/rules/notation.js";
import { checkForm, startingPosition } from "../../scrabble/rules/position.js";
import { rulesFor } from "../../scrabble/rules/rules.js";
import type { Square } from "../../scrabble/rules/square.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { tilesToken } from "../../tiles/token.js";
import type { Area } from "../pixels.js";
import { type Doubt, type PositionReading, refusal } from "../reading.js";
import { markOf, type PositionChoice, type ReadTiles } from "./board-tiles.js";
import { hasOtherValue } from "./choices.js";
import { type Settled, settle } from "./settle.js";
import { isCentre, type Look, type SeenSquare } from "./squares.js";

const TITLES: Readonly<Record<Look, string>> = {
  wordfeud: "Wordfeud",
  crossplay: "Crossplay",
  wwf: "Words With Friends",
  tilewise: "Tilewise",
};
/** With more squares than this in doubt, a reading is of no use. */
const MOST_DOUBTS = 24;

/** The tiles that are not joined to the centre. A hidden square may hold a tile, so it joins its neighbours. */
function strays<Tile extends Square>(tiles: readonly Tile[], hidden: readonly Square[], size: number): Tile[] {
  const links = [...tiles, ...hidden];
  const joined = new Set(links.filter((link) => isCentre(link, size)));
  for (const { row, column } of joined) {
    for (const link of links) if (Math.abs(link.row - row) + Math.abs(link.column - column) === 1) joined.add(link);
  }
  return tiles.filter((tile) => !joined.has(tile));
}

function doubtOf({ tile, row, column, choices, reason }: Settled, set: TileSet, area: Area): Doubt | [] {
  const written = (choice: BoardTile): string =>
    tile.isOnRack ? formatRackTile(choice.face, set) : formatTile(choice, set);
  const [best, next] = choices;
  if (!next && !reason) return [];
  const other = next?.face === best.face ? (next.isBlank ? "a blank" : "no blank") : next && written(next);
  const part = tile.isOnRack ? "rack" : "square";
  return {
    part,
    row,
    column,
    read: written(best),
    others: choices.slice(1, 4).map(written),
    reason: reason ?? `it may be ${other}`,
    area,
  };
}

/** A rack is full while the bag has tiles, so one that is not has a tile elsewhere: on the move, or already on the board. */
function shortRack({ rack, laid, set, room }: ReadTiles): Doubt | [] {
  const unseen = set.tiles.reduce((sum, { count = 0 }) => sum + count, set.blanks) - laid.length - rack.length;
  const [first, last] = [rack[0]?.area, rack[rack.length - 1]?.area];
  const area = first ? { ...first, width: last.x + last.width - first.x } : room;
  if (!area || rack.length === FULL_RACK || unseen <= FULL_RACK) return [];
  const reason = first ? "the rack is not full, though the bag has tiles" : "no rack can be seen";
  return { part: "rack", row: 0, column: rack.length, read: "", others: [], reason, area };
}

function checkValues(all: readonly Settled[], set: TileSet, look: Look): void {
  const others = all.filter(({ tile, choices }) => hasOtherValue(tile, choices[0], set));
  if (others.length <= Math.max(2, all.length / 12)) return;
  throw new InputError("picture", `the board is like that of ${TITLES[look]}, but its tiles have other values`, {
    advice: [{ action: "give its tiles", option: "tiles" }],
  });
}

export function positionFrom(read: ReadTiles, options: PositionChoice): PositionReading {
  const { look, layout, guessed, area, laid, unclear, rack, tiles, set } = read;
  const size = layout.rows.length;
  const all = settle(tiles, unclear, set, markOf(look), options.lexicon);
  if (!options.tiles) checkValues(all, set, look);
  const [onBoard, onRack] = [all.slice(0, laid.length), all.slice(laid.length)];
  for (const stray of strays(onBoard, unclear, size)) stray.reason ??= "it is not joined to the other tiles";
  if (onRack.every(({ tile }) => !tile.printed.letter))
    for (const blank of onRack) blank.reason ??= "it may be no tile";

  const doubtOn =
    (part: Doubt["part"], reason: string) =>
    ({ row, column, cell }: SeenSquare): Doubt => ({
      part,
      row,
      column,
      read: ".",
      others: [],
      reason,
      area: cell.area,
    });
  const doubts = [
    onBoard.flatMap((each, at) => doubtOf(each, set, laid[at].cell.area)),
    unclear.map(doubtOn("square", "something may cover it")),
    guessed.map(doubtOn("premium", "its premium cannot be seen")),
    onRack.flatMap((each, at) => doubtOf(each, set, rack[at].area)),
    look === "tilewise" ? [] : shortRack(read),
  ].flat();
  if (doubts.length > MOST_DOUBTS)
    throw refusal(
      `${doubts.length} squares cannot be read; the picture may be too small or blurred, or have something over the board`,
    );

  const board = layout.rows.map(() => new Array<BoardTile | undefined>(size).fill(undefined));
  for (const { row, column, choices } of onBoard)
    board[row][column] = { face: choices[0].face, isBlank: choices[0].isBlank };
  const faces = onRack.map(({ choices }) => choices[0].face);
  const rules = rulesFor(options, {
    rules: look === "tilewise" ? undefined : look,
    layout: layoutToken(layout),
    tiles: tilesToken(set),
  });
  return {
    kind: "position",
    rules: rules.variant.name,
    rows: board.map((row) => row.map((tile) => (tile ? formatTile(tile, set) : ".")).join("")),
    rack: formatFaces(faces, set),
    layout: rules.layout.rows,
    doubts,
    area,
    rackAreas: rack.map((tile) => tile.area),
    position: checkForm({
      ...startingPosition(rules),
      board,
      racks: [faces, []],
      scores: laid.length === 0 ? [0, 0] : [],
    }),
  };
}
