// Who is attached to a server. This part is the same in every format, so that each end can tell that the other's differs.
//
// A worker is known by the name of its connection, and so needs no key. A submitter renews an entry in a sorted set, which
// hundreds of workers can read far more cheaply than the list of connections.

import { hostname } from "node:os";
import type { Redis } from "ioredis";
import type { Connection } from "./connection.js";
import { FORMAT, PREFIX } from "./format.js";

const SUBMITTERS = `${PREFIX}:submitters`;
/** A submitter that has not been heard of for this long counts as gone. */
const SILENT_SECONDS = 30;

export interface AttachedWorker {
  readonly format: number;
  readonly threads: number;
  /** The ids of the jobs whose tasks it keeps failing. */
  readonly failing: readonly string[];
  /** PID@HOST. It gives that only while it is failing a job. */
  readonly id: string | undefined;
}

export interface RunningJob {
  readonly format: number;
  readonly id: string;
}

export const SUBMITTER_NAME = `${PREFIX}-submitter`;

/** What messages call this process as a worker. */
export const workerId = (): string => `${process.pid}@${hostname().replace(/[^\w.-]/g, "_")}`;

export function workerName(threads: number, failing: readonly string[] = []): string {
  return [`${PREFIX}-worker`, FORMAT, threads, ...(failing.length > 0 ? [workerId(), ...failing] : [])].join(":");
}

/** Undefined if the server does not list its clients. */
export async function attachedWorkers({ redis, database }: Connection): Promise<AttachedWorker[] | undefined> {
  const clients = await redis.client("LIST").catch(() => undefined);
  if (typeof clients !== "string") return undefined;
  const lines = new RegExp(` name=${PREFIX}-worker:(\\d+):(\\d{1,3})(?::([\\w.@-]+):(\\S+))? .* db=${database} `, "g");
  return [...clients.matchAll(lines)].map(([, format, threads, id, failing]) => ({
    format: Number(format),
    threads: Number(threads),
    failing: failing?.split(":") ?? [],
    id,
  }));
}

/** The server's clock, on which all machines agree. */
const secondsAt = async (redis: Redis): Promise<number> => Number((await redis.time())[0]);

export async function heartbeat(redis: Redis, job: string): Promise<void> {
  const now = await secondsAt(redis);
  await Promise.all([
    redis.zadd(SUBMITTERS, now, `${FORMAT}:${job}`),
    redis.zremrangebyscore(SUBMITTERS, "-inf", now - SILENT_SECONDS),
    redis.expire(SUBMITTERS, SILENT_SECONDS),
  ]);
}

export async function deregister(redis: Redis, job: string): Promise<void> {
  await redis.zrem(SUBMITTERS, `${FORMAT}:${job}`);
}

/** The jobs that have a submitter. */
export async function runningJobs(redis: Redis): Promise<RunningJob[]> {
  const entries = await redis.zrangebyscore(SUBMITTERS, (await secondsAt(redis)) - SILENT_SECONDS, "+inf");
  return entries.map((entry) => entry.split(":")).map(([format, id = ""]) => ({ format: Number(format), id }));
}
