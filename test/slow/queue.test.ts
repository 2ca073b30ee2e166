// Jobs and workers on a real server.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import { createLexicon, parseTileSet } from "tilewise";
import { IncompleteError, playMatchInThreads, serveQueue } from "tilewise/node";
import { parseLayout, parseLeaves, playMatch } from "tilewise/scrabble";
import { encode } from "../../src/node/queue/encoding.js";
import { FORMAT, hashOf, jobKey, PREFIX, QUEUE_NAME } from "../../src/node/queue/format.js";
import { threadsFor } from "../../src/node/threads/crew-threads.js";
import { PAIRS } from "../../src/scrabble/players/pairs.js";
import { Crew } from "../../src/work/crew.js";
import { clusterTest, tasksDoneBy, until } from "../redis.js";
import { output, save, scratch } from "../run.js";

const WORDS = "at as ta re ate eat tea sat set rat art tar era are ear rate tear star rest east seat stare";
const TILES = "A 4 1\nE 4 1\nS 2 1\nT 3 2\nR 2 1\n";
const BOARD = ".....\n.d.T.\n.....\n.D.t.\n.....";
const lexicon = createLexicon(WORDS.split(" "));
const edition = { tiles: parseTileSet(TILES), layout: parseLayout(BOARD) };
save("words.txt", WORDS.replaceAll(" ", "\n"));
save("tiles.txt", TILES);
save("board.txt", BOARD);

const match = (pairs, players = "points points") =>
  `scrabble match ${players} --pairs ${pairs} --seed 1 --words words.txt --tiles tiles.txt --layout board.txt --json`;
const played = new Map();

/** What the command for so many pairs prints on one thread. */
async function alone(pairs) {
  if (!played.has(pairs)) played.set(pairs, playMatch(lexicon, "points", "points", { ...edition, pairs, seed: 1 }));
  return { status: 0, stdout: `${JSON.stringify(await played.get(pairs))}\n` };
}

const player = { level: "points", name: "points", leaves: undefined };
const SETUP = {
  edition: { layout: edition.layout, tileSet: edition.tiles, bingo: 50 },
  players: [player, player],
  pairs: { first: 0, count: 1000 },
  keepsPlays: false,
};

async function onCrew(cluster, setup, work, job = PAIRS) {
  const crew = new Crew(job, lexicon, setup, {}, await threadsFor({ queue: cluster.url, onWarning() {} }));
  return crew.lastingFor(() => crew.together(work));
}

clusterTest(
  "a submitter waits for a worker and says so once, and an idle worker keeps no key",
  async (cluster, expect) => {
    await cluster.startRedis();
    const submitter = cluster.submit(match(3));
    await submitter.says("no worker");
    await sleep(1500);
    const worker = await cluster.startWorker();
    expect(await submitter.ended).toEqual({
      ...(await alone(3)),
      stderr: expect.stringMatching(/^tilewise: warning: no worker is attached to Redis at 127.0.0.1:\d+;.*\n$/),
    });
    // This is longer than a worker waits for a task in one call.
    await sleep(6000);
    expect(await cluster.keys()).toEqual([]);
    expect(await worker.stop("SIGINT")).toEqual({
      status: 0,
      stdout: "",
      stderr: expect.stringMatching(
        /^tilewise: working on 1 thread for Redis at .*\ntilewise: stopped after 1 task\n$/,
      ),
    });
  },
);

clusterTest(
  "one worker serves jobs at once and in turn, of any players, and gathers no threads",
  async (cluster, expect) => {
    await cluster.startRedis();
    const worker = await cluster.startWorker();
    const threads = () => (existsSync("/proc") ? readdirSync(`/proc/${worker.child.pid}/task`).length : 0);
    const leaves = parseLeaves("A,1.5\nAT,-20.25\nERS,30", { tiles: edition.tiles });
    const both = async (first, second, pairs) => {
      const play = async (how, more) => {
        const games = [];
        const onGame = (game, number) => (games[number] = game);
        return [
          await how(lexicon, first, second, { ...edition, pairs, seed: 2, onGame, onWarning() {}, ...more }),
          games,
        ];
      };
      expect(await play(playMatchInThreads, { queue: cluster.url })).toEqual(await play(playMatch));
    };
    await both("points", "equity", 2);
    const atFirst = threads();
    await Promise.all([both({ level: "equity", leaves }, "points", 300), both("casual", "beginner", 70)]);
    await both("expert", "points", 1);
    expect(threads()).toBeLessThanOrEqual(atFirst);
    expect(await cluster.keys()).toEqual([]);
    expect(await tasksDoneBy(worker)).toBe(1 + 2 + 2 + 1);
  },
);

clusterTest("--save writes the games that one thread does", async (cluster, expect) => {
  await cluster.startRedis();
  await cluster.startWorker();
  expect((await cluster.submit(`${match(2)} --save queued`).ended).stdout).toBe(output(`${match(2)} --save local`));
  const games = (folder) =>
    readdirSync(join(scratch, folder)).map((name) => readFileSync(join(scratch, folder, name), "utf8"));
  expect(games("queued")).toHaveLength(4);
  expect(games("queued")).toEqual(games("local"));
});

clusterTest("tasks are drawn as room allows, and the room grows with the workers' threads", async (cluster, expect) => {
  await cluster.startRedis();
  const stop = new AbortController();
  const crew = new Crew(PAIRS, lexicon, SETUP, stop, await threadsFor({ queue: cluster.url, onWarning() {} }));
  let drawn = 0;
  function* tasks() {
    for (;;) yield { first: drawn++, count: 1 };
  }
  const ended = crew.lastingFor(() => crew.each(tasks(), () => undefined));
  const waiting = () => cluster.redis.llen(`${PREFIX}:${QUEUE_NAME}:wait`);
  await until(async () => (await waiting()) === 8);
  await cluster.redis.client("SETNAME", `tilewise-worker:${FORMAT}:100`);
  await until(async () => (await waiting()) === 208);
  stop.abort();
  await ended;
  expect(drawn).toBe(208);
});

clusterTest("a result may lead to more tasks, and the same task twice is done once", async (cluster, expect) => {
  await cluster.startRedis({ settings: ["--user", "default", "on", "nopass", "~*", "+@all", "-client"] });
  const stop = new AbortController();
  const serving = serveQueue(cluster.url, { threads: 2, signal: stop.signal });
  const tasks = [1, 1];
  const results = [];
  await onCrew(cluster, SETUP, async (run) => {
    for (let first = tasks.pop(); first; first = tasks.pop()) {
      results[first] = await run({ first, count: 1 });
      if (first < 16) tasks.push(2 * first, 2 * first + 1);
    }
  }).finally(() => stop.abort());
  expect(results.slice(1).flat()).toEqual(PAIRS.start(lexicon, SETUP).run({ first: 1, count: 31 }));
  expect(await serving).toBe(31);
});

clusterTest(
  "after Ctrl-C a job stays, with an expiry, and a worker that leaves gives its task back",
  async (cluster, expect) => {
    const { worker: first, submitter } = await cluster.inMidRun(match(6200));
    first.child.kill("SIGTERM");
    first.child.kill("SIGCONT");
    const early = await first.ended;
    expect(early).toMatchObject({ status: 0, stderr: expect.not.stringContaining("warning") });
    expect(await cluster.keys("*:lock")).toEqual([]);
    expect((await submitter.stop("SIGINT")).status).toBe(130);

    const keys = await cluster.keys();
    expect(keys).toEqual([expect.stringMatching(/^tilewise:job:\w{32}$/)]);
    expect(await cluster.redis.ttl(keys[0])).toBeGreaterThan(6 * 24 * 3600);
    const kept = await cluster.results();
    const second = await cluster.startWorker();
    expect(await cluster.submit(match(6200)).ended).toMatchObject(await alone(6200));
    expect(await tasksDoneBy(second)).toBe(4 - kept);
    expect(await cluster.keys()).toEqual([]);
  },
);

clusterTest("a server that loses everything in mid-run is given the job again", async (cluster, expect) => {
  const { worker, submitter } = await cluster.inMidRun(match(6200));
  await cluster.redis.flushall();
  worker.child.kill("SIGCONT");
  expect(await submitter.ended).toMatchObject(await alone(6200));
  expect(await cluster.keys()).toEqual([]);
});

clusterTest("while the server is away, Ctrl-C still ends both ends", async (cluster, expect) => {
  const { worker, submitter } = await cluster.inMidRun(match(6200));
  await cluster.server.stop("SIGKILL");
  worker.child.kill("SIGCONT");
  await Promise.all([submitter.says("lost"), worker.says("lost")]);
  const ends = await Promise.all([submitter.stop("SIGINT"), worker.stop("SIGINT")]);
  expect(ends).toMatchObject([{ status: 130 }, { status: 0 }]);
});

clusterTest("a task that keeps failing is named, and the next run mends the job", async (cluster, expect) => {
  await cluster.startRedis();
  const submitter = cluster.submit(match(3));
  const key = await until(async () => (await cluster.keys("tilewise:job:*"))[0]);
  await cluster.redis.hset(key, "list", "damaged");
  const worker = await cluster.startWorker();
  expect(await submitter.ended).toEqual({
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(
      /tilewise: the run is incomplete, since the task of 3 pairs from game seed \d+ kept failing: the job's word list does not match its hash \(on the worker \d+@\S+\)\n$/,
    ),
  });
  expect(worker.stderr.match(/a task failed/g)).toHaveLength(3);
  expect(await cluster.submit(match(3)).ended).toMatchObject(await alone(3));
  expect(await cluster.keys()).toEqual([]);
});

clusterTest("tasks that failed while their submitter was dead are tried afresh", async (cluster, expect) => {
  await cluster.startRedis();
  const submitter = cluster.submit(match(6200));
  await until(async () => (await cluster.redis.llen(`${PREFIX}:${QUEUE_NAME}:wait`)) === 4);
  await submitter.stop("SIGKILL");
  await cluster.redis.hset((await cluster.keys("tilewise:job:*"))[0], "setup", "damaged");
  await cluster.startWorker();
  await until(async () => (await cluster.redis.zcard(`${PREFIX}:${QUEUE_NAME}:failed`)) === 4);
  expect(await cluster.submit(match(6200)).ended).toMatchObject(await alone(6200));
});

clusterTest("a worker checks a job's set-up and its tasks, and goes on after a bad one", async (cluster, expect) => {
  await cluster.startRedis();
  await cluster.startWorker();
  const failureOf = (setup, task) => onCrew(cluster, setup, (run) => run(task)).catch((error) => error);
  const failures = await Promise.all([
    failureOf({ ...SETUP, players: [player, { level: "wizard" }] }, { first: 0, count: 1 }),
    failureOf(SETUP, { first: 999, count: 2 }),
  ]);
  expect(failures).toMatchObject([
    { name: IncompleteError.name, reason: expect.stringContaining('no player is named "wizard"') },
    { task: "the task of 2 pairs from game seed 999", reason: expect.stringContaining("the count of pairs must be") },
  ]);
  expect(await cluster.submit(match(3)).ended).toMatchObject(await alone(3));
  await expect(onCrew(cluster, SETUP, () => undefined, { name: "rollouts" })).rejects.toThrow(
    "only a match or a proof",
  );
});

clusterTest("a worker takes no job but those of its table and its format", async (cluster, expect) => {
  await cluster.startRedis();
  const worker = await cluster.startWorker();
  const queue = new Queue(QUEUE_NAME, { connection: cluster.redis, prefix: PREFIX });
  const submit = async (fields, id) => {
    const head = encode({ format: FORMAT, name: "games", list: hashOf(""), setup: hashOf(""), ...fields });
    await cluster.redis.hset(jobKey(id ?? hashOf(head)), { head });
    await queue.add("task", { job: id ?? hashOf(head), task: "{}" });
  };
  await submit({ name: "rollouts" });
  await submit({ format: FORMAT + 1 });
  await submit({ list: "words.txt" });
  await submit({}, hashOf("another"));
  await queue.add("task", { job: "words.txt" });
  await until(() => worker.stderr.split("a task failed").length > 5);
  expect(worker.stderr.match(/(?<=a task failed: ).*/g)).toEqual([
    'a worker takes no job called "rollouts"',
    expect.stringContaining(`it has task format ${FORMAT + 1}, and this worker takes format ${FORMAT}`),
    "the job lacks the hash of its word list or set-up",
    "the job does not match its hash",
    "it names no job or no task",
  ]);
  await queue.close();
});

clusterTest("each end says once that the other has another task format", async (cluster, expect) => {
  await cluster.startRedis();
  await cluster.redis.client("SETNAME", `tilewise-worker:${FORMAT + 1}:4`);
  const submitter = cluster.submit(match(3));
  await submitter.says("a worker refuses this job");
  await cluster.redis.zadd("tilewise:submitters", (await cluster.redis.time())[0], `${FORMAT + 1}:abc`);
  const worker = await cluster.startWorker();
  expect(await submitter.ended).toMatchObject(await alone(3));
  await sleep(2500);
  expect(submitter.stderr.match(/.*refuse.*/g)).toEqual([
    expect.stringContaining(`which has task format ${FORMAT}, since it takes format ${FORMAT + 1}`),
  ]);
  expect(worker.stderr.match(/.*refuse.*/g)).toEqual([
    expect.stringContaining(`refused the job "abc": it has task format ${FORMAT + 1}`),
  ]);
});
