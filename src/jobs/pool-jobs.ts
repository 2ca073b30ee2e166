// The jobs that a pool's workers can be given. They stand apart from the rest, so that a browser's bundle holds no more code.

import type { JobTable } from "../work/thread.js";

export const POOL_JOBS = {
  climbs: async () => (await import("../boggle/best/climb.js")).CLIMBS,
  rollouts: async () => (await import("../scrabble/simulation/rollouts.js")).ROLLOUTS,
  endgame: async () => (await import("../scrabble/endgame/prober.js")).ENDGAME_PROBES,
  draws: async () => (await import("../scrabble/simulation/draws.js")).DRAWS,
  turns: async () => (await import("../scrabble/review/judgement.js")).TURNS,
} satisfies JobTable;
