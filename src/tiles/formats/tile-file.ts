import { checkString } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import { checkSecondOptions } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { type Casing, composed, lowerCase } from "../../text/letters.js";
import { asTileSet, checkTileSet, lookupOf, type Tile, type TileSet, tileFault } from "../tile-set.js";
import { askColumns, isBlank } from "./tile-columns.js";
import { isWhole, type Row, rowsIn, wholeIn } from "./tile-rows.js";
import { isLabel, PARSE_TILE_SET_OPTIONS, type ParseTileSetOptions, type TileTable, tableIn } from "./tile-table.js";

export type { ParseTileSetOptions };

const FORM = 'a line is a tile, its count and its points, such as "A 9 1"';
const USUAL_BINGO = 50;
const USUAL_BLANKS = 2;

const refusal = (reason: string): InputError => new InputError("tiles", reason);
const isBingo = ({ cells, isComment }: Row): boolean => !isComment && /^bingo$/i.test(cells.find(Boolean) ?? "");
const isTotal = ({ cells }: Row): boolean => cells.some((cell) => /^totals?$/i.test(cell)) && cells.some(isWhole);

function bingoIn({ cells }: Row): number {
  const [, points, more] = cells.filter(Boolean);
  if (isWhole(points) && more === undefined) return wholeIn(points);
  throw refusal('write the bonus as "bingo 50"');
}

/** A row's tile, with its face as it is written. */
function tileIn({ cells, text }: Row, { columns: usual, tool }: TileTable): Tile {
  const columns = (tool?.fits(cells) && tool.blankColumns) || usual;
  const [face, count, points] = (["tile", "count", "points"] as const).map((name) => cells[columns.indexOf(name)]);
  const isCounted = columns.includes("count");
  const isTooLong = cells.length > columns.length && !tool;
  if (face === undefined || isTooLong || !isWhole(points) || (isCounted && !isWhole(count))) {
    const names = columns.map((name) => (name === "other" ? "…" : name)).join(", ");
    throw refusal(`cannot read ${quoted(text)}; the columns${tool ? ` of ${tool.name}'s file` : ""} are ${names}`);
  }
  return { face, points: wholeIn(points), ...(isCounted ? { count: wholeIn(count) } : {}) };
}

/** A spreadsheet's last row may be its sums, and a blank has other names in other languages. Neither is a tile. */
function checkIsTile({ face, points, count }: Tile, before: readonly Tile[], blanks: number): void {
  if (!isLabel(face)) return;
  const sumOf = (some: (tile: Tile) => number): number => before.reduce((sum, tile) => sum + some(tile), 0);
  const isSum =
    count === undefined ? points === sumOf((tile) => tile.points) : count === sumOf((tile) => tile.count ?? 0) + blanks;
  if (points > 0 && !(isSum && before.length > 1)) return;
  const advice = points === 0 ? "if it is the blank, write ?" : "if it is the sums, put # before it";
  throw refusal(`${quoted(face)} may be no tile; ${advice}, and if it is a tile, put it in brackets`);
}

function casingOf({ rows, columns }: TileTable): Casing {
  const isTurkish = ({ cells }: Row): boolean => /^[İı]$/.test(composed(cells[columns.indexOf("tile")] ?? ""));
  return rows.some(isTurkish) ? "turkish" : "plain";
}

/** A tile set from lines of `TILE COUNT POINTS` or `TILE POINTS`, or from another program's file. See docs/formats.md. */
export function parseTileSet(text: string, options?: ParseTileSetOptions): TileSet {
  const checked = checkSecondOptions(PARSE_TILE_SET_OPTIONS, options);
  const { file } = checked;
  const rows = rowsIn(checkString(text, "tiles", "a tile file's text"));
  const bonuses = rows.filter(isBingo).map((row) => placing({ file, line: row.line }, () => bingoIn(row)));
  const table = placing({ file }, () =>
    tableIn(
      rows.filter((row) => !isBingo(row) && !isTotal(row)),
      checked,
    ),
  );
  const casing = placing({ file }, () => casingOf(table));
  const tiles: Tile[] = [];
  const seen = new Map<string, number>();
  let blanks = 0;

  const read = (row: Row): void => {
    const written = tileIn(row, table);
    checkIsTile(written, tiles, blanks);
    // Macondo puts a tile of several letters in brackets, and Quackle between bars.
    const face = (table.tool ? table.tool.fits(row.cells) : isBlank(written.face))
      ? "?"
      : lowerCase(written.face.replace(/^[[|](.+)[\]|]$/, "$1"), casing);
    if (seen.has(face)) throw refusal(`${quoted(face)} is already on line ${seen.get(face)}`);
    seen.set(face, row.line);
    const tile = { ...written, face };
    if (face === "?" && tile.points > 0) throw blankError(written.face, table);
    const fault = face !== "?" && tileFault(tile);
    if (fault) throw refusal(fault);
    if (face === "?") blanks = tile.count ?? USUAL_BLANKS;
    else tiles.push(tile);
  };
  for (const row of table.rows) placing({ file, line: row.line }, () => read(row));
  if (tiles.length === 0) throw new InputError("tiles", `has no tiles; ${FORM}`, { file });
  const set = { name: file ?? "custom", tiles, blanks, bingo: bonuses.at(-1) ?? USUAL_BINGO };
  checkTileSet(set);
  return set;
}

function blankError(face: string, { tool, columns }: TileTable): InputError {
  if (face === "") return refusal("the tile's cell is empty");
  const advice =
    !tool && columns.includes("count") ? [askColumns("if the points come first, say so", "tile,points,count")] : [];
  return new InputError("tiles", "a blank is worth 0 points", { advice });
}

/** A tile set as `parseTileSet` reads it. */
export function formatTileSet(set: TileSet | string): string {
  const checked = asTileSet(set);
  const { tiles, blanks, bingo } = checked;
  const written = (face: string): string => {
    const capitals = lookupOf(checked).byTile.upper(face);
    return /^\p{L}{4}/u.test(face) ? `[${capitals}]` : capitals;
  };
  const hasCounts = tiles.every(({ count }) => count !== undefined);
  const rows = [
    { face: "tile", count: "count", points: "points" },
    ...tiles.map((tile) => ({ ...tile, face: written(tile.face) })),
    ...(blanks > 0 ? [{ face: "?", count: blanks, points: 0 }] : []),
  ];
  const lines = rows.map(({ face, count, points }) => [face, ...(hasCounts ? [count] : []), points].join("\t"));
  return `${lines.join("\n")}\nbingo\t${bingo}\n`;
}
