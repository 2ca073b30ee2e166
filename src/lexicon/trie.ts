import { wasm } from "../generated/trie.js";
import { Arena, Kernel, type Report } from "../wasm/kernel.js";
import { type CodedList, tooManyWords } from "./codes.js";

interface Attachable {
  attach(highMasks: number): void;
}

interface TrieKernel extends Attachable {
  setBuffers(cursors: number, spare: number, taken: number): void;
  build(from: number, to: number, root: number, limit: number, tasks: number): number;
  slotEnd: WebAssembly.Global;
  words: WebAssembly.Global;
}

const kernel = new Kernel<TrieKernel>("trie", wasm);
const SLOT_BYTES = 8;
const FIRST_SLOT = 65536 / SLOT_BYTES;
/** How far the builder may run past its limit. */
const SPARE_SLOTS = 512;
/** A node names its children's slot in 26 bits. */
const MAX_SLOTS = 2 ** 26 - FIRST_SLOT - SPARE_SLOTS;

/** The flat trie that every game searches. kernels/node.ts gives its layout. A node is its address. */
export class Trie {
  readonly letters: readonly string[];
  readonly arena: Arena;
  readonly root: number;
  /** The distinct words. */
  readonly size: number;
  /** The number after the last slot, for tables with an entry a node. */
  readonly slotEnd: number;
  readonly #highMasks: number;
  readonly #numbers: ReadonlyMap<string, number>;

  constructor(list: CodedList) {
    this.letters = list.letters;
    this.#numbers = new Map(list.letters.map((letter, number) => [letter, number]));
    // A slot for each letter of the list is nearly always enough, and what stays untouched takes no memory.
    for (let slots = Math.min(list.codes.length + 256, MAX_SLOTS); ; slots = Math.min(2 * slots, MAX_SLOTS)) {
      const arena = new Arena();
      const reach = FIRST_SLOT + slots + SPARE_SLOTS;
      const root = arena.reserve((slots + SPARE_SLOTS) * SLOT_BYTES);
      const highMasks = list.letters.length > 32 ? arena.reserve(reach * 4) : 0;
      const { codes, entries } = list;
      const sizes = [codes.length + 32, reach / 8 + 32, entries * 4, entries * 4, (5 * entries + 1) * 16];
      const [start, taken, cursors, spare, tasks] = arena.borrow(...sizes);
      arena.bytes.set(codes, start);
      const builder = kernel.start(arena);
      builder.attach(highMasks);
      builder.setBuffers(cursors, spare, taken);
      if (builder.build(start, start + codes.length, root, FIRST_SLOT + slots, tasks)) {
        this.arena = arena;
        this.root = root;
        this.#highMasks = highMasks;
        this.size = builder.words.value;
        this.slotEnd = builder.slotEnd.value;
        return;
      }
      if (slots === MAX_SLOTS) throw tooManyWords(undefined);
    }
  }

  /** Starts a game's kernel on this trie. */
  start<Exports>(game: Kernel<Exports & Attachable>, found?: Report): Exports {
    const exports = game.start(this.arena, found);
    exports.attach(this.#highMasks);
    return exports;
  }

  /** A node's place in a table of `slotEnd` entries. */
  slotOf(node: number): number {
    return node / SLOT_BYTES;
  }

  numberOf(letter: string): number | undefined {
    return this.#numbers.get(letter);
  }

  /** The node after a letter, or 0 if no word goes on with it. Node 0 has no children and is no word. */
  child(node: number, letter: number): number {
    const { words } = this.arena;
    const mask = letter < 32 ? words[node / 4] : words[(this.#highMasks + node / 2) / 4];
    return (mask >>> (letter & 31)) & 1 ? ((words[node / 4 + 1] >>> 6) + letter) * SLOT_BYTES : 0;
  }

  /** The letters that can follow a node, in order. */
  lettersAfter(node: number): number[] {
    const { words } = this.arena;
    const letters: number[] = [];
    for (let half = 0; half < (this.#highMasks ? 2 : 1); half++) {
      const mask = words[half ? (this.#highMasks + node / 2) / 4 : node / 4];
      for (let rest = mask | 0; rest; rest &= rest - 1) letters.push(32 * half + 31 - Math.clz32(rest & -rest));
    }
    return letters;
  }

  isWord(node: number): boolean {
    return (this.arena.words[node / 4 + 1] & 63) !== 0;
  }

  /** The node after some letters, or 0. */
  follow(letters: Iterable<string>, from: number = this.root): number {
    let node = from;
    for (const letter of letters) {
      const number = this.#numbers.get(letter);
      node = number === undefined ? 0 : this.child(node, number);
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

/** Makes a game's state for a trie on first use, and lets it go with the trie. */
export function perTrie<State>(make: (trie: Trie) => State): (trie: Trie) => State {
  const states = new WeakMap<Trie, State>();
  return (trie) => {
    let state = states.get(trie);
    if (state === undefined) {
      state = make(trie);
      states.set(trie, state);
    }
    return state;
  };
}
