// The kernel tells a cell's faces apart by a digit from 1 to 15, which a face keeps in every cell. Faces that never
// meet in a cell can have the same digit at no cost. Where a cell has more than 15, rare faces share one there, which
// makes the bound a little higher, and never lower.

import { MAX_DIGIT } from "../../../kernels/boggle/proof/proof.boundary.js";
import type { BoardClass } from "./classes.js";

export interface FaceCode {
  /** The set of the cells that may hold it. */
  readonly cells: number;
  /** 0 if no cell may. */
  readonly digit: number;
}

/** Common faces get the low digits, which the kernel tries first. `counts` says how common each face is. */
export function codesOf(boardClass: BoardClass, counts: readonly number[]): FaceCode[] {
  const codes = counts.map(() => ({ cells: 0, digit: 0 }));
  for (const [cell, faces] of boardClass.entries()) for (const face of faces) codes[face].cells |= 1 << cell;
  const commonFirst = [...counts.keys()].filter((face) => codes[face].cells).sort((a, b) => counts[b] - counts[a]);
  for (const face of commonFirst) {
    const code = codes[face];
    const crowds = Array<number>(MAX_DIGIT + 1).fill(0);
    for (const other of commonFirst)
      if (codes[other].cells & code.cells) crowds[codes[other].digit] += counts[other] + 1;
    code.digit = crowds.indexOf(Math.min(...crowds.slice(1)), 1);
  }
  return codes;
}
