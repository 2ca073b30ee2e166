// Hands boards to the score kernel.

import { DEAD } from "../../../kernels/boggle/cell.boundary.js";
import {
  FIRSTS,
  HAND_OVER,
  MAX_CELLS,
  POINTS,
  TAIL_BYTES,
  tailOf,
} from "../../../kernels/boggle/score/score.boundary.js";
import { type BoggleScoreKernel, startBoggleScoreKernel } from "../../generated/kernels/boggle-score.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import { type CodedFace, tailBytes } from "./faces.js";

/** Some faces, as the kernel reads them. */
export interface FaceTable {
  readonly firsts: Uint8Array;
  /** Undefined for a face without one. */
  readonly tails: readonly (readonly number[] | undefined)[];
}

export function faceTable(faces: readonly CodedFace[]): FaceTable {
  const firsts = new Uint8Array(faces.length);
  const tails = faces.map((face, at) => {
    firsts[at] = face.first;
    return face.tail.length > 0 ? tailBytes(face) : undefined;
  });
  return { firsts, tails };
}

/** The kernel on one trie. It remembers the shape and points last set, which scorers with other rules share. */
export class KernelScorer {
  readonly #trie: Trie;
  readonly #kernel: BoggleScoreKernel;
  readonly #board: number;
  readonly #work: number;
  #rows: number = 0;
  #columns: number = 0;
  #points: Uint8Array | undefined;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.attach(startBoggleScoreKernel(trie.arena));
    this.#board = this.#kernel.board;
    this.#work = trie.arena.reserve({ work: this.#kernel.workBytes }).work;
  }

  /** The points of a board whose cells are indexes into a table of faces, or HAND_OVER. */
  score(
    rows: number,
    columns: number,
    cells: ArrayLike<number>,
    { firsts, tails }: FaceTable,
    points: Uint8Array,
  ): number {
    const { bytes } = this.#trie.arena;
    const board = this.#board;
    const count = rows * columns;
    if (rows !== this.#rows || columns !== this.#columns) {
      this.#kernel.setShape(rows, columns, this.#work);
      bytes.fill(DEAD, board + FIRSTS, board + FIRSTS + MAX_CELLS);
      [this.#rows, this.#columns] = [rows, columns];
    }
    if (points !== this.#points) {
      bytes.set(points, board + POINTS);
      this.#points = points;
    }

    let longLow = 0;
    let longHigh = 0;
    for (let cell = 0; cell < count; cell++) {
      const tail = tails[cells[cell]];
      bytes[board + FIRSTS + cell] = firsts[cells[cell]];
      if (tail === undefined) continue;
      if (tail.length > TAIL_BYTES) return HAND_OVER;
      for (let at = 0; at < tail.length; at++) bytes[tailOf(board, cell) + at] = tail[at];
      if (cell < 32) longLow |= 1 << cell;
      else longHigh |= 1 << cell;
    }
    return this.#kernel.score(this.#trie.root, longLow, longHigh);
  }
}

export const kernelScorerOf: (trie: Trie) => KernelScorer = /* @__PURE__ */ perTrie((trie) => new KernelScorer(trie));
