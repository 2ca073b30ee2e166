import { InputError } from "../base/input-error.js";
import { quoted } from "../base/phrases.js";
import { lookupOf, type TileSet } from "./tile-set.js";

export const BLANK = "?";

export interface TypedTile {
  /** As it was typed, in lower case. */
  readonly text: string;
  /** The tile that it counts as, "?" for a blank, or undefined if it is no tile of the set. */
  readonly face: string | undefined;
}

/** A character with its marks, or an emoji with what is joined to it. */
const CHARACTER = /.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/suy;

function characterAt(text: string, at: number): string {
  if (text.charCodeAt(at) < 0x300 && !(text.charCodeAt(at + 1) >= 0x300)) return text[at];
  CHARACTER.lastIndex = at;
  return CHARACTER.exec(text)?.[0] ?? text[at];
}

function readAny(typed: string, set: TileSet): TypedTile[] {
  const { byTile, points } = lookupOf(set);
  const text = byTile.lower(typed);
  const tiles: TypedTile[] = [];
  for (let at = 0; at < text.length; ) {
    const bracketed = text[at] === "[" ? /^\[([\p{L}\p{M}·]+)\]/u.exec(text.slice(at))?.[1] : undefined;
    const long = byTile.hasLongUnits ? byTile.longUnitAt(text, at) : undefined;
    if (bracketed) {
      const face = byTile.fold(bracketed) ?? "";
      if (!points.has(face)) throw new InputError("rack", `the ${set.name} tiles have no ${quoted(`[${bracketed}]`)}`);
      tiles.push({ text: bracketed, face });
      at += bracketed.length + 2;
    } else if (long && [...long].some((letter) => !points.has(letter))) {
      tiles.push({ text: long, face: long });
      at += long.length;
    } else {
      const character = characterAt(text, at);
      at += character.length;
      if (character === BLANK || points.has(character)) {
        tiles.push({ text: character, face: character });
      } else if (character.trim() !== "") {
        const faces = [...(byTile.fold(character) ?? "")];
        if (faces.length === 0 || !faces.every((face) => points.has(face)))
          tiles.push({ text: character, face: undefined });
        else tiles.push(...faces.map((face) => ({ text: faces.length > 1 ? face : character, face })));
      }
    }
  }
  return tiles;
}

/** For each set, by UTF-16 unit, how the characters are read that are one tile whatever stands beside them. */
const plainTiles = new WeakMap<TileSet, (TypedTile | undefined)[]>();

function plainTilesOf(set: TileSet): (TypedTile | undefined)[] {
  const { byTile, points } = lookupOf(set);
  const table: (TypedTile | undefined)[] = [];
  for (const face of [BLANK, ...points.keys()]) {
    for (const text of [face, byTile.upper(face)].filter(({ length }) => length === 1)) {
      // Two of a character show whether it changes beside another, as a Greek sigma does at the end.
      const tiles = readAny(text + text, set).filter((tile) => tile.text === face);
      if (tiles.length === 2) table[text.charCodeAt(0)] = Object.freeze({ text: face, face });
    }
  }
  plainTiles.set(set, table);
  return table;
}

/**
 * Tiles as a player types them. A tile of several letters goes in brackets, since "ch" is a C and an H.
 * It needs none where its letters are not all tiles themselves, as with the Catalan NY.
 */
export function readTypedTiles(typed: string, set: TileSet): TypedTile[] {
  const table = plainTiles.get(set) ?? plainTilesOf(set);
  const tiles: TypedTile[] = new Array(typed.length);
  for (let at = 0; at < typed.length; at++) {
    const tile = table[typed.charCodeAt(at)];
    if (!tile) return readAny(typed, set);
    tiles[at] = tile;
  }
  return tiles;
}

/** A face as `readTypedTiles` reads it. */
export function formatFace(face: string): string {
  return [...face].length > 1 ? `[${face}]` : face;
}
