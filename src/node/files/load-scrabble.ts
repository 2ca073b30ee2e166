import type { Game } from "../../scrabble/formats/gcg.js";
import { readGcg } from "../../scrabble/formats/gcg-file.js";
import { type ParsePositionOptions, parsePosition } from "../../scrabble/formats/grid.js";
import { findLayout, LAYOUT_NAMES, type Layout, parseLayout } from "../../scrabble/rules/layout.js";
import type { Position } from "../../scrabble/rules/position.js";
import type { ReadOptions } from "../../text/source.js";
import { fileSource } from "./files.js";
import { loadNamedOrFile, readSmallFile } from "./small-file.js";

/** A built-in layout by its name, or else one from a file. */
export function loadLayout(nameOrPath: string, options: ReadOptions = {}): Promise<Layout> {
  return loadNamedOrFile(
    { code: "layout", noun: "layout", names: LAYOUT_NAMES, find: findLayout, parse: parseLayout },
    nameOrPath,
    options,
  );
}

/** A position from a file that holds a CGP or a grid. */
export async function loadPosition(
  path: string,
  options: Omit<ParsePositionOptions, "file"> & ReadOptions = {},
): Promise<Position> {
  return parsePosition(await readSmallFile(path, options), { ...options, file: path });
}

export function loadGame(path: string, options: ReadOptions = {}): Promise<Game> {
  return readGcg(fileSource(path), options);
}
