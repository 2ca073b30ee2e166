// Preloaded into a process, this writes its peak memory in bytes to file descriptor 3 as it ends.
const { existsSync, readFileSync, writeSync } = require("node:fs");

/** @returns {number} kilobytes. On Linux, maxRSS starts at the size of the parent, so the kernel's own mark is read. */
function peak() {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

if (require("node:worker_threads").isMainThread) process.on("exit", () => writeSync(3, String(peak() * 1024)));
