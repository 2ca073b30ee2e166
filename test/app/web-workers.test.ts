// The crew in a browser, with Web Workers as its helpers.

import { join, resolve } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { open, runApp, site } from "../app-pages.js";
import { save } from "../run.js";

runApp();

const from = (name) => JSON.stringify(resolve("src", name));
const HELPER = `
  import { JOBS } from ${from("jobs/jobs.ts")};
  import { answerer } from ${from("work/thread.ts")};
  const answer = answerer(JOBS, (reply) => postMessage(reply));
  onmessage = ({ data }) => answer(data);`;
const CALLER = `
  import { createLexicon } from ${from("lexicon/formats/word-list.ts")};
  import { simulateWith } from ${from("scrabble/simulation/simulate.ts")};
  import { threadsOf } from ${from("work/thread.ts")};
  const replies = [];
  const start = (onReply, onFailure) =>
    Object.assign(new Worker("helper.js", { type: "module" }), {
      onmessage: ({ data }) => (replies.push(data), onReply(data)),
      onerror: onFailure,
    });
  // The calling thread waits until a helper has done a task.
  const pause = async () => {
    do await new Promise((resume) => setTimeout(resume));
    while (!replies.some(({ result, error }) => result ?? error));
  };
  const run = (threads) =>
    simulateWith(createLexicon(["at", "cat", "act", "eat", "tea"]), "${"15/".repeat(14)}15 ACEIRST/ 0/0", { seed: 1, iterations: 200 }, threads);
  export default [await run(), await run(threadsOf(start, () => 2, { delayMs: 0, pause })), replies.length];`;

test("a simulation on Web Workers has the result of one thread", async () => {
  const entryPoints = [save("helper.js", HELPER), save("caller.js", CALLER)];
  await build({ entryPoints, bundle: true, format: "esm", outdir: join(site, "games") });
  const page = await open("#/line");
  const [alone, shared, replies] = await page.evaluate(`import("./caller.js").then((module) => module.default)`);
  expect(shared).toEqual(alone);
  expect(replies).toBeGreaterThan(2);
});
