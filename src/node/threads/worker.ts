import { parentPort, workerData } from "node:worker_threads";
import { JOBS, type JobName, SHARED_JOBS, type SharedJobs } from "./jobs.js";

// A pool puts its own data before ours.
const pooled: { job: JobName; setup: never } | undefined = workerData[1];
const shared: { job: keyof SharedJobs; setup: never } = workerData;

export default pooled ? await JOBS[pooled.job](pooled.setup) : undefined;
if (!pooled) parentPort?.postMessage(await SHARED_JOBS[shared.job](shared.setup));
