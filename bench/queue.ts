import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Redis } from "ioredis";
import { questionOf } from "../src/boggle/proof/question.js";
import { PROOF } from "../src/boggle/proof/tasks.js";
import { createLexicon } from "../src/lexicon/formats/word-list.js";
import { queueThreads } from "../src/node/queue/queue-threads.js";
import { Crew } from "../src/work/crew.js";
import { agree, type Context, dataFile, duration, plainEnvironment, quantile, seconds, tilewise } from "./measure.js";

const ROUNDS = 3;
/** Each is one board of 1×3, so all that takes time is the queue. */
const EMPTY_TASKS = 5000;
const LETTERS = "abcdefghijklmnoprstuvwxyz";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a program, and waits until it has said something. */
function started(program: string, args: readonly string[], text: string): Promise<ChildProcess> {
  const child = spawn(program, args, { env: plainEnvironment() });
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (data) => String(data).includes(text) && resolve(child));
    child.on("close", (status) => reject(new Error(`${program} ended with status ${status}`)));
  });
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, "close");
}

/** The processor time of a server so far. */
async function serverSeconds(redis: Redis): Promise<number> {
  const times = (await redis.info("cpu")).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm);
  return [...times].reduce((sum, [, time]) => sum + Number(time), 0);
}

/** For one task: the time that passes, and the processor time of the server and of the submitter. */
async function costsOfTask(url: string): Promise<number[]> {
  const lexicon = createLexicon([LETTERS]);
  const setup = { ...questionOf(lexicon, { rows: 1, columns: 3 }, {}), minPoints: 1 };
  const boardOf = (number: number): number[][] =>
    [0, 1, 2].map((cell) => [Math.floor(number / LETTERS.length ** cell) % LETTERS.length]);
  const redis = new Redis(url);
  const clocks = async (): Promise<number[]> => {
    const { user, system } = process.cpuUsage();
    return [performance.now() / 1000, await serverSeconds(redis), (user + system) / 1e6];
  };
  const crew = new Crew(PROOF, lexicon, setup, {}, await queueThreads(url, console.error));
  const before = await clocks();
  let results = 0;
  const tasks = Array.from({ length: EMPTY_TASKS }, (_, number) => [boardOf(number)]);
  await crew.lastingFor(() => crew.each(tasks, () => results++));
  const after = await clocks();
  redis.disconnect();
  agree("the results of the empty tasks", results, EMPTY_TASKS);
  return after.map((time, at) => (time - before[at]) / EMPTY_TASKS);
}

/** A proof on a Redis server of its own, with an append-only file, and with one or two workers of one thread. */
export async function queue(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the queue rows", "--against does not time them");
  const redisPath = process.env.TILEWISE_REDIS ?? "redis-server";
  if (spawnSync(redisPath, ["--version"]).error) return context.leaveOut("the queue rows", "install redis-server");
  const { build, scratch } = context;
  const job = ["boggle", "prove", "3x3", "--min-points", "500", "--words", dataFile("words/enable2k.txt")];
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const settings = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", scratch, "--save", "", "--appendonly", "yes"];
  const server = await started(redisPath, settings, "Ready to accept connections");
  const withWorkers = async <Result>(count: number, work: () => Promise<Result> | Result): Promise<Result> => {
    const args = [build.command, "worker", "--queue", url, "--threads", "1"];
    const workers = await Promise.all(
      Array.from({ length: count }, () => started(process.execPath, args, "working on")),
    );
    try {
      return await work();
    } finally {
      await Promise.all(workers.map(stop));
    }
  };
  try {
    const answers = new Set<string>();
    const timed = (...flags: string[]): number => seconds(() => answers.add(tilewise(build, [...job, ...flags])));
    const rounds: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const queued = (workers: number): Promise<number> => withWorkers(workers, () => timed("--queue", url));
      rounds.push([timed("--threads", "1"), await queued(1), await queued(2)]);
    }
    agree("on the queue and on a thread", answers.size, 1);
    const [alone, one, two] = rounds[0].map((_, at) =>
      quantile(
        rounds.map((times) => times[at]),
        0.5,
      ),
    );
    context.add({
      job: "Prove 3×3, two workers",
      ours: { seconds: two },
      beside: { label: "one", seconds: one },
      ratio: one / two,
      must: 1.7,
    });
    context.add({
      job: "Prove 3×3, one worker",
      ours: { seconds: one },
      beside: { label: "no queue", seconds: alone },
      ratio: alone / one,
    });

    const [passing, ...costs] = await withWorkers(1, () => costsOfTask(url));
    for (const [at, who] of ["Redis", "the submitter"].entries()) {
      const beside = `${duration(passing)} a task, for one worker`;
      context.add({
        job: `An empty task, processor time of ${who}`,
        ours: { seconds: costs[at] },
        beside,
        ratio: 1 / costs[at],
        unit: " tasks a second",
      });
    }
  } finally {
    await stop(server);
  }
}
