import { checkWhole } from "../text/input-error.js";
import { isLetters } from "../text/spelling.js";
import { rulesOf } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import type { Rack } from "./rack.js";

export interface RackOptions {
  /** The word's tile at this position, from 1, counts double. 0 is none. */
  readonly bonus?: number | undefined;
  /** Adds the tile set's bonus to a word of seven tiles or more. */
  readonly bingo?: boolean | undefined;
  /** In tiles. One tile alone is no word, unless this is 1. */
  readonly minLength?: number | undefined;
  readonly maxLength?: number | undefined;
}

export interface PlayedTile {
  readonly face: string;
  /** With the bonus position counted. */
  readonly points: number;
  readonly isBlank: boolean;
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
}

const BINGO_TILES = 7;

export function rackRules(rack: Rack, { bonus = 0, bingo = false, minLength = 2, maxLength }: RackOptions): RackRules {
  let size = 0;
  for (const { face } of rack.tiles) if (face !== undefined) size++;
  return {
    bonus: checkWhole("bonus", bonus, 0),
    bingo: bingo ? rack.tileSet.bingo : 0,
    minLength: checkWhole("minLength", minLength, 1),
    maxLength: maxLength === undefined ? size : Math.min(size, checkWhole("maxLength", maxLength, 1)),
  };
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
 * Lays a word from a rack, or gives undefined if the rack lacks a tile. Each letter takes its first tile on the
 * rack, the bonus position before the others, and a blank only when none is left: so a blank costs least.
 */
export function play(rack: Rack, faces: readonly string[], rules: RackRules): Omit<RackWord, "word"> | undefined {
  const values = rulesOf(rack.tileSet).points;
  const isTaken: boolean[] = new Array(rack.tiles.length).fill(false);
  const take = (face: string): boolean => {
    for (let at = 0; at < isTaken.length; at++) {
      if (isTaken[at] || rack.tiles[at].face !== face) continue;
      isTaken[at] = true;
      return true;
    }
    return false;
  };

  const doubled = rules.bonus - 1;
  const isDoubledReal = doubled >= 0 && doubled < faces.length && take(faces[doubled]);
  const tiles: PlayedTile[] = [];
  let points = faces.length >= BINGO_TILES ? rules.bingo : 0;
  for (let at = 0; at < faces.length; at++) {
    const face = faces[at];
    const isBlank = !(at === doubled ? isDoubledReal : take(face));
    if (isBlank && !take(BLANK)) return undefined;
    const tile = { face, points: isBlank ? 0 : (values.get(face) ?? 0) * (at === doubled ? 2 : 1), isBlank };
    tiles.push(tile);
    points += tile.points;
  }
  return { points, unused: unusedOf(rack, isTaken), tiles };
}
