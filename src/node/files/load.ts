import type { Board } from "../../boggle/board.js";
import { type ParseBoardOptions, parseBoard } from "../../boggle/formats/board-text.js";
import { type ReadOptions, readText } from "../../text/source.js";
import { type ParseTileSetOptions, parseTileSet } from "../../tiles/formats/tile-file.js";
import { findTileSet, TILE_SET_NAMES, type TileSet } from "../../tiles/tile-set.js";
import { fileSource } from "./files.js";
import { loadNamedOrFile } from "./small-file.js";

export async function loadBoard(path: string, options?: Omit<ParseBoardOptions, "file"> & ReadOptions): Promise<Board> {
  const source = fileSource(path);
  return parseBoard(await readText(source, options), { ...options, file: source.name });
}

/** A built-in tile set by its name, or else one from a file. */
export function loadTileSet(
  nameOrPath: string,
  options?: Omit<ParseTileSetOptions, "file"> & ReadOptions,
): Promise<TileSet> {
  return loadNamedOrFile(
    { code: "tiles", noun: "tile set", names: TILE_SET_NAMES, find: findTileSet, parse: parseTileSet },
    nameOrPath,
    options,
  );
}
