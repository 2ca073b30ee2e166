import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { InputError } from "../base/input-error.js";
import { createLexicon } from "../lexicon/formats/word-list.js";
import { Crew, pauseIfDue } from "./crew.js";
import { answerer, threadsOf, WorkerError } from "./thread.js";

const lexicon = createLexicon(["cat"]);

/** A crew whose helpers are in this thread, behind copied messages. `run` hears whether it is a helper's. */
function crewOf(run) {
  const jobs = { boards: async () => ({ start: () => ({ run: (task) => run(task, true) }) }) };
  const start = (onReply) => {
    const answer = answerer(jobs, (reply) => onReply(structuredClone(reply)));
    return { postMessage: (message) => answer(structuredClone(message)), terminate() {} };
  };
  const job = { name: "boards", start: () => ({ run: (task) => run(task, false) }) };
  return new Crew(
    job,
    lexicon,
    {},
    {},
    threadsOf(start, () => 2, { delayMs: 0, pause: () => sleep(0) }),
  );
}

function* endless(onTaken = () => {}) {
  for (let task = 0; ; task++) {
    onTaken(task);
    yield task;
  }
}

test("results come in the order of their tasks, and few tasks are taken ahead of a slow reader", async () => {
  let taken = 0;
  const results = [];
  const crew = crewOf((task, isHelper) => sleep(task % 3, [task, isHelper]));
  for await (const result of crew.inOrder(endless(() => taken++))) {
    if (results.push(result) === 60) break;
    if (results.length === 59) await sleep(60);
  }
  expect(results.map(([task]) => task)).toEqual([...Array(60).keys()]);
  expect(new Set(results.map(([, isHelper]) => isHelper)).size).toBe(2);
  expect(taken).toBeLessThan(100);
});

test("a source that fails does so after the results of its tasks", async () => {
  async function* failing() {
    yield* [1, 2, 3];
    throw new Error("cut short");
  }
  const results = [];
  const read = async () => {
    for await (const result of crewOf((task) => sleep(5, task)).inOrder(failing())) results.push(result);
  };
  await expect(read()).rejects.toThrow("cut short");
  expect(results).toEqual([1, 2, 3]);
});

test.each([
  [new InputError("limit", "too many", { line: 3 }), InputError, "line 3: too many"],
  [new RangeError("broken"), WorkerError, "a worker thread failed: broken"],
])("a helper's %s reaches the caller", async (thrown, kind, message) => {
  const crew = crewOf((task, isHelper) => (isHelper ? Promise.reject(thrown) : task));
  const error = await crew.lastingFor(() => crew.each(endless(), () => {})).catch((caught) => caught);
  expect([error instanceof kind, error.message]).toEqual([true, message]);
});

test("a long task on this thread pauses for the helpers' messages, and is cut short when the crew closes", async () => {
  let [pauses, isCut] = [0, false];
  const helper = { ready: Promise.resolve(), tasksInHand: 1, run: async (task) => task, close: async () => {} };
  const threads = { delayMs: 0, start: async () => [helper], pause: () => sleep(0).then(() => pauses++) };
  const start = (_lexicon, _setup, signal) => ({
    async run() {
      while (!signal.aborted) await pauseIfDue();
      isCut = true;
    },
    close: () => expect(isCut).toBe(true),
  });
  const crew = new Crew({ name: "boards", start }, lexicon, {}, {}, threads);
  const dealing = crew.each([1], () => {});
  await expect.poll(() => pauses, { timeout: 60_000 }).toBeGreaterThan(5);
  await Promise.all([crew.close(false), dealing]);
});
