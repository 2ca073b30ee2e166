// A thread that lets some processes run for only a share of the time. Chromium's own throttling spares a page's workers.

const { parentPort, workerData } = require("node:worker_threads");

const { processes, runMs, restMs, isDone } = workerData;
/** @param {NodeJS.Signals} name */
const signal = (name) => {
  for (const id of processes) process.kill(id, name);
};

parentPort?.postMessage("slowing");
while (Atomics.wait(isDone, 0, 0, runMs) === "timed-out") {
  signal("SIGSTOP");
  Atomics.wait(isDone, 0, 0, restMs);
  signal("SIGCONT");
}
