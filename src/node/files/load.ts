import { checkSecondOptions, type OptionsOf, only } from "../../base/options.js";
import type { Board } from "../../boggle/board.js";
import { PARSE_BOARD_OPTIONS, parseBoard } from "../../boggle/formats/board-text.js";
import { READ_OPTIONS, readText } from "../../text/source.js";
import { parseTileSet } from "../../tiles/formats/tile-file.js";
import { PARSE_TILE_SET_OPTIONS } from "../../tiles/formats/tile-table.js";
import { findTileSet, TILE_SET_NAMES, type TileSet } from "../../tiles/tile-set.js";
import { fileSource } from "./files.js";
import { loadNamedOrFile } from "./small-file.js";

const LOAD_BOARD_OPTIONS = { ...PARSE_BOARD_OPTIONS, ...READ_OPTIONS };
const LOAD_TILES_OPTIONS = { ...PARSE_TILE_SET_OPTIONS, ...READ_OPTIONS };

export async function loadBoard(path: string, asked?: OptionsOf<typeof LOAD_BOARD_OPTIONS>): Promise<Board> {
  const [source, options] = [fileSource(path), checkSecondOptions(LOAD_BOARD_OPTIONS, asked)];
  const text = await readText(source, only(READ_OPTIONS, options));
  return parseBoard(text, { file: source.name, ...only(PARSE_BOARD_OPTIONS, options) });
}

/** A built-in tile set by its name, or else one from a file. */
export async function loadTileSet(nameOrPath: string, asked?: OptionsOf<typeof LOAD_TILES_OPTIONS>): Promise<TileSet> {
  const options = checkSecondOptions(LOAD_TILES_OPTIONS, asked);
  const parse = (text: string, file: string): TileSet =>
    parseTileSet(text, { file, ...only(PARSE_TILE_SET_OPTIONS, options) });
  return loadNamedOrFile(
    { code: "tiles", noun: "tile set", names: TILE_SET_NAMES, find: findTileSet, parse },
    nameOrPath,
    options,
  );
}
