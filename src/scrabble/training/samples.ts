// The games that training learns from: kernels/scrabble/play/samples.ts plays them.

import { GROUP_SAMPLES, SAMPLE_BYTES, TURN_BYTES } from "../../../kernels/scrabble/play/play.boundary.js";
import type { Job } from "../../work/job.js";
import { writeJudge } from "../leaves/judge.js";
import type { LeaveModel } from "../leaves/model.js";
import type { Edition } from "../rules/position.js";
import { Table } from "../strategy/self-play.js";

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

export const SAMPLES: Job<Edition, SampleTask, SampledGame[]> = {
  name: "samples",
  start(lexicon, edition) {
    const table = new Table(lexicon, edition);
    const { kernel, trie } = table.engine;
    const { arena } = trie;
    const room = table.game.tileCount * GROUP_SAMPLES;
    const { samples, turns } = arena.borrow(table.scope, {
      samples: room * SAMPLE_BYTES,
      turns: table.mostTurns * TURN_BYTES,
    });
    const play = (seed: number, judge: number, isSampled: boolean): SampledGame => {
      kernel.sampleGame({ ...table.game, seed, judge, samples, room: isSampled ? room : 0, turns });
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
          const judge = writeJudge(arena, scope, model, edition.tileSet);
          table.load();
          return Array.from({ length: count }, (_, at) => play(first + at, judge, at % SAMPLED_EVERY === 0));
        } finally {
          arena.release(scope);
        }
      },
      close: () => table.close(),
    };
  },
};
