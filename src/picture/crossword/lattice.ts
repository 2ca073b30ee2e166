// Finds the squares of a crossword board: a comb is fitted to the picture's edges, and then counted out to the board's ends.

import { type Area, clamp, median, type Plane } from "../pixels.js";

export interface Lattice {
  readonly area: Area;
  readonly rows: number;
  readonly columns: number;
}

export interface Block extends Lattice {
  readonly score: number;
  /** Its first row and column in its mesh. */
  readonly top: number;
  readonly left: number;
}

/** Evenly spaced lines. */
interface Comb {
  readonly start: number;
  readonly pitch: number;
  readonly score: number;
}

/** The lines inside the smallest board that is told from other things. */
const TEETH = 10;
/** An edge counts from this many levels of brightness, and no more beyond that: a faint grid weighs as much as black letters. */
const [FAINT, PLAIN] = [1.5, 12];
/** Edges are summed with their sign along this many pixels, which favours straight ones. */
const RUN = 4;

/** How much edge there is between each column and the one before it, or each row. */
function edgeProfile({ width, height, values }: Plane, isDown: boolean, from: number, to: number): Float32Array {
  const [length, breadth, step, along] = isDown ? [height, width, width, 1] : [width, height, 1, width];
  const profile = new Float32Array(length + 1);
  for (let line = Math.max(0, Math.round(from)); line + RUN <= Math.min(breadth, to); line += RUN) {
    let before = 0;
    for (let place = 0, at = line * along; place < length; place++, at += step) {
      const sum = values[at] + values[at + along] + values[at + 2 * along] + values[at + 3 * along];
      if (place > 0) profile[place] += clamp(Math.abs(sum - before) / RUN - FAINT, 0, PLAIN);
      before = sum;
    }
  }
  return profile;
}

function runningTotals(profile: Float32Array): Float32Array {
  const totals = new Float32Array(profile.length + 1);
  for (let at = 0; at < profile.length; at++) totals[at + 1] = totals[at] + profile[at];
  return totals;
}

/** How much more edge each place has around it than beside it, as the gap between two squares has. The root keeps one strong line from counting as many. */
function toothScores(totals: Float32Array, pitch: number, scores: Float32Array): void {
  const [near, far] = [Math.max(1, Math.round(pitch * 0.1)), Math.max(3, Math.round(pitch * 0.26))];
  const last = totals.length - 1;
  for (let at = 0; at < last; at++) {
    const inner = totals[Math.min(last, at + near + 1)] - totals[Math.max(0, at - near)];
    const outer = totals[Math.min(last, at + far + 1)] - totals[Math.max(0, at - far)] - inner;
    const excess = inner / (2 * near + 1) - outer / (2 * (far - near));
    scores[at] = excess > 0 ? Math.sqrt(excess) : -Math.sqrt(-excess);
  }
}

function bestComb(totals: Float32Array, pitch: number, scores: Float32Array): Comb {
  toothScores(totals, pitch, scores);
  const teeth = Int32Array.from({ length: TEETH }, (_, tooth) => Math.round(tooth * pitch));
  let [best, score] = [0, Number.NEGATIVE_INFINITY];
  for (let start = 0; start + teeth[TEETH - 1] < totals.length - 1; start++) {
    let sum = 0;
    for (let tooth = 0; tooth < TEETH; tooth++) sum += scores[start + teeth[tooth]];
    if (sum > score) {
      score = sum;
      best = start;
    }
  }
  return { start: best, pitch, score };
}

/** The pitches at which a comb fits both ways, the best first. */
function likelyCombs(plane: Plane, leastPitch: number): (readonly [across: Comb, down: Comb])[] {
  const across = runningTotals(edgeProfile(plane, false, 0, plane.height));
  const down = runningTotals(edgeProfile(plane, true, 0, plane.width));
  const scores = new Float32Array(Math.max(across.length, down.length));
  const pairs: (readonly [Comb, Comb])[] = [];
  for (let pitch = leastPitch; pitch * (TEETH + 0.5) < Math.min(plane.width, plane.height); pitch *= 1.007) {
    pairs.push([bestComb(across, pitch, scores), bestComb(down, pitch, scores)]);
  }
  const worth = ([one, other]: readonly [Comb, Comb]): number =>
    Math.min(one.score, other.score) + (one.score + other.score) / 2;
  const isPeak = (pair: readonly [Comb, Comb], at: number): boolean =>
    pairs.slice(Math.max(0, at - 6), at + 7).every((other) => worth(other) <= worth(pair));
  return pairs.filter(isPeak).sort((one, other) => worth(other) - worth(one));
}

/** Moves a comb of `count` squares to a fraction of a pixel, so that its inner lines lie in the middle of their edges. */
function refined(profile: Float32Array, { start, pitch }: Comb, count: number): Comb {
  const reach = Math.max(2.5, pitch * 0.17);
  const edgeAt = (line: number): number => {
    let sum = 0;
    for (let at = Math.max(0, Math.ceil(line - reach)); at < Math.min(profile.length, line + reach); at++) {
      sum += profile[at] * (1 - ((at - line) / reach) ** 2);
    }
    return Math.sqrt(sum);
  };
  let best: Comb = { start, pitch, score: 0 };
  for (const step of [pitch / 25, pitch / 100]) {
    const [first, last] = [best.start, best.start + best.pitch * count];
    for (let head = first - 4 * step; head < first + 4.5 * step; head += step) {
      for (let tail = last - 4 * step; tail < last + 4.5 * step; tail += step) {
        let score = 0;
        for (let line = 1; line < count; line++) score += edgeAt(head + ((tail - head) * line) / count);
        if (score > best.score) best = { start: head, pitch: (tail - head) / count, score };
      }
    }
  }
  return best;
}

/** Whether a straight edge or gap runs along a square's side, which starts at a point and goes down, or else across. */
function hasSide({ width, height, values }: Plane, x: number, y: number, pitch: number, isDown: boolean): boolean {
  const [line, start, size, length, step, along] = isDown
    ? [x, y, width, height, 1, width]
    : [y, x, height, width, width, 1];
  const [first, last] = [Math.max(0, Math.round(line - pitch * 0.17)), Math.min(size, Math.round(line + pitch * 0.17))];
  for (let part = 0.22; part < 0.7; part += 0.19) {
    const [from, to] = [Math.round(start + part * pitch), Math.round(start + (part + 0.18) * pitch)];
    if (from < 0 || to > length) return false;
    let [least, most] = [Number.POSITIVE_INFINITY, 0];
    for (let across = first; across < last; across++) {
      let sum = 0;
      for (let place = from; place < to; place++) sum += values[across * step + place * along];
      least = Math.min(least, sum);
      most = Math.max(most, sum);
    }
    if (!(most - least > 3.5 * (to - from))) return false;
  }
  return true;
}

/** The whole cells between two combs' lines. */
export class Mesh {
  readonly #origin: Area;
  /** For each cell, more than 0 if it has sides. Tiles that merge have none, so it takes only a few such cells to carry a row. */
  readonly #worth: readonly Float32Array[];

  constructor(plane: Plane, across: Comb, down: Comb) {
    const { pitch } = across;
    const [left, top] = [across.start, down.start].map((start) => ((start + 0.25 * pitch) % pitch) - 0.25 * pitch);
    this.#origin = { x: left, y: top, width: pitch, height: pitch };
    this.#worth = Array.from({ length: Math.floor((plane.height - top) / pitch + 0.25) }, (_, row) =>
      Float32Array.from({ length: Math.floor((plane.width - left) / pitch + 0.25) }, (_, column) => {
        const [x, y] = [left + column * pitch, top + row * pitch];
        const upright = Number(hasSide(plane, x, y, pitch, true)) + Number(hasSide(plane, x + pitch, y, pitch, true));
        const level = Number(hasSide(plane, x, y, pitch, false)) + Number(hasSide(plane, x, y + pitch, pitch, false));
        return (upright * level) / 4 - 0.3;
      }),
    );
  }

  /** The blocks of a size that look like squares, the likeliest first. */
  blocks(rows: number, columns: number): Block[] {
    const { x, y, width: pitch } = this.#origin;
    const found: Block[] = [];
    for (let top = 0; top + rows <= this.#worth.length; top++) {
      for (let left = 0; left + columns <= this.#worth[0].length; left++) {
        let score = 0;
        for (let row = top; row < top + rows; row++) {
          for (let column = left; column < left + columns; column++) score += this.#worth[row][column];
        }
        const area = { x: x + left * pitch, y: y + top * pitch, width: columns * pitch, height: rows * pitch };
        if (score > 0.15 * rows * columns) found.push({ area, rows, columns, score, top, left });
      }
    }
    return found.sort((one, other) => other.score - one.score);
  }

  /** Whether most squares of each outer row and column have their sides, so that none of those lies off the board. */
  isClosed({ top, left, rows, columns }: Block): boolean {
    const lines = this.#worth.slice(top, top + rows).map((line) => [...line.subarray(left, left + columns)]);
    const rim = [lines[0], lines[rows - 1], lines.map((line) => line[0]), lines.map((line) => line[columns - 1])];
    return rim.every((line) => median(line) > 0);
  }

  /** The block of any size that looks most like squares. */
  likeliest(): Block | undefined {
    const sizes = Array.from({ length: 15 }, (_, more) => 7 + more);
    return sizes
      .flatMap((rows) => sizes.flatMap((columns) => this.blocks(rows, columns)[0] ?? []))
      .sort((one, other) => other.score - one.score)[0];
  }
}

/** The same squares, placed as exactly as the picture allows. */
export function fitted(plane: Plane, { area, rows, columns }: Lattice): Lattice {
  const fit = (isDown: boolean, start: number, length: number, count: number, from: number, breadth: number): Comb =>
    refined(edgeProfile(plane, isDown, from, from + breadth), { start, pitch: length / count, score: 0 }, count);
  const across = fit(false, area.x, area.width, columns, area.y, area.height);
  const down = fit(true, area.y, area.height, rows, area.x, area.width);
  return {
    area: { x: across.start, y: down.start, width: across.pitch * columns, height: down.pitch * rows },
    rows,
    columns,
  };
}

/** The meshes that may hold a board, the likeliest first. */
export function* meshes(plane: Plane, leastPitch: number): Generator<Mesh> {
  for (const [across, down] of likelyCombs(plane, leastPitch).slice(0, 3)) yield new Mesh(plane, across, down);
}
