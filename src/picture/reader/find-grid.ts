// Finds a grid of letters by the letters themselves: blobs of one height, at even steps across and down.

import { type Blob, findBlobs, heightOf, widthOf } from "../blobs.js";
import { type Area, median, type Plane } from "../pixels.js";

export interface LetterGrid {
  readonly area: Area;
  readonly rows: number;
  readonly columns: number;
  /** Of a letter. */
  readonly height: number;
  /** How many cells were seen to have one. */
  readonly letters: number;
}

interface Mark {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

/** Letters are looked for as parts that are darker than each of these levels, and lighter. */
const LEVELS = [60, 105, 150, 195];
/** Past this many blobs of a letter's size, a picture is a page of text or a photograph. */
const MOST_MARKS = 600;

function marksOf(blobs: readonly Blob[], { width, height }: Plane): Mark[] {
  const side = Math.min(width, height);
  return blobs
    .filter((blob) => {
      const [wide, high] = [widthOf(blob), heightOf(blob)];
      const isSolid = blob.pixels > 0.8 * wide * high && wide > 0.5 * high;
      return (
        high > Math.max(7, side / 70) &&
        high < side / 3.6 &&
        wide < 1.9 * high &&
        blob.pixels > 0.15 * wide * high &&
        !isSolid
      );
    })
    .map((blob) => ({ x: (blob.left + blob.right) / 2, y: (blob.top + blob.bottom) / 2, height: heightOf(blob) }));
}

/** The marks that are reached from one by whole steps, as a grid. */
function grownFrom(seed: Mark, step: number, alike: readonly Mark[], taken: Set<Mark>): LetterGrid {
  const reached = [{ ...seed, row: 0, column: 0 }];
  for (const from of reached) {
    for (const mark of alike) {
      const [across, down] = [(mark.x - from.x) / step, (mark.y - from.y) / step];
      const [right, below] = [Math.round(across), Math.round(down)];
      if (
        Math.max(Math.abs(right), Math.abs(below)) !== 1 ||
        Math.abs(across - right) > 0.22 ||
        Math.abs(down - below) > 0.14
      )
        continue;
      const [row, column] = [from.row + below, from.column + right];
      if (reached.some((each) => each.row === row && each.column === column)) continue;
      reached.push({ ...mark, row, column });
      taken.add(mark);
    }
  }
  // Something beside the grid may happen to be in step with it.
  const isInLines = (mark: (typeof reached)[number]): boolean =>
    (["row", "column"] as const).every((index) => reached.filter((other) => other[index] === mark[index]).length > 2);
  const inLines = reached.length < 60 ? reached.filter(isInLines) : [];
  const found = inLines.length >= Math.max(9, reached.length - 2) ? inLines : reached;
  const fit = (place: "x" | "y", index: "row" | "column"): [start: number, length: number, count: number] => {
    const indexes = found.map((each) => each[index]);
    const [first, count] = [Math.min(...indexes), Math.max(...indexes) - Math.min(...indexes) + 1];
    const steps = found.flatMap((one) =>
      found
        .filter((other) => other[index] > one[index])
        .map((other) => (other[place] - one[place]) / (other[index] - one[index])),
    );
    const pitch = steps.length > 0 ? median(steps) : step;
    return [median(found.map((each) => each[place] - (each[index] - first + 0.5) * pitch)), pitch * count, count];
  };
  const [[x, width, columns], [y, height, rows]] = [fit("x", "column"), fit("y", "row")];
  return {
    area: { x, y, width, height },
    rows,
    columns,
    height: median(found.map((each) => each.height)),
    letters: found.length,
  };
}

function gridsAmong(marks: readonly Mark[]): LetterGrid[] {
  const taken = new Set<Mark>();
  return marks.flatMap((seed) => {
    if (taken.has(seed)) return [];
    const alike = marks.filter(({ height }) => height > 0.72 * seed.height && height < 1.4 * seed.height);
    const steps = alike
      .filter(({ x, y }) => Math.abs(x - seed.x) < 0.4 * seed.height && y > seed.y)
      .map(({ y }) => y - seed.y);
    const step = Math.min(...steps);
    const hasNeighbour = alike.some(
      ({ x, y }) => Math.abs(y - seed.y) < 0.14 * step && Math.abs(Math.abs(x - seed.x) - step) < 0.15 * step,
    );
    return step > 1.7 * seed.height && step < 4.6 * seed.height && hasNeighbour
      ? grownFrom(seed, step, alike, taken)
      : [];
  });
}

/** The grids that a picture may show, those with the most and the largest letters first. */
export function letterGrids(plane: Plane): LetterGrid[] {
  return LEVELS.flatMap((level) => [findBlobs(plane, 0, level), findBlobs(plane, level)])
    .map(({ blobs }) => marksOf(blobs, plane))
    .flatMap((marks) => (marks.length > MOST_MARKS ? [] : gridsAmong(marks)))
    .filter(({ letters }) => letters >= 7)
    .sort((one, other) => other.letters * Math.sqrt(other.height) - one.letters * Math.sqrt(one.height));
}
