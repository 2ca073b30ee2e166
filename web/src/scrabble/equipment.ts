import { tileSet } from "tilewise";
import { boardLayout } from "tilewise/scrabble";
import { type Locale, localeOf } from "../parts/locale.js";
import { editionLabel } from "../parts/tile-set-choice.js";
import { faceOf, isBlank, nameOf, type Place, type Squares, tileAt } from "./squares.js";

export const LAYOUTS = ["standard", "super", "wwf"].map((name) => [name, editionLabel(name)] as const);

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
