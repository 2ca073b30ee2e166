import { checkSecondOptions, type OptionsOf } from "../../base/options.js";
import type { Game } from "../../scrabble/formats/game.js";
import { readGcg } from "../../scrabble/formats/gcg-file.js";
import { PARSE_POSITION_OPTIONS, readPosition } from "../../scrabble/formats/grid.js";
import { parseLayout } from "../../scrabble/formats/layout-file.js";
import { type Leaves, type ReadLeavesOptions, readLeaves } from "../../scrabble/leaves/leaves.js";
import { findLayout, LAYOUT_NAMES, type Layout } from "../../scrabble/rules/layout.js";
import type { Position } from "../../scrabble/rules/position.js";
import type { ReadOptions } from "../../text/source.js";
import { READ_OPTIONS } from "../../text/source.js";
import { checkPath, fileSource } from "./files.js";
import { loadNamedOrFile, readSmallFile } from "./small-file.js";

const LOAD_POSITION_OPTIONS = { ...PARSE_POSITION_OPTIONS, ...READ_OPTIONS };

/** A built-in layout by its name, or else one from a file. */
export async function loadLayout(nameOrPath: string, asked?: ReadOptions): Promise<Layout> {
  const options = checkSecondOptions(READ_OPTIONS, asked);
  const parse = (text: string, file: string): Layout => parseLayout(text, { file, onWarning: options.onWarning });
  return loadNamedOrFile(
    { code: "layout", noun: "layout", names: LAYOUT_NAMES, find: findLayout, parse },
    nameOrPath,
    options,
  );
}

/** A position from a file that holds a CGP or a grid. */
export async function loadPosition(path: string, asked?: OptionsOf<typeof LOAD_POSITION_OPTIONS>): Promise<Position> {
  const options = checkSecondOptions(LOAD_POSITION_OPTIONS, asked);
  return readPosition(await readSmallFile(path, options), { file: checkPath(path), ...options });
}

export async function loadGame(path: string, options?: ReadOptions): Promise<Game> {
  return readGcg(fileSource(path), options);
}

/** Leave values from a file: a model of ours, or a table with LEAVE,VALUE on each line. */
export async function loadLeaves(path: string, options?: ReadLeavesOptions): Promise<Leaves> {
  return readLeaves(fileSource(path), options);
}
