// Starts Redis servers, workers and commands for a test, and ends them with it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Redis } from "ioredis";
import { test, vi } from "vitest";
import { redisPath } from "./redis-path.js";
import { COMMAND, ENV, scratch } from "./run.js";

/** Less than any task takes. */
const SLICE_MS = 30;

/** A loopback port that nothing listens on. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 10 });

/** A program that is running. `ended` gives its status and all that it printed. */
class Running {
  stdout = "";
  stderr = "";
  hasEnded = false;

  constructor(program, args, env) {
    this.child = spawn(program, args, { cwd: scratch, env: { ...ENV, ...env } });
    for (const stream of ["stdout", "stderr"]) {
      this.child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
      });
    }
    this.ended = once(this.child, "close")
      .then(([status]) => ({ status, stdout: this.stdout, stderr: this.stderr }))
      .finally(() => {
        this.hasEnded = true;
      });
  }

  async says(text) {
    const hasSaid = () => (this.stdout + this.stderr).includes(text);
    await until(() => hasSaid() || this.hasEnded);
    if (!hasSaid()) throw new Error(`it ended without saying "${text}":\n${this.stdout}${this.stderr}`);
  }

  stop(signal) {
    this.child.kill(signal);
    return this.ended;
  }
}

/** A server on a port of its own, with an append-only file, and the commands that use it. */
export class Cluster {
  #running = [];
  #folder = mkdtempSync(join(scratch, "redis-"));

  #start(program, args, env) {
    this.#running.push(new Running(program, args, env));
    return this.#running.at(-1);
  }

  /** Starts the server, or starts it again from its file. `settings` are further arguments of redis-server. */
  async startRedis({ settings = [], password } = {}) {
    this.port ??= await freePort();
    this.url = `redis://127.0.0.1:${this.port}`;
    const args = [
      "--bind",
      "127.0.0.1",
      "--port",
      this.port,
      "--dir",
      this.#folder,
      "--save",
      "",
      "--appendonly",
      "yes",
    ];
    if (password) args.push("--requirepass", password);
    this.server = this.#start(redisPath, [...args, ...settings].map(String));
    await this.server.says("Ready to accept connections");
    this.redis?.disconnect();
    this.redis = new Redis({
      host: "127.0.0.1",
      port: this.port,
      password,
      retryStrategy: () => null,
      enableReadyCheck: false,
    });
    this.redis.on("error", () => undefined);
    await this.redis.ping();
  }

  tilewise(args, env, nodeArgs = []) {
    return this.#start(process.execPath, [...nodeArgs, COMMAND, ...args.split(" ")], env);
  }

  submit(args) {
    return this.tilewise(`${args} --queue ${this.url}`);
  }

  async startWorker(args = `--queue ${this.url} --threads 1`, env = {}, nodeArgs = []) {
    const worker = this.tilewise(`worker ${args}`, env, nodeArgs);
    await worker.says("working on");
    return worker;
  }

  keys(pattern = "*") {
    return this.redis.keys(pattern);
  }

  /** How many results the server holds, of all jobs. */
  async results() {
    const sizes = await Promise.all((await this.keys("tilewise:job:*")).map((key) => this.redis.hlen(key)));
    return sizes.reduce((sum, size) => sum + Math.max(0, size - ["head", "list", "setup"].length), 0);
  }

  /**
   * Freezes the only worker once a result is in, at a moment when it holds a task that is not done. SIGCONT thaws it. Until
   * then it runs in short slices, during which nothing else can hold this thread up, so a busy machine cannot miss the moment.
   */
  async freezeInMidRun(worker) {
    await until(async () => {
      worker.child.kill("SIGCONT");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SLICE_MS);
      worker.child.kill("SIGSTOP");
      if ((await this.results()) === 0) return false;
      const [, job, task] = /(\w+)-(\w+):lock$/.exec((await this.keys("*:lock"))[0]) ?? [];
      return task !== undefined && !(await this.redis.hexists(`tilewise:job:${job}`, task));
    });
  }

  /** Starts the server, a worker and a command, and freezes the worker in the middle of a task. */
  async inMidRun(command) {
    await this.startRedis();
    const worker = await this.startWorker();
    const submitter = this.submit(command);
    await this.freezeInMidRun(worker);
    return { worker, submitter };
  }

  async end() {
    this.redis?.disconnect();
    await Promise.allSettled(this.#running.map((program) => program.stop("SIGKILL")));
  }
}

/** A test that is given a `Cluster`, and its own `expect`, since such tests mostly wait and so run side by side. */
export function clusterTest(name, body) {
  test.skipIf(redisPath === undefined).concurrent(name, async ({ expect }) => {
    const cluster = new Cluster();
    try {
      await body(cluster, expect);
    } finally {
      await cluster.end();
    }
  });
}

/** Ends a worker as a service manager would, and gives how many tasks it did. */
export async function tasksDoneBy(worker) {
  const { status, stderr } = await worker.stop("SIGTERM");
  const count = /stopped after ([\d,]+) tasks?\n$/.exec(stderr)?.[1];
  if (status !== 0 || !count) throw new Error(`the worker ended with status ${status}:\n${stderr}`);
  return Number(count.replaceAll(",", ""));
}
