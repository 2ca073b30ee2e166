// Plays candidates out inside the kernel: see kernels/scrabble/play/rollout.ts.

import { MOVE_BYTES } from "../../../kernels/scrabble/move.boundary.js";
import { GAIN, MAX_TILES, OUTCOME_BYTES } from "../../../kernels/scrabble/play/play.boundary.js";
import { RACK_BYTES, STALEMATE } from "../../../kernels/scrabble/position.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { TileSet } from "../../tiles/tile-set.js";
import type { Areas, Scope } from "../../wasm/arena.js";
import type { Job } from "../../work/job.js";
import { weighsOpenings, writeEvaluator } from "../leaves/evaluator.js";
import type { Leaves } from "../leaves/leaves.js";
import { listOf } from "../leaves/model.js";
import { type Engine, engineOf } from "../moves/engine.js";
import { trieFor } from "../moves/position-writer.js";
import { recordOf } from "../moves/records.js";
import { byPoints, oneByOne, unseenIn } from "../rules/bag.js";
import { passesIn } from "../rules/ending.js";
import { facesOf, type Play } from "../rules/play.js";
import { isEmptyBoard, type Position } from "../rules/position.js";
import { leadIn } from "../rules/scores.js";
import { takeTurn } from "../rules/turn.js";

/** How a rollout that empties the bag ends. */
export interface EndSearch {
  /** How many choices its search starts with. With 0, it plays by equity. */
  readonly width: number;
  /** It is searched only if play by equity ends with the scores this near. */
  readonly near: number;
}

export const NO_SEARCH: EndSearch = { width: 0, near: 0 };

export interface RolloutSetup {
  readonly position: Position;
  readonly leaves: Leaves;
  readonly plays: readonly Play[];
  readonly plies: number;
  /** Whether the replies weigh what they open. */
  readonly isPositional: boolean;
  readonly endSearch: EndSearch;
  /** Tiles that the other player holds. Rollouts with seeds in a row take these in turn. */
  readonly held: readonly (readonly string[])[];
}

export interface RolloutTask {
  /** Its index among the plays. */
  readonly candidate: number;
  /** The seed of its first rollout. */
  readonly first: number;
  readonly count: number;
}

export interface Rollouts {
  /** As kernels/scrabble/play/play.boundary.ts gives them. */
  readonly outcomes: Float64Array;
  /** In about the seconds that a desktop takes, but the same on every machine. */
  readonly work: number;
}

export const MOST_ROLLOUTS_A_TASK = 100;
/** Room for 100,000 moves on a line. An endgame with more is played by equity. */
const STACK_BYTES = 2 ** 22;
/** What the library does around each call of a kernel, in seconds. */
export const CALL_WORK = 1e-4;
const MOST_LEAD = 2 ** 29;

export const gainsIn = (outcomes: Float64Array): number[] =>
  listOf((8 * outcomes.length) / OUTCOME_BYTES, (at) => outcomes[(at * OUTCOME_BYTES + GAIN) / 8]);

/** Room in the playing kernel, for rollouts from any position with one set of tiles. */
export class RolloutEngine {
  readonly #engine: Engine;
  readonly #scope: Scope;
  readonly #areas: Areas<"move" | "used" | "kept" | "unseen" | "held" | "outcomes" | "line" | "stack">;
  readonly #evaluators: { readonly evaluator: number; readonly positional: number };

  constructor(lexicon: Lexicon, set: TileSet, leaves: Leaves, isPositional: boolean = false) {
    this.#engine = engineOf(trieFor(lexicon, set));
    const { arena } = this.#engine.trie;
    this.#scope = arena.mark();
    this.#areas = arena.borrow(this.#scope, {
      move: MOVE_BYTES,
      used: RACK_BYTES,
      kept: RACK_BYTES,
      unseen: MAX_TILES,
      held: MOST_ROLLOUTS_A_TASK * RACK_BYTES,
      outcomes: MOST_ROLLOUTS_A_TASK * OUTCOME_BYTES,
      line: this.#engine.kernel.lineBytes,
      stack: STACK_BYTES,
    });
    const evaluator = writeEvaluator(arena, this.#scope, leaves, set);
    const positional =
      isPositional && weighsOpenings(leaves) ? writeEvaluator(arena, this.#scope, leaves, set, true) : evaluator;
    this.#evaluators = { evaluator, positional };
  }

  /** An outcome for each of some racks that the other player holds. */
  rollOut(
    { position, plies, endSearch }: Pick<RolloutSetup, "position" | "plies" | "endSearch">,
    play: Play,
    seed: number,
    held: RolloutSetup["held"],
  ): Rollouts {
    const { trie, kernel, writer, index } = this.#engine;
    const [{ arena }, areas] = [trie, this.#areas];
    const { points, leave } = takeTurn(position, play);
    const unseen = oneByOne(unseenIn(position));
    const [scoreless, passes] = [position.scoreless, passesIn(position)].map((count) =>
      Math.max(0, Math.min(count, STALEMATE)),
    );
    writer.write(position);
    writer.writeTiles(areas.unseen, unseen);
    writer.writeRack(areas.used, byPoints(facesOf(play), position.tileSet));
    writer.writeRack(areas.kept, leave);
    for (const [at, rack] of held.entries()) writer.writeRack(areas.held + at * RACK_BYTES, rack);
    const move = recordOf(play, points, position.board, writer.letters);
    arena.bytes.set(move, areas.move);
    kernel.loadForPlay(writer.address);
    kernel.setLineSpace({ ...areas, stackBytes: STACK_BYTES, index });
    kernel.takeWork();
    kernel.rollOut({
      ...areas,
      ...endSearch,
      position: writer.address,
      ...this.#evaluators,
      unseenCount: unseen.length,
      scoreless,
      passes,
      opening: isEmptyBoard(position.board),
      plies,
      lead: Math.max(-MOST_LEAD, Math.min(leadIn(position) ?? 0, MOST_LEAD)),
      seed,
      count: held.length,
    });
    const outcomes = arena.memory.buffer.slice(areas.outcomes, areas.outcomes + held.length * OUTCOME_BYTES);
    return { outcomes: new Float64Array(outcomes), work: kernel.takeWork() + CALL_WORK };
  }

  close(): void {
    this.#engine.trie.arena.release(this.#scope);
  }
}

export const ROLLOUTS: Job<RolloutSetup, RolloutTask, Rollouts> = {
  name: "rollouts",
  start(lexicon, setup) {
    const { position, leaves, plays, held } = setup;
    const engine = new RolloutEngine(lexicon, position.tileSet, leaves, setup.isPositional);
    return {
      run: ({ candidate, first, count }) =>
        engine.rollOut(
          setup,
          plays[candidate],
          first,
          listOf(count, (at) => held[(first + at) % held.length]),
        ),
      close: () => engine.close(),
    };
  },
};
