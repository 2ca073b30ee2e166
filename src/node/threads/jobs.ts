// The work that a thread can be given. A job takes its set-up once, and returns the function that does a task.

import { Climber, type ClimbRules, type ClimbTask } from "../../boggle/best/climb.js";
import { scoreBlock } from "../../boggle/solve/batch.js";
import { boardScorer, type ScoreOptions } from "../../boggle/solve/score.js";
import type { CodedList } from "../../lexicon/codes.js";
import { Lexicon } from "../../lexicon/lexicon.js";
import type { TextBlock } from "../../text/source.js";
import { crewJob } from "./crew-jobs.js";
import { type SegmentJob, scanSegments } from "./segments.js";
import { ownTrie, type SpanJob, searchSpans } from "./spans.js";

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
    return (_start: null) => searchSpans(job, ownTrie(job));
  },
  crew({ list, name, setup }: { list: CodedList; name: string; setup: unknown }) {
    const worker = crewJob(name).start(new Lexicon(list), setup);
    // A first task of null asks whether the thread is ready.
    return (task: unknown) => (task === null ? null : worker.run(task));
  },
  line(job: SegmentJob) {
    return (_start: null) => scanSegments(job);
  },
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type SetupOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
