// The jobs that a helper can be given. They run in a browser too.

import type { JobName } from "../work/job.js";
import type { JobTable } from "../work/thread.js";
import { POOL_JOBS } from "./pool-jobs.js";

export const JOBS: Pick<JobTable, JobName> = {
  ...POOL_JOBS,
  boards: async () => (await import("../boggle/solve/batch.js")).BOARDS,
  proof: async () => (await import("../boggle/proof/tasks.js")).PROOF,
  games: async () => (await import("../scrabble/players/pairs.js")).PAIRS,
  samples: async () => (await import("../scrabble/training/samples.js")).SAMPLES,
};
