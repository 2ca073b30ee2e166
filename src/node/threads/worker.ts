import { parentPort, workerData } from "node:worker_threads";
import { JOBS, type JobName, SHARED_JOBS, type SharedJobs } from "./jobs.js";

// A pool puts its own data before ours.
const pooled: { job: JobName; setup: never } | undefined = workerData[1];
const shared: { job: keyof SharedJobs; setup: never } = workerData;

/** A set-up that fails does so in each task. If it ended the thread, the pool might hear of the end before the cause. */
const failingWith = (error: unknown) => (): Promise<never> => Promise.reject(error);

export default pooled ? await JOBS[pooled.job](pooled.setup).catch(failingWith) : undefined;
if (!pooled) parentPort?.postMessage(await SHARED_JOBS[shared.job](shared.setup));
