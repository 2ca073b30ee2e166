import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { wasm } from "../../generated/boggle-solve.js";
import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import { Kernel } from "../../wasm/kernel.js";
import type { Board } from "../board.js";
import { type CodedFace, codeFace, DEAD, WILD } from "./faces.js";

interface SolveKernel {
  attach(highMasks: number): void;
  setBoard(grid: number, stride: number, faces: number, tails: number): void;
  codeCells(cells: number, count: number, first: number, codes: number, faces: number): void;
  setSearch(minLength: number, through: number, trail: number, undo: number, ends: number): void;
  search(root: number, from: number, to: number, ration: number, tank: number): number;
  cutUnspellable(root: number): void;
  setSifting(root: number, work: number, parents: number, guideEnd: number): void;
  drop(root: number, node: number): void;
  restore(): void;
  siftBytes: WebAssembly.Global;
  supply: WebAssembly.Global;
  fuel: WebAssembly.Global;
}

export interface SearchOptions {
  readonly minLength: number;
  /** The place in `cells` of a cell that each path must use. */
  readonly through?: number | undefined;
  /** Whether to keep only the nodes, and no finds. */
  readonly isBare?: boolean | undefined;
  /** The cells from which a board is sifted. Tests lower it. */
  readonly siftedFrom?: number | undefined;
}

/** A word as the numbers of its letters, one character each, and its path as places in `cells`. */
export interface Find {
  readonly key: string;
  /** The same in every trie of one list and spelling. */
  readonly node: number;
  readonly cells: readonly number[];
}

/** A search under way. Until it is closed, the trie lacks the words found, and nothing else may use it. */
export interface Search {
  readonly finds: Find[];
  /** The node of each word found. */
  readonly nodes: number[];
  /** Searches from the cells at these places in `cells`. Spans must come in order. */
  sweep(from: number, to: number): void;
  /** Says that the word of a node need not be found. */
  drop(node: number): void;
  close(): void;
}

const kernel = new Kernel<SolveKernel>("boggle-solve", wasm);
const OPTIONAL = 255;
const LONG = 128;
/** The cells that are copied to the kernel at a time. */
const PIECE_CELLS = 8192;
/** Sifting has to list the trie's parents first, which pays from about this many cells. */
const SIFTED_FROM = 2500;

// A search is charged one unit of fuel a step, and earns RATION at each start cell; the densest real boards use a tenth
// of that. When the small tank runs dry, the words that the board lacks the letters for are cut and the search goes on
// with the large one, which lasts a few seconds.
const RATION = 30_000;
const SMALL_TANK = 2_000_000;
const LARGE_TANK = 120_000_000;

/** The faces' further letters as the kernel reads them, and where each face's start. */
function packTails(faces: readonly CodedFace[]): { tails: number[]; tailOf: number[] } {
  const tails = [0, 0, 0, 0];
  const tailOf = faces.map(({ tail, isTailOptional }) => {
    if (tail.length === 0) return 0;
    const start = tails.length;
    tails.push(...(isTailOptional ? [OPTIONAL] : []), ...tail.map((letter) => letter + 1), 0);
    while (tails.length % 4) tails.push(0);
    return start / 4;
  });
  return { tails, tailOf };
}

class Searcher {
  readonly #trie: Trie;
  readonly #kernel: SolveKernel;
  #onFound: ((length: number, node: number) => void) | undefined;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.start(kernel, (length, node) => void this.#onFound?.(length, node));
  }

  open(
    board: Board,
    faces: readonly CodedFace[],
    { minLength, through, isBare, siftedFrom = SIFTED_FROM }: SearchOptions,
  ): Search {
    const { arena, root, slotEnd, size } = this.#trie;
    const { rows, columns, cells } = board;
    const stride = columns + 2;
    const gridSize = stride * (rows + 2) + 4;
    const { tails, tailOf } = packTails(faces);
    const hasTails = tailOf.some(Boolean);
    const isPlain = faces.every(({ first, isTailOptional }) => first !== WILD && !isTailOptional);
    const isSifted = cells.length >= siftedFrom && isPlain && through === undefined && this.#trie.letters.length <= 32;
    const [grid, facesAt, tailsAt, trail, undo, ends, codes, piece, guide, work, parents] = arena.borrow(
      ...[gridSize, hasTails ? 2 * gridSize : 0, tails.length, 8 * LIMITS.wordLetters, 4 * slotEnd, 8 * size],
      ...[4 * (faces.length + 1), 2 * PIECE_CELLS],
      ...(isSifted ? [LIMITS.wordLetters + 1, this.#kernel.siftBytes.value, 4 * slotEnd] : []),
    );
    const offsetOf = (cell: number): number => (Math.floor(cell / columns) + 1) * stride + (cell % columns) + 1;

    const letters = arena.bytes.subarray(grid, grid + gridSize).fill(DEAD);
    const coded = faces.map(({ first, tail }, face) => (tail.length ? first + LONG + (tailOf[face] << 16) : first));
    arena.words.set([...coded, DEAD], codes / 4);
    this.#kernel.setBoard(grid, stride, facesAt, tailsAt);
    const copy = new Uint16Array(arena.memory.buffer, piece, PIECE_CELLS);
    for (let cell = 0; cell < cells.length; cell += PIECE_CELLS) {
      const some = cells.subarray(cell, cell + PIECE_CELLS);
      copy.set(some);
      this.#kernel.codeCells(piece, some.length, cell, codes, faces.length);
    }
    arena.bytes.set(tails, tailsAt);
    const throughAt = through === undefined ? 0 : offsetOf(through);
    const isHopeless = throughAt > 0 && letters[throughAt] === DEAD;
    this.#kernel.setSearch(Math.min(minLength, LIMITS.wordLetters + 1), grid + throughAt, trail, undo, ends);
    if (isSifted) this.#kernel.setSifting(root, work, parents, guide + LIMITS.wordLetters + 1);

    const finds: Find[] = [];
    const nodes: number[] = [];
    this.#onFound = (length, node) => {
      nodes.push(node);
      if (isBare) return;
      const path: number[] = [];
      const key: number[] = [];
      for (let at = trail / 4; at < trail / 4 + 2 * length; at += 2) {
        const offset = arena.words[at] - grid;
        const cell = (Math.floor(offset / stride) - 1) * columns + (offset % stride) - 1;
        if (path.length === 0 || cell !== path[path.length - 1]) path.push(cell);
        key.push(arena.words[at + 1]);
      }
      finds.push({ key: String.fromCharCode(...key), node, cells: path });
    };

    let tank = SMALL_TANK;
    this.#kernel.fuel.value = tank;
    const sweep = (from: number, to: number): void => {
      const end = grid + offsetOf(to - 1) + 1;
      for (let at = grid + offsetOf(from); !isHopeless && at < end; ) {
        at = this.#kernel.search(root, at, end, RATION, tank);
        if (at === end) return;
        if (tank === LARGE_TANK) throw exploded();
        this.#cutUnspellable(board, faces);
        tank = LARGE_TANK;
        this.#kernel.fuel.value = tank;
      }
    };
    const close = (): void => {
      this.#kernel.restore();
      this.#onFound = undefined;
    };
    return { finds, nodes, sweep, drop: (node) => this.#kernel.drop(root, node), close };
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

function exploded(): InputError {
  const advice = "use fewer wildcards or repeated letters, or a word list with shorter words";
  return new InputError("limit", `stopped with no answer: this board has too many paths that start a word; ${advice}`);
}

const searcherOf = perTrie((trie) => new Searcher(trie));

export function openSearch(spelled: SpelledTrie, board: Board, options: SearchOptions): Search {
  const faces = board.faces.map((face) => codeFace(face, spelled));
  return searcherOf(spelled.trie).open(board, faces, options);
}

/** Sorts finds by their words. Runs that are in order already cost only a merge. */
export function sortFinds(finds: Find[]): Find[] {
  return finds.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Every word of a board once, with the first of its paths in depth-first order. */
export function findWords(spelled: SpelledTrie, board: Board, options: SearchOptions): Find[] {
  const search = openSearch(spelled, board, options);
  try {
    search.sweep(0, board.cells.length);
    return search.finds;
  } finally {
    search.close();
  }
}
