import { BINGO_TILES } from "../../kernels/rack/rack.boundary.js";
import { checkWhole } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { BOOLEAN, NUMBER, type OptionsOf, text } from "../base/options.js";
import { ANY_RUN, fitPattern, type Pattern, parsePattern } from "../lexicon/pattern.js";
import { isLetters } from "../text/letters.js";
import { lookupOf, TILES } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import type { Rack } from "./rack.js";

export const RACK_OPTIONS = {
  /** The word's tile at this position, from 1, counts double. 0 is none. */
  bonus: NUMBER,
  /** Adds the tile set's bonus to a word that takes seven tiles or more from the rack. */
  bingo: BOOLEAN,
  /** In tiles. One tile alone is no word, unless this is 1. */
  minLength: NUMBER,
  maxLength: NUMBER,
  /** The word's shape. Its letters are on the board already; "?" is one tile from the rack, and "*" any run of them. */
  pattern: text(),
  /** The tile set of a rack that is given as a string. By default, English. */
  tiles: TILES,
};

export type RackOptions = OptionsOf<typeof RACK_OPTIONS>;

export interface PlayedTile {
  readonly face: string;
  /** With the bonus position counted. */
  readonly points: number;
  readonly isBlank: boolean;
  /** Present on a letter that the pattern gave. */
  readonly isOnBoard?: true;
}

export interface RackWord {
  /** As the list writes it. */
  readonly word: string;
  readonly points: number;
  /** Letters and blanks in input order, then other characters. */
  readonly unused: readonly string[];
  readonly tiles: readonly PlayedTile[];
  /** The list's other words with the same tiles, such as "côte" beside "cote". */
  readonly also?: readonly string[];
}

export interface RackRules {
  readonly bonus: number;
  readonly bingo: number;
  readonly minLength: number;
  readonly maxLength: number;
  readonly pattern: Pattern | undefined;
  /** The letters of the pattern. */
  readonly onBoard: readonly string[];
}

/** The tiles of the shortest word, unless the options say otherwise. */
export const SHORTEST = 2;

/** A word that the list has in one spelling or more. */
export function wordAmong(
  spellings: readonly string[],
  points: number,
  unused: readonly string[],
  tiles: readonly PlayedTile[],
): RackWord {
  const word = { word: spellings[0], points, unused, tiles };
  return spellings.length > 1 ? { ...word, also: spellings.slice(1) } : word;
}

export function rackRules(rack: Rack, options: RackOptions): RackRules {
  const { bonus = 0, bingo = false, minLength = SHORTEST, maxLength } = options;
  const pattern =
    options.pattern === undefined ? undefined : parsePattern(options.pattern, lookupOf(rack.tileSet).byTile);
  const onBoard = pattern?.filter((part) => typeof part === "string") ?? [];
  let size = onBoard.length;
  for (const { face } of rack.tiles) if (face !== undefined) size++;
  if (pattern) size = Math.min(size, pattern.includes(ANY_RUN) ? LIMITS.wordLetters : pattern.length);
  const shortest = pattern ? Math.max(onBoard.length + 1, pattern.filter((part) => part !== ANY_RUN).length) : 1;
  return {
    bonus: checkWhole("bonus", bonus, 0),
    bingo: bingo ? rack.tileSet.bingo : 0,
    minLength: Math.max(shortest, checkWhole("minLength", minLength, 1)),
    maxLength: maxLength === undefined ? size : Math.min(size, checkWhole("maxLength", maxLength, 1)),
    pattern,
    onBoard,
  };
}

/** Which tiles of a word are on the board. If that can be the one on the bonus position, it is: so it is no blank. */
function boardPlaces({ pattern, bonus }: RackRules, faces: readonly string[]): readonly boolean[] | undefined {
  if (!pattern) return [];
  return (bonus > 0 ? fitPattern(pattern, faces, bonus - 1) : undefined) ?? fitPattern(pattern, faces);
}

/** What a rack has left once some of its tiles are taken. */
export function unusedOf(rack: Rack, isTaken: readonly boolean[] = []): string[] {
  const letters: string[] = [];
  const others: string[] = [];
  for (let at = 0; at < rack.tiles.length; at++) {
    const { face, text } = rack.tiles[at];
    if (!isTaken[at]) (face !== undefined || isLetters(text) ? letters : others).push(text);
  }
  return others.length ? letters.concat(others) : letters;
}

/**
 * Lays a word from a rack, or gives undefined if the rack lacks a tile or the pattern does not fit.
 * Each letter takes its first tile on the rack, the bonus position before the others, and a blank only when none
 * is left: so a blank costs least.
 */
export function play(rack: Rack, faces: readonly string[], rules: RackRules): Omit<RackWord, "word"> | undefined {
  const isOnBoard = boardPlaces(rules, faces);
  if (!isOnBoard) return undefined;
  const values = lookupOf(rack.tileSet).points;
  const isTaken: boolean[] = rack.tiles.map(() => false);
  const take = (face: string): boolean => {
    for (let at = 0; at < isTaken.length; at++) {
      if (isTaken[at] || rack.tiles[at].face !== face) continue;
      isTaken[at] = true;
      return true;
    }
    return false;
  };

  const doubled = rules.bonus - 1;
  const isDoubledReal = doubled >= 0 && doubled < faces.length && (isOnBoard[doubled] || take(faces[doubled]));
  const tiles: PlayedTile[] = [];
  let points = faces.length - rules.onBoard.length >= BINGO_TILES ? rules.bingo : 0;
  for (let at = 0; at < faces.length; at++) {
    const face = faces[at];
    const isBlank = !(at === doubled ? isDoubledReal : isOnBoard[at] || take(face));
    if (isBlank && !take(BLANK)) return undefined;
    const tile = { face, points: isBlank ? 0 : (values.get(face) ?? 0) * (at === doubled ? 2 : 1), isBlank };
    tiles.push(isOnBoard[at] ? { ...tile, isOnBoard: true } : tile);
    points += tile.points;
  }
  return { points, unused: unusedOf(rack, isTaken), tiles };
}
