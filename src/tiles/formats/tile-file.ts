import { InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { cellsOf, isSeparatorHint } from "../../text/cells.js";
import { linesOf } from "../../text/lines.js";
import { lowerCase, upperCase } from "../../text/spelling.js";
import { checkTileSet, type Tile, type TileSet, tileFault } from "../tile-set.js";

type Column = "tile" | "count" | "points" | "other";

const COLUMN_NAMES: readonly (readonly [RegExp, Column])[] = [
  [/^(?:tiles?|letters?|faces?)$/, "tile"],
  [/^(?:counts?|number|quantity|qty|frequency)$/, "count"],
  [/^(?:points?|pts|values?|scores?)$/, "points"],
];
const FORM = 'a line is a tile, its count and its points, such as "A 9 1"';

function fieldsOf(line: string): string[] {
  const cells = [...cellsOf(line.replace(/(?:^"?|\s)#.*/, ""), ",;\t")];
  return cells.flatMap((cell) => lowerCase(cell).split(/[\s:=\cZ]+/)).filter(Boolean);
}

function columnsIn(fields: readonly string[]): Column[] | undefined {
  const columns = fields.map((field) => COLUMN_NAMES.find(([name]) => name.test(field))?.[1] ?? "other");
  return columns.includes("tile") && columns.includes("points") ? columns : undefined;
}

const isWhole = (field: string | undefined): boolean => /^\d+(?:\.0+)?$/.test(field ?? "");

/** A tile set from lines of `TILE COUNT POINTS` or `TILE POINTS`. `?` is the blank, and `bingo N` sets the bonus. */
export function parseTileSet(text: string, { file }: { readonly file?: string | undefined } = {}): TileSet {
  const tiles: Tile[] = [];
  const seen = new Map<string, number>();
  let columns: Column[] | undefined;
  let [line, blanks, bingo] = [0, 0, 50];
  const refuse = (reason: string): never => {
    throw new InputError("tiles", reason, { file, line });
  };
  for (const row of linesOf(text)) {
    line++;
    const fields = fieldsOf(row);
    if (fields.length === 0 || isSeparatorHint(row) || fields.includes("total")) continue;
    if (fields[0] === "bingo") {
      bingo = fields.length === 2 && isWhole(fields[1]) ? Number(fields[1]) : refuse('write the bonus as "bingo 50"');
      continue;
    }
    if (seen.size === 0 && !columns) {
      columns = columnsIn(fields);
      const isTitle =
        fields[0].length > 3 ? fields[0] !== "blank" : fields.length > 1 && !fields.some((field) => /\d/.test(field));
      if (columns || isTitle) continue;
    }

    columns ??= fields.length === 2 ? ["tile", "points"] : ["tile", "count", "points"];
    const [face, count, points] = (["tile", "count", "points"] as const).map(
      (name) => fields[columns?.indexOf(name) ?? -1],
    );
    const isBlank = face === "?" || face === "blank";
    if (fields.length !== columns.length || !isWhole(points) || !isWhole(count ?? "0")) {
      refuse(
        `cannot read ${quoted(row.trim())}; ${columns.length === 2 ? 'the lines above are a tile and its points, such as "A 1"' : FORM}`,
      );
    }
    const tile: Tile = {
      face: face.replace(/^\[(.+)\]$/, "$1"),
      points: Number(points),
      ...(count ? { count: Number(count) } : {}),
    };
    const key = isBlank ? "?" : tile.face;
    if (seen.has(key)) refuse(`${quoted(face)} is already on line ${seen.get(key)}`);
    seen.set(key, line);
    const fault = isBlank ? tile.points > 0 && "a blank is worth 0 points" : tileFault(tile);
    if (fault) refuse(fault);
    if (isBlank) blanks = tile.count ?? 2;
    else tiles.push(tile);
  }
  if (tiles.length === 0) throw new InputError("tiles", `has no tiles; ${FORM}`, { file });
  const set = { name: file ?? "custom", tiles, blanks, bingo };
  checkTileSet(set);
  return set;
}

/** A tile set as `parseTileSet` reads it. */
export function formatTileSet({ tiles, blanks, bingo }: TileSet): string {
  const hasCounts = tiles.every(({ count }) => count !== undefined);
  const rows = [
    { face: "tile", count: "count", points: "points" },
    ...tiles.map((tile) => ({ ...tile, face: upperCase(tile.face) })),
    ...(blanks > 0 ? [{ face: "?", count: blanks, points: 0 }] : []),
  ];
  const lines = rows.map(({ face, count, points }) => [face, ...(hasCounts ? [count] : []), points].join("\t"));
  return `${lines.join("\n")}\nbingo\t${bingo}\n`;
}
