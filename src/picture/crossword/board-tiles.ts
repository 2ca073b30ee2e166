// Reads what is printed on a board's tiles and on its rack, and tells the tile set from that.

import type { Lexicon } from "../../lexicon/lexicon.js";
import { type RulesChoice, rulesOwning } from "../../scrabble/rules/rules.js";
import type { Square } from "../../scrabble/rules/square.js";
import { languageOf } from "../../tiles/languages.js";
import { TILE_SET_NAMES, type TileSet, tileSet, tilesIn } from "../../tiles/tile-set.js";
import type { Area, Pixels } from "../pixels.js";
import { UNCLEAR } from "../print/cost.js";
import { type Printed, readPrint } from "../print/tiles.js";
import { refusal } from "../reading.js";
import { type BlankMark, likeliestSet, nearestLetter, type SeenTile } from "./choices.js";
import { findRack, type RackTile, rackPlaces } from "./rack.js";
import type { Look, SeenBoard, SeenSquare } from "./squares.js";
import { findTypedRack } from "./typed-rack.js";

export type PositionChoice = RulesChoice & { readonly lexicon?: Lexicon | undefined };

/** With more squares than this hidden, a reading is of no use. */
const MOST_HIDDEN = 12;

/** The sets that a board may be played with. Each has a cost, which only breaks a tie: the word list's language is likeliest. */
function setsFor({ look, layout }: SeenBoard, options: PositionChoice): Map<TileSet, number> {
  const given = tilesIn(options);
  if (given) return new Map([[given, 0]]);
  const game = look === "tilewise" ? rulesOwning(layout.name) : look;
  const isOwn = (name: string): boolean => rulesOwning(name) === game;
  const names = TILE_SET_NAMES.filter((name) => (look === "tilewise" ? !name.startsWith("letras") : isOwn(name)));
  const language = languageOf(tileSet(options.listTiles ?? options.lexicon?.tiles));
  const costOf = (set: TileSet): number => (isOwn(set.name) ? 0 : 0.4) + (languageOf(set) === language ? 0 : 0.3);
  return new Map(names.map((name) => [tileSet(name), costOf(tileSet(name))]));
}

function rackOf(
  pixels: Pixels,
  places: readonly Area[],
  pitch: number,
  look: Look,
  laid: readonly SeenSquare[],
  sets: readonly TileSet[],
): RackTile[] {
  const isLetter = (printed: Printed): boolean => sets.some((set) => nearestLetter(printed, set) < UNCLEAR);
  const isOwn = look === "tilewise";
  const search = {
    pitch,
    least: isOwn ? 0.7 : 1.15,
    isShaded: look === "wwf",
    corner: isOwn ? "foot" : "top",
    isLetter,
    laid: laid.map(({ cell }) => cell),
  } as const;
  for (const place of places) {
    const typed = isOwn ? findTypedRack(pixels, place, pitch, isLetter) : [];
    const tiles = typed.length > 0 ? typed : findRack(pixels, place, search);
    if (tiles.length > 0) return tiles;
  }
  return [];
}

/** All that the picture itself says of a board. */
export interface ReadTiles extends SeenBoard {
  readonly area: Area;
  readonly laid: readonly SeenSquare[];
  readonly unclear: readonly SeenSquare[];
  readonly rack: readonly RackTile[];
  /** Where a rack could be, unless the picture is cropped to the board. */
  readonly room: Area | undefined;
  /** Those of the board, and then those of the rack. */
  readonly tiles: readonly (Square & { readonly tile: SeenTile })[];
  readonly set: TileSet;
}

export const markOf = (look: Look): BlankMark => (look === "crossplay" ? "zero" : "bare");

export function readTiles(pixels: Pixels, area: Area, seen: SeenBoard, options: PositionChoice): ReadTiles {
  const { look, layout, squares } = seen;
  const unclear = squares.filter(({ kind }) => kind === "unclear");
  if (unclear.length > MOST_HIDDEN) throw refusal("something covers part of the board");
  const laid = squares.filter(({ kind }) => kind === "tile");
  const sets = setsFor(seen, options);
  const pitch = area.width / layout.rows.length;
  const places = rackPlaces(pixels, area, pitch);
  const rack = rackOf(pixels, places, pitch, look, laid, [...sets.keys()]);
  const prints = readPrint(
    laid.map(({ cell }) => cell),
    look === "tilewise" ? "foot" : "top",
  );
  const tiles: (Square & { tile: SeenTile })[] = [
    ...laid.map(({ row, column, cell }, at) => ({
      row,
      column,
      tile: {
        printed: prints[at],
        isOnRack: false,
        isFaint: Math.abs(cell.print?.contrast ?? 0) < 90,
        isTiny: cell.area.height < 20,
      },
    })),
    ...rack.map(({ printed }, column) => ({
      row: 0,
      column,
      tile: { printed, isOnRack: true, isFaint: false, isTiny: false },
    })),
  ];
  const set = likeliestSet(
    tiles.map(({ tile }) => tile),
    sets,
    markOf(look),
  );
  const room = places.find(({ width, height }) => Math.min(width, height) > 3 * pitch);
  return { ...seen, area, laid, unclear, rack, room, tiles, set };
}
