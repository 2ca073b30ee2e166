import {
  BUCKET_BYTES,
  ENTRY_COUNT,
  EXTRA_SLOTS,
  entryBytes,
  SPARE_ENTRIES,
} from "../../../kernels/boggle/paths/count.boundary.js";
import { isRecord } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { callback, checkSecondOptions, type OptionsOf, SIGNAL } from "../../base/options.js";
import { type BoggleCountKernel, startBoggleCountKernel } from "../../generated/kernels/boggle-count.js";
import { Arena, type Scope } from "../../wasm/arena.js";
import { asSize, BLOCKED, type Board, type Size } from "../board.js";
import { PARSE_BOARD_OPTIONS } from "../formats/board-text.js";
import { asBoard, type GivenBoard } from "../formats/given-board.js";

const COUNT_OPTIONS = {
  ...PARSE_BOARD_OPTIONS,
  signal: SIGNAL,
  /** Called with the share done, from 0 to 1. */
  onProgress: callback<(done: number) => void>(),
};

export type CountOptions = OptionsOf<typeof COUNT_OPTIONS>;

/** Open cells that touch, in the rectangle around them, turned so that it is no wider than it is long. */
interface Island {
  readonly width: number;
  /** Row by row, 1 for each of its cells. */
  readonly open: Uint8Array;
  readonly size: number;
}

/** Each column more takes about five times the states. At 10 they fill 1 GB. */
const MAX_WIDTH = 10;
/** Limbs added, about: some ten minutes of work. */
const MAX_WORK = 2e10;
const MAX_ENTRY_BYTES = 400e6;
/** The most that a step may hold at once. With the gaps between its areas, that still fits a memory of 4 GB. */
const MAX_STEP_BYTES = 2 ** 31;

const statesFor = (width: number): number => 263_000 * 5.4 ** (width - 8);
/** A count grows by less than 2 bits a cell. */
const limbsFor = ({ size }: Island): number => 2 + size / 32;
/** A bound on the memory: the states of two steps, their index and the gaps between take about a third of this. */
const bytesFor = (island: Island): number =>
  6 * (statesFor(island.width) + 1000 + SPARE_ENTRIES) * entryBytes(Math.ceil(limbsFor(island)));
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

/** The states after some step, which stay in their scope until the next step has read them. */
interface Entries {
  readonly scope: Scope;
  readonly from: number;
  readonly to: number;
  readonly limbs: number;
}

/** The new cell's slot, the set of slots that it may join, and the slot that leaves the frontier after it. */
interface NewCell {
  readonly slot: number;
  readonly earlier: number;
  readonly leaving: number;
}

/** Runs the frontier over islands. */
class Counter {
  readonly #arena: Arena;
  readonly #kernel: BoggleCountKernel;

  constructor(islands: readonly Island[]) {
    this.#arena = new Arena(islands.reduce((most, island) => Math.max(most, bytesFor(island)), 0));
    this.#kernel = startBoggleCountKernel(this.#arena);
  }

  /** The paths of two cells or more, each counted in one direction. */
  count({ width, open }: Island, onCell: () => void): bigint {
    const slots = width + EXTRA_SLOTS;
    let entries = this.#firstEntries();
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
      const step = { slot: cell % slots, earlier, leaving: (cell + 1) % slots };
      const { next, completed } = this.#step(entries, step);
      this.#arena.release(entries.scope);
      entries = next;
      total += completed;
      onCell();
    }
    this.#arena.release(entries.scope);
    return total;
  }

  /** There is one way to lay nothing. */
  #firstEntries(): Entries {
    const scope = this.#arena.mark();
    const { first } = this.#arena.borrow(scope, { first: entryBytes(1) });
    this.#arena.bytes.fill(0, first, first + entryBytes(1));
    this.#arena.bytes[first + ENTRY_COUNT] = 1;
    return { scope, from: first, to: first + entryBytes(1), limbs: 1 };
  }

  /** How many states a step makes is known only afterwards, so one that lacks room is done again with more. */
  #step(source: Entries, step: NewCell): { next: Entries; completed: bigint } {
    const arena = this.#arena;
    const { from, to } = source;
    const limbs = source.limbs + Number(this.#kernel.isNearlyFull);
    for (let capacity = Math.ceil((1.5 * (to - from)) / entryBytes(source.limbs)) + 64; ; capacity *= 2) {
      const bytes = (capacity + SPARE_ENTRIES) * entryBytes(limbs);
      const indexBits = Math.ceil(Math.log2(1.25 * capacity + SPARE_ENTRIES + 1));
      const sizes = { total: entryBytes(limbs), index: BUCKET_BYTES * 2 ** indexBits };
      if (to - from + bytes + sizes.index >= MAX_STEP_BYTES) throw tooLarge("too long for its width");
      const scope = arena.mark();
      const { entries } = arena.borrow(scope, { entries: bytes });
      const limit = entries + capacity * entryBytes(limbs);
      const completed = arena.lend(sizes, ({ total, index }) => {
        arena.bytes.fill(0, total, total + sizes.total).fill(0, index, index + sizes.index);
        this.#kernel.setTarget({ entries, limit, limbs, index, indexBits, total });
        this.#kernel.step({ from, to, limbs: source.limbs, ...step });
        return this.#countAt(total, limbs);
      });
      const { end } = this.#kernel;
      arena.shorten(entries, end);
      if (end <= limit) return { next: { scope, from: entries, to: end, limbs }, completed };
      arena.release(scope);
    }
  }

  /** Through hexadecimal, since shifting a long BigInt once for each limb would take quadratic time. */
  #countAt(entry: number, limbs: number): bigint {
    const words = this.#arena.words.subarray((entry + ENTRY_COUNT) / 4, (entry + entryBytes(limbs)) / 4);
    const digits = Array.from(words, (word) => word.toString(16).padStart(8, "0"));
    return BigInt(`0x${digits.reverse().join("")}`);
  }
}

/**
 * How many paths a board has, which is how many strings it spells: king's moves, no cell twice, one cell or more.
 * It takes a size, or a board for its blocked cells. What cannot be counted in memory is refused at once.
 */
export function countPaths(given: GivenBoard | Size, options?: CountOptions): bigint {
  const { signal, onProgress, ...reading } = checkSecondOptions(COUNT_OPTIONS, options);
  const board = isRecord(given) && !("cells" in given) ? asSize(given as Size) : asBoard(given as GivenBoard, reading);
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
    islands.some((island) => statesFor(island.width) * entryBytes(limbsFor(island)) > MAX_ENTRY_BYTES)
  ) {
    throw tooLarge("too long for its width");
  }
  const counter = new Counter(islands);
  let done = 0;
  for (const island of islands) {
    const share = workFor(island) / work / (island.open.length + island.width + EXTRA_SLOTS);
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
