// The tiles that are not on the board, as the player to move knows them.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { counted, grouped } from "../../base/phrases.js";
import { lookupOf, type TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { type Position, tally } from "./position.js";

export interface TileCount {
  readonly face: string;
  readonly count: number;
}

export function hasBag({ tiles }: TileSet): boolean {
  return tiles.every(({ count }) => count !== undefined);
}

/** Each face in the order of its set, and the blank last. */
export function countsOf({ tiles, blanks }: TileSet): TileCount[] {
  return [...tiles.map(({ face, count = 0 }) => ({ face, count })), { face: BLANK, count: blanks }];
}

/** Each tile with its count and points, as "?:2:0 a:9:1 …". Sets with the same tiles have the same, whatever their names and order. */
export function bagListing({ tiles, blanks }: TileSet): string {
  const all = [...tiles, { face: BLANK, count: blanks, points: 0 }];
  return all
    .map(({ face, count = 0, points }) => `${face}:${count}:${points}`)
    .sort()
    .join(" ");
}

export const totalOf = (counts: readonly TileCount[]): number => counts.reduce((sum, { count }) => sum + count, 0);

export const oneByOne = (counts: readonly TileCount[]): string[] =>
  counts.flatMap(({ face, count }) => Array<string>(count).fill(face));

/** Refuses a set whose bag is not known, or cannot fill so many racks. */
export function checkBag(set: TileSet, players: number): void {
  if (!hasBag(set)) {
    const advice = [{ action: "choose tiles that have counts", option: "tiles" }] as const;
    throw new InputError("tiles", `the ${set.name} tiles have no counts, so there is no bag to draw from`, { advice });
  }
  const total = totalOf(countsOf(set));
  const size = `the ${set.name} set has ${counted(total, "tile")}`;
  if (total < FULL_RACK * players)
    throw new InputError("tiles", `${size}, too few for ${players} racks of ${FULL_RACK}`);
  if (total > LIMITS.bagTiles)
    throw new InputError("limit", `${size}, and the limit for play is ${grouped(LIMITS.bagTiles)}`);
}

/** The tiles in the bag and on the other racks. Empty for a set with no bag. */
export function unseenIn(position: Position): TileCount[] {
  if (!hasBag(position.tileSet)) return [];
  const seen = tally(position, position.racks.slice(0, 1));
  return countsOf(position.tileSet)
    .map(({ face, count }) => ({ face, count: count - (seen.get(face) ?? 0) }))
    .filter(({ count }) => count > 0);
}

/** The other racks are full for as long as the bag has tiles. */
export function bagSizeIn(position: Position): number {
  return Math.max(0, totalOf(unseenIn(position)) - FULL_RACK * Math.max(1, position.racks.length - 1));
}

/** The most tiles that the player to move may exchange. */
export function mostExchangedIn(position: Position): number {
  const bag = bagSizeIn(position);
  return bag >= position.variant.leastBag ? Math.min(bag, FULL_RACK) : 0;
}

export function pointsOfFaces(faces: readonly string[], set: TileSet): number {
  const { points } = lookupOf(set);
  return faces.reduce((sum, face) => sum + (points.get(face) ?? 0), 0);
}

/** The dearest first, then in the order of the set, and the blanks last: the order of the kernels' tiles. */
export function byPoints(faces: readonly string[], set: TileSet): string[] {
  const { points, byTile } = lookupOf(set);
  const worth = (face: string): number => points.get(face) ?? -1;
  return faces.toSorted((a, b) => worth(b) - worth(a) || byTile.units.indexOf(a) - byTile.units.indexOf(b));
}
