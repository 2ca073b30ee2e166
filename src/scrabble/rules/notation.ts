// Tiles as Scrabble players write them: a capital is a tile, lower case a blank, and "[CH]" one tile of two letters.

import { InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { visible } from "../../text/letters.js";
import { lookupOf, type TileSet } from "../../tiles/tile-set.js";
import { BLANK, formatFace, readTypedTiles } from "../../tiles/typed-tiles.js";

export interface BoardTile {
  /** In lower case. For a blank, the letter that it stands for. */
  readonly face: string;
  readonly isBlank: boolean;
}

/** Any text in the capitals of a set's tiles. */
export function capitalsOf(text: string, set: TileSet): string {
  return lookupOf(set).byTile.upper(text);
}

/** Where a letter has no capital, its blank is written "[?א]". */
export function formatTile({ face, isBlank }: BoardTile, set: TileSet): string {
  const capital = capitalsOf(face, set);
  return isBlank && capital === face ? `[${BLANK}${face}]` : formatFace(isBlank ? face : capital);
}

/** A tile of the rack, which may be "?". */
export function formatRackTile(face: string, set: TileSet): string {
  return formatFace(capitalsOf(face, set));
}

/** Tiles of the rack, in the order given. */
export function formatFaces(faces: readonly string[], set: TileSet): string {
  return faces.map((face) => formatRackTile(face, set)).join("");
}

export function noSuchTile(set: TileSet, text: string): string {
  return `the ${set.name} tiles have no ${quoted(text)}`;
}

const PIECE = /\[[^[\]]{1,20}\]|\d+|.\p{M}*/suy;
const MAX_KNOWN = 1000;

/** What each piece of text is in a set. Equal tiles are thus one object, which keeps a million positions small. */
const knownPieces = new WeakMap<TileSet, Map<string, readonly (BoardTile | string)[]>>();

function readPiece(piece: string, set: TileSet): (BoardTile | string)[] {
  const { byTile, points } = lookupOf(set);
  const [, mark, letters = piece] = /^\[(\??)(.+)\]$/.exec(piece) ?? [];
  const lower = byTile.lower(letters);
  const faces = points.has(lower) ? [lower] : (byTile.split(lower) ?? []);
  const isBlank = mark === BLANK || (letters === lower && byTile.upper(lower) !== lower);
  if (faces.length === 0 || (mark !== undefined && faces.length > 1)) return [piece];
  return faces.map((face) => Object.freeze({ face, isBlank }));
}

function pieceAt(text: string, at: number): string {
  if (text[at] >= "A" && text[at] <= "Z" && !(text.charCodeAt(at + 1) > 127)) return text[at];
  PIECE.lastIndex = at;
  PIECE.test(text);
  return text.slice(at, PIECE.lastIndex);
}

/**
 * Cuts text into tiles and what lies between: a run of digits, or one character. A letter that is no tile stays text.
 * With `joins`, letters that spell a tile of several are that tile; else only if they could be nothing else.
 */
export function readTiles(typed: string, set: TileSet, joins: boolean): (BoardTile | string)[] {
  const { byTile, points } = lookupOf(set);
  if (!knownPieces.has(set)) knownPieces.set(set, new Map());
  const known = knownPieces.get(set) as Map<string, readonly (BoardTile | string)[]>;
  const text = visible(typed);
  const pieces: (BoardTile | string)[] = [];
  for (let at = 0; at < text.length; ) {
    const long = byTile.hasLongUnits ? byTile.longUnitAt(byTile.lower(text.slice(at, at + 8)), 0) : undefined;
    const isJoined = long !== undefined && (joins || [...long].some((letter) => !points.has(letter)));
    const piece = isJoined ? text.slice(at, at + long.length) : pieceAt(text, at);
    at += piece.length;
    let read = known.get(piece);
    if (!read) {
      read = readPiece(piece, set);
      if (known.size < MAX_KNOWN) known.set(piece, read);
    }
    for (const each of read) pieces.push(each);
  }
  return pieces;
}

/** A rack's faces, typed in any case. */
export function readRack(text: string, set: TileSet): string[] {
  return readTypedTiles(text.replaceAll(",", ""), set).map(({ face, text: typed }) => {
    if (face !== undefined) return face;
    const advice = /\p{L}/u.test(typed) ? "" : "; a blank is ?";
    throw new InputError("rack", `rack ${quoted(text)}: ${noSuchTile(set, capitalsOf(typed, set))}${advice}`);
  });
}

/** Faces in the order of their set, with the blanks last. */
export function inSetOrder(faces: readonly string[], set: TileSet): string[] {
  const { units } = lookupOf(set).byTile;
  const place = (face: string): number => (face === BLANK ? units.length : units.indexOf(face));
  return faces.toSorted((a, b) => place(a) - place(b));
}

export function formatRack(faces: readonly string[], set: TileSet): string {
  return formatFaces(inSetOrder(faces, set), set);
}
