// A letter or a number in a standard frame, and how unlike two of them are. The frames are compared by the directions of their edges.

import { type Plane, resampled } from "../pixels.js";

/** Where some print lies: its ink from left to right, and the top and the baseline of its capitals. */
export interface Span {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export const [FRAME_WIDTH, FRAME_HEIGHT] = [18, 27];
/** In a frame, a capital has this height and width. The room above it is for accents, and that below for tails. */
export const CAP_HEIGHT = 15;
const [CAP_TOP, CAP_WIDTH] = [6.5, 14];
/** Print that is narrower than this, for its height, does not fill the frame. */
const NARROW = 0.55;

export const aspectOf = ({ left, right, top, bottom }: Span): number => (right - left) / (bottom - top);

export function framed(ink: Plane, span: Span): Plane {
  const height = span.bottom - span.top;
  const width = (Math.max(span.right - span.left, NARROW * height) * FRAME_WIDTH) / CAP_WIDTH;
  const x = (span.left + span.right - width) / 2;
  const area = {
    x,
    y: span.top - (height * CAP_TOP) / CAP_HEIGHT,
    width,
    height: (height * FRAME_HEIGHT) / CAP_HEIGHT,
  };
  return resampled(ink, area, FRAME_WIDTH, FRAME_HEIGHT);
}

/** Where a profile first and last reaches a level, to a fraction of a pixel. */
export function extentOf(profile: Float32Array, level: number): [start: number, end: number] | undefined {
  const [first, last] = [
    profile.findIndex((value) => value >= level),
    profile.findLastIndex((value) => value >= level),
  ];
  const beyond = (inner: number, outer: number = 0): number => (inner - level) / (inner - outer);
  if (first < 0) return undefined;
  return [
    first + 0.5 - beyond(profile[first], profile[first - 1]),
    last + 0.5 + beyond(profile[last], profile[last + 1]),
  ];
}

/** The most ink in each column, between two heights. */
export function columnPeaks({ width, height, values }: Plane, top: number, bottom: number): Float32Array {
  const peaks = new Float32Array(width);
  for (let y = Math.max(0, Math.round(top)); y < Math.min(height, Math.round(bottom)); y++) {
    for (let x = 0; x < width; x++) if (values[y * width + x] > peaks[x]) peaks[x] = values[y * width + x];
  }
  return peaks;
}

/** The most ink in each row, between two columns. */
export function rowPeaks({ width, height, values }: Plane, left: number, right: number): Float32Array {
  const peaks = new Float32Array(height);
  const [from, to] = [Math.max(0, Math.round(left)), Math.min(width, Math.round(right))];
  for (let y = 0; y < height; y++) {
    for (let x = from; x < to; x++) if (values[y * width + x] > peaks[y]) peaks[y] = values[y * width + x];
  }
  return peaks;
}

/** Each pixel passes this share of its ink to each neighbour, across and then down. */
function blur(values: Float32Array, share: number): void {
  for (const step of [1, FRAME_WIDTH]) {
    const before = values.slice();
    for (let at = step; at < values.length - step; at++) {
      values[at] += share * (before[at - step] + before[at + step] - 2 * before[at]);
    }
  }
}

const DIRECTIONS = 8;
/** Edges are pooled in squares of this side. */
const POOL = 3;
const [POOL_COLUMNS, POOL_ROWS] = [FRAME_WIDTH / POOL, FRAME_HEIGHT / POOL];

/** How much edge faces each of eight ways in each part of a frame, as a vector of length 1. `variance` blurs the frame first. */
export function edgesOf(frame: Plane, variance: number): Float32Array {
  const values = frame.values.slice();
  for (let left = variance; left > 0.01; left -= 0.5) blur(values, Math.min(0.5, left) / 2);
  const edges = new Float32Array(POOL_COLUMNS * POOL_ROWS * DIRECTIONS);
  for (let y = 1; y < FRAME_HEIGHT - 1; y++) {
    for (let x = 1; x < FRAME_WIDTH - 1; x++) {
      const at = y * FRAME_WIDTH + x;
      const dx = values[at + 1] - values[at - 1];
      const dy = values[at + FRAME_WIDTH] - values[at - FRAME_WIDTH];
      const wide = Math.abs(dx);
      const high = Math.abs(dy);
      if (wide + high < 0.04) continue;
      // An edge is the sum of one that is straight and one that is slanted.
      const straight = wide > high ? (dx > 0 ? 0 : 1) : dy > 0 ? 2 : 3;
      const slant = 4 + (dx > 0 ? 0 : 1) + (dy > 0 ? 0 : 2);
      const along = Math.abs(wide - high);
      const across = Math.SQRT2 * Math.min(wide, high);
      const column = Math.floor((x - 1) / POOL);
      const row = Math.floor((y - 1) / POOL);
      const right = (x - 1) / POOL - column;
      const down = (y - 1) / POOL - row;
      for (let corner = 0; corner < 4; corner++) {
        const share = (corner & 1 ? right : 1 - right) * (corner & 2 ? down : 1 - down);
        if (share === 0) continue;
        const pool = ((row + (corner >> 1)) * POOL_COLUMNS + column + (corner & 1)) * DIRECTIONS;
        edges[pool + straight] += share * along;
        edges[pool + slant] += share * across;
      }
    }
  }
  // An accent is small beside its letter, and all that tells it from another.
  for (let at = 0; at < 2 * POOL_COLUMNS * DIRECTIONS; at++) edges[at] *= 2;
  let total = 1e-9;
  for (let at = 0; at < edges.length; at++) total += edges[at];
  for (let at = 0; at < edges.length; at++) edges[at] = Math.sqrt(edges[at] / total);
  return edges;
}

/** From 0 for the same edges to 1 for none in common. */
export function unlikeness(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at += 4) {
    sum +=
      one[at] * other[at] + one[at + 1] * other[at + 1] + one[at + 2] * other[at + 2] + one[at + 3] * other[at + 3];
  }
  return 1 - sum;
}
