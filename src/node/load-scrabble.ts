import { existsSync } from "node:fs";
import type { Game } from "../scrabble/gcg.js";
import { readGcg } from "../scrabble/gcg-file.js";
import { type ParsePositionOptions, parsePosition } from "../scrabble/grid.js";
import { findLayout, LAYOUT_NAMES, type Layout, parseLayout } from "../scrabble/layout.js";
import type { Position } from "../scrabble/position.js";
import { InputError } from "../text/input-error.js";
import { LIMITS } from "../text/limits.js";
import { quoted } from "../text/phrases.js";
import { type ReadOptions, readText } from "../text/source.js";
import { fileSource, STDIN } from "./files.js";

function readSmall(path: string, options: ReadOptions): Promise<string> {
  return readText(fileSource(path), { ...options, maxBytes: LIMITS.smallFileBytes });
}

/** A built-in layout by its name, or else one from a file. */
export async function loadLayout(nameOrPath: string, options: ReadOptions = {}): Promise<Layout> {
  const builtIn = findLayout(nameOrPath);
  if (builtIn) return builtIn;
  if (nameOrPath !== STDIN && !existsSync(nameOrPath)) {
    const names = LAYOUT_NAMES.join(", ");
    throw new InputError("layout", `${quoted(nameOrPath)} is neither a file nor a layout; there are ${names}`);
  }
  return parseLayout(await readSmall(nameOrPath, options), { file: nameOrPath });
}

/** A position from a file that holds a CGP or a grid. */
export async function loadPosition(
  path: string,
  options: Omit<ParsePositionOptions, "file"> & ReadOptions = {},
): Promise<Position> {
  return parsePosition(await readSmall(path, options), { ...options, file: path });
}

export function loadGame(path: string, options: ReadOptions = {}): Promise<Game> {
  return readGcg(fileSource(path), options);
}
