// The app's long jobs on Web Workers, in all three engines.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { goTo, host, open, press, runApp, running, site, soon, textOf } from "../app-pages.js";
import { firefoxPath, webkitDriverPath } from "../browser.js";
import { firefox, webkit } from "./drivers.js";
import { button, drop, EMPTY_BOARD, inWorker, startGame, visit } from "./gestures.js";

runApp();

/** In every worker: it takes its count of cores from the page, and a helper tells the page of each job that it does a task of. */
const SPY = `{
  const channel = new BroadcastChannel("spy");
  let [cores, job] = [1];
  Math.random = () => 1 / 2 ** 32;
  Object.defineProperty(navigator, "hardwareConcurrency", { get: () => cores });
  if (self.name === "helper") {
    addEventListener("message", ({ data }) => (job = data.setup ? data.name : job));
    const post = postMessage.bind(self);
    self.postMessage = (reply) => (job && typeof reply.result === "object" && (channel.postMessage({ job }), (job = undefined)), post(reply));
  } else channel.onmessage = ({ data }) => data.cores && channel.postMessage({ has: (cores = data.cores) });
}`;

beforeAll(() => {
  const folder = join(site, "games/assets");
  const path = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith("worker-")),
  );
  writeFileSync(path, `${SPY}\n${readFileSync(path, "utf8")}`);
});

/** Gives the engine so many cores, and starts a new list of the jobs that helpers have worked on. */
async function setCores(page, cores) {
  await page.evaluate(`void (() => {
    window.spy?.close();
    Object.assign(window, { spy: new BroadcastChannel("spy"), jobs: [], cores: 0 });
    spy.onmessage = ({ data }) => (data.job ? jobs.push(data.job) : (cores = data.has));
  })()`);
  await soon(() => page.evaluate(`(spy.postMessage({ cores: ${cores} }), cores)`)).toBe(cores);
}

const helpedWith = (page) => soon(() => page.evaluate("[...new Set(jobs)].join()"));
const OPENING = `${EMPTY_BOARD}&rack=AEINRTV&scores=0/30`;
const example = (name) => readFileSync(`examples/${name}`, "utf8");

async function simulated(page) {
  await press(page, "Simulate");
  await button(page, "All moves").waitFor();
  const text = await page.locator(".results").textContent();
  await press(page, "All moves");
  return text;
}

test.each([
  ["a simulation", OPENING, "rollouts", simulated],
  [
    "a pre-endgame",
    "#/board",
    "draws",
    async (page) => {
      await drop(page, "late.cgp", example("pre-endgame.cgp"));
      await textOf(page, ".move").toContain("CIRQUE");
      return simulated(page);
    },
  ],
  [
    "a review",
    "#/board",
    "turns",
    async (page) => {
      await drop(page, "game.gcg", example("whole-game.gcg"));
      return page.locator(".worst").first().textContent();
    },
  ],
  [
    "the best board",
    "#/boggle?board=abcd/efgh/ijkl",
    "climbs",
    async (page) => {
      await press(page, "Find the best board");
      await page.getByText("This is the best board found").waitFor();
      return page.url();
    },
  ],
])("%s has the same answer with helpers as without", async (_, hash, job, answerOn) => {
  const answers = [];
  for (const cores of [1, 3]) {
    const page = await open(hash);
    await setCores(page, cores);
    answers.push(await answerOn(page));
    expect(page.workers()).toHaveLength(cores);
    if (cores > 1) await helpedWith(page).toContain(job);
  }
  expect(answers[1]).toBe(answers[0]);
});

test("a game against the expert starts a helper", async () => {
  const page = await open("#/play");
  await setCores(page, 2);
  await page.getByLabel("First move").selectOption("computer");
  await startGame(page, "expert");
  await textOf(page, ".status").toMatch(/^Expert: /);
  await soon(() => page.workers().length).toBe(2);
});

test("helpers outlast a stop and a dropped job, and give way to others for another list", async () => {
  const page = await open(OPENING);
  await setCores(page, 1);
  const alone = await simulated(page);
  await setCores(page, 3);
  await press(page, "Simulate");
  await helpedWith(page).toBe("rollouts");
  const helpers = page.workers().slice(1);
  await press(page, "Stop");
  await press(page, "All moves");
  await button(page, "Simulate").evaluate((simulate) => [simulate.click(), simulate.click()]);
  await goTo(page, "Line");
  await goTo(page, "Board");
  expect(await simulated(page)).toBe(alone);
  expect(page.workers().slice(1)).toEqual(helpers);

  await press(page, "Simulate");
  await visit(page, `${OPENING}&list=common`);
  expect(await simulated(page)).not.toBe(alone);
  await soon(() => page.workers().map((worker) => helpers.includes(worker))).toEqual([false, false, false]);
});

test.each([
  [
    "has no script",
    'const Made = Worker; self.Worker = function (_, options) { return new Made("none.js", options); }',
  ],
  ["cannot be made", "self.Worker = undefined"],
])("a job has its answer though a helper %s", async (_, code) => {
  const page = await open(OPENING, { prepare: inWorker(code) });
  await setCores(page, 3);
  expect(await simulated(page)).toMatch(/^[\d,]+ games simulated/);
  await textOf(page, ".message").toBe("");
});

async function chromium() {
  const page = await open("#/line", { serviceWorkers: "allow" });
  return { visit: (url) => page.goto(url), evaluate: (expression) => page.evaluate(expression), close() {} };
}

describe.each([
  ["Chromium", chromium, true],
  ["Firefox", firefox, firefoxPath],
  ["WebKit", webkit, webkitDriverPath],
])("in %s", (_, start, path) => {
  test.runIf(path !== undefined)("helpers start offline, and a simulation has the answer of one worker", async () => {
    const browser = await start();
    onTestFinished(() => browser.close());
    const app = `http://127.0.0.1:${running.port}/games/index.html${OPENING}`;
    const click = (name) =>
      soon(() =>
        browser.evaluate(
          `[...document.querySelectorAll("button")].filter((each) => each.textContent === "${name}").map((each) => each.click()).length`,
        ),
      ).toBe(1);
    const answerOn = async (cores) => {
      await setCores(browser, cores);
      await click("Simulate");
      await soon(() => browser.evaluate("document.querySelector('.results').textContent")).toContain("All moves");
      const answer = await browser.evaluate("document.querySelector('.results').textContent");
      await click("All moves");
      return answer;
    };
    await browser.visit(app);
    await soon(() => browser.evaluate("navigator.serviceWorker.controller?.state")).toBe("activated");
    await browser.visit("about:blank");
    running.server.closeAllConnections();
    running.server.close();
    try {
      await browser.visit(app);
      expect(await answerOn(1)).toBe(await answerOn(3));
      await helpedWith(browser).toBe("rollouts");
    } finally {
      await host(running.port);
    }
  });
});
