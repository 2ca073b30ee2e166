// Finds the rack: a row of large tiles below the board, or beside it.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { type Blob, findBlobs, heightOf, widthOf } from "../blobs.js";
import {
  type Area,
  clamp,
  colourAt,
  colourGap,
  lumaOf,
  lumaPatch,
  median,
  type Pixels,
  type Plane,
} from "../pixels.js";
import { type Cell, type Print, readCell, SIDE } from "../print/cell.js";
import { type Printed, readPrint, UNPRINTED } from "../print/tiles.js";
import type { Corner } from "../print/value.js";

export interface RackTile {
  readonly area: Area;
  /** A blank has no letter. */
  readonly printed: Printed;
}

/** Where the rack may be, in the order in which to look. `pitch` is the side of the board's squares. */
export function rackPlaces({ width, height }: Pixels, board: Area, pitch: number): Area[] {
  const within = (left: number, top: number, right: number, bottom: number): Area => {
    const [x, y] = [Math.max(0, left), Math.max(0, top)];
    return { x, y, width: Math.min(width, right) - x, height: Math.min(height, bottom) - y };
  };
  const [right, bottom] = [board.x + board.width, board.y + board.height];
  return [
    within(board.x - 3 * pitch, bottom, right + 3 * pitch, bottom + 12 * pitch),
    within(right, board.y, right + 1.6 * board.width, bottom + 2 * pitch),
  ].filter((area) => area.width > pitch && area.height > pitch);
}

/** A square of the board is looked at with this many pixels a side. */
const WORKING_PITCH = 26;

function steepness({ width, height, values }: Plane): Plane {
  const slopes = new Float32Array(values.length).fill(255);
  for (let y = 0; y < height - 1; y++) {
    for (let at = y * width, end = at + width - 1; at < end; at++) {
      const here = values[at] - values[at + width + 1];
      const there = values[at + 1] - values[at + width];
      slopes[at] = Math.sqrt(here * here + there * there);
    }
  }
  return { width, height, values: slopes };
}

/** The smooth patches of a place that pass a test, whose sides are given in squares of the board. */
export function smoothPatches(
  pixels: Pixels,
  place: Area,
  pitch: number,
  fits: (width: number, height: number) => boolean,
): Area[] {
  const scale = WORKING_PITCH / pitch;
  const slopes = steepness(lumaPatch(pixels, place, Math.round(place.width * scale), Math.round(place.height * scale)));
  const isWanted = (blob: Blob): boolean =>
    blob.pixels > 0.3 * widthOf(blob) * heightOf(blob) &&
    fits(widthOf(blob) / scale / pitch, heightOf(blob) / scale / pitch);
  return [28, 16, 9, 5].flatMap((steepest) =>
    findBlobs(slopes, 0, steepest)
      .blobs.filter(isWanted)
      .map((blob) => ({
        x: place.x + (blob.left - 0.5) / scale,
        y: place.y + (blob.top - 0.5) / scale,
        width: (widthOf(blob) + 2) / scale,
        height: (heightOf(blob) + 2) / scale,
      })),
  );
}

const skewOf = ({ width, height }: Pick<Area, "width" | "height">): number => Math.abs(Math.log(width / height));
const middleOf = ({ x, width }: Area): number => x + width / 2;
const isInRow = (one: Area, other: Area): boolean =>
  Math.abs(one.y + one.height / 2 - other.y - other.height / 2) < 0.25 * one.height &&
  Math.abs(one.height - other.height) < 0.25 * one.height;
const isSamePlace = (one: Area, other: Area): boolean =>
  Math.hypot(middleOf(one) - middleOf(other), one.y + one.height / 2 - other.y - other.height / 2) < 0.4 * one.width;
const hasLetter = ({ print }: Cell): boolean => print !== undefined && heightOf(print.main) > 0.28 * SIDE;

/** A tile with a shaded rim is smooth only in its middle. Its letter is about half its height, which tells how large it is. */
function wholeTile(cell: Cell): Cell {
  const { pixels, area, print } = cell;
  if (!print || heightOf(print.main) < 0.6 * SIDE) return cell;
  const { left, right, top, bottom } = print.main;
  const side = (1.9 * (bottom - top) * area.height) / SIDE;
  const [x, y] = [
    area.x + ((left + right) * area.width) / (2 * SIDE),
    area.y + ((top + bottom) * area.height) / (2 * SIDE),
  ];
  return readCell(pixels, { x: x - 0.48 * side, y: y - 0.56 * side, width: side, height: side });
}

/** Places on a tile, near its rim, that print leaves bare. */
const BARE = [0.3, 0.5, 0.7].flatMap((along) => [
  [0.12, along],
  [along - 0.15, 0.13],
  [0.9, along + 0.2],
  [along, 0.9],
]);

/** At how many of those places an area has a tile's colours. */
function likeness({ pixels, area, colour }: Cell, other: Area): number {
  const allowed = Math.min(40, 0.6 * colourGap(colour, colourAt(pixels, area, 0.5, -0.14)));
  return BARE.filter(([across, down]) => {
    const [own, theirs] = [area, other].map((each) => colourAt(pixels, each, across, down));
    return colourGap(own, theirs) < allowed && colourGap(own, colour) < 70;
  }).length;
}

/** The tiles in line with one, found by their letters, since tiles that touch have no clear outline. */
function inLineWith({ pixels, area, colour, print }: Cell, place: Area): Cell[] {
  const { main, contrast } = print as Print;
  const scale = area.height / SIDE;
  const strip = lumaPatch(pixels, { ...area, x: place.x, width: place.width }, Math.round(place.width / scale), SIDE);
  const level = lumaOf(...colour) + contrast / 2;
  const { blobs } = contrast < 0 ? findBlobs(strip, 0, level) : findBlobs(strip, level);
  const offset = ((main.left + main.right) * area.width) / (2 * SIDE);
  return blobs
    .filter(({ top, bottom }) => Math.abs(top - main.top) < 3 && Math.abs(bottom - main.bottom) < 3 && top > 0)
    .map(({ left, right }) => readCell(pixels, { ...area, x: place.x + ((left + right) / 2) * scale - offset }))
    .filter((cell) => hasLetter(cell) && colourGap(cell.colour, colour) < 35);
}

const apart = (cells: readonly Cell[]): Cell[] =>
  cells.filter(({ area }, at) => cells.findIndex((other) => isSamePlace(other.area, area)) === at);

/** The places of a row of tiles, given some of them, and all that lie in step with those. */
function slotsOf(known: readonly Cell[]): Area[] {
  const [y, width, height] = (["y", "width", "height"] as const).map((field) =>
    median(known.map(({ area }) => area[field])),
  );
  const middles = known.map(({ area }) => middleOf(area)).sort((one, other) => one - other);
  const places = [0];
  for (let at = 1; at < middles.length; at++)
    places.push(places[at - 1] + Math.max(1, Math.round((middles[at] - middles[at - 1]) / (1.1 * width))));
  const steps = middles.flatMap((middle, at) =>
    middles.slice(0, at).map((other, by) => (middle - other) / (places[at] - places[by])),
  );
  const step = steps.length > 0 ? median(steps) : 1.1 * width;
  const first = median(middles.map((middle, at) => middle - places[at] * step));
  const wide = clamp(width, 0.9 * step, step);
  return Array.from({ length: 13 }, (_, slot) => ({ x: first + (slot - 6) * step - wide / 2, y, width: wide, height }));
}

/** All the tiles of a row, given some that have letters. Another may be a blank, or lie partly under something. */
function wholeRow(known: readonly Cell[], found: readonly Cell[]): Cell[] {
  const { pixels, colour } = known[0];
  const isAsLight = (cell: Cell): boolean => Math.abs(lumaOf(...cell.colour) - lumaOf(...colour)) < 30;
  const seen = apart([...known, ...found.filter((cell) => isInRow(known[0].area, cell.area) && isAsLight(cell))]);
  const slots = slotsOf(seen).filter(({ x, width }) => x > -0.15 * width && x + 0.85 * width < pixels.width);
  const evidence = slots.map((area) =>
    seen.some((cell) => isSamePlace(area, cell.area))
      ? BARE.length
      : Math.max(...known.map((cell) => likeness(cell, area))),
  );
  const least = evidence.filter((count) => count >= 2).length <= FULL_RACK ? 2 : 8;
  return slots.flatMap((area, at) => {
    if (evidence[at] < least) return [];
    const cell = readCell(pixels, area);
    const isBare = cell.isBare && evidence[at] >= 8 && known.some((other) => colourGap(other.colour, cell.colour) < 40);
    return hasLetter(cell) ? cell : { ...cell, isBare, print: undefined };
  });
}

interface RackSearch {
  readonly pitch: number;
  /** The least side of a rack's tile, in squares of the board. */
  readonly least: number;
  /** Whether its tiles darken towards their rims. */
  readonly isShaded: boolean;
  readonly corner: Corner;
  /** Whether some print is a letter of the game. */
  isLetter(printed: Printed): boolean;
  /** The board's tiles. */
  readonly laid: readonly Cell[];
}

export function findRack(
  pixels: Pixels,
  place: Area,
  { pitch, least, isShaded, corner, isLetter, laid }: RackSearch,
): RackTile[] {
  const isSquare = (width: number, height: number): boolean =>
    width > least && width < 3.6 && skewOf({ width, height }) < 0.25;
  const found = smoothPatches(pixels, place, pitch, isSquare)
    .sort((one, other) => other.width * other.height - one.width * one.height)
    .filter((area, at, all) => all.findIndex((other) => isSamePlace(other, area)) === at)
    .map((area) => (isShaded ? wholeTile(readCell(pixels, area)) : readCell(pixels, area)));
  const lettered = found.filter(hasLetter).sort((one, other) => skewOf(one.area) - skewOf(other.area));
  const rows = lettered
    .map(({ area }) => lettered.filter((other) => isInRow(area, other.area)))
    .filter((row, at) => row[0] === lettered[at]);
  for (const row of rows.sort((one, other) => other.length - one.length || one[0].area.y - other[0].area.y)) {
    const known = apart([...row, ...inLineWith(row[0], place)]);
    const cells = wholeRow(known, found);
    const printed = readPrint(cells, corner);
    if (cells.length <= FULL_RACK && printed.filter(isLetter).length > known.length / 2)
      return cells.map(({ area }, at) => ({ area, printed: printed[at] }));
  }
  // Blanks alone have no letter to be known by.
  const blanks = found.filter((cell) => cell.isBare && laid.some(({ colour }) => colourGap(colour, cell.colour) < 45));
  return blanks.length > 3 ? [] : blanks.map(({ area }) => ({ area, printed: UNPRINTED }));
}
