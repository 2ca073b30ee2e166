// The games that training learns from: kernels/scrabble/play/samples.ts plays them.

import { GROUP_SAMPLES, SAMPLE_BYTES, TURN_BYTES } from "../../../kernels/scrabble/play/play.boundary.js";
import type { Job } from "../../work/job.js";
import { writeEvaluator } from "../leaves/evaluator.js";
import type { LeaveModel } from "../leaves/model.js";
import type { Rules } from "../rules/rules.js";
import { SelfPlay } from "../strategy/self-play.js";

export interface SampleTask {
  readonly model: LeaveModel;
  /** The seed of its first game. */
  readonly first: number;
  readonly count: number;
}

/** kernels/scrabble/play/play.boundary.ts gives the layout of samples and turns. */
export interface SampledGame {
  readonly samples: Uint8Array;
  readonly turns: Int32Array;
  /** The first player's lead at the end. */
  readonly lead: number;
}

/** A game with samples takes seven times as long as one without, and what is learnt from its end needs many games. */
const SAMPLED_EVERY = 5;

export const SAMPLES: Job<Rules, SampleTask, SampledGame[]> = {
  name: "samples",
  start(lexicon, rules) {
    const selfPlay = new SelfPlay(lexicon, rules);
    const { kernel, trie } = selfPlay.engine;
    const { arena } = trie;
    const room = selfPlay.game.tileCount * GROUP_SAMPLES;
    const { samples, turns } = arena.borrow(selfPlay.scope, {
      samples: room * SAMPLE_BYTES,
      turns: selfPlay.mostTurns * TURN_BYTES,
    });
    const play = (seed: number, evaluator: number, isSampled: boolean): SampledGame => {
      kernel.sampleGame({ ...selfPlay.game, seed, evaluator, samples, room: isSampled ? room : 0, turns });
      return {
        samples: arena.bytes.slice(samples, samples + kernel.sampleCount * SAMPLE_BYTES),
        turns: new Int32Array(arena.memory.buffer.slice(turns, turns + kernel.turnCount * TURN_BYTES)),
        lead: kernel.finalLead,
      };
    };
    return {
      run({ model, first, count }) {
        const scope = arena.mark();
        try {
          const evaluator = writeEvaluator(arena, scope, model, rules.tileSet);
          selfPlay.load();
          return Array.from({ length: count }, (_, at) => play(first + at, evaluator, at % SAMPLED_EVERY === 0));
        } finally {
          arena.release(scope);
        }
      },
      close: () => selfPlay.close(),
    };
  },
};
