// Reaching a queue's server: passwords, TLS, and the errors when it cannot be reached.

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { inspect } from "node:util";
import { QueueError, serveQueue } from "tilewise/node";
import { expect, test } from "vitest";
import { Cluster, clusterTest, freePort } from "../redis.js";
import { ENV, refusal, save, scratch } from "../run.js";

save("words.txt", "at\ncat\nact\ntea\neat");
const MATCH = "scrabble match points equity --pairs 2 --seed 1 --words words.txt";
const PLAYED = { status: 0, stdout: expect.stringContaining("of 4 games") };
const PASSWORD = "s3cret/%#@word";
const failed = (text) => ({ status: 3, stdout: "", stderr: `tilewise: cannot use Redis at ${text}\n` });

test.concurrent("a server that never answers is an error within seconds", async ({ expect }) => {
  const silent = createServer((socket) => socket.on("error", () => undefined).resume()).listen(0, "127.0.0.1");
  await once(silent, "listening");
  const server = `127.0.0.1:${silent.address().port}`;
  const ended = await new Cluster().tilewise(`${MATCH} --queue redis://${server}`).ended;
  silent.close();
  expect(ended).toEqual(failed(`${server}: it gave no answer in 5 seconds; does it take rediss://?`));
});

clusterTest("a password comes from the URL or the environment, and is never printed", async (cluster, expect) => {
  await cluster.startRedis({ password: PASSWORD });
  const server = `127.0.0.1:${cluster.port}`;
  const url = `redis://:${encodeURIComponent(PASSWORD)}@${server}/2`;
  const worker = await cluster.startWorker("--threads 1", { TILEWISE_QUEUE: url, DEBUG: "*" });
  const ends = await Promise.all([
    cluster.tilewise(`${MATCH} --queue ${url}`, { TILEWISE_QUEUE_PASSWORD: "other" }).ended,
    cluster.tilewise(`${MATCH} --clean --queue ${cluster.url}/2`, { TILEWISE_QUEUE_PASSWORD: PASSWORD }).ended,
    cluster.tilewise(`worker --queue redis://:s3cret@${server}`).ended,
    cluster.submit(MATCH).ended,
  ]);
  expect(ends).toMatchObject([
    PLAYED,
    PLAYED,
    failed(`${server}: the password or the user is wrong`),
    failed(`${server}: it needs a password; give one in the URL or in TILEWISE_QUEUE_PASSWORD`),
  ]);
  const error = await serveQueue(`redis://:s3cret@${server}`).catch((error) => error);
  expect(error).toBeInstanceOf(QueueError);
  expect(
    inspect([ends, error, await worker.stop("SIGINT")], { depth: 9, showHidden: true, maxStringLength: null }),
  ).not.toContain("s3cret");
});

clusterTest(
  "a server that repeats the password, or lacks the database, gives a plain error",
  async (cluster, expect) => {
    await cluster.startRedis({ settings: ["--rename-command", "AUTH", ""] });
    const server = `127.0.0.1:${cluster.port}`;
    const errors = await Promise.all(
      [`redis://:s3cret@${server}`, `redis://${server}/99`].map((url) =>
        serveQueue(url).catch(({ message }) => message),
      ),
    );
    expect(errors).toEqual([
      `cannot use Redis at ${server}: ERR unknown command 'auth'`,
      `cannot use Redis at ${server}: ERR DB index is out of range`,
    ]);
  },
);

clusterTest("a server that is full ends the run with its reason", async (cluster, expect) => {
  await cluster.startRedis({ settings: ["--maxmemory", "1"] });
  expect(await cluster.submit(MATCH).ended).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/^tilewise: cannot use.*OOM.*\n$/),
  });
});

const INFO_NEEDED = "it forbids INFO; a queue needs INFO to check the server's version and its maxmemory-policy";

for (const [settings, reason] of [
  [
    ["--maxmemory", "1gb", "--maxmemory-policy", "volatile-lru"],
    `it may evict a job's keys, since its maxmemory-policy is "volatile-lru"; set that to noeviction`,
  ],
  [["--user", "default", "on", "nopass", "~*", "+@all", "-info"], INFO_NEEDED],
  [["--rename-command", "INFO", ""], INFO_NEEDED],
]) {
  clusterTest(`a server with ${settings.join(" ")} is refused, and nothing is stored`, async (cluster, expect) => {
    await cluster.startRedis({ settings });
    expect(await cluster.submit(MATCH).ended).toEqual(failed(`127.0.0.1:${cluster.port}: ${reason}`));
    await expect(serveQueue(cluster.url)).rejects.toThrow(reason);
    expect(await cluster.keys()).toEqual([]);
  });
}

clusterTest("rediss:// works with a certificate that is trusted, and with no other", async (cluster, expect) => {
  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(scratch, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test";
  const names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate];
  execFileSync("openssl", [...request.split(" "), ...names], { stdio: "ignore" });
  const port = await freePort();
  const settings = [
    "--tls-port",
    port,
    "--tls-cert-file",
    certificate,
    "--tls-key-file",
    key,
    "--tls-auth-clients",
    "no",
  ];
  await cluster.startRedis({ settings });
  const queue = `--queue rediss://127.0.0.1:${port}`;
  const trusting = { NODE_EXTRA_CA_CERTS: certificate };
  await cluster.startWorker(`${queue} --threads 1`, trusting);
  const ends = await Promise.all([
    cluster.tilewise(`${MATCH} ${queue}`, trusting).ended,
    cluster.tilewise(`worker ${queue}`).ended,
    cluster.tilewise(`worker ${queue.replace("rediss", "redis")}`).ended,
  ]);
  expect(ends).toMatchObject([
    PLAYED,
    { status: 3, stderr: expect.stringMatching(/^tilewise: .*self-signed certificate.*NODE_EXTRA_CA_CERTS\n$/) },
    { status: 3, stderr: expect.stringContaining("does it take rediss://?") },
  ]);
});

test("a URL in the wrong place is refused without being repeated", async () => {
  const url = `redis://:s3cret@127.0.0.1:${await freePort()}`;
  expect(refusal(`worker ${url}`)).toBe("a queue's URL goes after --queue");
  expect(refusal(`${MATCH} ${url}`)).toBe("a queue's URL goes after --queue");
  expect(refusal(`${MATCH} --queue ${url} --threads 2`)).toBe("give --queue or --threads, not both");
  expect(refusal("worker")).toBe("give --queue redis://HOST, or put that URL in TILEWISE_QUEUE");
});

test("without the optional packages, --queue says what to install", async () => {
  for (const name of readdirSync("dist").filter((name) =>
    /^(?:tilewise|command-(?:worker|scrabble-strategy))\b/.test(name),
  )) {
    cpSync(join("dist", name), join(scratch, "bare", name));
  }
  for (const args of ["worker", MATCH]) {
    const argv = ["bare/tilewise.cjs", ...args.split(" "), "--queue", `redis://127.0.0.1:${await freePort()}`];
    expect(spawnSync(process.execPath, argv, { cwd: scratch, env: ENV, encoding: "utf8" })).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/^tilewise: .*npm install bullmq@6 ioredis@6.*\n$/),
    });
  }
});
