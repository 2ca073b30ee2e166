// Loaded with --require, this sends the program Ctrl-C after a second of work from when it starts to listen for that.
// The second is the processor's and not the clock's, so as much is done by then on a busy machine as on an idle one.

const WORK_MICROSECONDS = 1e6;

process.on("newListener", (event) => {
  if (event !== "SIGINT") return;
  const start = process.cpuUsage();
  const timer = setInterval(() => {
    if (process.cpuUsage(start).user < WORK_MICROSECONDS) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGINT");
  }, 20).unref();
});
