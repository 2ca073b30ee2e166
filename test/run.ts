import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { afterAll, expect } from "vitest";

export const COMMAND = resolve("dist/tilewise.cjs");

/** A folder for one test file. The command runs in it. */
export const scratch = mkdtempSync(join(tmpdir(), "tilewise-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function save(name, content) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(?:NODE_EXTRA_CA_CERTS|TILEWISE_QUEUE.*)$/.test(name)),
);

function run(program, argv, options) {
  const { status, stdout, stderr } = spawnSync(program, argv, {
    cwd: scratch,
    env: ENV,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

let host = null;
afterAll(() => host?.thread.terminate());

/** The built command in this process, which spares starting Node. It has a thread, so that a test can wait for it without `await`. */
function runHere(argv, cwd = scratch) {
  if (!host) {
    const { port1, port2 } = new MessageChannel();
    const done = new Int32Array(new SharedArrayBuffer(4));
    const options = { workerData: { port: port2, done }, transferList: [port2], env: ENV, execArgv: [] };
    host = { port: port1, done, thread: new Worker(resolve("test/command-thread.cjs"), options) };
  }
  const home = process.cwd();
  process.chdir(cwd);
  host.done[0] = 0;
  host.port.postMessage(argv);
  Atomics.wait(host.done, 0, 0, 120_000);
  process.chdir(home);
  const result = receiveMessageOnPort(host.port)?.message;
  if (!result) throw new Error(`tilewise ${argv.join(" ")} did not end`);
  return result;
}

/** With any option but `cwd`, such as `input` or `env`, the process is the subject, and the command gets one of its own. */
export function tilewise(args, options = {}) {
  const argv = typeof args === "string" ? args.split(" ") : args;
  if (Object.keys(options).every((name) => name === "cwd")) return runHere(argv, options.cwd);
  const { nodeArgs = [], command = COMMAND, ...rest } = options;
  return run(process.execPath, [...nodeArgs, command, ...argv], rest);
}

/** What a command prints, if it ends well and says nothing else. */
export function output(args, options) {
  const { status, stdout, stderr } = tilewise(args, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

export const json = (args, options) =>
  JSON.parse(output([...(typeof args === "string" ? args.split(" ") : args), "--json"], options));

/** The message of a command that refuses its input: status 2, one line, and no result. */
export function refusal(args, options) {
  const { status, stdout, stderr } = tilewise(args, options);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^tilewise: [^\n]+\n$/);
  return stderr.slice("tilewise: ".length, -1);
}

/** Runs the command, and presses Ctrl-C once it is well into its work. */
export const interrupted = (args) => tilewise(args, { nodeArgs: ["--require", resolve("test/ctrl-c.cjs")] });

/** What to give `spawn` for the command under a `ulimit`, such as "-v 4194304". */
export const underLimit = (limit, args) => [
  "sh",
  ["-c", `ulimit ${limit} && exec "$@"`, "sh", process.execPath, COMMAND, ...args.split(" ")],
];

export const tilewiseUnder = (limit, args, options) => run(...underLimit(limit, args), options);

/** Runs the command, and adds the most memory that it held. */
export function measured(args, options) {
  const hook = resolve("bench/peak-memory.cjs");
  const { output: streams, status } = spawnSync(process.execPath, ["--require", hook, COMMAND, ...args], {
    cwd: scratch,
    env: ENV,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
    stdio: ["pipe", options?.stdout ?? "pipe", "pipe", "pipe"],
  });
  return { status, stdout: streams[1], stderr: streams[2], megabytes: Number(streams[3]) / 1e6 };
}
