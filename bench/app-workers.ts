// The app's long jobs with a worker for each core beside one worker, and their memory on a device with many cores.

import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Browser, Page } from "playwright-core";
import { agree, type Context, dataFile, rowsOf } from "./measure.js";

const MANY_CORES = 8;
const MOST_MEGABYTES = 400;
const SAMPLE_MS = 50;

interface LongJob {
  readonly screen: string;
  /** Files to open in turn, or null to leave the screen as it is. */
  inputs(): (string | null)[];
  /** What starts it, unless opening the file does. */
  readonly button?: string;
  /** Where its answer is shown. */
  readonly answer: string;
}

const textOf = (path: string): string => readFileSync(path, "utf8");

/** The first three of the reference data with one tile in the bag, and the first three with two. */
function preEndgames(): string[] {
  const rows = rowsOf(dataFile("scrabble/late/pre-endgames.tsv"));
  return ["1", "2"].flatMap((tiles) =>
    rows
      .filter(([, bag]) => bag === tiles)
      .slice(0, 3)
      .map(([cgp]) => cgp),
  );
}

const JOBS: Record<string, LongJob> = {
  simulation: {
    screen: "board",
    inputs: () => textOf(dataFile("scrabble/strategy/midgames.txt")).trim().split("\n"),
    button: "Simulate",
    answer: ".results",
  },
  "pre-endgames": { screen: "board", inputs: preEndgames, button: "Simulate", answer: ".results" },
  review: {
    screen: "board",
    inputs: () =>
      [
        "examples/whole-game.gcg",
        ...["capp", "fivepoint", "josh2"].map((name) => dataFile(`scrabble/gcg/${name}.gcg`)),
      ].map(textOf),
    answer: ".worst",
  },
  "best board": {
    screen: "boggle?board=snrt/oiel/eqtt/rsat",
    inputs: () => [null, null],
    button: "Find the best board",
    answer: ".results:has([role=status].hint)[aria-busy=false]",
  },
};

/** It runs in the page, so that no driver takes a core meanwhile. The job is timed for as long as its progress is shown. */
const runOnce = ({ button, answer }: LongJob, file: string | null): string => `(async () => {
  const until = (find) => new Promise((resolve) => {
    const look = () => find() && (watcher.disconnect(), resolve(find()));
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  });
  const [name, file] = ${JSON.stringify([button, file])};
  if (file) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([file], name ? "position.cgp" : "game.gcg"));
    document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }
  if (name) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    await until(() => document.querySelector(".results[aria-busy=false]"));
    (await until(() => [...document.querySelectorAll("button:enabled")].find((each) => each.textContent === name))).click();
  }
  await until(() => document.querySelector("progress"));
  const start = performance.now();
  await until(() => !document.querySelector("progress"));
  const seconds = (performance.now() - start) / 1000;
  return { seconds, answer: (await until(() => document.querySelector(${JSON.stringify(answer)}))).textContent };
})()`;

/** What the browser's largest page holds of its own, workers and all. Only Linux tells. */
async function megabytesIn(browser: Browser): Promise<() => number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const files = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  const kilobytesOf = (file: string): number => Number(/^RssAnon:\s*(\d+)/m.exec(textOf(file))?.[1] ?? 0);
  return () => (1024 * Math.max(0, ...files.filter(existsSync).map(kilobytesOf))) / 1e6;
}

async function openOn(browser: Browser, url: string, cores: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  await page.goto(url);
  await page.locator(".results[aria-busy=false]").waitFor();
  await page.workers()[0].evaluate(`{
    Math.random = () => 1 / 2 ** 32;
    Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} });
  }`);
  return page;
}

interface Outcome {
  readonly seconds: number;
  readonly megabytes: number;
  readonly answers: readonly string[];
}

/** In a new page, so the first input waits for the workers to start, and the next finds them ready. */
async function outcomeOf(browser: Browser, origin: string, job: LongJob, cores: number): Promise<Outcome> {
  const page = await openOn(browser, `${origin}/#/${job.screen}`, cores);
  const memory = await megabytesIn(browser);
  let [seconds, megabytes] = [0, 0];
  const sampling = setInterval(() => {
    megabytes = Math.max(megabytes, Math.round(memory()));
  }, SAMPLE_MS);
  const answers: string[] = [];
  try {
    for (const input of job.inputs()) {
      const run = await page.evaluate<{ seconds: number; answer: string }>(runOnce(job, input));
      seconds += run.seconds;
      answers.push(run.answer);
    }
  } finally {
    clearInterval(sampling);
    await page.close();
  }
  return { seconds, megabytes, answers };
}

export async function measureWorkers(context: Context, browser: Browser, origin: string): Promise<void> {
  const cores = availableParallelism();
  for (const [name, job] of Object.entries(JOBS)) {
    const [speedRow, memoryRow] = [`App on workers: ${name}`, `App's memory on ${MANY_CORES} cores: ${name}`];
    if (!context.wants(speedRow) && !context.wants(memoryRow)) continue;
    const alone = await outcomeOf(browser, origin, job, 1);
    const on = async (count: number): Promise<Outcome> => {
      const outcome = await outcomeOf(browser, origin, job, count);
      agree(`${name} on ${count} cores and on one`, outcome.answers, alone.answers);
      return outcome;
    };
    if (context.wants(speedRow)) {
      const { seconds, megabytes } = await on(cores);
      context.add({
        job: speedRow,
        ours: { label: `${cores} cores, ${megabytes} MB,`, seconds },
        beside: { label: `one worker, ${alone.megabytes} MB,`, seconds: alone.seconds },
        ratio: alone.seconds / seconds,
        must: 1.6,
        aim: 1.9,
      });
    }
    if (!context.wants(memoryRow)) continue;
    if (alone.megabytes === 0) context.leaveOut(memoryRow, "only Linux tells a page's memory");
    else {
      const { megabytes } = await on(MANY_CORES);
      const [ours, beside] = [`${megabytes} MB`, `one worker, ${alone.megabytes} MB`];
      context.add({ job: memoryRow, ours, beside, ratio: megabytes, unit: " MB", must: MOST_MEGABYTES, atMost: true });
    }
  }
}
