import { workerData } from "node:worker_threads";
import { JOBS, type JobName } from "./jobs.js";

// The pool puts its own data before ours.
const { job, setup }: { job: JobName; setup: never } = workerData[1];

export default JOBS[job](setup);
