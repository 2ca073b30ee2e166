import { checkSecondOptions } from "../../base/options.js";
import type { Game } from "../../scrabble/formats/game.js";
import { readGcg } from "../../scrabble/formats/gcg-file.js";
import { type ParsePositionOptions, parsePosition } from "../../scrabble/formats/grid.js";
import { parseLayout } from "../../scrabble/formats/layout-file.js";
import { type Leaves, type ParseLeavesOptions, readLeaves } from "../../scrabble/leaves/leaves.js";
import { findLayout, LAYOUT_NAMES, type Layout } from "../../scrabble/rules/layout.js";
import type { Position } from "../../scrabble/rules/position.js";
import type { ReadOptions } from "../../text/source.js";
import { checkPath, fileSource } from "./files.js";
import { loadNamedOrFile, readSmallFile } from "./small-file.js";

/** A built-in layout by its name, or else one from a file. */
export function loadLayout(nameOrPath: string, options?: ReadOptions): Promise<Layout> {
  return loadNamedOrFile(
    { code: "layout", noun: "layout", names: LAYOUT_NAMES, find: findLayout, parse: parseLayout },
    nameOrPath,
    options,
  );
}

/** A position from a file that holds a CGP or a grid. */
export async function loadPosition(
  path: string,
  asked?: Omit<ParsePositionOptions, "file"> & ReadOptions,
): Promise<Position> {
  const options = checkSecondOptions(asked);
  return parsePosition(await readSmallFile(path, options), { ...options, file: checkPath(path) });
}

export async function loadGame(path: string, options?: ReadOptions): Promise<Game> {
  return readGcg(fileSource(path), options);
}

/** Leave values from a file: a model of ours, or a table with LEAVE,VALUE on each line. */
export async function loadLeaves(
  path: string,
  options?: Omit<ParseLeavesOptions, "file"> & ReadOptions,
): Promise<Leaves> {
  return readLeaves(fileSource(path), options);
}
