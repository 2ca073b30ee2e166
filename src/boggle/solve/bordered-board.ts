// Writes a board for the solve kernel, and turns the kernel's cells back into the board's.

import { DEAD } from "../../../kernels/boggle/cell.boundary.js";
import {
  FACE_BYTES,
  faceEntry,
  GRID_PADDING,
  TAIL_PLACE_BYTES,
  TAIL_UNIT,
} from "../../../kernels/boggle/solve/solve.boundary.js";
import type { BoggleSolveKernel } from "../../generated/kernels/boggle-solve.js";
import type { Arena, Scope } from "../../wasm/arena.js";
import type { Board } from "../board.js";
import { type CodedFace, tailBytes } from "./faces.js";

/** The cells that are copied to the kernel at a time. */
const PIECE_CELLS = 8192;

/** A board in the kernel's memory. */
export class BorderedBoard {
  /** The address of its first cell, which is one of the border. */
  readonly start: number;
  readonly #columns: number;

  constructor(start: number, columns: number) {
    this.start = start;
    this.#columns = columns;
  }

  /** The address of a place in the board's `cells`. */
  addressOf(cell: number): number {
    const columns = this.#columns;
    return this.start + (Math.floor(cell / columns) + 1) * (columns + 2) + (cell % columns) + 1;
  }

  cellAt(address: number): number {
    const offset = address - this.start;
    const width = this.#columns + 2;
    return (Math.floor(offset / width) - 1) * this.#columns + (offset % width) - 1;
  }
}

/** The faces' tails, and each face's entry. */
function packFaces(faces: readonly CodedFace[]): { tails: number[]; entries: number[] } {
  const tails: number[] = Array(TAIL_UNIT).fill(0);
  const entries = faces.map((face) => {
    if (face.tail.length === 0) return faceEntry(face.first, 0);
    const place = tails.length / TAIL_UNIT;
    tails.push(...tailBytes(face));
    while (tails.length % TAIL_UNIT) tails.push(0);
    return faceEntry(face.first, place);
  });
  return { tails, entries: [...entries, faceEntry(DEAD, 0)] };
}

export function writeBoard(
  kernel: BoggleSolveKernel,
  arena: Arena,
  scope: Scope,
  { rows, columns, cells }: Board,
  faces: readonly CodedFace[],
): BorderedBoard {
  const { tails, entries } = packFaces(faces);
  const width = columns + 2;
  const bytes = width * (rows + 2) + GRID_PADDING;
  const pieceCells = Math.min(cells.length, PIECE_CELLS);
  const areas = arena.borrow(scope, {
    grid: bytes,
    tailOfCell: tails.length > TAIL_UNIT ? TAIL_PLACE_BYTES * bytes : 0,
    tails: tails.length,
    faces: FACE_BYTES * entries.length,
    piece: Uint16Array.BYTES_PER_ELEMENT * pieceCells,
  });
  arena.bytes.fill(DEAD, areas.grid, areas.grid + bytes);
  arena.bytes.set(tails, areas.tails);
  arena.words.set(entries, areas.faces / 4);
  kernel.setBoard({ grid: areas.grid, width, height: rows + 2, tailOfCell: areas.tailOfCell, tails: areas.tails });
  const piece = new Uint16Array(arena.memory.buffer, areas.piece, pieceCells);
  for (let first = 0; first < cells.length; first += PIECE_CELLS) {
    const some = cells.subarray(first, first + PIECE_CELLS);
    piece.set(some);
    kernel.codeCells({ piece: areas.piece, count: some.length, first, faces: areas.faces, faceCount: faces.length });
  }
  return new BorderedBoard(areas.grid, columns);
}
