// Reads a screenshot: as a crossword board if it has one, and else as a grid of letters.

import { isRecord, unexpected } from "../../base/given.js";
import { type InputError, placing } from "../../base/input-error.js";
import { checkSecondOptions, FILE, type OptionsOf, option } from "../../base/options.js";
import { isLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { isBuiltInLayout } from "../../scrabble/rules/layout.js";
import { RULES_OPTIONS, type RulesChoice } from "../../scrabble/rules/rules.js";
import { type ReadTiles, readTiles } from "../crossword/board-tiles.js";
import { fitted, type Lattice, Mesh, meshes } from "../crossword/lattice.js";
import { positionFrom } from "../crossword/position.js";
import { seeBoard } from "../crossword/squares.js";
import { type Pixels, scaled, shrunkLuma } from "../pixels.js";
import { type GridReading, type PictureReading, refusal } from "../reading.js";
import { checkPixelCount } from "../size.js";
import { letterGrids } from "./find-grid.js";
import { readGrid } from "./grid.js";

export const PICTURE_OPTIONS = {
  /** Settles doubts, and the language where the tiles' values leave that open. */
  lexicon: option<Lexicon>("a lexicon", isLexicon),
  ...RULES_OPTIONS,
  /** The file's name, for messages. */
  file: FILE,
};

export type PictureOptions = OptionsOf<typeof PICTURE_OPTIONS>;

/** A board is looked for in a copy whose shorter side has about this many pixels. */
const WORKING_SIDE = 620;
/** No square of fewer pixels can be read. */
const LEAST_PITCH = 11;
const SIZES = [15, 21];

function checkPixels(pixels: Pixels): Pixels {
  const isBytes = (data: unknown): boolean =>
    ArrayBuffer.isView(data) && "BYTES_PER_ELEMENT" in data && data.BYTES_PER_ELEMENT === 1;
  if (
    !isRecord(pixels) ||
    !isBytes(pixels.data) ||
    ![pixels.width, pixels.height].every((side) => Number.isInteger(side) && side > 0)
  ) {
    throw unexpected("picture", "a picture as {width, height, data}", pixels);
  }
  const { width, height, data } = pixels;
  checkPixelCount(pixels, undefined);
  if (data.length === 4 * width * height) return { width, height, data };
  throw refusal(
    `a picture of ${width}×${height} needs ${4 * width * height} bytes, four a pixel, but has ${data.length}`,
  );
}

function whyNot(block: Lattice | undefined): InputError {
  if (!block) return refusal("no whole board is in the picture; zoom out until all of it shows");
  const { rows, columns } = block;
  if (Math.min(rows, columns) >= 15 || (rows === 11 && columns === 11)) {
    const board = rows === 11 ? "an 11×11 board" : "a board";
    return refusal(
      `the picture has ${board} of a game that is not known; those of Wordfeud, Crossplay and Words With Friends, 15×15, are read`,
    );
  }
  return refusal(
    `no whole board is in the picture, only about ${Math.min(15, rows)} rows of ${Math.min(15, columns)} squares`,
  );
}

type Seen = ReadTiles | GridReading;

/** What is seen, or else the mesh that came nearest to a board. */
function readAt(pixels: Pixels, factor: number, options: PictureOptions & RulesChoice): Seen | Mesh | undefined {
  const plane = shrunkLuma(pixels, factor);
  let likeliest: Mesh | undefined;
  for (const mesh of meshes(plane, factor > 1 ? 1.5 * LEAST_PITCH : LEAST_PITCH)) {
    likeliest ??= mesh;
    const blocks = SIZES.flatMap((size) => mesh.blocks(size, size).slice(0, 2));
    for (const block of blocks.sort((one, other) => other.score - one.score)) {
      const area = scaled(fitted(plane, block).area, factor);
      const seen = seeBoard(pixels, area, block.rows);
      // Known premiums show where a board ends. A random one has only its sides for that.
      if (seen && (mesh.isClosed(block) || isBuiltInLayout(seen.layout))) return readTiles(pixels, area, seen, options);
    }
  }
  const [part] = likeliest?.blocks(8, 8) ?? [];
  for (const { area, height, ...grid } of letterGrids(plane).slice(0, 8)) {
    // These letters are tiles on part of a board.
    if (part && Math.abs(Math.log(part.area.width / part.columns / (area.width / grid.columns))) < 0.1) continue;
    const reading = readGrid(pixels, { ...grid, area: scaled(area, factor), height: height * factor }, options.lexicon);
    if (reading) return reading;
  }
  return likeliest;
}

function see(pixels: Pixels, options: PictureOptions & RulesChoice): Seen {
  const factor = Math.max(1, Math.round(Math.min(pixels.width, pixels.height) / WORKING_SIDE));
  const first = readAt(pixels, factor, options);
  if (first && !(first instanceof Mesh)) return first;
  // A board may be a small part of a large screen.
  const closer = factor > 1 ? readAt(pixels, Math.ceil(factor / 3), options) : undefined;
  if (closer && !(closer instanceof Mesh)) return closer;
  throw whyNot(first?.likeliest() ?? closer?.likeliest());
}

/** Looks at a picture once. The result gives its reading, whose doubts a word list may settle, so a list is loaded only if there are some. */
export function lookAt(pixels: Pixels, options: PictureOptions & RulesChoice): (lexicon?: Lexicon) => PictureReading {
  const place = { file: options.file };
  const seen = placing(place, () => see(checkPixels(pixels), options));
  return (lexicon) => ("kind" in seen ? seen : placing(place, () => positionFrom(seen, { ...options, lexicon })));
}

/** The position or the grid of letters in a screenshot. docs/pictures.md says which games are read, and how. */
export function readPicture(pixels: Pixels, options?: PictureOptions): PictureReading {
  const checked = checkSecondOptions(PICTURE_OPTIONS, options);
  return lookAt(pixels, checked)(checked.lexicon);
}
