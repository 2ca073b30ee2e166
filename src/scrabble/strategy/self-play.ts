// Whole games inside the playing kernel.

import { MOVE_BYTES, MOVE_LETTERS } from "../../../kernels/scrabble/move.boundary.js";
import { FIRST_SCORE, RESULT_BYTES, SECOND_SCORE, TURN_COUNT } from "../../../kernels/scrabble/play/play.boundary.js";
import { STALEMATE } from "../../../kernels/scrabble/position.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Scope } from "../../wasm/arena.js";
import { writeEvaluator } from "../leaves/evaluator.js";
import type { Leaves } from "../leaves/leaves.js";
import { type Engine, engineOf } from "../moves/engine.js";
import { trieFor } from "../moves/position-writer.js";
import { countOf, headAt, placementAt, type Records } from "../moves/records.js";
import { countsOf, oneByOne } from "../rules/bag.js";
import { withTiles } from "../rules/placement.js";
import { PASS, type Play } from "../rules/play.js";
import { type Position, startingPosition } from "../rules/position.js";
import type { Rules } from "../rules/rules.js";

/** An empty board and its set of tiles, in the kernel. */
export class SelfPlay {
  readonly engine: Engine;
  readonly scope: Scope;
  /** What the kernel's functions for a game take. */
  readonly game: { readonly position: number; readonly tiles: number; readonly tileCount: number };
  /** A turn lays a tile, or is one of a few in a row that do not. */
  readonly mostTurns: number;
  readonly #start: Position;
  readonly #faces: readonly string[];
  readonly #output: { readonly turns: number; readonly result: number };

  constructor(lexicon: Lexicon, rules: Rules) {
    this.engine = engineOf(trieFor(lexicon, rules.tileSet));
    const { arena } = this.engine.trie;
    this.scope = arena.mark();
    this.#start = startingPosition(rules);
    this.#faces = oneByOne(countsOf(rules.tileSet));
    const tileCount = this.#faces.length;
    this.mostTurns = (tileCount + 1) * STALEMATE;
    const { tiles, ...output } = arena.borrow(this.scope, {
      tiles: tileCount,
      turns: this.mostTurns * MOVE_BYTES,
      result: RESULT_BYTES,
    });
    this.game = { position: this.engine.writer.address, tiles, tileCount };
    this.#output = output;
  }

  evaluator(leaves: Leaves | undefined, isPositional: boolean): number {
    return writeEvaluator(this.engine.trie.arena, this.scope, leaves, this.#start.tileSet, isPositional);
  }

  /** Call this at the start of each task, since other work may have used the kernel. */
  load(): void {
    const { writer, kernel } = this.engine;
    writer.write(this.#start);
    writer.writeTiles(this.game.tiles, this.#faces);
    kernel.loadForPlay(writer.address);
  }

  /** Plays a game, and gives its scores and turns. */
  play(seed: number, firstEvaluator: number, secondEvaluator: number): { scores: number[]; turns: Records } {
    const { kernel, trie, writer } = this.engine;
    const { turns, result } = this.#output;
    kernel.playGame({ ...this.game, seed, firstEvaluator, secondEvaluator, turns, result });
    const { words } = trie.arena;
    const [first, second, count] = [FIRST_SCORE, SECOND_SCORE, TURN_COUNT].map(
      (field) => words[(result + field) / 4] | 0,
    );
    return {
      scores: [first, second],
      turns: { words: words.slice(turns / 4, (turns + count * MOVE_BYTES) / 4), letters: writer.letters },
    };
  }

  playsOf(turns: Records): Play[] {
    let { board } = this.#start;
    return Array.from({ length: countOf(turns) }, (_, turn): Play => {
      if (headAt(turns, turn) === 0) {
        const tiles = this.engine.writer.readRack(new Uint8Array(turns.words.buffer), turn * MOVE_BYTES + MOVE_LETTERS);
        return tiles.length > 0 ? { kind: "exchange", tiles } : PASS;
      }
      const placement = placementAt(turns, turn, board);
      board = withTiles(board, placement.tiles);
      return placement;
    });
  }

  close(): void {
    this.engine.trie.arena.release(this.scope);
  }
}
