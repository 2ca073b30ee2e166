import { lookupOf, type TileLookup, type TileSet, tileSet } from "../tiles/tile-set.js";

/** What each character of a line is worth. Without a tile set, a-z have their Scrabble values and all else has none. */
export class LineValues {
  readonly #rules: TileLookup;
  readonly #foldsAccents: boolean;
  /** By UTF-16 unit; -1 until it is first asked for. */
  readonly #known: Int32Array = new Int32Array(0x10000).fill(-1);
  readonly #folded: string[] = [];
  /** The faces of several letters, the longest first. */
  readonly longTiles: readonly string[];

  constructor(tiles: TileSet | undefined) {
    this.#rules = lookupOf(tiles ?? tileSet());
    this.#foldsAccents = tiles !== undefined;
    this.longTiles = this.#rules.byTile.units
      .filter((unit) => [...unit].length > 1)
      .sort((a, b) => b.length - a.length);
  }

  get hasLongTiles(): boolean {
    return this.longTiles.length > 0;
  }

  #fold(point: number): string {
    if (point > 127 && !this.#foldsAccents) return "";
    return this.#rules.byTile.fold(this.#rules.byTile.lower(String.fromCodePoint(point))) ?? "";
  }

  /** The points of a character on its own. ß is worth two S where it has no tile. */
  of(point: number): number {
    if (point < 0x10000 && this.#known[point] >= 0) return this.#known[point];
    let points = 0;
    for (const letter of this.#fold(point)) points += this.pointsOfTile(letter);
    if (point < 0x10000) this.#known[point] = points;
    return points;
  }

  /** The tile of several letters that starts at an index of a text, with the positions that it takes. */
  longTileAt(text: string, start: number): { readonly length: number; readonly points: number } | undefined {
    for (const face of this.longTiles) {
      let at = start;
      while (at - start < face.length && at < text.length && this.foldUnit(text.charCodeAt(at)) === face[at - start])
        at++;
      if (at - start === face.length) return { length: face.length, points: this.pointsOfTile(face) };
    }
    return undefined;
  }

  pointsOfTile(face: string): number {
    return this.#rules.points.get(face) ?? 0;
  }

  /** The letters that a UTF-16 unit counts as. */
  foldUnit(unit: number): string {
    this.#folded[unit] ??= this.#fold(unit);
    return this.#folded[unit];
  }
}

const forTiles = new WeakMap<TileSet, LineValues>();
let plain: LineValues | undefined;

export function lineValues(tiles: TileSet | undefined): LineValues {
  if (!tiles) {
    plain ??= new LineValues(undefined);
    return plain;
  }
  const values = forTiles.get(tiles) ?? new LineValues(tiles);
  forTiles.set(tiles, values);
  return values;
}
