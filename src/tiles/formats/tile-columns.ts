// Which column of a tile file is which. Counts and points look alike, so their order is never guessed.

import { InputError } from "../../base/input-error.js";
import type { Advice } from "../../base/notice.js";
import { quoted } from "../../base/phrases.js";
import { lowerCase } from "../../text/letters.js";
import { isWhole, type Row, wholeIn } from "./tile-rows.js";

export type Column = "tile" | "count" | "points" | "other";

/** In English, German, French, Spanish, Portuguese, Italian, Dutch and Polish. Of two names in a cell, the first here counts. */
const NAMES: readonly (readonly [RegExp, Column])[] = [
  [/^(?:total|sum)$/, "other"],
  [
    /^(?:points?|pts|values?|scores?|wert|punkte|valeur|valor|puntos|pontos|valore|punti|waarde|punten|punkty|wartość)$/,
    "points",
  ],
  [
    /^(?:counts?|number|quantity|qty|frequency|amount|anzahl|nombre|quantité|cantidad|quantidade|quantità|aantal|liczba|ilość)$/,
    "count",
  ],
  [/^(?:tiles?|letters?|faces?|char|buchstaben?|lettres?|letras?|lettera|litera)$/, "tile"],
];

const BLANK = /^(?:[?*_]|\[?(?:blanks?|blanko|blanco|jokers?|jolly|comodín|wild(?:card)?)\]?|\(blank\)|)$/i;

export const askColumns = (action: string, order?: string): Advice => ({
  action,
  option: "columns",
  value: order?.split(","),
});

export function isBlank(face: string): boolean {
  return BLANK.test(face);
}

function columnNamed(cell: string): Column {
  const words = lowerCase(cell).split(/[^\p{L}]+/u);
  return NAMES.find(([name]) => words.some((word) => name.test(word)))?.[1] ?? "other";
}

const isEachOnce = (columns: readonly Column[]): boolean =>
  (["tile", "count", "points"] as const).every((name) => columns.indexOf(name) === columns.lastIndexOf(name));

/** The columns that an option names. */
export function askedColumns(names: readonly string[]): Column[] {
  const columns = names.map(columnNamed);
  if (columns.includes("tile") && columns.includes("points") && isEachOnce(columns)) return columns;
  const wanted = "the tile and the points once each, such as tile,points,count";
  throw new InputError("option", `the tile columns must name ${wanted}, not ${quoted(names.join())}`);
}

/** The columns that a header names, if it names the points. The tiles are then in the one column that is no numbers. */
export function headerColumns({ cells }: Row, first: Row): Column[] | undefined {
  if (cells.some(isWhole) || cells.length < first.cells.length) return undefined;
  const faces = first.cells.flatMap((cell, at) => (cell === "" || isWhole(cell) ? [] : at));
  const isWider = cells.length > first.cells.length && !/[,;\t|]/.test(first.text);
  // "Letter Tiles Points": a column of numbers that is called tiles is their count.
  const columns = cells
    .map(columnNamed)
    .map((name, at) => (name === "tile" && isWhole(first.cells[at]) ? "count" : name));
  if (!columns.includes("tile") && faces.length === 1) columns[faces[0]] = "tile";
  return !isWider && columns.includes("tile") && columns.includes("points") && isEachOnce(columns)
    ? columns
    : undefined;
}

/** The columns of a tile and two numbers, as the blank's row shows them: it has a count, and no points. */
export function columnsByBlank(rows: readonly Row[]): Column[] | undefined {
  const blank = rows.find(
    ({ cells }) => cells.length === 3 && cells.some(isBlank) && cells.filter(isWhole).length === 2,
  );
  const columns = blank?.cells.map((cell) => (isWhole(cell) ? (wholeIn(cell) === 0 ? "points" : "count") : "tile"));
  return columns && isEachOnce(columns) ? columns : undefined;
}
