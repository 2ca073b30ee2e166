// A worker's side of the jobs in Redis: it fetches what a job is by hash, and stores results.

import type { Redis } from "ioredis";
import { isRecord } from "../../base/given.js";
import { JOBS } from "../../jobs/jobs.js";
import { type Brief, loadJob } from "../../work/thread.js";
import { decode, encode, pack, unpack } from "../queue/encoding.js";
import { FORMAT, type Head, hashOf, isHash, jobKey } from "../queue/format.js";
import { checkCodedList } from "./coded-list.js";

/** The lists and set-ups of two jobs. */
const CACHED_PARTS = 4;

/** The first result counts, and one that comes after its job has gone must not bring the key back. */
const STORE_RESULT = `
  if redis.call("EXISTS", KEYS[1]) == 1 then redis.call("HSETNX", KEYS[1], ARGV[1], ARGV[2]) end`;

export const formatFault = (format: unknown): string =>
  `it has task format ${Number(format)}, and this worker takes format ${FORMAT}; run the same version of Tilewise on both`;

function checkHead(text: string, id: string): Head {
  const head = hashOf(text) === id ? decode(text) : undefined;
  if (!isRecord(head)) throw new Error("the job does not match its hash");
  const { format, name, list, setup } = head;
  if (format !== FORMAT) throw new Error(`refused the job: ${formatFault(format)}`);
  if (!isHash(list) || !isHash(setup)) throw new Error("the job lacks the hash of its word list or set-up");
  return { format, name: String(name), list, setup };
}

function textOf(bytes: Buffer | null): string | undefined {
  try {
    return bytes ? unpack(bytes) : undefined;
  } catch {
    return undefined;
  }
}

export class JobStore {
  readonly #redis: Redis;
  /** By field and hash, with the one that was used last at the end. */
  readonly #parts: Map<string, Promise<unknown>> = new Map();

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  /** Undefined if nobody wants the task's result: it is in already, or the job has gone. */
  async jobFor(id: string, task: string): Promise<Brief | undefined> {
    const [text, isDone] = await Promise.all([
      this.#redis.hget(jobKey(id), "head"),
      this.#redis.hexists(jobKey(id), hashOf(task)),
    ]);
    if (text === null || isDone) return undefined;
    const head = checkHead(text, id);
    await loadJob(JOBS, head.name, true);
    const [list, setup] = await Promise.all([
      this.#part(id, "list", head.list, checkCodedList),
      this.#part(id, "setup", head.setup, (value) => value),
    ]);
    return { name: head.name, list, setup };
  }

  #part<Part>(id: string, field: "list" | "setup", hash: string, check: (value: unknown) => Part): Promise<Part> {
    const name = `${field} ${hash}`;
    const fetched = async (): Promise<Part> => {
      const text = textOf(await this.#redis.hgetBuffer(jobKey(id), field));
      if (text !== undefined && hashOf(text) === hash) return check(decode(text));
      throw new Error(`the job's ${field === "list" ? "word list" : "set-up"} does not match its hash`);
    };
    const part = (this.#parts.get(name) as Promise<Part> | undefined) ?? fetched();
    this.#parts.delete(name);
    this.#parts.set(name, part);
    for (const old of [...this.#parts.keys()].slice(0, -CACHED_PARTS)) this.#parts.delete(old);
    part.catch(() => this.#parts.delete(name));
    return part;
  }

  async storeResult(id: string, task: string, result: unknown): Promise<void> {
    await this.#redis.eval(STORE_RESULT, 1, jobKey(id), hashOf(task), pack(encode(result)));
  }
}
