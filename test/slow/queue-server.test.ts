// A server that turns its clients away in mid-run, or freezes.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { QueueError, serveQueue } from "tilewise/node";
import { Cluster, clusterTest, freePort, until } from "../redis.js";
import { scratch } from "../run.js";
import { SMALL_GAME } from "../small-game.js";

/** It has four tasks. */
const MATCH = `scrabble match points points --pairs 6200 --seed 1 ${SMALL_GAME} --json`;
const LOST = "lost the connection";
const SILENT = "has given no answer for 5 seconds; waiting for it";

async function inMidRun(cluster, server) {
  await cluster.startRedis(server);
  const queue = `--queue ${server?.url ?? cluster.url}`;
  const env = { TILEWISE_QUEUE_PASSWORD: server?.password, ...server?.env };
  const worker = await cluster.startWorker(`${queue} --threads 1`, env);
  const submitter = cluster.tilewise(`${MATCH} ${queue}`, env);
  await cluster.freezeInMidRun(worker);
  return [submitter, worker];
}

/** Each end's status, and the reason in its last line. */
async function endsOf(programs) {
  const ends = await Promise.all(programs.map(({ ended }) => ended));
  return ends.map(({ status, stderr }) => [status, /tilewise: cannot use Redis at [\d.:]+: (.*)\n$/.exec(stderr)?.[1]]);
}

const EVICTS = `it may evict a job's keys, since its maxmemory-policy is "allkeys-lru"; set that to noeviction`;

for (const [change, before, after, reason] of [
  ["another password", { password: "s3cret" }, { password: "other" }, "the password or the user is wrong"],
  ["a password", {}, { password: "other" }, "it needs a password"],
  ["no right to the keys", {}, { settings: ["--user", "default", "on", "nopass", "~other:*", "+@all"] }, "NOPERM"],
  ["eviction", {}, { settings: ["--maxmemory", "1gb", "--maxmemory-policy", "allkeys-lru"] }, EVICTS],
]) {
  clusterTest(`a server that comes back with ${change} ends both ends with status 3`, async (cluster, expect) => {
    const [submitter, worker] = await inMidRun(cluster, before);
    await cluster.server.stop("SIGKILL");
    worker.child.kill("SIGCONT");
    await Promise.all([submitter.says(LOST), worker.says(LOST)]);
    await cluster.startRedis(after);
    expect(await endsOf([submitter, worker])).toEqual(Array(2).fill([3, expect.stringContaining(reason)]));
    expect(submitter.stdout).toBe("");
    expect(submitter.stderr + worker.stderr).not.toContain("s3cret");
  });
}

clusterTest("so does one that comes back with a certificate that is not trusted", async (cluster, expect) => {
  const port = await freePort();
  const [trusted, other] = ["trusted", "other"].map((name) => {
    const [key, certificate] = ["key", "pem"].map((ending) => join(scratch, `${name}.${ending}`));
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=${name}`;
    const names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate];
    execFileSync("openssl", [...request.split(" "), ...names], { stdio: "ignore" });
    const files = ["--tls-cert-file", certificate, "--tls-key-file", key];
    const settings = ["--tls-port", port, "--tls-auth-clients", "no", ...files];
    return { settings, url: `rediss://127.0.0.1:${port}`, env: { NODE_EXTRA_CA_CERTS: certificate } };
  });
  const [submitter, worker] = await inMidRun(cluster, trusted);
  await cluster.server.stop("SIGKILL");
  worker.child.kill("SIGCONT");
  await cluster.startRedis(other);
  expect(await endsOf([submitter, worker])).toEqual(Array(2).fill([3, expect.stringContaining("self-signed")]));
});

clusterTest("so does one that is set to evict while it runs, and the job can be rejoined", async (cluster, expect) => {
  const [submitter, worker] = await inMidRun(cluster);
  await cluster.redis.config("SET", "maxmemory", "1gb");
  await cluster.redis.config("SET", "maxmemory-policy", "allkeys-lru");
  await submitter.ended;
  worker.child.kill("SIGCONT");
  expect(await endsOf([submitter, worker])).toEqual(Array(2).fill([3, EVICTS]));
  expect(await cluster.results()).toBeGreaterThan(0);

  await cluster.redis.config("SET", "maxmemory-policy", "noeviction");
  await cluster.startWorker();
  const { status, stdout } = await cluster.submit(MATCH).ended;
  expect([status, stdout]).toEqual([0, (await new Cluster().tilewise(MATCH).ended).stdout]);
});

clusterTest("a server that has no room for a client that reconnects ends it", async (cluster, expect) => {
  await cluster.startRedis();
  const worker = await cluster.startWorker();
  await cluster.redis.config("SET", "maxclients", "1");
  await cluster.redis.client("KILL", "TYPE", "normal");
  expect(await endsOf([worker])).toEqual([[3, "ERR max number of clients reached"]]);
  expect(worker.stderr.match(/max number/g)).toHaveLength(1);
});

clusterTest("serveQueue throws if the server comes back without its database", async (cluster, expect) => {
  await cluster.startRedis({ settings: ["--rename-command", "CONFIG", ""] });
  let isReady = false;
  const options = { threads: 1, onReady: () => (isReady = true), onWarning() {} };
  const serving = serveQueue(`${cluster.url}/2`, options).catch((error) => error);
  await until(() => isReady);
  await cluster.server.stop("SIGKILL");
  await cluster.startRedis({ settings: ["--databases", "1"] });
  expect(await serving).toBeInstanceOf(QueueError);
  expect((await serving).message).toBe(`cannot use Redis at 127.0.0.1:${cluster.port}: ERR DB index is out of range`);
});

clusterTest("both ends say once that the server is frozen, and go on when it thaws", async (cluster, expect) => {
  const [submitter, worker] = await inMidRun(cluster);
  cluster.server.child.kill("SIGSTOP");
  worker.child.kill("SIGCONT");
  await Promise.all([submitter.says(SILENT), worker.says(SILENT)]);
  // By then the worker's lock has lapsed.
  await sleep(7000);
  cluster.server.child.kill("SIGCONT");
  const { status, stdout } = await submitter.ended;
  expect([status, stdout]).toEqual([0, (await new Cluster().tilewise(MATCH).ended).stdout]);
  expect(await cluster.keys()).toEqual([]);
  for (const { stderr } of [submitter, worker]) {
    expect(stderr.match(/(?<=warning: ).*/g)).toEqual([`Redis at 127.0.0.1:${cluster.port} ${SILENT}`]);
  }
});

clusterTest("Ctrl-C does not wait for a frozen server", async (cluster, expect) => {
  const [submitter, worker] = await inMidRun(cluster);
  cluster.server.child.kill("SIGSTOP");
  worker.child.kill("SIGCONT");
  await Promise.all([submitter.says(SILENT), worker.says(SILENT)]);
  // To wait for the server would take 5 seconds.
  const ends = await Promise.race([Promise.all([submitter.stop("SIGINT"), worker.stop("SIGINT")]), sleep(4500)]);
  expect(ends).toMatchObject([{ status: 130 }, { status: 0 }]);
});

clusterTest("a worker that was frozen itself does not blame the server", async (cluster, expect) => {
  await cluster.startRedis();
  const worker = await cluster.startWorker();
  // Its next heartbeat is sent before it freezes, and answered after.
  cluster.server.child.kill("SIGSTOP");
  await sleep(1500);
  worker.child.kill("SIGSTOP");
  cluster.server.child.kill("SIGCONT");
  await sleep(6000);
  worker.child.kill("SIGCONT");
  await until(async () => /name=tilewise-worker.* idle=0 .*cmd=info/.test(await cluster.redis.client("LIST")));
  expect(await worker.stop("SIGINT")).toMatchObject({ status: 0, stderr: expect.not.stringContaining("warning") });
});
