import { TILE_SET_NAMES, tileSet } from "tilewise";
import { boardLayout, LAYOUT_NAMES } from "tilewise/scrabble";
import { type Locale, localeOf } from "./locale.js";
import { editionLabel } from "./phrases.js";
import { faceOf, isBlank, nameOf, type Place, type Squares, tileAt } from "./squares.js";

/** A layout's name or its rows, if the page can draw it: a square with a centre, and with no blocks. */
export function shownLayout(layout: string | undefined): string | undefined {
  const rows = layout?.split("/") ?? [];
  const isSquare = rows.length > 2 && rows.length % 2 === 1 && rows.every(({ length }) => length === rows.length);
  return LAYOUT_NAMES.includes(rows.join("/")) || (isSquare && rows.every((row) => /^[.dtq]{1,25}$/i.test(row)))
    ? layout
    : undefined;
}

export const layoutLabel = (layout: string): string => editionLabel(LAYOUT_NAMES.includes(layout) ? layout : "custom");

/** The layout of a position from a file, whose CGP spells out one that is not built in. It refuses what the page cannot show. */
export function layoutOnPage(cgp: string, { layout, tiles }: { layout: string; tiles: string }): string {
  const shown = shownLayout(layout) ?? shownLayout(/ bdn ([^;]+);/.exec(cgp)?.[1]);
  if (shown && TILE_SET_NAMES.includes(tiles)) return shown;
  throw new Error(`This game has ${shown ? "tiles" : "a board"} of its own, which only the command line can take.`);
}

const PREMIUMS: Readonly<Record<string, string>> = { d: "2L", t: "3L", q: "4L", D: "2W", T: "3W", Q: "4W" };

/** A board and its tiles, as the page draws them. */
export interface Equipment {
  readonly side: number;
  readonly faces: readonly string[];
  readonly blanks: number;
  readonly locale: Locale;
  premiumAt(place: Place): string | undefined;
  pointsOf(face: string): number | undefined;
}

export function equipmentOf(layout: string, tiles: string): Equipment {
  const [{ rows }, set] = [boardLayout(layout), tileSet(tiles)];
  return {
    side: rows.length,
    faces: set.tiles.map(({ face }) => face),
    blanks: set.blanks,
    locale: localeOf(tiles),
    premiumAt: ({ row, column }) => PREMIUMS[rows[row]?.[column]],
    pointsOf: (face) => set.tiles.find((tile) => tile.face === face)?.points,
  };
}

/** A square in words, such as "H8, empty 2W". */
export function describeSquare(squares: Squares, place: Place, { locale, premiumAt }: Equipment): string {
  const tile = tileAt(squares, place);
  const content = tile
    ? `${isBlank(tile) ? "blank " : ""}${faceOf(tile, locale).toLocaleUpperCase(locale)}`
    : `empty ${premiumAt(place) ?? ""}`;
  return `${nameOf(place)}, ${content.trim()}`;
}

export type Unseen = readonly { readonly face: string; readonly count: number }[];
