// The rules of the line game, and so the plain twin of its kernel.

import { checkString } from "../base/given.js";
import { checkSecondOptions, type OptionsOf } from "../base/options.js";
import { composed } from "../text/letters.js";
import { TILES, tilesIn } from "../tiles/tile-set.js";
import { lineValues } from "./values.js";

export const LINE_OPTIONS = {
  /** Takes values from this set, and folds accents as it does. Without it, only a-z score. */
  tiles: TILES,
};

export type LineOptions = OptionsOf<typeof LINE_OPTIONS>;

/** One character's part in a line's points. A tile of several letters has one share, at its first position. */
export interface Share {
  /** The string index in the composed line, from 0. */
  readonly position: number;
  readonly text: string;
  readonly value: number;
  readonly multiplier: 1 | 2 | 3;
  readonly points: number;
}

export function multiplierAt(position: number): 1 | 2 | 3 {
  return position % 4 === 0 ? 2 : position % 9 === 0 ? 3 : 1;
}

export function eachTile(
  line: string,
  options: LineOptions | undefined,
  visit: (position: number, length: number, value: number) => void,
): void {
  const values = lineValues(tilesIn(checkSecondOptions(LINE_OPTIONS, options)));
  const { hasLongTiles } = values;
  for (let position = 0; position < line.length; ) {
    const point = line.codePointAt(position) ?? 0;
    const long = hasLongTiles ? values.longTileAt(line, position) : undefined;
    const length = long?.length ?? (point > 0xffff ? 2 : 1);
    visit(position, length, long?.points ?? values.of(point));
    position += length;
  }
}

/** The points of one line: each letter's value, doubled at a position divisible by 4, else tripled at one divisible by 9. */
export function scoreLine(text: string, options?: LineOptions): number {
  let points = 0;
  eachTile(composed(checkString(text, "file", "a line")), options, (position, _length, value) => {
    points += value * multiplierAt(position);
  });
  return points;
}

/** How a line comes to its points, with a share for every character. */
export function explainLine(text: string, options?: LineOptions): Share[] {
  const line = composed(checkString(text, "file", "a line"));
  const shares: Share[] = [];
  eachTile(line, options, (position, length, value) => {
    const multiplier = multiplierAt(position);
    shares.push({
      position,
      text: line.slice(position, position + length),
      value,
      multiplier,
      points: value * multiplier,
    });
  });
  return shares;
}
