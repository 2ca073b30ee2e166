// What a queue needs of its server. BullMQ's own check only prints a warning about eviction, and runs only once.

import { quoted } from "../../base/phrases.js";
import type { Peers } from "./peers.js";

export const INFO_NEEDED = "a queue needs INFO to check the server's version and its maxmemory-policy";

/** Why the server that gave this reply to INFO cannot hold a queue, if it cannot. */
export function unmetRequirement(info: string, bullmq: Peers["bullmq"]): string | undefined {
  const version = /^redis_version:(\d+\.\d+\.\d+)/m.exec(info)?.[1];
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1];
  if (!version || !policy) return `its reply to INFO leaves out the version or the policy; ${INFO_NEEDED}`;
  const { minimumVersion } = bullmq.RedisConnection;
  if (bullmq.isRedisVersionLowerThan(version, minimumVersion, "redis")) {
    return `it is version ${version}, and a queue needs ${minimumVersion} or later`;
  }
  // Without a limit on its memory, a server evicts nothing under any policy.
  if (policy === "noeviction" || /^maxmemory:0$/m.test(info)) return undefined;
  return `it may evict a job's keys, since its maxmemory-policy is ${quoted(policy)}; set that to noeviction`;
}
