// The jobs that a helper can be given. They run in a browser too.

import type { JobName } from "../work/job.js";
import type { JobTable } from "../work/thread.js";

export const JOBS: Pick<JobTable, JobName> = {
  boards: async () => (await import("../boggle/solve/batch.js")).BOARDS,
  climbs: async () => (await import("../boggle/best/climb.js")).CLIMBS,
  proof: async () => (await import("../boggle/proof/tasks.js")).PROOF,
  rollouts: async () => (await import("../scrabble/simulation/rollouts.js")).ROLLOUTS,
  endgame: async () => (await import("../scrabble/endgame/prober.js")).ENDGAME_PROBES,
  draws: async () => (await import("../scrabble/simulation/draws.js")).DRAWS,
  games: async () => (await import("../scrabble/players/pairs.js")).PAIRS,
  samples: async () => (await import("../scrabble/training/samples.js")).SAMPLES,
  turns: async () => (await import("../scrabble/review/judgement.js")).TURNS,
};
