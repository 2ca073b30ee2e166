// Reads a picture. This part and the reader are no part of a first visit.

import { InputError } from "tilewise";
import { type PictureOptions, type PictureReading, type Pixels, pictureSize, readPicture } from "tilewise/picture";
import type { Position } from "tilewise/scrabble";
import type { Grid } from "../base/grid.js";
import { isOwnTiles, tilesOfText } from "../base/spelled.js";
import { inAppWords } from "./advice.js";
import { gridOf } from "./boggle/boards.js";
import { lexiconFor } from "./lists/lexicons.js";

/** Safari has no larger canvas. */
const MOST_PIXELS = 4096 * 4096;
/** More than any picture that the reader takes can need. */
const MOST_BYTES = 250_000_000;

export interface ReadPicture extends Pick<PictureReading, "doubts" | "area"> {
  readonly shown: { readonly grid: Grid } | { readonly position: Position };
  /** A copy, since the file itself may be gone by the time that a part of it is shown. */
  readonly picture: Blob;
  /** The picture's, in the units of the areas. */
  readonly width: number;
}

async function decoded(picture: Blob, name: string): Promise<Pixels> {
  // The colours are taken as they are written, as the command takes them.
  const bitmap = await createImageBitmap(picture, { colorSpaceConversion: "none" }).catch(() =>
    Promise.reject(new Error(`${name} is damaged, so it cannot be shown.`)),
  );
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.floor(side * scale));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  if (!context) throw new Error(`${name} is too large for this browser.`);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** Tiles of the user's own are tried only if the picture's values are those of no built-in set. */
function readWith(pixels: Pixels, options: PictureOptions, tiles: string): PictureReading {
  try {
    return readPicture(pixels, options);
  } catch (error) {
    if (!(error instanceof InputError && error.advice.some(({ option }) => option === "tiles"))) throw error;
    if (isOwnTiles(tiles)) return readPicture(pixels, { ...options, tiles: tilesOfText(tiles) });
    throw new Error(inAppWords(error, { tiles: "with Tile file, on Board" }));
  }
}

/** `tiles` are those on Board. */
export async function read(given: File, list: string, tiles: string): Promise<ReadPicture> {
  const file = given.name;
  if (given.size > MOST_BYTES) throw new Error(`${file} is over ${MOST_BYTES / 1e6} MB, which no screenshot is.`);
  const bytes = new Uint8Array(await given.arrayBuffer());
  pictureSize(bytes, { file });
  const picture = new Blob([bytes]);
  // The list only settles doubts, so one that cannot be opened is done without.
  const [pixels, lexicon] = await Promise.all([decoded(picture, file), lexiconFor(list).catch(() => undefined)]);
  const reading = readWith(pixels, { lexicon, file }, tiles);
  const shown = reading.kind === "grid" ? { grid: gridOf(reading.board) } : { position: reading.position };
  return { shown, picture, width: pixels.width, area: reading.area, doubts: reading.doubts };
}
