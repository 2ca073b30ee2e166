// Where tiles have their values, and which of a tile's ink is its value and which its letter.

import { heightOf } from "../blobs.js";
import { type Colour, colourAt, colourGap, type Plane, quantile } from "../pixels.js";
import { type Cell, foreignShare, type Print, SIDE } from "./cell.js";
import { columnPeaks, extentOf, rowPeaks, type Span } from "./shape.js";

/** Where a game prints a tile's value: at the right, and at the top or the foot. */
export type Corner = "top" | "foot" | "none";

const plane = (values: Float32Array): Plane => ({ width: SIDE, height: SIDE, values });

function kept({ values }: Plane, keeps: (x: number, y: number, at: number) => boolean): Plane {
  const copy = new Float32Array(values.length);
  for (let y = 0, at = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++, at++) if (values[at] > 0 && keeps(x + 0.5, y + 0.5, at)) copy[at] = values[at];
  return plane(copy);
}

/** Which pixels are in some blobs, or within two pixels of them. */
function halo({ labels }: Print, wanted: readonly number[]): Uint8Array {
  const near = new Uint8Array(labels.length);
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] === 0 || !wanted.includes(labels[at])) continue;
    for (let dy = -2; dy <= 2; dy++) {
      const reach = dy * dy === 4 ? 1 : 2;
      for (let dx = -reach; dx <= reach; dx++) near[at + dy * SIDE + dx] = 1;
    }
  }
  return near;
}

/** Where a value of one digit lies, from the ink that tiles have in that corner beside their letter. */
export function valueSpan(prints: readonly Print[], corner: Corner): Span | undefined {
  if (corner === "none") return undefined;
  const sum = new Float32Array(SIDE * SIDE);
  for (const print of prints) {
    const letter = halo(print, [print.main.label]);
    const [from, to] = corner === "top" ? [0, SIDE / 2] : [SIDE / 2, SIDE];
    for (let y = from; y < to; y++) {
      for (let at = y * SIDE + Math.round(0.58 * SIDE); at < (y + 1) * SIDE; at++)
        if (!letter[at]) sum[at] += print.ink.values[at] / prints.length;
    }
  }
  const peak = Math.max(...sum);
  const rows = extentOf(rowPeaks(plane(sum), 0, SIDE), 0.5 * peak);
  const columns = rows && extentOf(columnPeaks(plane(sum), ...rows), 0.5 * peak);
  if (peak < 0.08 || !rows || !columns) return undefined;
  const [middle, half] = [(columns[0] + columns[1]) / 2, 0.36 * (rows[1] - rows[0])];
  return {
    left: Math.min(columns[0], middle - half),
    right: Math.max(columns[1], middle + half),
    top: rows[0],
    bottom: rows[1],
  };
}

/** A tile's ink, parted into its letter and its value. */
export function parted(print: Print, value: Span | undefined): [letter: Plane, value: Plane] {
  const { ink, blobs, main } = print;
  const height = value ? value.bottom - value.top : 0;
  const isInRows = (y: number): boolean => value !== undefined && y > value.top - 2 && y < value.bottom + 2;
  const inLetter = blobs.filter((blob) => {
    if (blob === main) return true;
    const [x, y] = [(blob.left + blob.right) / 2, (blob.top + blob.bottom) / 2];
    const isDigit =
      value !== undefined &&
      isInRows(y) &&
      (x > value.left || (x > value.left - height && heightOf(blob) > 0.7 * height && blob.bottom < value.bottom + 3));
    const isInLine =
      blob.top > main.top - 4 &&
      blob.bottom > main.top + 4 &&
      y < main.bottom &&
      x > 0.1 * SIDE &&
      x < 0.9 * SIDE &&
      blob.pixels > (value && x > value.left && y < value.bottom + 5 && y > value.top - 5 ? 15 : 4);
    return !isDigit && (isInLine || (blob.left > main.left - 3 && x < main.right + 1 && y > main.top - 0.25 * SIDE));
  });
  const near = halo(
    print,
    inLetter.map(({ label }) => label),
  );
  const isOnDigit = (x: number, y: number): boolean =>
    value !== undefined && x > value.left && y > value.top - 2 && y < value.bottom + 0.5;
  const isAbove = (x: number, y: number): boolean =>
    y < main.top && x > main.left && x < main.right && !(value && x > value.left - 2);
  return [
    kept(ink, (x, y, at) => (near[at] === 1 || isAbove(x, y)) && !isOnDigit(x, y)),
    kept(
      ink,
      (x, y, at) =>
        value !== undefined &&
        isInRows(y) &&
        x < value.right + 3 &&
        (isOnDigit(x, y) || (near[at] === 0 && x > value.left - 1.2 * height)),
    ),
  ];
}

/** The ink that most of a value's rows have. A stray corner or stroke fills only a few. */
export function strengthOf(ink: Plane, { left, right, top, bottom }: Span): number {
  const inset = 0.15 * (bottom - top);
  return quantile(
    rowPeaks(ink, left, right).subarray(
      Math.round(top + inset),
      Math.max(Math.round(top + inset) + 1, Math.round(bottom - inset)),
    ),
    0.3,
  );
}

/** Whether something lies in a value's place: another brightness, or a colour that is no mix of the tile's and its ink's. */
export function isHidden({ pixels, area, colour }: Cell, print: Print, span: Span): boolean {
  const [{ ink, labels, main }, { left, right, top, bottom }] = [print, span];
  if (foreignShare(print, span) > 0.5) return true;
  const at = (x: number, y: number): Colour => colourAt(pixels, area, x / SIDE, y / SIDE);
  const deepest = ink.values.reduce(
    (best, value, place) => (labels[place] === main.label && value > ink.values[best] ? place : best),
    0,
  );
  const printed = at((deepest % SIDE) + 0.5, Math.floor(deepest / SIDE) + 0.5);
  const mixes = [0, 0.25, 0.5, 0.75, 1].map((share): Colour => {
    const mix = (channel: number): number => colour[channel] + share * (printed[channel] - colour[channel]);
    return [mix(0), mix(1), mix(2)];
  });
  const places = [0.1, 0.5, 0.9].flatMap((across) =>
    [0.1, 0.4, 0.7].map((down) => at(left + across * (right - left), top + down * (bottom - top))),
  );
  return places.filter((seen) => mixes.every((mix) => colourGap(seen, mix) > 62)).length > 2;
}
