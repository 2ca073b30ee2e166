// The values of leaves: a model of ours, or another program's table.

import { checkString, isRecord, unexpected } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { checkSecondOptions, FILE, type OptionsOf, WARN } from "../../base/options.js";
import { parseJson } from "../../text/json.js";
import { checkSource, nameOf, opened, READ_OPTIONS, readBytes, type Source, textBlocks } from "../../text/source.js";
import { findTileSet, TILES, type TileSet, tileSet, tilesIn } from "../../tiles/tile-set.js";
import { bagListing, countsOf } from "../rules/bag.js";
import { formatRackTile } from "../rules/notation.js";
import { isKlv, readKlv } from "./klv.js";
import { checkModel, type LeaveModel } from "./model.js";
import { isWholeTable, type LeaveTable } from "./table.js";
import { TableReader } from "./table-file.js";

export type Leaves = LeaveModel | LeaveTable;

const PARSE_LEAVES_OPTIONS = {
  /** The tiles that the values are for. A table is by default written in English ones. */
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
  const tiles = tilesIn(options);
  if (isJson(checkString(text, "leaves", "leave values"))) {
    const model = checkModel(parseJson(text, "leaves", file), file);
    return tiles ? placing({ file }, () => checkLeaves(model, tiles)) : model;
  }
  const reader = new TableReader(tiles ?? tileSet(), file);
  reader.read(text, 1);
  return reader.finish(onWarning);
}

/** `parseLeaves` for a file as it is stored, gzipped or not, or a KLV2. It never holds the whole text of a table. */
export async function readLeaves(given: Source, asked?: ReadLeavesOptions): Promise<Leaves> {
  const options = checkSecondOptions(READ_LEAVES_OPTIONS, asked);
  const [file, tiles] = [nameOf(checkSource(given)), tilesIn(options)];
  const [head, source] = await opened(given, options);
  const reading = { ...options, onProgress: undefined };
  if (isKlv(head, file)) {
    const bytes = await readBytes(source, reading, LIMITS.graphBytes);
    return placing({ file }, () => readKlv(bytes, file, tiles)).finish(options.onWarning);
  }
  const reader = new TableReader(tiles ?? tileSet(), file);
  let json: string | undefined;
  for await (const { text, line } of textBlocks(source, reading, LIMITS.listBytes)) {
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
  return json === undefined ? reader.finish(options.onWarning) : parseLeaves(json, { file, tiles });
}

/** What to call the tiles that a model was trained for, if they are not these. One without `tiles` names them in its origin. */
function otherTilesOf({ tiles, origin, faces }: LeaveModel, set: TileSet): string | undefined {
  const named = findTileSet(/, (\S+) tiles, /.exec(origin)?.[1] ?? "");
  const listing = tiles ?? (named && bagListing(named));
  const isSame = listing === undefined ? faces.length <= set.tiles.length + 1 : listing === bagListing(set);
  return isSame ? undefined : named && named !== set ? `the ${named.name}` : "other";
}

/** Leaves from a program, if they are for a set. */
export function checkLeaves(given: Leaves, set: TileSet): Leaves {
  if (!isRecord(given)) throw unexpected("leaves", "leave values, such as parseLeaves gives", given);
  if (given.format === "table" && !isWholeTable(given)) {
    throw new InputError("leaves", "a table of leaves does not survive JSON; read its file again with parseLeaves");
  }
  const other = given.format === "table" ? undefined : otherTilesOf(checkModel(given), set);
  if (other !== undefined) {
    const advice = [{ action: "make one for these", call: "trainLeaves" }] as const;
    throw new InputError("leaves", `the model was trained for ${other} tiles, not the ${set.name} ones`, { advice });
  }
  const lacking = countsOf(set).find(({ face }) => !given.faces.includes(face));
  if (!lacking) return given;
  const tile = formatRackTile(lacking.face, set);
  throw new InputError(
    "leaves",
    `the leave values are for other tiles: they have no ${tile}, which the ${set.name} set has`,
  );
}
