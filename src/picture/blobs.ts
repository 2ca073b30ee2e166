// The connected parts of a plane.

import type { Plane } from "./pixels.js";

/** Its right and bottom are one past its last pixel. */
export interface Blob {
  readonly label: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly pixels: number;
}

export interface Blobs {
  readonly blobs: readonly Blob[];
  /** Each pixel's blob, counted from 1, or 0. */
  readonly labels: Int32Array;
}

/** The label of a pixel that belongs to a blob, and has not yet been reached. */
const OPEN = -1;

/** Labels the blob that starts at a pixel, one run of a row at a time. */
function filled(labels: Int32Array, width: number, seed: number, label: number): Blob {
  let left = width;
  let right = 0;
  let bottom = 0;
  let pixels = 0;
  const seeds = [seed];
  while (seeds.length > 0) {
    let from = seeds.pop() as number;
    if (labels[from] !== OPEN) continue;
    const y = (from / width) | 0;
    const start = y * width;
    let to = from;
    while (from > start && labels[from - 1] === OPEN) labels[--from] = label;
    while (to < start + width && labels[to] === OPEN) labels[to++] = label;
    left = Math.min(left, from - start);
    right = Math.max(right, to - start);
    bottom = Math.max(bottom, y + 1);
    pixels += to - from;
    for (let step = y > 0 ? -width : width; step <= width && start + step < labels.length; step += 2 * width) {
      for (let at = from + step; at < to + step; at++) {
        if (labels[at] !== OPEN) continue;
        seeds.push(at);
        while (at < to + step && labels[at] === OPEN) at++;
      }
    }
  }
  return { label, left, top: (seed / width) | 0, right, bottom, pixels };
}

/** The parts whose values lie between two levels, where pixels join at their sides. */
export function findBlobs({ width, values }: Plane, least: number, most: number = Number.POSITIVE_INFINITY): Blobs {
  const labels = new Int32Array(values.length);
  for (let at = 0; at < values.length; at++) if (values[at] >= least && values[at] <= most) labels[at] = OPEN;
  const blobs: Blob[] = [];
  for (let seed = labels.indexOf(OPEN); seed >= 0; seed = labels.indexOf(OPEN, seed)) {
    blobs.push(filled(labels, width, seed, blobs.length + 1));
  }
  return { blobs, labels };
}

export const widthOf = ({ left, right }: Blob): number => right - left;
export const heightOf = ({ top, bottom }: Blob): number => bottom - top;
