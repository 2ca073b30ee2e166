import fc from "fast-check";

// Set TILEWISE_SEED and TILEWISE_RUNS to search further than the usual quick run.
fc.configureGlobal({ seed: Number(process.env.TILEWISE_SEED ?? 1), numRuns: Number(process.env.TILEWISE_RUNS ?? 200) });
