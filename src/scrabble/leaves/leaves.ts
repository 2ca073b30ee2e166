// The values of leaves: a model of ours, or another program's table.

import { checkString, isRecord, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { checkSecondOptions, FILE, type OptionsOf, WARN } from "../../base/options.js";
import { parseJson } from "../../text/json.js";
import { checkSource, nameOf, READ_OPTIONS, type Source, textBlocks } from "../../text/source.js";
import { TILES, type TileSet, tileSet, tilesIn } from "../../tiles/tile-set.js";
import { countsOf } from "../rules/bag.js";
import { formatRackTile } from "../rules/notation.js";
import { checkModel, type LeaveModel } from "./model.js";
import { isWholeTable, type LeaveTable } from "./table.js";
import { TableReader } from "./table-file.js";

export type Leaves = LeaveModel | LeaveTable;

const PARSE_LEAVES_OPTIONS = {
  /** The tiles that a table is written in. By default, English. */
  tiles: TILES,
  /** The file's name, for messages. */
  file: FILE,
  onWarning: WARN,
};

export type ParseLeavesOptions = OptionsOf<typeof PARSE_LEAVES_OPTIONS>;

const READ_LEAVES_OPTIONS = { ...READ_OPTIONS, tiles: TILES };

export type ReadLeavesOptions = OptionsOf<typeof READ_LEAVES_OPTIONS>;

const isJson = (text: string): boolean => /^\s*\{/.test(text);

/** A model that `trainLeaves` made, or a table with LEAVE,VALUE on each line. */
export function parseLeaves(text: string, asked?: ParseLeavesOptions): Leaves {
  const options = checkSecondOptions(PARSE_LEAVES_OPTIONS, asked);
  const { file, onWarning } = options;
  if (isJson(checkString(text, "leaves", "leave values"))) return checkModel(parseJson(text, "leaves", file), file);
  const reader = new TableReader(tilesIn(options) ?? tileSet(), file);
  reader.read(text, 1);
  return reader.finish(onWarning);
}

/** `parseLeaves` for a file as it is stored, gzipped or not. It never holds the whole text of a table. */
export async function readLeaves(source: Source, asked?: ReadLeavesOptions): Promise<Leaves> {
  const options = checkSecondOptions(READ_LEAVES_OPTIONS, asked);
  const file = nameOf(checkSource(source));
  const reader = new TableReader(tilesIn(options) ?? tileSet(), file);
  let json: string | undefined;
  for await (const { text, line } of textBlocks(source, options, LIMITS.listBytes)) {
    if (json === undefined && !(line === 1 && isJson(text))) reader.read(text, line);
    else json = (json ?? "") + text;
    if (json !== undefined && json.length > LIMITS.smallFileBytes) {
      throw new InputError(
        "limit",
        `starts like a model of leaves, but is larger than the limit of ${LIMITS.smallFileBytes / 1e6} MB`,
        { file },
      );
    }
  }
  return json === undefined ? reader.finish(options.onWarning) : parseLeaves(json, { file });
}

/** Leaves from a program, if they have a value for every tile of a set. */
export function checkLeaves(given: Leaves, set: TileSet): Leaves {
  if (!isRecord(given)) throw unexpected("leaves", "leave values, such as parseLeaves gives", given);
  if (given.format === "table" && !isWholeTable(given)) {
    throw new InputError("leaves", "a table of leaves does not survive JSON; read its file again with parseLeaves");
  }
  const { faces } = given.format === "table" ? given : checkModel(given);
  const lacking = countsOf(set).find(({ face }) => !faces.includes(face));
  if (!lacking) return given;
  const tile = formatRackTile(lacking.face, set);
  throw new InputError(
    "leaves",
    `the leave values are for other tiles: they have no ${tile}, which the ${set.name} set has`,
  );
}
