import { DEAD } from "../../../kernels/boggle/cell.boundary.js";
import {
  CUT_BYTES,
  STEP_BYTES,
  STEP_CELL,
  STEP_LETTER,
  SUPPLY_ENTRIES,
  TAKEN_BYTES,
  TRAIL_BYTES,
} from "../../../kernels/boggle/solve/solve.boundary.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { type BoggleSolveKernel, startBoggleSolveKernel } from "../../generated/kernels/boggle-solve.js";
import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import type { Scope } from "../../wasm/arena.js";
import type { Board } from "../board.js";
import { type BorderedBoard, writeBoard } from "./bordered-board.js";
import { type CodedFace, codeFace } from "./faces.js";
import { FindList, type Finds } from "./finds.js";

export interface SearchOptions {
  readonly minLength: number;
  /** The place in `cells` of a cell that each path must use. */
  readonly through?: number | undefined;
  /** Whether to keep no paths. */
  readonly isBare?: boolean | undefined;
  /** The cells from which a board is sifted. Tests lower it. */
  readonly siftedFrom?: number | undefined;
}

/** Sifting has to list the trie's parents first, which pays from about this many cells. */
const SIFTED_FROM = 2500;

// A search may take STEPS_PER_CELL for each start cell; the densest real boards use a tenth of that. It can save up
// FIRST_MAX_STEPS. When those run out, the words that the board lacks the letters for are cut, and the search goes on with
// LAST_MAX_STEPS, which last a few seconds.
const STEPS_PER_CELL = 30_000;
const FIRST_MAX_STEPS = 2_000_000;
const LAST_MAX_STEPS = 120_000_000;

/** The kernel on one trie, and where it reports words to. */
interface Solver {
  readonly kernel: BoggleSolveKernel;
  onFound?: ((steps: number, length: number, node: number) => void) | undefined;
}

const solverOf = /* @__PURE__ */ perTrie((trie): Solver => {
  const found = (steps: number, length: number, node: number): void => solver.onFound?.(steps, length, node);
  const solver: Solver = { kernel: trie.attach(startBoggleSolveKernel(trie.arena, { found })) };
  return solver;
});

/** A search under way. Until it is closed, the trie lacks the words found, and nothing else may use it. */
export class Search {
  readonly found: FindList;
  /** The node of each word found. */
  readonly nodes: number[] = [];
  readonly #trie: Trie;
  readonly #solver: Solver;
  readonly #scope: Scope;
  readonly #board: Board;
  readonly #faces: readonly CodedFace[];
  readonly #bordered: BorderedBoard;
  /** Whether the cell that each path must use is one that no word can. */
  readonly #isHopeless: boolean;
  #maxSteps: number = FIRST_MAX_STEPS;

  constructor(spelled: SpelledTrie, board: Board, options: SearchOptions) {
    const { trie } = spelled;
    const { arena } = trie;
    this.found = new FindList(!options.isBare);
    this.#trie = trie;
    this.#board = board;
    this.#faces = board.faces.map((face) => codeFace(face, spelled));
    this.#solver = solverOf(trie);
    const { kernel } = this.#solver;
    this.#scope = arena.mark();
    this.#bordered = writeBoard(kernel, arena, this.#scope, board, this.#faces);

    const { trail, cuts, taken } = arena.borrow(this.#scope, {
      trail: TRAIL_BYTES,
      cuts: CUT_BYTES * trie.slotEnd,
      taken: TAKEN_BYTES * trie.size,
    });
    const through = options.through === undefined ? this.#bordered.start : this.#bordered.addressOf(options.through);
    this.#isHopeless = options.through !== undefined && arena.bytes[through] === DEAD;
    kernel.setSearch({ minLength: Math.min(options.minLength, LIMITS.wordLetters + 1), through, trail, cuts, taken });
    if (options.through === undefined && board.cells.length >= (options.siftedFrom ?? SIFTED_FROM)) {
      const sizes = {
        spare: TRAIL_BYTES,
        work: kernel.siftBytes,
        band: kernel.bandBytes(),
        parents: trie.sideTableBytes,
      };
      kernel.setSifting({ root: trie.root, ...arena.borrow(this.#scope, sizes) });
    }
    kernel.stepsLeft = this.#maxSteps;
    this.#solver.onFound = (steps, length, node) => {
      this.nodes.push(node);
      this.#addFind(steps, length);
    };
    trie.isCut = true;
  }

  #addFind(steps: number, length: number): void {
    const { words } = this.#trie.arena;
    for (let step = steps; step < steps + length * STEP_BYTES; step += STEP_BYTES) {
      this.found.addLetter(words[(step + STEP_LETTER) >>> 2], this.#bordered.cellAt(words[(step + STEP_CELL) >>> 2]));
    }
    this.found.endWord();
  }

  /** Searches from the cells at these places in `cells`. Spans must come in order. */
  sweep(first: number, end: number): void {
    const { kernel } = this.#solver;
    const { root } = this.#trie;
    const to = this.#bordered.addressOf(end - 1) + 1;
    for (let from = this.#bordered.addressOf(first); !this.#isHopeless && from < to; ) {
      from = kernel.search({ root, from, to, stepsPerCell: STEPS_PER_CELL, maxSteps: this.#maxSteps });
      if (from === to) return;
      if (this.#maxSteps === LAST_MAX_STEPS) throw exploded();
      this.#cutUnspellable();
      this.#maxSteps = LAST_MAX_STEPS;
      kernel.stepsLeft = LAST_MAX_STEPS;
    }
  }

  #cutUnspellable(): void {
    const { kernel } = this.#solver;
    const counts = new Uint32Array(this.#faces.length);
    for (const face of this.#board.cells) counts[face]++;
    const supply = new Uint32Array(this.#trie.arena.memory.buffer, kernel.supply, SUPPLY_ENTRIES).fill(0);
    for (const [index, { first, tail }] of this.#faces.entries()) {
      if (first !== DEAD) for (const letter of [first, ...tail]) supply[letter] += counts[index];
    }
    kernel.cutUnspellable(this.#trie.root);
  }

  /** Says that the word of a node need not be found. */
  drop(node: number): void {
    this.#solver.kernel.drop(this.#trie.root, node);
  }

  close(): void {
    this.#solver.kernel.restore();
    this.#solver.onFound = undefined;
    this.#trie.arena.release(this.#scope);
    this.#trie.isCut = false;
  }
}

function exploded(): InputError {
  const advice = "use fewer wildcards or repeated letters, or a word list with shorter words";
  return new InputError("limit", `stopped with no answer: this board has too many paths that start a word; ${advice}`);
}

/** Every word of a board once, with the first of its paths in depth-first order. */
export function findWords(spelled: SpelledTrie, board: Board, options: SearchOptions): Finds {
  const search = new Search(spelled, board, options);
  try {
    search.sweep(0, board.cells.length);
    return search.found.finds;
  } finally {
    search.close();
  }
}
