// V8 reserves 10 GB of addresses around each WebAssembly memory, so that it need not check bounds. Under `ulimit -v` that
// fails, and the flag that turns it off is read only when Node starts. So the command starts itself again.

import { createRequire } from "node:module";
import { addressSpaceCap } from "../node/address-space.js";

const FLAG = "--disable-wasm-trap-handler";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function needsRelaunch(): boolean {
  return !process.execArgv.includes(FLAG) && Number.isFinite(addressSpaceCap());
}

/** Runs the same command line with the flag, and ends as that does. */
export function relaunch(): Promise<number | undefined> {
  const { spawn }: typeof import("node:child_process") = createRequire(import.meta.url)("node:child_process");
  // The C library would reserve 64 MB for each of Node's threads.
  const env = { MALLOC_ARENA_MAX: "2", ...process.env };
  const child = spawn(process.execPath, [FLAG, ...process.execArgv, ...process.argv.slice(1)], {
    stdio: "inherit",
    env,
  });
  for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", (status, signal) => {
      if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
      else resolve(status ?? undefined);
    });
  });
}
