import { expect, test } from "vitest";
import { loadPeers } from "./peers.js";
import { unmetRequirement } from "./requirements.js";

const { bullmq } = loadPeers();
const faultOf = (fields) => unmetRequirement(`# Server\r\n${fields.replaceAll(" ", "\r\n")}\r\n`, bullmq);

test.each([
  "redis_version:5.0.0 maxmemory:1000 maxmemory_policy:noeviction",
  "redis_version:10.0.1 maxmemory_policy:noeviction",
  "redis_version:7.0.15 maxmemory:0 maxmemory_policy:allkeys-lru",
])("a server with %s can hold a queue", (fields) => {
  expect(faultOf(fields)).toBeUndefined();
});

test.each([
  ["redis_version:4.0.14 maxmemory_policy:noeviction", "it is version 4.0.14, and a queue needs 5.0.0 or later"],
  ["redis_version:7.0.15 maxmemory:1000 maxmemory_policy:volatile-ttl", 'its maxmemory-policy is "volatile-ttl"'],
  ["redis_version:7.0.15 maxmemory_policy:allkeys-lru", 'its maxmemory-policy is "allkeys-lru"'],
  ["redis_version:7.0.15 maxmemory:0", "leaves out the version or the policy"],
  ["maxmemory_policy:noeviction", "leaves out the version or the policy"],
])("a server with %s cannot", (fields, fault) => {
  expect(faultOf(fields)).toContain(fault);
});
