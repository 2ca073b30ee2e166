import { LIST_PADDING } from "../../kernels/trie/list.boundary.js";
import {
  CURSOR_BYTES,
  childAt,
  LINK,
  lengthAt,
  MASK,
  MASK_LETTERS,
  MAX_SLOTS,
  nodeAt,
  SIDE_ENTRY_BYTES,
  SLOT_BYTES,
  SPARE_SLOTS,
  sideEntryOf,
  slotOf,
  takenBytes,
  taskBytes,
} from "../../kernels/trie/trie.boundary.js";
import { startTrieKernel, type TrieKernel } from "../generated/kernels/trie.js";
import { Arena } from "../wasm/arena.js";
import { type CodedList, pastLimit } from "./codes.js";

interface Built {
  readonly arena: Arena;
  readonly root: number;
  readonly highMasks: number;
  readonly size: number;
  readonly slotEnd: number;
}

/** A trie that was built before, by this same build of the kernels. Its alphabet has up to 32 letters. */
export interface TrieImage {
  readonly root: number;
  readonly size: number;
  readonly slotEnd: number;
  /** Writes the slots from the root up to `slotEnd`. */
  read(arena: Arena): void;
}

/** A slot, its share of the builder's buffers, and its entries in the tables that the games keep. */
const BYTES_A_SLOT = SLOT_BYTES + 12 * SIDE_ENTRY_BYTES;
/** What a search may borrow whatever the list: the most moves of a position, or the largest Boggle board. */
const GAME_BYTES = 400e6;

/** A trie has a node for each way in which a word starts, and leaves few slots empty. */
const TOO_MANY_NODES = `about ${Math.floor(MAX_SLOTS / 1e6)} million different beginnings of words (c, ca and cat are three)`;

/** Builds a trie with room for so many nodes, if they are enough. Throws if more could not be numbered. */
function buildWithin({ letters, codes, entries, file }: CodedList, room: number): Built | undefined {
  const arena = new Arena(BYTES_A_SLOT * room + taskBytes(entries, codes.length) + GAME_BYTES);
  const { root } = arena.reserve({ root: (Math.min(room, MAX_SLOTS) + SPARE_SLOTS) * SLOT_BYTES });
  const limit = Math.min(slotOf(root) + room, MAX_SLOTS - SPARE_SLOTS);
  const slots = limit + SPARE_SLOTS;
  const { highMasks = 0 } = letters.length > MASK_LETTERS ? arena.reserve({ highMasks: slots * SIDE_ENTRY_BYTES }) : {};
  const sizes = {
    codes: codes.length + LIST_PADDING,
    taken: takenBytes(slots),
    cursors: entries * CURSOR_BYTES,
    spare: entries * CURSOR_BYTES,
    tasks: taskBytes(entries, codes.length),
  };
  const kernel = startTrieKernel(arena);
  kernel.attach(highMasks);
  const isBuilt = arena.lend(sizes, (areas) => {
    arena.bytes.set(codes, areas.codes);
    return kernel.build({ ...areas, codesEnd: areas.codes + codes.length, root, limit });
  });
  if (isBuilt) return { arena, root, highMasks, size: kernel.words, slotEnd: kernel.slotEnd };
  if (slots === MAX_SLOTS) throw pastLimit(TOO_MANY_NODES, file);
  return undefined;
}

/** A slot for each letter of the list is nearly always enough, and what stays untouched takes no memory. */
function build(list: CodedList): Built {
  for (let room = list.codes.length + 256; ; room *= 2) {
    const built = buildWithin(list, room);
    if (built) return built;
  }
}

function restore({ root, size, slotEnd, read }: TrieImage): Built {
  const arena = new Arena(BYTES_A_SLOT * slotEnd + GAME_BYTES);
  const { slots } = arena.reserve({ slots: nodeAt(slotEnd + SPARE_SLOTS) - root });
  if (slots !== root) throw new Error("the built-in list is from another build of the kernels");
  read(arena);
  return { arena, root, highMasks: 0, size, slotEnd };
}

/** The flat trie that every game searches. kernels/trie/trie.boundary.ts gives its layout. A node is its address. */
export class Trie {
  readonly letters: readonly string[];
  readonly arena: Arena;
  readonly root: number;
  /** The distinct words. */
  readonly size: number;
  /** The number after the last slot, for tables with an entry a node. */
  readonly slotEnd: number;
  /** Whether a search has words out of the trie, so that nothing else may use it. */
  isCut: boolean = false;
  readonly #highMasks: number;
  readonly #numbers: ReadonlyMap<string, number>;

  constructor(list: CodedList, image?: TrieImage) {
    this.letters = list.letters;
    this.#numbers = new Map(list.letters.map((letter, number) => [letter, number]));
    const { arena, root, highMasks, size, slotEnd } = image ? restore(image) : build(list);
    this.arena = arena;
    this.root = root;
    this.#highMasks = highMasks;
    this.size = size;
    this.slotEnd = slotEnd;
  }

  /** The size of a table with a u32 for each node. */
  get sideTableBytes(): number {
    return this.slotEnd * SIDE_ENTRY_BYTES;
  }

  /** Readies a kernel that was started on this trie's arena. */
  attach<Kernel extends Pick<TrieKernel, "attach">>(kernel: Kernel): Kernel {
    kernel.attach(this.#highMasks);
    return kernel;
  }

  /** The mask of a node's letters 0-31, or of 32-63 where it has those. */
  maskOf(node: number, isHigh: boolean): number {
    return this.arena.words[(isHigh ? sideEntryOf(this.#highMasks, node) : node + MASK) >>> 2];
  }

  #linkOf(node: number): number {
    return this.arena.words[(node + LINK) >>> 2];
  }

  numberOf(letter: string): number | undefined {
    return this.#numbers.get(letter);
  }

  /** The node after a letter, or 0 if no word goes on with it. Node 0 has no children and is no word. */
  child(node: number, letter: number): number {
    const hasChild = (this.maskOf(node, letter >= MASK_LETTERS) >>> (letter % MASK_LETTERS)) & 1;
    return hasChild ? this.knownChild(node, letter) : 0;
  }

  /** The node after a letter that the node's mask has. */
  knownChild(node: number, letter: number): number {
    return childAt(this.#linkOf(node), letter);
  }

  /** The letters that can follow a node, in order. */
  lettersAfter(node: number): number[] {
    const letters: number[] = [];
    for (let first = 0; first < this.letters.length; first += MASK_LETTERS) {
      for (let rest = this.maskOf(node, first > 0) | 0; rest; rest &= rest - 1) {
        letters.push(first + 31 - Math.clz32(rest & -rest));
      }
    }
    return letters;
  }

  isWord(node: number): boolean {
    return lengthAt(this.#linkOf(node)) !== 0;
  }

  /** The node after some letters, or 0. */
  follow(letters: Iterable<string>, from: number = this.root): number {
    let node = from;
    for (const letter of letters) {
      const number = this.#numbers.get(letter);
      node = number === undefined ? 0 : this.child(node, number);
      if (node === 0) break;
    }
    return node;
  }

  /** Every word, in order. */
  *words(): Generator<string> {
    const stack: [number, string][] = [[this.root, ""]];
    for (let top = stack.pop(); top; top = stack.pop()) {
      const [node, text] = top;
      if (this.isWord(node)) yield text;
      for (const letter of this.lettersAfter(node).reverse())
        stack.push([this.child(node, letter), text + this.letters[letter]]);
    }
  }
}

/** Makes a game's state for a trie on first use, and lets it go with the trie. Mark a call pure, or bundlers keep its kernel. */
export function perTrie<State>(make: (trie: Trie) => State): (trie: Trie) => State {
  const states = new WeakMap<Trie, State>();
  return (trie) => {
    if (trie.isCut)
      throw new Error("a search is open on this trie; one that lets other code run needs a trie of its own");
    let state = states.get(trie);
    if (state === undefined) {
      state = make(trie);
      states.set(trie, state);
    }
    return state;
  };
}
