// The board of the solve kernel. Its border of DEAD cells gives every cell eight neighbours, so no step tests for an edge.

import { item } from "../../table.js";
import { WAYS } from "../cell.boundary.js";
import { LONG, TAIL_PLACE_BYTES, TAIL_UNIT, tailPlaceIn } from "./solve.boundary.js";

export const ALL_WAYS: u32 = 0xff;

/** i32 a way: how far it leads in the grid. */
const distances = memory.data(WAYS * sizeof<i32>());
export let gridStart: usize = 0;
export let gridEnd: usize = 0;
export let stride: usize = 0;
/** Set off so that a cell's own address indexes it. */
let tailPlaces: usize = 0;
/** Also the empty tail. */
export let tails: usize = 0;

/** `width` and `height` count the border. */
export function setBoard(gridAt: usize, width: i32, height: i32, tailOfCellAt: usize, tailsAt: usize): void {
  gridStart = gridAt;
  gridEnd = gridAt + usize(width * height);
  stride = width;
  tailPlaces = tailOfCellAt - gridAt * TAIL_PLACE_BYTES;
  tails = tailsAt;
  v128.store(distances, i32x4(-width, 1 - width, 1, width + 1));
  v128.store(distances, i32x4(width, width - 1, -1, -width - 1), sizeof<v128>());
}

/** Writes `count` cells of the board, from number `first` on. `piece` has their faces as u16, each an index in `faces`. */
export function codeCells(pieceAt: usize, count: u32, first: u32, facesAt: usize, faceCount: u32): void {
  const columns = u32(stride) - 2;
  const places = tailPlaces;
  for (let done: u32 = 0; done < count; ) {
    const number = first + done;
    let cell = gridStart + (number / columns + 1) * stride + (number % columns) + 1;
    for (const stop = min(count, done + columns - (number % columns)); done < stop; done++, cell++) {
      const entry = item<u32>(facesAt, min(u32(item<u16>(pieceAt, done)), faceCount));
      store<u8>(cell, entry);
      if (tailPlaceIn(entry)) store<u16>(places + cell * TAIL_PLACE_BYTES, tailPlaceIn(entry));
    }
  }
}

/** How far a way leads among rows of some other width. */
export function distanceAmong(way: u32, width: u32): i32 {
  const rows = (distanceOf(way) + i32(stride) + 1) / i32(stride) - 1;
  return distanceOf(way) + rows * i32(width - stride);
}

export function distanceOf(way: u32): i32 {
  return item<i32>(distances, way);
}

/** The way from a cell to another, or WAYS if they do not touch. */
export function wayBetween(from: usize, to: usize): u32 {
  let way: u32 = 0;
  while (way < WAYS && from + distanceOf(way) !== to) way++;
  return way;
}

export function opposite(way: u32): u32 {
  return (way + WAYS / 2) % WAYS;
}

/** A byte of the grid without its LONG. */
export function firstLetterOf(byte: u32): u32 {
  return byte & (LONG - 1);
}

export function firstLettersOf(bytes: v128): v128 {
  return v128.and(bytes, i8x16.splat(i8(LONG - 1)));
}

/** The tail of a LONG cell. */
export function tailAt(cell: usize): usize {
  return tails + u32(load<u16>(tailPlaces + cell * TAIL_PLACE_BYTES)) * TAIL_UNIT;
}

/** The rows above, through and below a cell, each as four lanes that start one cell to its left. */
function rowsAround(cell: usize, width: usize): v128 {
  return v128.load32_lane(cell + width - 1, v128.load32_lane(cell - 1, v128.load32_zero(cell - width - 1), 1), 2);
}

/** A cell's neighbours, a lane for each way, and the same again. */
export function neighboursOf(cell: usize): v128 {
  const rows = rowsAround(cell, stride);
  return i8x16.shuffle(rows, rows, 1, 2, 6, 10, 9, 8, 4, 0, 1, 2, 6, 10, 9, 8, 4, 0);
}
