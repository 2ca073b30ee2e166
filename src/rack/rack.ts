import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { grouped } from "../base/phrases.js";
import { type TileSet, tileSet } from "../tiles/tile-set.js";
import { formatFace, readTypedTiles, type TypedTile } from "../tiles/typed-tiles.js";

export interface Rack {
  readonly tileSet: TileSet;
  /** In input order. */
  readonly tiles: readonly TypedTile[];
}

export function checkRackSize(tiles: number): void {
  if (tiles > LIMITS.rackTiles)
    throw new InputError("limit", `the rack is past the limit of ${grouped(LIMITS.rackTiles)} tiles`);
}

/** A rack from its letters in any case. "?" is a blank, "[CH]" a tile of several letters, and spaces are dropped. */
export function parseRack(text: string, tiles: TileSet = tileSet()): Rack {
  // No tile takes 20 characters, so a text this long is refused unread.
  checkRackSize(text.length / 20);
  const read = readTypedTiles(text, tiles);
  checkRackSize(read.length);
  return { tileSet: tiles, tiles: read };
}

/** A rack as `parseRack` reads it. */
export function formatRack({ tiles }: Rack): string {
  return tiles.reduceRight((rest, { face, text }) => {
    // A space keeps two stray brackets from making one tile of the letters between them.
    const gap = text === "[" && /^[\p{L}\p{M}·]+\]/u.test(rest) ? " " : "";
    return (face === undefined ? text : formatFace(face)) + gap + rest;
  }, "");
}
