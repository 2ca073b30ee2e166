// Plays candidates out inside the kernel: see kernels/scrabble/play/rollout.ts.

import { MOVE_BYTES } from "../../../kernels/scrabble/move.boundary.js";
import { OUTCOME_BYTES } from "../../../kernels/scrabble/play/play.boundary.js";
import { RACK_BYTES, STALEMATE } from "../../../kernels/scrabble/position.boundary.js";
import type { Job } from "../../work/job.js";
import { writeEvaluator } from "../leaves/evaluator.js";
import type { Leaves } from "../leaves/leaves.js";
import { engineOf } from "../moves/engine.js";
import { trieFor } from "../moves/position-writer.js";
import { recordOf } from "../moves/records.js";
import { byPoints, oneByOne, unseenIn } from "../rules/bag.js";
import { passesIn } from "../rules/ending.js";
import { facesOf, type Play } from "../rules/play.js";
import { isEmptyBoard, type Position } from "../rules/position.js";
import { takeTurn } from "../rules/turn.js";

export interface RolloutSetup {
  readonly position: Position;
  readonly leaves: Leaves;
  readonly plays: readonly Play[];
  readonly plies: number;
}

export interface RolloutTask {
  /** Its index among the plays. */
  readonly candidate: number;
  /** The seed of its first rollout. */
  readonly first: number;
  readonly count: number;
}

export const MOST_ROLLOUTS_A_TASK = 100;

/** A task's result is its outcomes, as kernels/scrabble/play/play.boundary.ts gives them. */
export const ROLLOUTS: Job<RolloutSetup, RolloutTask, Float64Array> = {
  name: "rollouts",
  start(lexicon, { position, leaves, plays, plies }) {
    const { trie, kernel, writer } = engineOf(trieFor(lexicon, position.tileSet));
    const { arena } = trie;
    const scope = arena.mark();
    const unseen = oneByOne(unseenIn(position));
    const areas = arena.borrow(scope, {
      move: MOVE_BYTES,
      used: RACK_BYTES,
      kept: RACK_BYTES,
      unseen: unseen.length,
      outcomes: MOST_ROLLOUTS_A_TASK * OUTCOME_BYTES,
    });
    const evaluator = writeEvaluator(arena, scope, leaves, position.tileSet);
    const turns = plays.map((play) => takeTurn(position, play));
    const [scoreless, passes] = [position.scoreless, passesIn(position)].map((count) =>
      Math.max(0, Math.min(count, STALEMATE)),
    );
    return {
      run({ candidate, first, count }) {
        const [play, { points, leave }] = [plays[candidate], turns[candidate]];
        writer.write(position);
        writer.writeTiles(areas.unseen, unseen);
        writer.writeRack(areas.used, byPoints(facesOf(play), position.tileSet));
        writer.writeRack(areas.kept, leave);
        const move =
          play.kind === "move" ? recordOf(play, points, position.board, writer.letters) : new Uint8Array(MOVE_BYTES);
        arena.bytes.set(move, areas.move);
        kernel.loadForPlay(writer.address);
        kernel.rollOut({
          ...areas,
          position: writer.address,
          evaluator,
          unseenCount: unseen.length,
          scoreless,
          passes,
          opening: isEmptyBoard(position.board),
          plies,
          seed: first,
          count,
        });
        return new Float64Array(arena.memory.buffer.slice(areas.outcomes, areas.outcomes + count * OUTCOME_BYTES));
      },
      close: () => arena.release(scope),
    };
  },
};
