// Workers that keep failing, beside sound ones, and tasks that fail on every worker.

import { hostname } from "node:os";
import { createLexicon, parseTileSet } from "tilewise";
import { parseLayout } from "tilewise/scrabble";
import { PREFIX, QUEUE_NAME } from "../../src/node/queue/format.js";
import { threadsFor } from "../../src/node/threads/crew-threads.js";
import { PAIRS } from "../../src/scrabble/players/pairs.js";
import { Crew } from "../../src/work/crew.js";
import { Cluster, clusterTest, tasksDoneBy, until } from "../redis.js";
import { save } from "../run.js";
import { FEW_WORDS } from "../small-game.js";

save("words.txt", FEW_WORDS);

/** It is one task, so every failure falls on that one. */
const PROOF = "boggle prove 2x2 --words words.txt --within a,t,es,? --min-points 3 --json";
const LONG_PROOF = "boggle prove 2x4 --words common --min-points 187 --json";
const NO_MEMORY = "there is no more memory";

const idOf = ({ child }) => `${child.pid}@${hostname()}`;
const onOneThread = async (proof) => (await new Cluster().tilewise(`${proof} --threads 1`).ended).stdout;

/** A worker whose kernels get 16 MB, which is less than a proof needs. */
const startStarved = (cluster, threads = 1) =>
  cluster.startWorker(`--queue ${cluster.url} --threads ${threads}`, {}, ["--wasm-max-mem-pages=256"]);

clusterTest("workers that lack memory step aside for a busy one, and are named", async (cluster, expect) => {
  await cluster.startRedis();
  const sound = await cluster.startWorker();
  sound.child.kill("SIGSTOP");
  const starved = await Promise.all([1, 1, 2].map((threads) => startStarved(cluster, threads)));
  const submitter = cluster.submit(PROOF);
  await Promise.all(starved.map((worker) => worker.says("for 4 seconds")));
  for (const worker of starved) await submitter.says(`the worker ${idOf(worker)} keeps failing this job's tasks`);
  sound.child.kill("SIGCONT");

  expect(await submitter.ended).toMatchObject({ status: 0, stdout: await onOneThread(PROOF) });
  expect(submitter.stderr.match(/keeps failing/g)).toHaveLength(3);
  expect(starved[0].stderr.match(/(?<=warning: ).*/g).slice(0, 4)).toEqual([
    expect.stringContaining(`a task failed: ${NO_MEMORY}`),
    `the worker ${idOf(starved[0])} leaves that task to others, and rests a thread for 1 second`,
    expect.stringContaining(`a task failed: ${NO_MEMORY}`),
    `the worker ${idOf(starved[0])} leaves that task to others, and rests a thread for 2 seconds`,
  ]);
  // The job is over, so none is failing it any more.
  await until(async () => !(await cluster.redis.client("LIST")).includes("@"));
  expect(await Promise.all(starved.map(tasksDoneBy))).toEqual([0, 0, 0]);
  expect(await cluster.keys()).toEqual([]);
});

clusterTest("on a server that lists no clients, one steps aside for a worker with a task", async (cluster, expect) => {
  await cluster.startRedis({ settings: ["--user", "default", "on", "nopass", "~*", "+@all", "-client"] });
  const sound = await cluster.startWorker();
  const starved = await startStarved(cluster);
  starved.child.kill("SIGSTOP");
  const submitter = cluster.submit(LONG_PROOF);
  await cluster.freezeInMidRun(sound);
  // The frozen worker is to look busy, not dead.
  await cluster.redis.persist((await cluster.keys("*:lock"))[0]);
  starved.child.kill("SIGCONT");
  await starved.says("for 4 seconds");
  expect(await cluster.redis.zcard(`${PREFIX}:${QUEUE_NAME}:failed`)).toBe(0);
  sound.child.kill("SIGCONT");
  expect(await submitter.ended).toMatchObject({ status: 0, stdout: await onOneThread(LONG_PROOF) });
});

for (const count of [1, 3]) {
  clusterTest(`if all workers (${count}) lack memory, the run is incomplete and names one`, async (cluster, expect) => {
    await cluster.startRedis();
    const workers = await Promise.all(Array.from({ length: count }, () => startStarved(cluster)));
    const { status, stdout, stderr } = await cluster.submit(PROOF).ended;
    expect([status, JSON.parse(stdout)]).toMatchObject([3, { isComplete: false, done: 0 }]);
    const [, reason, id] = /the run is incomplete, .* kept failing: (.*) \(on the worker (\S+)\)\n/.exec(stderr);
    expect(reason).toContain(NO_MEMORY);
    expect(workers.map(idOf)).toContain(id);
  });
}

clusterTest("a run ends as incomplete once the worker that it was left to has gone", async (cluster, expect) => {
  await cluster.startRedis();
  const sound = await cluster.startWorker();
  sound.child.kill("SIGSTOP");
  const starved = await startStarved(cluster);
  const submitter = cluster.submit(PROOF);
  await starved.says("leaves that task to others");
  await sound.stop("SIGKILL");
  expect(await submitter.ended).toMatchObject({
    status: 3,
    stderr: expect.stringContaining(`(on the worker ${idOf(starved)})`),
  });
});

for (const count of [2, 3]) {
  clusterTest(`one bad task among endless good ones ends a run on ${count} workers`, async (cluster, expect) => {
    await cluster.startRedis();
    await Promise.all(Array.from({ length: count }, () => cluster.startWorker()));
    const lexicon = createLexicon(["at", "as", "tea"]);
    const player = { level: "points", name: "points", leaves: undefined };
    const setup = {
      edition: {
        layout: parseLayout(".....\n".repeat(5)),
        tileSet: parseTileSet("A 6 1\nE 4 1\nS 2 1\nT 4 2"),
        bingo: 50,
      },
      players: [player, player],
      pairs: { first: 0, count: 1e6 },
      keepsPlays: false,
    };
    function* tasks() {
      for (let first = 0; ; first++) yield { first, count: first === 100 ? -1 : 1 };
    }
    const crew = new Crew(PAIRS, lexicon, setup, {}, await threadsFor({ queue: cluster.url, onWarning() {} }));
    await expect(crew.lastingFor(() => crew.each(tasks(), () => undefined))).rejects.toMatchObject({
      name: "IncompleteError",
      task: "the task of -1 pairs from game seed 100",
      reason: expect.stringMatching(/^the count of pairs must be .* \(on the worker \d+@\S+\)$/),
    });
  });
}
