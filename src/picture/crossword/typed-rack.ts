// The rack on our own Board screen, which is a line of text in a field.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { glyphs as packed } from "../../generated/glyphs.js";
import { findBlobs, heightOf } from "../blobs.js";
import { type Area, clamp, lumaPatch, median, type Pixels, quantile } from "../pixels.js";
import { Glyphs } from "../print/glyphs.js";
import { extentOf, rowPeaks } from "../print/shape.js";
import { type Printed, UNPRINTED } from "../print/tiles.js";
import { type RackTile, smoothPatches } from "./rack.js";

const HEIGHT = 56;

function lettersIn(pixels: Pixels, field: Area): RackTile[] {
  const area = {
    x: field.x + 0.25 * field.height,
    y: field.y + 0.1 * field.height,
    width: field.width - 0.6 * field.height,
    height: 0.8 * field.height,
  };
  const scale = area.height / HEIGHT;
  const { width, height, values } = lumaPatch(pixels, area, Math.round(area.width / scale), HEIGHT);
  const [least, ground, most] = [0, 0.5, 1].map((share) => quantile(values, share));
  const contrast = most - ground > ground - least ? most - ground : least - ground;
  if (Math.abs(contrast) < 120) return [];
  const ink = { width, height, values: values.map((value) => clamp((value - ground) / contrast, 0, 1)) };
  // Blobs above one another are a letter and its accent, or a question mark. The caret is taller than any.
  const runs: { left: number; right: number; top: number; bottom: number }[] = [];
  const blobs = findBlobs(ink, 0.35).blobs.filter((blob) => blob.pixels > 5 && heightOf(blob) < 0.75 * HEIGHT);
  for (const { left, right, top, bottom } of blobs.sort((one, other) => one.left - other.left)) {
    const last = runs.at(-1);
    if (!last || left > last.right) runs.push({ left, right, top, bottom });
    else
      Object.assign(last, {
        right: Math.max(right, last.right),
        top: Math.min(top, last.top),
        bottom: Math.max(bottom, last.bottom),
      });
  }
  if (runs.length === 0 || runs.length > FULL_RACK) return [];
  const bands = runs.map(({ left, right }) => extentOf(rowPeaks(ink, left, right), 0.35) ?? [0, HEIGHT]);
  const [top, bottom] = [
    quantile(
      bands.map(([own]) => own),
      0.8,
    ),
    median(bands.map(([, own]) => own)),
  ];
  const glyphs = new Glyphs(packed, (bottom - top) * scale);
  return runs.map(({ left, right }, at) => {
    const own = {
      width,
      height,
      values: ink.values.map((value, place) => (place % width >= left - 1 && place % width <= right ? value : 0)),
    };
    const letter = glyphs.compare(own, { left, right, top, bottom });
    const isBlank = glyphs.compare(own, { left, right, top: bands[at][0], bottom })("?") < 0.06;
    const place = {
      x: area.x + ((left + right) / 2) * scale - area.height / 2,
      y: area.y,
      width: area.height,
      height: area.height,
    };
    return { area: place, printed: isBlank ? UNPRINTED : { ...UNPRINTED, letter } };
  });
}

export function findTypedRack(
  pixels: Pixels,
  place: Area,
  pitch: number,
  isLetter: (printed: Printed) => boolean,
): RackTile[] {
  const fields = smoothPatches(
    pixels,
    place,
    pitch,
    (width, height) => height > 0.6 && height < 3.6 && width > 3.5 * height,
  );
  for (const field of fields.sort((one, other) => one.y - other.y)) {
    const tiles = lettersIn(pixels, field);
    if (tiles.length > 0 && tiles.every(({ printed }) => !printed.letter || isLetter(printed))) return tiles;
  }
  return [];
}
