// The app runs the kernels in a browser, so their main jobs are timed in Chromium beside the same code in Node.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bogglerTiming, RELAXED_DICE_TARGETS } from "../batch.js";
import { withBrowser } from "../browser.js";
import { agree, type Context, dataFile, quantile, rowsOf } from "../measure.js";
import { drawRacks } from "../rack.js";
import type { Inputs, Job } from "./jobs.js";

type Bundle = typeof import("./jobs.js");

const DICE = "boggle-batch/dice.tsv";
const DICE_JOB = "Score a 4×4 board, dice";
const BUNDLE = "jobs.mjs";
/** One more round comes first, to build the indexes and warm the compiler. */
const ROUNDS = 5;

function readInputs(): Inputs {
  const read = (path: string): string => readFileSync(dataFile(path), "utf8");
  const firstColumn = (path: string): string[] => rowsOf(dataFile(path)).map(([first]) => first);
  return {
    list: read("words/enable2k.txt"),
    boards: firstColumn(DICE),
    racks: drawRacks(10_000, 0),
    racksWithBlanks: drawRacks(2000, 2),
    positions: firstColumn("scrabble/positions.tsv").slice(1),
    novel: read("text/HeartOfDarkness.txt"),
  };
}

/** The median seconds of two jobs that take turns, and must give the same answers. */
async function inTurns(job: string, inChromium: Job, beside: Job): Promise<number[]> {
  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const [there, here] = [await inChromium(), await beside()];
    agree(job, there.answers, here.answers);
    if (round > 0) rounds.push([there.seconds, here.seconds]);
  }
  return [0, 1].map((side) =>
    quantile(
      rounds.map((times) => times[side]),
      0.5,
    ),
  );
}

async function addPeerRow(context: Context, job: string, inChromium: Job): Promise<void> {
  const peer = context.peer("boggler");
  if (!peer) return context.leaveOut(job, "give --boggler PATH");
  const timing = bogglerTiming(peer, dataFile(DICE));
  const answers = JSON.stringify(rowsOf(dataFile(DICE)).map(([, points]) => Number(points)));
  const [our, their] = await inTurns(job, inChromium, async () => ({ seconds: timing(), answers }));
  context.add({
    job,
    ours: { seconds: our },
    beside: { label: "hybrid-boggle", seconds: their },
    ratio: their / our,
    ...RELAXED_DICE_TARGETS,
  });
}

async function addRow(context: Context, job: string, inChromium: Job, inNode: Job): Promise<void> {
  const [browser, node] = await inTurns(job, inChromium, inNode);
  context.add({
    job,
    ours: { seconds: browser },
    beside: { label: "Node", seconds: node },
    ratio: browser / node,
    atMost: true,
  });
}

export function chromium(context: Context): Promise<void> {
  return withBrowser(context, "chromium", context.scratch, async (browser, origin) => {
    const inputs = readInputs();
    const outfile = join(context.scratch, BUNDLE);
    await build({ entryPoints: ["bench/chromium/jobs.ts"], outfile, bundle: true, format: "esm", logLevel: "error" });
    writeFileSync(join(context.scratch, "index.html"), "<!doctype html><title>Benchmark</title>");
    const page = await browser.newPage();
    await page.goto(origin);
    const bundle = await page.evaluateHandle<Bundle>(`import("/${BUNDLE}")`);
    const pageJobs = await bundle.evaluateHandle(({ jobsOf }, given) => jobsOf(given), inputs);
    const { jobsOf }: Bundle = await import(pathToFileURL(outfile).href);
    for (const [name, inNode] of Object.entries(jobsOf(inputs))) {
      const job = `${name}, in Chromium ${Number.parseInt(browser.version(), 10)}`;
      const inChromium: Job = () => pageJobs.evaluate((jobs, key) => jobs[key](), name);
      if (context.wants(job)) await addRow(context, job, inChromium, inNode);
      const besidePeer = `${job}, beside the peer`;
      if (name === DICE_JOB && context.wants(besidePeer)) await addPeerRow(context, besidePeer, inChromium);
    }
  });
}
