import { parentPort } from "node:worker_threads";
import { JOBS } from "../../jobs/jobs.js";
import { answerer, type JobTable } from "../../work/thread.js";

// The two scans are no crew's jobs: each has one task, to claim parts of the work through shared memory until none is left.
const jobs: JobTable = {
  ...JOBS,
  spans: async () => (await import("./spans.js")).SPANS,
  segments: async () => (await import("./segments.js")).SEGMENTS,
};

parentPort?.on(
  "message",
  answerer(jobs, (reply) => parentPort?.postMessage(reply)),
);
