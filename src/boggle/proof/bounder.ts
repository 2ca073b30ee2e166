// Runs the proof kernel on one class at a time.

import {
  CHOSEN,
  FACE_DIGITS,
  FACE_KINDS,
  JOINED_LATENESS,
  KIND_CELLS,
  LATENESS,
  MAX_DIGIT,
  NEIGHBOURS,
  NO_CELL,
  PATIENCE,
  PROOF_CELLS,
  RANK_CELLS,
  RANK_DIGITS,
  TOO_LARGE,
  USES,
  wordListBytes,
} from "../../../kernels/boggle/proof/proof.boundary.js";
import { type BoggleProofKernel, startBoggleProofKernel } from "../../generated/kernels/boggle-proof.js";
import { Arena } from "../../wasm/arena.js";
import { neighboursOf, type Size } from "../board.js";
import type { BoardClass } from "./classes.js";
import { codesOf } from "./digits.js";
import type { ProofWords } from "./words.js";

/** A cell that many terms use is fixed early, a little less so if it has many faces. That is worth 3× on a 4×4. */
const FACES_EXPONENT = 0.15;

/** The kernel's work for a tree: for each term, for each word of the list, and for its tables. */
const TERM_WORK = 4;
const WORD_WORK = 1;
const TABLES_WORK = 10_000;
/** About the share of a class's terms that is left when one more cell is fixed. */
const TERMS_KEPT = 0.45;
/** The search gives up on a part that has cost as much as this many trees of that part. */
const PATIENCE_TREES = 3;
const ENDLESS = 2 ** 32 - 1;

/** Which of a word's paths are joined. It settles only the speed, and tests make it bolder. */
export interface JoinRule {
  /** For a rank, in a class with so many cells that are not fixed. */
  latenessOf(rank: number, open: number): number;
  /** A joined path keeps at least so many faces. */
  readonly leastSteps: number;
}

/**
 * A search fixes about half of the open cells. Two paths are joined in the last three cells of a 3×4, or the last nine of a 4×4,
 * and more paths in earlier cells too. With fewer than seven faces left, so many boards pass in a hard class that it is lost again.
 */
const JOIN_RULE: JoinRule = {
  latenessOf: (rank, open) => (rank < open ? Math.max(0, Math.min(13 * open - 9 * rank - 32, JOINED_LATENESS / 2)) : 0),
  leastSteps: 7,
};

const setOf = (members: readonly number[]): number => members.reduce((set, member) => set | (1 << member), 0);

export class Bounder {
  readonly #words: ProofWords;
  readonly #joinRule: JoinRule;
  readonly #arena: Arena;
  readonly #kernel: BoggleProofKernel;
  readonly #chosen: Uint8Array;
  /** For each cell of the open class, the faces of each digit. */
  #faces: readonly BoardClass[] = [];
  /** The cell of each rank, and the rank of each cell. */
  #cells: readonly number[] = [];
  #ranks: readonly number[] = [];
  /** Whether the kernel holds the words of a class, which building uses up. */
  #isLaid: boolean = false;

  /** `bytes` is the most that it may use for a class. */
  constructor(size: Size, words: ProofWords, bytes: number, joinRule: JoinRule = JOIN_RULE) {
    const { count, spellings, weights } = words;
    const sizes = { spellings: spellings.length, weights: count, lists: wordListBytes(count), work: bytes };
    this.#words = words;
    this.#joinRule = joinRule;
    this.#arena = new Arena(Object.values(sizes).reduce((sum, each) => sum + each));
    const areas = this.#arena.reserve(sizes);
    this.#arena.bytes.set(spellings, areas.spellings);
    this.#arena.bytes.set(weights, areas.weights);
    const cells = size.rows * size.columns;
    this.#kernel = startBoggleProofKernel(this.#arena);
    this.#kernel.setWords({ ...areas, cells, count });
    this.#kernel.setWork(areas.work, bytes);
    this.#chosen = this.#bytes(CHOSEN);
    this.#sets(NEIGHBOURS).set(Array.from({ length: cells }, (_, cell) => setOf(neighboursOf(size, cell))));
  }

  #bytes(table: number): Uint8Array {
    return this.#arena.bytes.subarray(this.#kernel.given + table);
  }

  #sets(table: number): Uint16Array {
    return new Uint16Array(this.#arena.memory.buffer, this.#kernel.given + table);
  }

  /** The order of the cells in the open class, from the last that is fixed to the first. */
  get cellsByRank(): readonly number[] {
    return this.#cells;
  }

  /** The work of opening and building a class. */
  treeWork(terms: number): number {
    return TABLES_WORK + WORD_WORK * this.#words.count + TERM_WORK * terms;
  }

  #patience(terms: number, newlyFixed: number): number {
    return newlyFixed > 0 ? PATIENCE_TREES * this.treeWork(terms * TERMS_KEPT ** newlyFixed) : ENDLESS;
  }

  /** Lays the words in a class. Gives the number of its terms, or undefined if it is too large. */
  open(boardClass: BoardClass): number | undefined {
    const codes = codesOf(boardClass, this.#words.counts);
    const kinds = [...new Set([0, ...codes.map(({ cells }) => cells)])];
    this.#bytes(FACE_KINDS).set(codes.map(({ cells }) => kinds.indexOf(cells)));
    this.#bytes(FACE_DIGITS).set(codes.map(({ digit }) => digit));
    this.#sets(KIND_CELLS).set(kinds);
    const fixed = [...boardClass.keys()].filter((cell) => boardClass[cell].length === 1);
    this.#isLaid = false;
    if (!this.#kernel.trace(kinds.length, setOf(fixed))) return undefined;

    const uses = new Float64Array(this.#arena.memory.buffer, this.#kernel.given + USES, PROOF_CELLS);
    const urgency = (cell: number): number =>
      fixed.includes(cell) ? Number.MAX_VALUE : uses[cell] / boardClass[cell].length ** FACES_EXPONENT;
    this.#faces = boardClass.map((faces) =>
      Array.from({ length: MAX_DIGIT + 1 }, (_, digit) => faces.filter((face) => codes[face].digit === digit)),
    );
    this.#cells = [...boardClass.keys()].sort((a, b) => urgency(a) - urgency(b));
    this.#ranks = boardClass.map((_, cell) => this.#cells.indexOf(cell));
    this.#bytes(RANK_CELLS).fill(NO_CELL, 0, PROOF_CELLS).set(this.#cells);
    this.#sets(RANK_DIGITS).set(this.#cells.map((cell) => setOf(boardClass[cell].map((face) => codes[face].digit))));
    const open = boardClass.length - fixed.length;
    this.#bytes(LATENESS).set(this.#ranks.map((rank) => this.#joinRule.latenessOf(rank, open)));
    const terms = this.#kernel.join(this.#joinRule.leastSteps);
    if (terms === TOO_LARGE) return undefined;
    this.#isLaid = true;
    const patience = this.#cells.map((_, rank) => this.#patience(terms, open - 1 - rank));
    new Uint32Array(this.#arena.memory.buffer, this.#kernel.given + PATIENCE).set(patience);
    return terms;
  }

  /** Readies the search for boards of so many points. Gives the class's bound, or undefined if it is too large. */
  build(target: number): number | undefined {
    if (!this.#isLaid) return undefined;
    this.#isLaid = false;
    const { unit } = this.#words;
    const bound = this.#kernel.build(Math.min(Math.ceil(target / unit), 2 ** 30));
    return bound === TOO_LARGE ? undefined : bound * unit;
  }

  /** What the search of the open class has done. Its user adds what it does with the boards that are found. */
  get work(): number {
    return this.#kernel.work;
  }

  set work(work: number) {
    this.#kernel.work = work;
  }

  /** Searches on, for about so much work at most. Gives why it has stopped. */
  search(allowed: number): number {
    return this.#kernel.search(this.work + allowed);
  }

  /** After FOUND, the boards that the bound could not rule out. There are several only if faces share a digit. */
  get found(): BoardClass {
    return this.#faces.map((byDigit, cell) => byDigit[this.#chosen[this.#ranks[cell]]]);
  }

  /**
   * The boards that the search has yet to go through: for each cell on its way, those with a digit that is left there.
   * After GAVE_UP, the first class is the one that it has given up on.
   */
  get rest(): BoardClass[] {
    const { found } = this;
    return [...this.#cells.keys()].slice(this.#kernel.openCells - 1).flatMap((rank) => {
      const digits = this.#kernel.digitsLeft(rank);
      const part = this.#faces.map((byDigit, cell) => {
        if (this.#ranks[cell] > rank) return found[cell];
        const faces = byDigit.filter((_, digit) => this.#ranks[cell] < rank || (digits >> digit) & 1);
        return faces.flat().sort((a, b) => a - b);
      });
      return digits ? [part] : [];
    });
  }
}
