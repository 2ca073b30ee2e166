// The work that a thread can be given. A job takes its set-up once, and returns the function that does a task.

import { Climber, type ClimbRules, type ClimbTask } from "../../boggle/best/climb.js";
import { scoreBlock } from "../../boggle/solve/batch.js";
import { boardScorer, type ScoreOptions } from "../../boggle/solve/score.js";
import type { CodedList } from "../../lexicon/codes.js";
import { Lexicon } from "../../lexicon/lexicon.js";
import { PAIRS } from "../../scrabble/players/pairs.js";
import { TURNS } from "../../scrabble/review/judgement.js";
import { ENDGAME_TESTS } from "../../scrabble/strategy/endgame-tests.js";
import { ROLLOUTS } from "../../scrabble/strategy/rollouts.js";
import { SAMPLES } from "../../scrabble/training/samples.js";
import type { TextBlock } from "../../text/source.js";
import { type SegmentJob, scanSegments } from "./segments.js";
import { ownTrie, packFinds, type SpanJob, searchSpans } from "./spans.js";

const SCRABBLE_JOBS = { rollouts: ROLLOUTS, endgame: ENDGAME_TESTS, games: PAIRS, samples: SAMPLES, turns: TURNS };

export const JOBS = {
  score({ list, options }: { list: CodedList; options: ScoreOptions }) {
    const score = boardScorer(new Lexicon(list), options);
    return (block: TextBlock) => scoreBlock(score, block);
  },
  climb({ list, rules }: { list: CodedList; rules: ClimbRules }) {
    const climber = new Climber(new Lexicon(list), rules);
    return (task: ClimbTask) => climber.neighbours(task);
  },
  solve(job: SpanJob) {
    return async (_start: null) => packFinds(await searchSpans(job, ownTrie(job)));
  },
  scrabble({ list, name, setup }: { list: CodedList; name: keyof typeof SCRABBLE_JOBS; setup: unknown }) {
    const worker = SCRABBLE_JOBS[name].start(new Lexicon(list), setup as never);
    // A first task of null asks whether the thread is ready.
    return (task: unknown) => (task === null ? null : worker.run(task as never));
  },
  line(job: SegmentJob) {
    return (_start: null) => scanSegments(job);
  },
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type SetupOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
