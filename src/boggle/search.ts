import { wasm } from "../generated/boggle-solve.js";
import type { SpelledTrie } from "../lexicon/lexicon.js";
import { perTrie, type Trie } from "../lexicon/trie.js";
import { InputError } from "../text/input-error.js";
import { LIMITS } from "../text/limits.js";
import { Kernel } from "../wasm/kernel.js";
import type { Board } from "./board.js";
import { type CodedFace, codeFace, DEAD, WILD } from "./faces.js";

interface SolveKernel {
  attach(highMasks: number): void;
  setBoard(grid: number, stride: number, faces: number, tails: number): void;
  setSearch(minLength: number, through: number, trail: number, undo: number, ends: number): void;
  search(root: number, from: number, to: number, ration: number, tank: number): number;
  cutUnspellable(root: number): void;
  restore(): void;
  supply: WebAssembly.Global;
  fuel: WebAssembly.Global;
}

export interface SearchOptions {
  readonly minLength: number;
  /** The place in `cells` of a cell that each path must use. */
  readonly through?: number | undefined;
}

/** A word as the numbers of its letters, one character each, and its path as places in `cells`. */
export interface Find {
  readonly key: string;
  readonly cells: readonly number[];
}

const kernel = new Kernel<SolveKernel>("boggle-solve", wasm);
const OPTIONAL = 255;

// A search is charged one unit of fuel a step, and earns RATION at each start cell; the densest real boards use a tenth
// of that. When the small tank runs dry, the words that the board lacks the letters for are cut and the search goes on
// with the large one, which lasts a few seconds.
const RATION = 30_000;
const SMALL_TANK = 2_000_000;
const LARGE_TANK = 120_000_000;

class Searcher {
  readonly #trie: Trie;
  readonly #kernel: SolveKernel;
  #onFound: (length: number) => void = () => undefined;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.start(kernel, (length) => void this.#onFound(length));
  }

  run(board: Board, faces: readonly CodedFace[], options: SearchOptions): Find[] {
    const { arena, slotEnd, size } = this.#trie;
    const stride = board.columns + 2;
    const gridSize = stride * (board.rows + 2) + 4;
    const hasTails = faces.some(({ tail }) => tail.length > 0);
    const tails = [0, 0, 0, 0];
    const tailOf = faces.map(({ tail, isTailOptional }) => {
      if (tail.length === 0) return 0;
      const start = tails.length;
      tails.push(...(isTailOptional ? [OPTIONAL] : []), ...tail.map((letter) => letter + 1), 0);
      while (tails.length % 4) tails.push(0);
      return start / 4;
    });
    const sizes = [gridSize, hasTails ? 2 * gridSize : 0, tails.length, 8 * LIMITS.wordLetters, 4 * slotEnd, 8 * size];
    const [grid, facesAt, tailsAt, trail, undo, ends] = arena.borrow(...sizes);
    const offsetOf = (cell: number): number =>
      (Math.floor(cell / board.columns) + 1) * stride + (cell % board.columns) + 1;

    const firsts = Uint8Array.from(faces, ({ first }) => first);
    const letters = arena.bytes.subarray(grid, grid + gridSize).fill(DEAD);
    const tailGrid = hasTails ? new Uint16Array(arena.memory.buffer, facesAt, gridSize) : undefined;
    for (let row = 0, cell = 0; row < board.rows; row++) {
      for (let at = offsetOf(cell), end = at + board.columns; at < end; at++, cell++) {
        letters[at] = firsts[board.cells[cell]] ?? DEAD;
        if (tailGrid) tailGrid[at] = tailOf[board.cells[cell]];
      }
    }
    arena.bytes.set(tails, tailsAt);
    const through = options.through === undefined ? 0 : offsetOf(options.through);
    if (through && letters[through] === DEAD) return [];

    const finds: Find[] = [];
    this.#onFound = (length) => {
      const cells: number[] = [];
      let key = "";
      for (let at = trail / 4; at < trail / 4 + 2 * length; at += 2) {
        const offset = arena.words[at] - grid;
        const cell = (Math.floor(offset / stride) - 1) * board.columns + (offset % stride) - 1;
        if (cell !== cells[cells.length - 1]) cells.push(cell);
        key += String.fromCharCode(arena.words[at + 1]);
      }
      finds.push({ key, cells });
    };
    this.#kernel.setBoard(grid, stride, hasTails ? facesAt : 0, tailsAt);
    this.#kernel.setSearch(Math.min(options.minLength, LIMITS.wordLetters + 1), grid + through, trail, undo, ends);
    try {
      this.#sweep(grid, grid + gridSize, () => this.#cutUnspellable(board, faces));
    } finally {
      this.#kernel.restore();
    }
    return finds;
  }

  #sweep(from: number, to: number, cutUnspellable: () => void): void {
    let at = from;
    for (const tank of [SMALL_TANK, LARGE_TANK]) {
      if (tank === LARGE_TANK) cutUnspellable();
      this.#kernel.fuel.value = tank;
      at = this.#kernel.search(this.#trie.root, at, to, RATION, tank);
      if (at === to) return;
    }
    const advice = "use fewer wildcards or repeated letters, or a word list with shorter words";
    throw new InputError("limit", `stopped with no answer: this board has too many paths that start a word; ${advice}`);
  }

  #cutUnspellable(board: Board, faces: readonly CodedFace[]): void {
    const counts = new Uint32Array(faces.length);
    for (const face of board.cells) counts[face]++;
    const supply = new Uint32Array(this.#trie.arena.memory.buffer, this.#kernel.supply.value, WILD + 1).fill(0);
    for (const [index, { first, tail }] of faces.entries()) {
      if (first !== DEAD) for (const letter of [first, ...tail]) supply[letter] += counts[index];
    }
    this.#kernel.cutUnspellable(this.#trie.root);
  }
}

const searcherOf = perTrie((trie) => new Searcher(trie));

/** Every word of a board once, with the first of its paths in depth-first order. */
export function findWords(spelled: SpelledTrie, board: Board, options: SearchOptions): Find[] {
  const faces = board.faces.map((face) => codeFace(face, spelled));
  return searcherOf(spelled.trie).run(board, faces, options);
}
