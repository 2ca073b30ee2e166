import { InputError } from "../base/input-error.js";
import { grouped } from "../base/phrases.js";
import { IS_DEBUG, STATIC_END } from "../generated/kernels/memory.js";

/** A number for each of some named areas: its size in bytes when it is asked for, and its address when it is given. */
export type Areas<Name extends string> = Readonly<Record<Name, number>>;

/** Owns the areas that are borrowed for one piece of work, from `mark` until `release`. */
export interface Scope {
  isOpen: boolean;
}

export interface Area {
  readonly name: string;
  readonly start: number;
  end: number;
  readonly scope: Scope;
}

const PAGE_BYTES = 65536;
const MAX_PAGES = 65536;
/** Room for the gaps between areas. */
const SPARE_PAGES = 16;
const ALIGNMENT = 64;
/** In a debug build, areas lie apart, so that a kernel that overruns one does not land in the next. */
const GAP = IS_DEBUG ? 256 : 0;
/** A debug build fills released areas with this, so that nothing can rely on what they held. */
const JUNK = 0xa5;

const NO_ADDRESSES =
  "a program can hold about 5,000 scorers and open searches at once, and under ulimit -v it needs node --disable-wasm-trap-handler";

function allocating<Result>(cause: string, allocate: () => Result): Result {
  try {
    return allocate();
  } catch (error) {
    throw error instanceof RangeError ? new InputError("limit", `there is no more memory: ${cause}`) : error;
  }
}

/** Puts a new area into the first gap that is large enough, or else after the last. Returns its address. */
function place(areas: Area[], name: string, size: number, scope: Scope): number {
  let start = STATIC_END + GAP;
  let index = 0;
  for (; index < areas.length && areas[index].start < start + size + GAP; index++) {
    start = Math.ceil(areas[index].end / ALIGNMENT) * ALIGNMENT + GAP;
  }
  areas.splice(index, 0, { name, start, end: start + size, scope });
  return start;
}

/**
 * A WebAssembly memory, which is freed as a whole when nothing refers to it. The kernels' static data comes first, and
 * the rest is handed out as areas. An area holds zeros only if nothing was released before it was borrowed.
 * Borrowing may grow the memory, which replaces `bytes` and `words`: do not keep those.
 */
export class Arena {
  readonly memory: WebAssembly.Memory;
  bytes: Uint8Array;
  words: Uint32Array;
  /** The areas in use, by address. */
  areas: readonly Area[] = [];
  readonly #forGood: Scope = this.mark();

  /**
   * `mostBytes` is a bound on its areas, and costs no memory. Where a process has a cap on its address space, a memory
   * with no bound would reserve all that is left.
   */
  constructor(mostBytes: number = MAX_PAGES * PAGE_BYTES) {
    const initial = Math.ceil(STATIC_END / PAGE_BYTES);
    const maximum = Math.min(initial + SPARE_PAGES + Math.ceil(mostBytes / PAGE_BYTES), MAX_PAGES);
    this.memory = allocating(NO_ADDRESSES, () => new WebAssembly.Memory({ initial, maximum }));
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
  }

  mark(): Scope {
    return { isOpen: true };
  }

  /** Areas that nothing else is given until their scope is released. */
  borrow<Name extends string>(scope: Scope, sizes: Areas<Name>): Areas<Name> {
    if (!scope.isOpen) throw new Error("nothing can be borrowed in a scope that was released");
    const addresses = {} as Record<Name, number>;
    const areas = [...this.areas];
    for (const name in sizes) addresses[name] = place(areas, name, sizes[name], scope);
    // If the memory cannot grow, this throws, and the arena stays as it was.
    this.#growTo(areas.at(-1)?.end ?? 0);
    this.areas = areas;
    return addresses;
  }

  /** Takes back a scope's areas. Scopes may end in any order, as two iterators do. */
  release(scope: Scope): void {
    scope.isOpen = false;
    if (IS_DEBUG) for (const area of this.areas) if (area.scope === scope) this.bytes.fill(JUNK, area.start, area.end);
    this.areas = this.areas.filter((area) => area.scope !== scope);
  }

  /** Lends areas for as long as `work` runs. */
  lend<Name extends string, Result>(sizes: Areas<Name>, work: (areas: Areas<Name>) => Result): Result {
    const scope = this.mark();
    try {
      return work(this.borrow(scope, sizes));
    } finally {
      this.release(scope);
    }
  }

  /** Areas that last as long as the arena. */
  reserve<Name extends string>(sizes: Areas<Name>): Areas<Name> {
    return this.borrow(this.#forGood, sizes);
  }

  /** Takes back the part of an area from `end` on. */
  shorten(start: number, end: number): void {
    for (const area of this.areas) if (area.start === start) area.end = Math.min(area.end, end);
  }

  #growTo(end: number): void {
    if (end <= this.bytes.length) return;
    const pages = Math.ceil((end - this.bytes.length) / PAGE_BYTES);
    allocating(`this job needs ${grouped(Math.ceil(end / 1e6))} MB in one piece`, () => this.memory.grow(pages));
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
  }
}
