import { checkString, isRecord, unexpected } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { grouped } from "../base/phrases.js";
import { asTileSet, isSameTileSet, lookupOf, type TileSet } from "../tiles/tile-set.js";
import { BLANK, formatFace, readTypedTiles, type TypedTile } from "../tiles/typed-tiles.js";

export interface Rack {
  readonly tileSet: TileSet;
  /** In input order. */
  readonly tiles: readonly TypedTile[];
}

function checkRackSize(tiles: number): void {
  if (tiles > LIMITS.rackTiles)
    throw new InputError("limit", `the rack is past the limit of ${grouped(LIMITS.rackTiles)} tiles`);
}

/** A rack from its letters in any case. "?" is a blank, "[CH]" a tile of several letters, and spaces are dropped. */
export function parseRack(text: string, set: TileSet | string = "english"): Rack {
  const tiles = asTileSet(set);
  // No tile takes 20 characters, so a text this long is refused unread.
  checkRackSize(checkString(text, "rack", "a rack").length / 20);
  const read = readTypedTiles(text, tiles);
  checkRackSize(read.length);
  return { tileSet: tiles, tiles: read };
}

/** A rack from a program: itself, or its letters, which have the tiles that are asked for, or else English ones. */
export function asRack(given: Rack | string, tiles?: TileSet): Rack {
  if (typeof given === "string") return parseRack(given, tiles);
  if (!isRecord(given) || !Array.isArray(given.tiles) || !given.tileSet) {
    throw unexpected("rack", "a rack or its letters", given);
  }
  const set = asTileSet(given.tileSet);
  if (tiles && !isSameTileSet(tiles, set)) {
    throw new InputError(
      "rack",
      `the rack has ${set.name} tiles, not ${tiles.name}; give parseRack the set, or pass the letters`,
    );
  }
  checkRackSize(given.tiles.length);
  const { points } = lookupOf(set);
  for (const tile of given.tiles) {
    const isTile =
      typeof tile?.text === "string" && (tile.face === undefined || tile.face === BLANK || points.has(tile.face));
    if (!isTile) throw unexpected("rack", `each tile to be a {text, face} of the ${set.name} set`, tile);
  }
  return set === given.tileSet ? given : { ...given, tileSet: set };
}

/** A rack as `parseRack` reads it. */
export function formatRack(rack: Rack): string {
  return asRack(rack).tiles.reduceRight((rest, { face, text }) => {
    // A space keeps two stray brackets from making one tile of the letters between them.
    const gap = text === "[" && /^[\p{L}\p{M}·]+\]/u.test(rest) ? " " : "";
    return (face === undefined ? text : formatFace(face)) + gap + rest;
  }, "");
}
