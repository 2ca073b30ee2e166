import { InputError } from "../../base/input-error.js";
import { wasm } from "../../generated/path-count.js";
import { Arena, Kernel } from "../../wasm/kernel.js";
import { BLOCKED, type Board, checkSize, type Size } from "../board.js";
import { parseBoard } from "../formats/board-text.js";

interface CountKernel {
  setTarget(entries: number, limit: number, limbs: number, index: number, indexBits: number, total: number): void;
  step(from: number, to: number, limbs: number, slot: number, earlier: number, leaving: number): void;
  end: WebAssembly.Global;
  isNearlyFull: WebAssembly.Global;
}

export interface CountOptions {
  readonly signal?: AbortSignal | undefined;
  /** Called with the share done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** Open cells that touch, in the rectangle around them, turned so that it is no wider than it is long. */
interface Island {
  readonly width: number;
  /** Row by row, 1 for each of its cells. */
  readonly open: Uint8Array;
  readonly size: number;
}

const kernel = new Kernel<CountKernel>("path-count", wasm);
/** Each column more takes about five times the states. At 10 they fill 1 GB. */
const MAX_WIDTH = 10;
/** Limbs added, about: some ten minutes of work. */
const MAX_WORK = 2e10;
const MAX_ENTRY_BYTES = 400e6;

const statesFor = (width: number): number => 263_000 * 5.4 ** (width - 8);
/** A count grows by less than 2 bits a cell. */
const limbsFor = ({ size }: Island): number => 2 + size / 32;
const workFor = (island: Island): number => island.open.length * statesFor(island.width) * limbsFor(island);

function* islandsOf({ rows, columns }: Size, isOpen: Uint8Array): Generator<Island> {
  const queue = new Uint32Array(isOpen.length);
  for (let start = isOpen.indexOf(1); start >= 0; start = isOpen.indexOf(1, start)) {
    let [top, bottom, left, right, size] = [rows, 0, columns, 0, 1];
    queue[0] = start;
    isOpen[start] = 0;
    for (let head = 0; head < size; head++) {
      const row = Math.floor(queue[head] / columns);
      const column = queue[head] % columns;
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
      left = Math.min(left, column);
      right = Math.max(right, column);
      if (Math.min(bottom - top, right - left) >= MAX_WIDTH)
        throw tooLarge(`more than ${MAX_WIDTH} cells across both ways`);
      for (let near = Math.max(row - 1, 0); near <= Math.min(row + 1, rows - 1); near++) {
        const last = near * columns + Math.min(column + 1, columns - 1);
        for (let cell = near * columns + Math.max(column - 1, 0); cell <= last; cell++) {
          if (isOpen[cell]) queue[size++] = cell;
          isOpen[cell] = 0;
        }
      }
    }
    const [height, breadth] = [bottom - top + 1, right - left + 1];
    const open = new Uint8Array(height * breadth);
    for (const cell of queue.subarray(0, size)) {
      const row = Math.floor(cell / columns) - top;
      const column = (cell % columns) - left;
      open[breadth <= height ? row * breadth + column : column * height + row] = 1;
    }
    yield { width: Math.min(height, breadth), open, size };
  }
}

function tooLarge(how: string): InputError {
  return new InputError("limit", `the paths of this board cannot be counted in memory: it is ${how}`);
}

/** Runs the frontier over islands, in one memory where the entries of a step go before or after those of the last. */
class Counter {
  readonly #arena: Arena = new Arena();
  readonly #kernel: CountKernel = kernel.start(this.#arena);
  readonly #base: number = this.#arena.borrow(16)[0];
  #from: number = 0;
  #to: number = 0;
  #limbs: number = 1;

  /** The paths of two cells or more, each counted in one direction. */
  count({ width, open }: Island, onCell: () => void): bigint {
    [this.#from, this.#to, this.#limbs] = [this.#base, this.#base + 16, 1];
    this.#arena.words.set([0, 0, 1, 0], this.#base / 4);
    const slots = width + 2;
    let total = 0n;
    for (let cell = 0; cell < open.length + slots; cell++) {
      const column = cell % width;
      const before = [
        cell - width,
        ...(column > 0 ? [cell - 1, cell - width - 1] : []),
        ...(column < width - 1 ? [cell - width + 1] : []),
      ];
      let earlier = 0;
      for (const other of before) if (open[cell] && open[other]) earlier |= 1 << (other % slots);
      total += this.#step(cell % slots, earlier, (cell + 1) % slots);
      onCell();
    }
    return total;
  }

  /** Returns the paths that this step completes. */
  #step(slot: number, earlier: number, leaving: number): bigint {
    const limbs = this.#limbs + this.#kernel.isNearlyFull.value;
    const entryBytes = 8 + 8 * limbs;
    const states = (this.#to - this.#from) / (8 + 8 * this.#limbs);
    for (let capacity = Math.ceil(1.5 * states) + 64; ; capacity *= 2) {
      const bytes = (capacity + 12) * entryBytes;
      const indexBits = Math.ceil(Math.log2(1.25 * capacity + 13));
      const entries = this.#base + bytes <= this.#from ? this.#base : this.#to;
      const total = Math.max(this.#to, entries + bytes);
      const index = total + entryBytes;
      const end = index + 4 * 2 ** indexBits;
      if (end >= 2 ** 31) throw tooLarge("too long for its width");
      this.#arena.borrow(end - this.#base);
      this.#arena.bytes.fill(0, total, end);
      this.#kernel.setTarget(entries, entries + capacity * entryBytes, limbs, index, indexBits, total);
      this.#kernel.step(this.#from, this.#to, this.#limbs, slot, earlier, leaving);
      if (this.#kernel.end.value > entries + capacity * entryBytes) continue;
      [this.#from, this.#to, this.#limbs] = [entries, this.#kernel.end.value, limbs];
      const words = Array.from(this.#arena.words.subarray(total / 4 + 2, index / 4), (word) =>
        word.toString(16).padStart(8, "0"),
      );
      return BigInt(`0x${words.reverse().join("")}`);
    }
  }
}

/**
 * How many paths a board has, which is how many strings it spells: king's moves, no cell twice, one cell or more.
 * It takes a size, or a board for its blocked cells. What cannot be counted in memory is refused at once.
 */
export function countPaths(given: Board | Size | string, { signal, onProgress }: CountOptions = {}): bigint {
  const board = typeof given === "string" ? parseBoard(given) : given;
  checkSize(board.rows, board.columns);
  const isOpen = new Uint8Array(board.rows * board.columns).fill(1);
  const { cells, faces } = board as Partial<Board>;
  if (cells && faces) {
    for (let cell = 0; cell < isOpen.length; cell++) isOpen[cell] = Number(faces[cells[cell]] !== BLOCKED);
  }

  let paths = 0n;
  const islands: Island[] = [];
  for (const island of islandsOf(board, isOpen)) {
    // In a single file of cells, a path is its first cell and its last.
    paths += island.width === 1 ? BigInt(island.size) ** 2n : BigInt(island.size);
    if (island.width > 1) islands.push(island);
  }
  const work = islands.reduce((sum, island) => sum + workFor(island), 0);
  if (
    work > MAX_WORK ||
    islands.some((island) => statesFor(island.width) * 8 * (1 + limbsFor(island)) > MAX_ENTRY_BYTES)
  ) {
    throw tooLarge("too long for its width");
  }
  const counter = new Counter();
  let done = 0;
  for (const island of islands) {
    const share = workFor(island) / work / (island.open.length + island.width + 2);
    paths +=
      2n *
      counter.count(island, () => {
        signal?.throwIfAborted();
        done += share;
        onProgress?.(Math.min(done, 1));
      });
  }
  return paths;
}
