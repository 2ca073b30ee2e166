// How many threads a job gets.

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { checkWhole } from "../../base/input-error.js";
import type { Warn } from "../../base/notice.js";
import { NUMBER, type OptionsOf, SIGNAL, WARN } from "../../base/options.js";
import { counted } from "../../base/phrases.js";
import { addressSpaceCap } from "../address-space.js";

export const THREAD_OPTIONS = {
  /** The calling thread included. By default, all cores once a job is large enough to gain. */
  threads: NUMBER,
  signal: SIGNAL,
  /** Hears why a job got fewer threads than it should. By default that is a warning of the process. */
  onWarning: WARN,
};

export type ThreadOptions = OptionsOf<typeof THREAD_OPTIONS>;

export const MAX_THREADS = 256;
/** It has a name of its own, since a program that is bundled with the library may well have a worker.js beside it. */
const WORKER_FILE = "tilewise-worker.js";
/** The addresses that Node and the calling thread's tries reserve, and those of each further thread. */
const FIRST_THREAD_BYTES = 2.7e9;
const THREAD_BYTES = 1.4e9;

/** Undefined in a CommonJS bundle, which has no URL of its own. */
export function workerFile(): URL | undefined {
  return import.meta.url ? new URL(WORKER_FILE, import.meta.url) : undefined;
}

export function checkThreads(threads: number | undefined): number | undefined {
  return threads === undefined ? undefined : checkWhole("threads", threads, 1, MAX_THREADS);
}

export function warnerOf({ onWarning }: ThreadOptions): Warn {
  return onWarning ?? ((message) => process.emitWarning(message, "TilewiseWarning"));
}

/** The threads that are asked for, if any are, but no more than the job has parts. */
export function threadsWithin({ threads }: ThreadOptions, parts: number): number | undefined {
  return threads === undefined ? undefined : Math.min(checkWhole("threads", threads, 1, MAX_THREADS), parts);
}

/** The threads that are asked for, or else a core's each, up to `most`; but no more than can be started. */
export function threadCount({ threads, onWarning }: ThreadOptions, most: number = MAX_THREADS): number {
  const wanted = checkThreads(threads) ?? Math.min(most, availableParallelism());
  if (wanted === 1) return 1;
  const warn = warnerOf({ onWarning });
  const file = workerFile();
  if (!file || !existsSync(file)) {
    const name = file?.protocol === "file:" ? fileURLToPath(file) : WORKER_FILE;
    warn(`working on one thread, since the worker file ${name} is missing; leave tilewise out of the bundle`);
    return 1;
  }
  const fitting = 1 + Math.max(0, Math.floor((addressSpaceCap() - FIRST_THREAD_BYTES) / THREAD_BYTES));
  if (threads !== undefined && fitting < threads)
    warn(`working on ${counted(fitting, "thread")}, as many as ulimit -v has room for`);
  return Math.min(wanted, fitting);
}
