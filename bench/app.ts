// How soon the app starts, how long its computer takes over a turn on a slow phone, and how long the page is ever busy meanwhile.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Browser, Page } from "playwright-core";
import { measureWorkers } from "./app-workers.js";
import { withBrowser } from "./browser.js";
import { type Context, duration, quantile } from "./measure.js";

const LEVELS = ["beginner", "casual", "equity", "expert"];
const GAMES = 3;
/** A quarter of the time. Each row gives the slowing that is measured. */
const SHARE = { runMs: 5, restMs: 15 };
/** The Play screen loads the words while a player chooses an opponent. */
const CHOOSING_MS = 1500;

/** Runs `work` with the processes of this browser's pages slowed, threads and all. */
async function slowed<Result>(browser: Browser, work: () => Promise<Result>): Promise<Result> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const processes = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const isDone = new Int32Array(new SharedArrayBuffer(4));
  const thread = new Worker("./bench/slowed.cjs", { workerData: { processes, isDone, ...SHARE } });
  await once(thread, "message");
  try {
    return await work();
  } finally {
    Atomics.store(isDone, 0, 1);
    await once(thread, "exit");
  }
}

/** How often the app's worker can read the clock in half a second. The compiler cannot speed that up meanwhile. */
const pace = (page: Page): Promise<number> =>
  page.workers()[0].evaluate(`(() => {
    let readings = 0;
    for (const end = performance.now() + 500; performance.now() < end; ) readings++;
    return readings;
  })()`);

/**
 * It runs in the page, since a driver outside would be slowed too. The computer starts, and the player takes each hint. A turn
 * is timed from the press that hands it over until it is on the page.
 */
const PLAY_GAME = `(async () => {
  const [turns, tasks] = [[], [0]];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration)))
    .observe({ type: "longtask" });
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 20));
    return find();
  };
  const button = (name) => [...document.querySelectorAll("button:enabled")].find((each) => name.test(each.textContent));
  for (let handOver = button(/^Start a game$/); ; handOver = await until(() => button(/^(Play|Do that)$/))) {
    const start = performance.now();
    handOver.click();
    await until(() => document.querySelectorAll(".log tbody tr").length > 2 * turns.length);
    turns.push(performance.now() - start);
    if (document.querySelector(".outcome")) return { turns, tasks };
    (await until(() => button(/^Hint$/))).click();
  }
})()`;

interface Played {
  readonly slowing: number;
  readonly turns: readonly number[];
  readonly tasks: readonly number[];
}

async function playGame(browser: Browser, url: string, level: string, seed: number): Promise<Played> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  await page.goto(url);
  await page.getByLabel("Against").selectOption(level);
  await page.getByLabel("First move").selectOption("computer");
  await page.workers()[0].evaluate(`void (Math.random = () => ${seed} / 2 ** 32)`);
  await page.waitForTimeout(CHOOSING_MS);
  const plain = await pace(page);
  const played = await slowed(browser, async () => ({
    slowing: plain / (await pace(page)),
    ...(await page.evaluate<Omit<Played, "slowing">>(PLAY_GAME)),
  }));
  await page.close();
  return played;
}

async function measureLevel(context: Context, browser: Browser, url: string, level: string): Promise<void> {
  const games: Played[] = [];
  for (let seed = 1; seed <= GAMES; seed++) games.push(await playGame(browser, url, level, seed));
  const slowing = quantile(
    games.map((game) => game.slowing),
    0.5,
  ).toFixed(1);
  const add = (job: string, times: number[], must?: number): void =>
    context.add({
      job: `App, ${level}: ${job}`,
      ours: `median ${duration(quantile(times, 0.5) / 1000)} of ${times.length}`,
      beside: `CPU slowed ${slowing}×`,
      ratio: Math.max(...times) / 1000,
      unit: " s",
      must,
      atMost: true,
    });
  add(
    "slowest first turn, from Start",
    games.map(({ turns }) => turns[0]),
    2,
  );
  add(
    "slowest later turn",
    games.flatMap(({ turns }) => turns.slice(1)),
    2,
  );
  add(
    "longest that the page is busy",
    games.map(({ tasks }) => Math.max(...tasks)),
  );
}

const STORED_GAMES = 2000;
const STARTS = 9;

/** Copies the one game that the store holds, or removes them all. */
const storeGames = (count: number): string => `(async () => {
  const done = (request) => new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const records = (await done(indexedDB.open("tilewise-work"))).transaction("records", "readwrite").objectStore("records");
  const games = IDBKeyRange.bound("game/", "game0");
  const [game] = await done(records.getAll(games));
  records.delete(games);
  for (let at = 0; at < ${count}; at++) records.put(game, "game/" + (game.value.started - at).toString(36));
  await new Promise((resolve) => records.transaction.addEventListener("complete", resolve));
})()`;

/** For each page in turn, the median seconds from a reload until it shows something. */
async function startsOf(pages: readonly Page[], url: string, shown: string): Promise<number[]> {
  const times: number[][] = pages.map(() => []);
  for (let start = 0; start < STARTS; start++) {
    for (const [at, page] of pages.entries()) {
      await page.goto(url, { waitUntil: "commit" });
      const time = await page.waitForFunction(
        (selector) => document.querySelector(selector) && performance.now(),
        shown,
      );
      times[at].push(Number(await time.jsonValue()));
      await page.goto("about:blank");
    }
  }
  return times.map((each) => quantile(each, 0.5) / 1000);
}

/** From a reload until a screen has what it shows, with many whole games stored and with none, in turn. */
async function measureStart(context: Context, browser: Browser, origin: string): Promise<void> {
  const pages: Page[] = [];
  for (const count of [STORED_GAMES, 0]) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
    await page.goto(`${origin}/#/play`);
    await page.getByLabel("First move").selectOption("computer");
    await page.evaluate(PLAY_GAME);
    await page.evaluate(storeGames(count));
    await page.goto("about:blank");
    pages.push(page);
  }
  for (const [screen, shown] of [
    ["rack", ".verdict strong"],
    ["play", ".setting"],
  ]) {
    const [many, none] = await startsOf(pages, `${origin}/#/${screen}`, shown);
    context.add({
      job: `App: start on ${screen} with ${STORED_GAMES} games stored`,
      ours: duration(many),
      beside: `none, ${duration(none)}`,
      ratio: many / none,
      must: 1.1,
      atMost: true,
    });
  }
}

const DECK_CARDS = 30_000;

/** Stores a deck of so many cards, each of which has been asked and is due. */
const storeDeck = (count: number): string => `(async () => {
  const request = indexedDB.open("tilewise-work");
  await new Promise((resolve) => request.addEventListener("success", resolve));
  const records = request.result.transaction("records", "readwrite").objectStore("records");
  const cards = Array.from({ length: ${count} }, (_, at) => "aeinrst " + (1e12 + ((at * 7919) % 1e4)) + " 1 1 2 13.8269 2.1112 3 0");
  records.put({ format: 4, value: { name: "Sevens", list: "english", tiles: "english", started: 1, cards } }, "deck/sevens");
  await new Promise((resolve) => records.transaction.addEventListener("complete", resolve));
})()`;

async function measureDeck(context: Context, browser: Browser, origin: string): Promise<void> {
  const pages: Page[] = [];
  for (const count of [DECK_CARDS, 1]) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
    await page.goto(`${origin}/#/words`);
    await page.getByLabel("Pattern").waitFor();
    await page.evaluate(storeDeck(count));
    await page.goto("about:blank");
    pages.push(page);
  }
  const [many, one] = await startsOf(pages, `${origin}/#/deck?id=sevens`, ".tile");
  const job = `App: start on a card of a deck of ${DECK_CARDS}`;
  context.add({ job, ours: duration(many), beside: `of one, ${duration(one)}`, ratio: many / one });
}

export function app(context: Context): Promise<void> {
  return withBrowser(context, "app", "dist/web", async (browser, origin) => {
    if (context.wants("App: start with games")) await measureStart(context, browser, origin);
    if (context.wants("App: start on a card")) await measureDeck(context, browser, origin);
    await measureWorkers(context, browser, origin);
    for (const level of LEVELS.filter((name) => context.wants(`App, ${name}`)))
      await measureLevel(context, browser, `${origin}/#/play`, level);
  });
}
