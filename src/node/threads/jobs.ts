// The work that a thread can be given. Each job loads only its own code, since a short one waits for that.

import type { ClimbRules, ClimbTask } from "../../boggle/best/climb.js";
import type { ScoreOptions } from "../../boggle/solve/score.js";
import type { CodedList } from "../../lexicon/codes.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { TextBlock } from "../../text/source.js";
import type { SegmentJob } from "./segments.js";
import type { SpanJob } from "./spans.js";

async function lexiconOf(list: CodedList): Promise<Lexicon> {
  return new (await import("../../lexicon/lexicon.js")).Lexicon(list);
}

/** The jobs of a pool. Each takes its set-up once, and gives the function that does a task. */
export const JOBS = {
  async score({ list, options }: { list: CodedList; options: ScoreOptions }) {
    const { scoreBlock } = await import("../../boggle/solve/batch.js");
    const { boardScorer } = await import("../../boggle/solve/score.js");
    const score = boardScorer(await lexiconOf(list), options);
    return (block: TextBlock) => scoreBlock(score, block);
  },
  async climb({ list, rules }: { list: CodedList; rules: ClimbRules }) {
    const { Climber } = await import("../../boggle/best/climb.js");
    const climber = new Climber(await lexiconOf(list), rules);
    return (task: ClimbTask) => climber.neighbours(task);
  },
  async crew({ list, name, setup }: { list: CodedList; name: string; setup: unknown }) {
    const { crewJob } = await import("./crew-jobs.js");
    const worker = crewJob(name).start(await lexiconOf(list), setup);
    // A first task of null asks whether the thread is ready.
    return (task: unknown) => (task === null ? null : worker.run(task));
  },
};

/** The jobs whose threads claim parts of the work through shared memory, and give one result each. */
export const SHARED_JOBS = {
  async solve(job: SpanJob) {
    const { ownTrie, searchSpans } = await import("./spans.js");
    return searchSpans(job, ownTrie(job));
  },
  line: async (job: SegmentJob) => (await import("./segments.js")).scanSegments(job),
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type SetupOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type SharedJobs = typeof SHARED_JOBS;
