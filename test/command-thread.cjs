// Runs command lines for run.ts, and collects what they write.

const fs = require("node:fs");
const { port, done } = require("node:worker_threads").workerData;

let written;
const { writeSync } = fs;
fs.writeSync = (fd, bytes, at, ...rest) => {
  if (!written[fd]) return writeSync(fd, bytes, at, ...rest);
  written[fd].push(Buffer.from(bytes.subarray(at)));
  return bytes.length - at;
};
// The tests may themselves be on a terminal.
require("node:tty").isatty = () => false;

const { run } = require("../dist/tilewise-program.cjs");

port.on("message", async (argv) => {
  written = { 1: [], 2: [] };
  process.exitCode = undefined;
  const status = (await run(argv)) || (process.exitCode ?? 0);
  process.removeAllListeners("SIGINT");
  const [stdout, stderr] = Object.values(written).map((pieces) => String(Buffer.concat(pieces)));
  port.postMessage({ status, stdout, stderr });
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
