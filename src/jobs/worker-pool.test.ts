import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { bestBoards } from "../boggle/best/best.js";
import { createLexicon } from "../lexicon/formats/word-list.js";
import { namedLexicon } from "../lexicon/named/lists.js";
import { solveEndgame } from "../scrabble/endgame/endgame.js";
import { choosePlay } from "../scrabble/players/players.js";
import { judgeGame, judgeTurn } from "../scrabble/review/judge.js";
import { simulate } from "../scrabble/simulation/simulate.js";
import { createWorkerPool, servePool } from "./worker-pool.js";

const lexicon = await namedLexicon("common");
const [PRE_ENDGAME, ENDGAME, GAME] = ["pre-endgame.cgp", "endgame.cgp", "whole-game.gcg"].map((name) =>
  readFileSync(`examples/${name}`, "utf8"),
);
const OPENING = `${"15/".repeat(14)}15 AEINRTV/ 0/0`;
const QUICK = { seed: 1, iterations: 60 };

/** A pool whose workers are in this thread, behind copied messages. `meddle` may change a reply, or withhold it. */
function poolOf(options, meddle = (reply) => reply) {
  const [workers, warnings] = [[], []];
  const start = () => {
    const [outside, inside] = [new EventTarget(), new EventTarget()];
    const send = (to, data) => {
      const event = Object.assign(new Event("message"), { data: structuredClone(data) });
      setImmediate(() => worker.isEnded || to.dispatchEvent(event));
    };
    const worker = Object.assign(outside, {
      jobs: [],
      lists: 0,
      unanswered: 0,
      isEnded: false,
      postMessage(message) {
        if (message.setup) worker.jobs.push(message.name);
        if (message.list) worker.lists++;
        worker.unanswered++;
        send(inside, message);
      },
      terminate() {
        worker.isEnded = true;
      },
    });
    inside.postMessage = (reply) => {
      const changed = meddle(reply, worker);
      if (changed) send(outside, changed);
      setImmediate(() => worker.unanswered--);
    };
    servePool(inside);
    workers.push(worker);
    return worker;
  };
  const pool = createWorkerPool({ start, onWarning: (message) => warnings.push(message), ...options });
  onTestFinished(pool.close);
  // A short job can end before a worker is done with the last, and then never gets it. So each waits for the workers to be idle.
  const simulate = async (...args) => {
    const result = await pool.simulate(...args);
    do await sleep(1);
    while (workers.some(({ isEnded, unanswered }) => !isEnded && unanswered > 0));
    return result;
  };
  return {
    pool: { ...pool, simulate },
    workers,
    warnings,
    living: () => workers.filter(({ isEnded }) => !isEnded).length,
  };
}

const isResult = ({ result }) => typeof result === "object";

test.each([
  ["simulate", simulate, [OPENING], { iterations: 150 }],
  ["simulate", simulate, [PRE_ENDGAME], { iterations: 20 }],
  ["judgeGame", judgeGame, [GAME], { iterations: 10 }],
  ["judgeTurn", judgeTurn, [GAME, 5], { iterations: 100 }],
  ["choosePlay", choosePlay, [OPENING, "expert"], {}],
  ["bestBoards", bestBoards, [{ rows: 2, columns: 3 }], { top: 20 }],
])("%s has the same result from a seed on any number of workers: %#", async (name, alone, given, options) => {
  let results = 0;
  const check = async (seed, threads) => {
    const { pool } = poolOf({ threads }, (reply) => {
      results += Number(isResult(reply));
      return reply;
    });
    const args = [lexicon, ...given, { ...options, seed }];
    expect(await pool[name](...args)).toEqual(await alone(...args));
  };
  await fc.assert(fc.asyncProperty(fc.nat(), fc.integer({ min: 2, max: 4 }), check), { numRuns: 2 });
  expect(results).toBeGreaterThan(0);
});

test("an endgame has the same line", async () => {
  expect(await poolOf({ threads: 3 }).pool.solveEndgame(lexicon, ENDGAME)).toEqual(
    await solveEndgame(lexicon, ENDGAME),
  );
});

test("in a review, a worker that has no whole turn left joins in the turn that is being simulated", async () => {
  const { pool, workers } = poolOf({ threads: 2 });
  await pool.judgeGame(lexicon, GAME, { iterations: 100 });
  expect(workers.map(({ jobs }) => jobs[0])).toEqual(["turns"]);
  expect(workers[0].jobs.slice(1).join()).toMatch(/draws|rollouts/);
});

test("workers keep their list from job to job, and end with another list, or when they are idle", async () => {
  const { pool, workers, living } = poolOf({ threads: 3, idleSeconds: 2 });
  await pool.simulate(lexicon, OPENING, QUICK);
  await pool.simulate(lexicon, OPENING, QUICK);
  expect(workers.map(({ jobs, lists }) => [jobs.length, lists])).toEqual(Array(2).fill([2, 1]));
  const other = createLexicon(["rain", "train", "at"]);
  expect(await pool.simulate(other, OPENING, QUICK)).toEqual(await simulate(other, OPENING, QUICK));
  expect([workers.length, living()]).toEqual([4, 2]);
  await expect.poll(living, { timeout: 60_000 }).toBe(0);
});

test("a job gets only the workers that fit into the memory, and one that has grown is replaced", async () => {
  const { pool, workers, living } = poolOf({ threads: 8, megabytes: 180 }, (reply, { jobs }) =>
    typeof reply.result === "number" && jobs.includes("draws") ? { result: 1e8 } : reply,
  );
  await pool.simulate(lexicon, OPENING, QUICK);
  expect(living()).toBe(7);
  await pool.simulate(lexicon, PRE_ENDGAME, { iterations: 10 });
  expect(workers.filter(({ jobs }) => jobs.includes("draws"))).toHaveLength(1);
  await expect.poll(living, { timeout: 60_000 }).toBe(0);
  await pool.simulate(lexicon, OPENING, QUICK);
  expect(workers).toHaveLength(14);

  const small = poolOf({ threads: 8, megabytes: 1 });
  expect(await small.pool.simulate(lexicon, OPENING, QUICK)).toEqual(await simulate(lexicon, OPENING, QUICK));
  expect(small.workers).toEqual([]);
});

test("a job that is stopped gives its best so far, and the next has the same workers and its own result", async () => {
  const { pool, workers } = poolOf({ threads: 3 });
  for (const position of [OPENING, PRE_ENDGAME]) {
    const stopping = new AbortController();
    const onProgress = () => stopping.abort();
    const { moves } = await pool.simulate(lexicon, position, { iterations: 1e8, signal: stopping.signal, onProgress });
    expect(moves).toHaveLength(10);
  }
  expect(await pool.simulate(lexicon, OPENING, QUICK)).toEqual(await simulate(lexicon, OPENING, QUICK));
  expect(workers).toHaveLength(2);
});

test("jobs at once have their own results, with one list or two", async () => {
  const { pool, living } = poolOf({ threads: 3 });
  const other = createLexicon(["rain", "train", "at"]);
  const all = (run) =>
    Promise.all(
      [lexicon, lexicon, other, lexicon].map((list, seed) =>
        sleep(10 * seed).then(() => run(list, OPENING, { seed, iterations: 150 })),
      ),
    );
  expect(await all(pool.simulate)).toEqual(await all(simulate));
  expect(living()).toBe(2);
});

const fail = (worker) => void worker.dispatchEvent(new Event("error"));

test.each([
  ["has no script", (_, worker) => fail(worker), /its script could not be loaded/],
  ["never answers", () => undefined, undefined],
  ["dies in a task", (reply, worker) => (isResult(reply) ? fail(worker) : reply), /a worker thread failed/],
  ["runs out of memory", (reply) => (isResult(reply) ? { error: new RangeError("no room") } : reply), /no room/],
])("a job has its result though a worker %s", async (_, meddle, warning) => {
  const { pool, workers, warnings } = poolOf({ threads: 3 }, (reply, worker) =>
    worker === workers[0] ? meddle(reply, worker) : reply,
  );
  // Long enough for every worker to get a task.
  const options = { seed: 1, iterations: 600 };
  const alone = await simulate(lexicon, OPENING, options);
  for (const _ of ["first", "next"]) expect(await pool.simulate(lexicon, OPENING, options)).toEqual(alone);
  expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
  expect(workers[1].jobs).toHaveLength(2);
});

test("where no worker can be made, jobs run on the calling thread; and bad input is refused as it is there", async () => {
  const start = vi.fn(() => {
    throw new ReferenceError("Worker is not defined");
  });
  const { pool, warnings } = poolOf({ threads: 2, start });
  expect(await pool.simulate(lexicon, OPENING, QUICK)).toEqual(await simulate(lexicon, OPENING, QUICK));
  await expect(pool.simulate(lexicon, OPENING, { plies: 0 })).rejects.toThrow("plies must be");
  expect(warnings).toEqual(["working without one worker: Worker is not defined"]);
});
