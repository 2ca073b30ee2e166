// One square or tile of a picture: its colour, and what is printed on it.

import { type Blob, type Blobs, findBlobs, heightOf } from "../blobs.js";
import {
  type Area,
  type Colour,
  clamp,
  colourAt,
  lumaOf,
  lumaPatch,
  median,
  medianColour,
  type Pixels,
  type Plane,
} from "../pixels.js";
import type { Span } from "./shape.js";

/** A cell is looked at with this many pixels a side. */
export const SIDE = 40;

export interface Print extends Blobs {
  /** From 0 for the bare cell to 1 for its print, be that dark or light. */
  readonly ink: Plane;
  /** The ink's brightness less the cell's. */
  readonly contrast: number;
  /** The tallest of the large blobs in the middle. */
  readonly main: Blob;
  /** 1 for each pixel that is neither the cell nor its print, as where something lies over it. */
  readonly foreign: Uint8Array;
}

export interface Cell {
  readonly pixels: Pixels;
  readonly area: Area;
  readonly colour: Colour;
  /** Whether its middle is of one colour. One that is not may still have no print that can be made out. */
  readonly isBare: boolean;
  readonly print: Print | undefined;
}

/** Print differs from its cell by at least this many levels of brightness. */
const LEAST_CONTRAST = 26;
const [INNER, INNER_END] = [0.22 * SIDE, 0.78 * SIDE].map(Math.round);

/** Brightness that varies along a row. A cell's own shading varies only from row to row. */
function detailOf({ values }: Plane): number {
  let detail = 0;
  for (let y = INNER; y < INNER_END; y++) {
    let least = 255;
    let most = 0;
    for (let at = y * SIDE + INNER; at < y * SIDE + INNER_END; at++) {
      if (values[at] < least) least = values[at];
      if (values[at] > most) most = values[at];
    }
    if (most - least > detail) detail = most - least;
  }
  return detail;
}

/** Ink along a side is a border only if it is this wide. A Q's tail may reach the side too. */
const BORDER = 11;

/** A profile without its peaks that are narrower than a border. */
function opened(profile: Float32Array): Float32Array {
  const wide = new Float32Array(SIDE);
  for (let first = 1 - BORDER; first < SIDE; first++) {
    const from = Math.max(0, first);
    const to = Math.min(SIDE, first + BORDER);
    let least = 1;
    for (let at = from; at < to && least > 0; at++) if (profile[at] < least) least = profile[at];
    for (let at = from; at < to && least > 0; at++) if (least > wide[at]) wide[at] = least;
  }
  return wide;
}

/** Takes away the gaps, borders and corners: whatever reaches in from a side without a break. */
function unframed(ink: Float32Array): Float32Array {
  const frame = new Float32Array(ink.length);
  const rim = new Float32Array(SIDE);
  for (const step of [1, -1, SIDE, -SIDE]) {
    const along = Math.abs(step) === 1 ? SIDE : 1;
    const corner = step > 0 ? 0 : -step * (SIDE - 1);
    for (let line = 0, at = corner; line < SIDE; line++, at += along) rim[line] = Math.max(ink[at], ink[at + step]);
    const levels = opened(rim);
    for (let line = 0; line < SIDE; line++) {
      for (
        let depth = 0, level = levels[line], at = corner + line * along;
        depth < SIDE && level > 0;
        depth++, at += step
      ) {
        if (depth > 1 && ink[at] < level) level = ink[at];
        if (level > frame[at]) frame[at] = level;
      }
    }
  }
  for (let at = 0; at < ink.length; at++) frame[at] = Math.max(0, ink[at] - frame[at]) / Math.max(0.6, 1 - frame[at]);
  return frame;
}

function printOn({ values }: Plane, ground: number, contrast: number): Print | undefined {
  const raw = new Float32Array(values.length);
  for (let at = 0; at < raw.length; at++) raw[at] = clamp((values[at] - ground) / contrast, 0, 1);
  const ink = { width: SIDE, height: SIDE, values: unframed(raw) };
  const { blobs, labels } = findBlobs(ink, 0.45);
  const [main] = blobs
    .filter(
      ({ left, top, right, bottom }) =>
        left < 0.62 * SIDE && right > 0.3 * SIDE && top < 0.6 * SIDE && bottom > 0.45 * SIDE,
    )
    .sort((one, other) => other.pixels * heightOf(other) ** 2 - one.pixels * heightOf(one) ** 2);
  const foreign = new Uint8Array(values.length);
  const leeway = Math.max(24, 0.2 * Math.abs(contrast));
  for (let at = 0; at < foreign.length; at++) {
    if (Math.abs(values[at] - ground - contrast * ink.values[at]) > leeway && ink.values[at] < 0.2) foreign[at] = 1;
  }
  return main && { ink, contrast, main, blobs, labels, foreign };
}

/** The darker or the lighter print, whichever has more to it: a badge on a white letter's corner may be darker than the letter is light. */
function strongerPrint(luma: Plane, ground: number): Print | undefined {
  let [least, most] = [ground, ground];
  for (let y = INNER; y < INNER_END; y++) {
    for (let at = y * SIDE + INNER; at < y * SIDE + INNER_END; at++) {
      if (luma.values[at] < least) least = luma.values[at];
      if (luma.values[at] > most) most = luma.values[at];
    }
  }
  const weight = ({ main, contrast }: Print): number => main.pixels * Math.abs(contrast);
  return [least - ground, most - ground]
    .filter((contrast) => Math.abs(contrast) > Math.max(0.7 * LEAST_CONTRAST, 0.2 * (most - least)))
    .flatMap((contrast) => printOn(luma, ground, contrast) ?? [])
    .sort((one, other) => weight(other) - weight(one))[0];
}

/** The brightness around the print. A bold M covers most of the middle, so that is left out. */
function groundOf({ values }: Plane): number {
  const ring: number[] = [];
  for (let y = 5; y < SIDE - 4; y += 2) {
    for (let x = 5; x < SIDE - 4; x += 2) {
      if (Math.max(Math.abs(x - SIDE / 2), Math.abs(y - SIDE / 2)) > 0.25 * SIDE) ring.push(values[y * SIDE + x]);
    }
  }
  return median(ring);
}

/** How much of a part of a cell is neither it nor its print. */
export function foreignShare({ foreign }: Print, { left, right, top, bottom }: Span): number {
  let [count, all] = [0, 0];
  for (let y = Math.round(top); y < bottom; y++)
    for (let x = Math.round(left); x < right; x++, all++) count += foreign[y * SIDE + x] ?? 0;
  return count / all;
}

/** Places near a cell's rim, in shares of it, which most print leaves bare. */
const RIM = [0.17, 0.33, 0.5, 0.67, 0.83].flatMap((along) => [
  [along, 0.17],
  [0.15, along],
  [along, 0.85],
  [0.85, along],
]);

const MIDDLE = [0.3, 0.5, 0.7].flatMap((across) => [0.3, 0.5, 0.7].map((down) => [across, down]));

export function readCell(pixels: Pixels, area: Area): Cell {
  const luma = lumaPatch(pixels, area, SIDE, SIDE);
  const colours = (places: readonly number[][]): Colour[] =>
    places.map(([across, down]) => colourAt(pixels, area, across, down));
  if (detailOf(luma) < LEAST_CONTRAST)
    return { pixels, area, colour: medianColour(colours(MIDDLE)), isBare: true, print: undefined };
  const ground = groundOf(luma);
  const offGround = (colour: Colour): number => Math.abs(lumaOf(...colour) - ground);
  const colour = medianColour(
    colours(RIM)
      .sort((one, other) => offGround(one) - offGround(other))
      .slice(0, 11),
  );
  return { pixels, area, colour, isBare: false, print: strongerPrint(luma, ground) };
}
