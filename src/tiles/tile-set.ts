import { checkString, described, isArrayOf, isRecord, isString, unexpected } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { type Option, option } from "../base/options.js";
import { grouped, quoted } from "../base/phrases.js";
import { type Casing, isLetters, lowerCase } from "../text/letters.js";
import { Spelling } from "../text/spelling.js";
import { SET_ALIASES, SET_LISTINGS, type SetListing } from "./listings.js";

export interface Tile {
  /** One letter or several, in lower case. */
  readonly face: string;
  readonly points: number;
  /** How many the bag holds. Absent where the game has no bag. */
  readonly count?: number;
}

export interface TileSet {
  readonly name: string;
  /** In the order of their alphabet. */
  readonly tiles: readonly Tile[];
  readonly blanks: number;
  /** The bonus for playing seven tiles. */
  readonly bingo: number;
}

export const TILE_SET_NAMES: readonly string[] = Object.keys(SET_LISTINGS);

const builtIn = new Map<string, TileSet>();

function fromListing(name: string, { blanks = 2, bingo = 50, alphabet, points }: SetListing): TileSet {
  const tiles = points.split("; ").flatMap((group) => {
    const [value, ...listed] = group.split(/:? /);
    return listed.map((entry): Tile => {
      const [face, count] = entry.split(/(\d+)/);
      return Object.freeze({ face, points: Number(value), ...(count ? { count: Number(count) } : {}) });
    });
  });
  const order = alphabet?.split(" ") ?? tiles.map(({ face }) => face).sort();
  tiles.sort((a, b) => order.indexOf(a.face) - order.indexOf(b.face));
  return Object.freeze({ name, tiles: Object.freeze(tiles), blanks, bingo });
}

export function findTileSet(typed: string): TileSet | undefined {
  const given = typed.toLowerCase().replace(/[_ ]/g, "-");
  const name = Object.hasOwn(SET_ALIASES, given) ? SET_ALIASES[given] : given;
  if (!builtIn.has(name) && TILE_SET_NAMES.includes(name)) builtIn.set(name, fromListing(name, SET_LISTINGS[name]));
  return builtIn.get(name);
}

export const isBuiltInSet = (set: TileSet): boolean => findTileSet(set.name) === set;

/** A built-in tile set, by one of TILE_SET_NAMES. */
export function tileSet(name: string = "english"): TileSet {
  const set = builtIn.get(name) ?? findTileSet(checkString(name, "tiles", "a tile set's name"));
  if (!set)
    throw new InputError("tiles", `no tile set is named ${quoted(name)}; there are ${TILE_SET_NAMES.join(", ")}`);
  return set;
}

export const TILES: Option<TileSet | string> = option(
  "a tile set or its name",
  (value) => isString(value) || isRecord(value),
);

/** The `tiles` of some options. */
export interface TilesOption {
  readonly tiles?: TileSet | string | undefined;
}

const checked = new WeakMap<object, TileSet>();

const isTile = (tile: unknown): boolean => isRecord(tile) && isString(tile.face);
const listingOf = ({ name, tiles, blanks, bingo }: TileSet): string =>
  `${name} ${blanks} ${bingo} ${tiles.map(({ face, points, count }) => [face, points, count])}`;

export function isSameTileSet(one: TileSet, other: TileSet): boolean {
  return one === other || listingOf(one) === listingOf(other);
}

/** A tile set from a program: itself or its name. A copy of a built-in set, as JSON makes, is that set again. */
export function asTileSet(given: TileSet | string): TileSet {
  if (typeof given === "string") return tileSet(given);
  let set = checked.get(given);
  if (set) return set;
  if (!isRecord(given) || !isArrayOf(given.tiles, isTile) || !isString(given.name ?? "")) {
    throw unexpected("tiles", "a tile set or its name", given);
  }
  checkTileSet(given);
  const named = given.name ? given : { ...given, name: "custom" };
  const namesake = findTileSet(named.name);
  set = namesake && isSameTileSet(namesake, named) ? namesake : named;
  checked.set(given, set);
  return set;
}

export function tilesIn({ tiles }: TilesOption): TileSet | undefined {
  return tiles ? asTileSet(tiles) : undefined;
}

/** A set with the tile ı has I for its capital, and İ for that of i. */
export function casingOfTiles(faces: readonly string[]): Casing {
  return faces.includes("ı") ? "turkish" : "plain";
}

/** What the games need to know of a tile set. */
export interface TileLookup {
  /** Words as tiles: for racks and the Scrabble board. */
  readonly byTile: Spelling;
  /** Words as the tiles' single letters: for Boggle, where a face just spells its letters. */
  readonly byLetter: Spelling;
  readonly points: ReadonlyMap<string, number>;
}

const lookups = new WeakMap<TileSet, TileLookup>();

export function lookupOf(set: TileSet): TileLookup {
  let known = lookups.get(set);
  if (!known) {
    checkTileSet(set);
    const faces = set.tiles.map(({ face }) => face);
    const byTile = new Spelling(faces, true, casingOfTiles(faces));
    const letters = [
      ...new Set(
        faces.flatMap((face) => ([...face].length === 1 ? [face] : [...face].filter((part) => !faces.includes(part)))),
      ),
    ];
    known = {
      byTile,
      byLetter: byTile.hasLongUnits ? new Spelling(letters, true, byTile.casing) : byTile,
      points: new Map(set.tiles.map(({ face, points }) => [face, points])),
    };
    lookups.set(set, known);
  }
  return known;
}

const MAX_POINTS = 1000;
const MAX_COUNT = 1_000_000;
const MAX_FACE = 8;

/** Why a tile cannot be used, if it cannot. */
export function tileFault({ face, points, count = 0 }: Tile): string | undefined {
  if (!isLetters(face) || face !== lowerCase(face) || face.length > MAX_FACE) {
    return `a tile is 1 to ${MAX_FACE} lower-case letters, not ${quoted(face)}`;
  }
  if (!isWhole(points, MAX_POINTS)) {
    return `${quoted(face)} must be worth 0 to ${MAX_POINTS} points, not ${described(points)}`;
  }
  return isWhole(count, MAX_COUNT)
    ? undefined
    : `the count of ${quoted(face)} must be 0 to ${grouped(MAX_COUNT)}, not ${described(count)}`;
}

export function bingoFault(bingo: number): string | undefined {
  return isWhole(bingo, MAX_POINTS) ? undefined : `the bingo bonus must be 0 to ${MAX_POINTS} points`;
}

function isWhole(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

/** A set may come from a program as well as a file, and the kernels rely on these bounds. */
export function checkTileSet({ name, tiles, blanks, bingo }: TileSet): void {
  const faces = tiles.map(({ face }) => face);
  const size = Math.max(faces.length, new Set(faces.join("")).size);
  const fault =
    tiles.map(tileFault).find(Boolean) ??
    (size === 0 ? "the set has no tiles" : undefined) ??
    (size > LIMITS.alphabet
      ? `the set has ${size} tiles or letters, and the limit is ${LIMITS.alphabet}`
      : undefined) ??
    (new Set(faces).size < faces.length ? "the set lists a tile twice" : undefined) ??
    (isWhole(blanks, MAX_COUNT) ? undefined : `the count of blanks must be 0 to ${grouped(MAX_COUNT)}`) ??
    bingoFault(bingo);
  if (fault) throw new InputError("tiles", fault, { file: name });
}
