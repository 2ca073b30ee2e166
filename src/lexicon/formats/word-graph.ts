// The graph of words in a KWG or a KLV2 file, as wolges writes them and Macondo and MAGPIE read them. A node is a u32:
//   bits 0-21   the node where its children start, or 0
//   bit 22      it is the last of its siblings, which stand in a row, in the order of their tiles
//   bit 23      a word ends at it
//   bits 24-31  its tile: 0 for the blank, and then the tiles of the set in their order
// The children of node 0 start the words. In a KWG, those of node 1 start a GADDAG of the same words.

import { InputError, type InputErrorCode } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";

export const NODE_BYTES = 4;
/** A node's number has 22 bits. */
export const MOST_NODES = 1 << 22;

const childrenOf = (node: number): number => node & (MOST_NODES - 1);
const isLast = (node: number): boolean => (node & (1 << 22)) !== 0;
const endsWord = (node: number): boolean => (node & (1 << 23)) !== 0;
const tileOf = (node: number): number => node >>> 24;

const UNSEEN = -1;
const OPEN = -2;

/** Whether the bytes from `at` on start as a graph does. No text does, since it would have a zero there. */
export function startsGraph(bytes: Uint8Array, at: number): boolean {
  return bytes[at + 3] === 0 && bytes[at + 2] >> 6 === 1;
}

export class WordGraph {
  /** How many words it has. A few nodes can hold more than any list does. */
  readonly size: number;
  /** The highest tile in any word. */
  highestTile: number = 0;
  /** Whether every word has its tiles in order, as an alphagram or a leave does. */
  isSorted: boolean = true;
  readonly #nodes: Uint32Array;
  readonly #refuse: (cause: string) => never;
  /** For each row of siblings, its words, and the tiles in the longest. */
  readonly #counts: Float64Array;
  readonly #depths: Uint16Array;

  /** It refuses a graph that is damaged, in a time that follows its nodes and not its words. */
  constructor(bytes: Uint8Array, code: InputErrorCode, kind: string) {
    this.#refuse = (cause) => {
      throw new InputError(code, `this ${kind} file is damaged or cut short: ${cause}`);
    };
    if (bytes.length % NODE_BYTES !== 0 || !startsGraph(bytes, 0)) this.#refuse("it is no graph of whole nodes");
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const nodes = new Uint32Array(bytes.length / NODE_BYTES).map((_, at) => view.getUint32(NODE_BYTES * at, true));
    if (nodes.some((node) => childrenOf(node) >= nodes.length) || !isLast(nodes[nodes.length - 1]))
      this.#refuse("a node leads past its end");
    this.#nodes = nodes;
    this.#counts = new Float64Array(nodes.length).fill(UNSEEN);
    this.#depths = new Uint16Array(nodes.length);
    this.size = this.#count(childrenOf(nodes[0]), 0);
  }

  #count(first: number, depth: number): number {
    if (first === 0) return 0;
    if (this.#counts[first] === OPEN) this.#refuse("its nodes lead round in a circle");
    if (depth + Math.max(1, this.#depths[first]) > LIMITS.wordLetters) this.#refuse("a word is too long");
    if (this.#counts[first] !== UNSEEN) return this.#counts[first];
    this.#counts[first] = OPEN;
    let count = 0;
    for (let at = first; at === first || !isLast(this.#nodes[at - 1]); at++) {
      const node = this.#nodes[at];
      if (at > first && tileOf(node) <= tileOf(this.#nodes[at - 1])) this.#refuse("its tiles are out of order");
      if (!endsWord(node) && childrenOf(node) === 0) this.#refuse("a branch ends in no word");
      count += Number(endsWord(node)) + this.#count(childrenOf(node), depth + 1);
      this.#depths[first] = Math.max(this.#depths[first], 1 + this.#depths[childrenOf(node)]);
      if (childrenOf(node) > 0) this.isSorted &&= tileOf(this.#nodes[childrenOf(node)]) >= tileOf(node);
      this.highestTile = Math.max(this.highestTile, tileOf(node));
    }
    this.#counts[first] = count;
    return count;
  }

  /** Visits the words in order. Each is built from `empty` by `extend`, a tile at a time. */
  walk<Word>(empty: Word, extend: (word: Word, tile: number) => Word, visit: (word: Word) => void): void {
    const nodes = this.#nodes;
    const below = (parent: number, start: Word): void => {
      for (let at = childrenOf(parent); at > 0; at = isLast(nodes[at]) ? 0 : at + 1) {
        const word = extend(start, tileOf(nodes[at]));
        if (endsWord(nodes[at])) visit(word);
        below(nodes[at], word);
      }
    };
    below(nodes[0], empty);
  }
}
