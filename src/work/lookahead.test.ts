import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createLexicon } from "../lexicon/formats/word-list.js";
import { Crew } from "./crew.js";
import { Lookahead } from "./lookahead.js";

const lexicon = createLexicon(["cat"]);
const FORECAST = { keyOf: ({ number }) => String(number), fits: (_, guessed, task) => guessed.tag === task.tag };
const resultOf = ({ number, tag }) => `${number}${tag}`;

/** A crew whose tasks each take some turns of the event loop. `onTask` hears the number of the thread, with 0 for the caller's. */
function crewOf(helpers, turnsOf, onTask, stop = {}) {
  const runBy = (thread) => async (task) => {
    onTask(task, thread);
    for (let turn = turnsOf(task); turn > 0; turn--) await tick();
    return resultOf(task);
  };
  const helperOf = (_, at) => ({ ready: Promise.resolve(), tasksInHand: 2, run: runBy(at + 1), close: async () => {} });
  const threads = { delayMs: 0, pause: tick, start: async () => Array.from({ length: helpers }, helperOf) };
  return new Crew({ name: "boards", start: () => ({ run: runBy(0) }) }, lexicon, {}, stop, threads);
}

const tasks = fc.array(fc.record({ number: fc.nat(12), tag: fc.constantFrom("a", "b") }), { maxLength: 8 });
const rounds = fc.array(fc.record({ tasks, guesses: tasks, most: fc.integer({ min: 1, max: 9 }) }), { maxLength: 5 });

test("whatever is guessed, and wherever a round is left, each task has its own result; and one thread does no other", async () => {
  await fc.assert(
    fc.asyncProperty(rounds, fc.nat(3), fc.nat(4), async (rounds, helpers, spread) => {
      const done = [];
      const crew = crewOf(
        helpers,
        ({ number }) => number % (spread + 1),
        (task) => done.push(task),
      );
      const results = await Lookahead.lastingFor(crew, FORECAST, async (ahead) => {
        const all = [];
        for (const { tasks, guesses, most } of rounds) {
          let taken = 0;
          for await (const result of ahead.resultsOf(tasks, () => guesses)) {
            all.push(result);
            if (++taken === most) break;
          }
        }
        return all;
      });
      const asked = rounds.flatMap(({ tasks, most }) => tasks.slice(0, most));
      expect(results).toEqual(asked.map(resultOf));
      if (helpers === 0) expect(done).toEqual(asked);
    }),
  );
});

const numbered = (...numbers) => numbers.map((number) => ({ number, tag: "" }));

async function resultsOf(ahead, tasks, likely) {
  const results = [];
  for await (const result of ahead.resultsOf(tasks, likely)) results.push(result);
  return results;
}

test("a task that was rightly guessed is done during the round before, and not again", async () => {
  const done = [];
  const crew = crewOf(
    1,
    ({ number }) => (number === 1 ? 20 : 1),
    ({ number }) => done.push(number),
  );
  await Lookahead.lastingFor(crew, FORECAST, async (ahead) => {
    await resultsOf(ahead, numbered(1), () => numbered(2, 3));
    expect(done.toSorted()).toEqual([1, 2, 3]);
    expect(await resultsOf(ahead, numbered(3, 2))).toEqual(["3", "2"]);
  });
  expect(done).toHaveLength(3);
});

test("a stop ends the round, and a helper's failure reaches the caller", async () => {
  const many = numbered(...Array(50).keys());
  const stopping = new AbortController();
  const stopped = crewOf(
    2,
    () => 1,
    ({ number }) => number === 20 && stopping.abort(),
    { signal: stopping.signal },
  );
  const results = await Lookahead.lastingFor(stopped, FORECAST, (ahead) => resultsOf(ahead, many));
  expect(results).toEqual(many.slice(0, Math.min(results.length, 21)).map(resultOf));

  const failing = crewOf(
    2,
    () => 1,
    (_, thread) => {
      if (thread === 2) throw new Error("broken");
    },
  );
  await expect(Lookahead.lastingFor(failing, FORECAST, (ahead) => resultsOf(ahead, many))).rejects.toThrow("broken");
});
