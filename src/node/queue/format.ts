// What submitters and workers agree on. docs/cluster.md lists the keys.

import { createHash } from "node:crypto";

/** Raise it with any change to what is stored, or to the result that a task gives. */
export const FORMAT = 1;

export const PREFIX = "tilewise";

/** Each format has a BullMQ queue of its own, so a worker never takes, and fails, a task that it cannot read. */
export const QUEUE_NAME = `tasks-${FORMAT}`;

/** What a job is, with the hashes of its parts. The hash of its own text is the job's id. */
export interface Head {
  readonly format: number;
  readonly name: string;
  readonly list: string;
  readonly setup: string;
}

/** The data of a BullMQ job. */
export interface TaskMessage {
  readonly job: string;
  readonly task: string;
}

/** 128 bits of SHA-256. */
export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

export function isHash(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value);
}

/** A Redis hash with the fields "head", "list" and "setup", and each finished task's result under the task's hash. */
export const jobKey = (job: string): string => `${PREFIX}:job:${job}`;
