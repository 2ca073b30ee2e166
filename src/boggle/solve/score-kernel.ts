// Hands boards to the score kernel.

import { DEAD } from "../../../kernels/boggle/cell.boundary.js";
import { FIRSTS, MAX_CELLS, POINTS, TAIL_BYTES, tailOf } from "../../../kernels/boggle/score/score.boundary.js";
import { type BoggleScoreKernel, startBoggleScoreKernel } from "../../generated/kernels/boggle-score.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import type { Size } from "../board.js";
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
  #rows: number = 0;
  #columns: number = 0;
  #points: Uint8Array | undefined;
  /** The two halves of the set of cells that have a tail. */
  #longLow: number = 0;
  #longHigh: number = 0;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.attach(startBoggleScoreKernel(trie.arena));
    this.#board = this.#kernel.board;
    const { work, sideTable } = trie.arena.reserve({ work: this.#kernel.workBytes, sideTable: trie.sideTableBytes });
    this.#kernel.prepare(work, sideTable, trie.sideTableBytes);
  }

  /** How often the kernel has listed a board's paths, in order to score those near it. */
  get boardsLearnt(): number {
    return this.#kernel.boardsLearnt;
  }

  /** Writes a board whose cells are indexes into a table of faces. Returns false if a tail is too long for the kernel. */
  write({ rows, columns }: Size, cells: ArrayLike<number>, { firsts, tails }: FaceTable): boolean {
    const { bytes } = this.#trie.arena;
    const board = this.#board;
    const count = rows * columns;
    if (rows !== this.#rows || columns !== this.#columns) {
      this.#kernel.setShape(rows, columns);
      bytes.fill(DEAD, board + FIRSTS, board + FIRSTS + MAX_CELLS);
      [this.#rows, this.#columns] = [rows, columns];
    }

    let longLow = 0;
    let longHigh = 0;
    for (let cell = 0; cell < count; cell++) {
      const tail = tails[cells[cell]];
      bytes[board + FIRSTS + cell] = firsts[cells[cell]];
      if (tail === undefined) continue;
      if (tail.length > TAIL_BYTES) return false;
      for (let at = 0; at < tail.length; at++) bytes[tailOf(board, cell) + at] = tail[at];
      if (cell < 32) longLow |= 1 << cell;
      else longHigh |= 1 << cell;
    }
    this.#longLow = longLow;
    this.#longHigh = longHigh;
    return true;
  }

  /**
   * Writes the commonest board of a batch straight from its text: a square like the last board, with one character for each cell and
   * no tail. `numbers` has the characters' indexes into the faces. Returns false for any other text.
   */
  writeSquare(text: string, numbers: Uint8Array, { firsts, tails }: FaceTable): boolean {
    if (this.#rows !== this.#columns || text.length !== this.#rows * this.#columns) return false;
    const { bytes } = this.#trie.arena;
    const start = this.#board + FIRSTS;
    for (let cell = 0; cell < text.length; cell++) {
      const unit = text.charCodeAt(cell);
      if (unit >= numbers.length) return false;
      const face = numbers[unit];
      if (face >= firsts.length || tails[face] !== undefined) return false;
      bytes[start + cell] = firsts[face];
    }
    this.#longLow = this.#longHigh = 0;
    return text !== "";
  }

  /** The points of the board that was written, or HAND_OVER. */
  score(points: Uint8Array): number {
    if (points !== this.#points) {
      this.#trie.arena.bytes.set(points, this.#board + POINTS);
      this.#points = points;
    }
    return this.#kernel.score(this.#trie.root, this.#longLow, this.#longHigh);
  }

  /** Says that the next boards will differ from that one in few cells. The kernel would find that out, but later. */
  learn(): void {
    this.#kernel.learn(this.#trie.root);
  }
}

export const kernelScorerOf: (trie: Trie) => KernelScorer = /* @__PURE__ */ perTrie((trie) => new KernelScorer(trie));
