// Hands a position to the listing kernel.

import { MOVE_BYTES } from "../../../kernels/scrabble/move.boundary.js";
import { RACK_BYTES } from "../../../kernels/scrabble/position.boundary.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { grouped } from "../../base/phrases.js";
import { type ScrabbleListKernel, startScrabbleListKernel } from "../../generated/kernels/scrabble-list.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import type { Areas } from "../../wasm/arena.js";
import type { Position } from "../rules/position.js";
import { PositionWriter, trieFor } from "./position-writer.js";
import type { Records } from "./records.js";

/** The moves that fit the output which a searcher keeps. A position with more borrows a larger one. */
const USUAL_ROOM = 1 << 16;

/** The kernel writes moves to one area, and sorts them between the two. */
type Output = Areas<"moves" | "spare">;

const outputSizes = (room: number): Output => ({ moves: (room + 1) * MOVE_BYTES, spare: room * MOVE_BYTES });

class MoveSearcher {
  readonly #trie: Trie;
  readonly #kernel: ScrabbleListKernel;
  readonly #writer: PositionWriter;
  readonly #rack: number;
  readonly #output: Output;
  /** It stays as large as any position needed, so that a series of such positions is not searched twice. */
  #room: number = USUAL_ROOM;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.attach(startScrabbleListKernel(trie.arena));
    const { workspaceBytes, positionBytes } = this.#kernel;
    const { work, position, rack } = trie.arena.reserve({
      work: workspaceBytes,
      position: positionBytes,
      rack: RACK_BYTES,
    });
    this.#kernel.setWorkspace(work);
    this.#writer = new PositionWriter(trie, position);
    this.#rack = rack;
    this.#output = trie.arena.reserve(outputSizes(USUAL_ROOM));
  }

  /** The best `top` moves, or undefined if all of them did not fit. */
  #findMoves({ moves, spare }: Output, top: number): Uint32Array | undefined {
    const size = this.#room * MOVE_BYTES;
    this.#kernel.setOutput(moves, moves + size, top === 1);
    this.#kernel.search(this.#writer.address, this.#rack);
    const bytes = this.#kernel.cursor - moves;
    if (bytes === size) return undefined;
    const first = this.#kernel.sort(moves, bytes, spare);
    return this.#trie.arena.words.slice(first / 4, (first + Math.min(bytes, top * MOVE_BYTES)) / 4);
  }

  search(position: Position, top: number): Records {
    this.#writer.write(position);
    this.#writer.writeRack(this.#rack, position.racks[0]);
    for (; ; this.#room = Math.min(8 * this.#room, LIMITS.moves + 1)) {
      const words =
        this.#room === USUAL_ROOM
          ? this.#findMoves(this.#output, top)
          : this.#trie.arena.lend(outputSizes(this.#room), (output) => this.#findMoves(output, top));
      if (words) return { words, letters: this.#writer.letters };
      if (this.#room > LIMITS.moves) {
        throw new InputError("limit", `the position has more moves than the limit of ${grouped(LIMITS.moves)}`);
      }
    }
  }
}

const searcherOf = /* @__PURE__ */ perTrie((trie) => new MoveSearcher(trie));

/** The best `top` moves of the player to move, in a position that `checkForm` has passed. */
export function searchMoves(lexicon: Lexicon, position: Position, top: number): Records {
  return searcherOf(trieFor(lexicon, position.tileSet)).search(position, top);
}
