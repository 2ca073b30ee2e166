// The app runs the kernels in a browser, so their main jobs are timed in Chromium beside the same code in Node.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { withBrowser } from "../browser.js";
import { agree, type Context, dataFile, quantile, rowsOf } from "../measure.js";
import { drawRacks } from "../rack.js";
import type { Inputs, Job } from "./jobs.js";

type Bundle = typeof import("./jobs.js");

const BUNDLE = "jobs.mjs";
/** One more round comes first, to build the indexes and warm the compiler. */
const ROUNDS = 5;

function readInputs(): Inputs {
  const read = (path: string): string => readFileSync(dataFile(path), "utf8");
  const firstColumn = (path: string): string[] => rowsOf(dataFile(path)).map(([first]) => first);
  return {
    list: read("words/enable2k.txt"),
    boards: firstColumn("boggle-batch/dice.tsv"),
    racks: drawRacks(10_000, 0),
    racksWithBlanks: drawRacks(2000, 2),
    positions: firstColumn("scrabble/positions.tsv").slice(1),
    novel: read("text/HeartOfDarkness.txt"),
  };
}

async function addRow(context: Context, job: string, inChromium: Job, inNode: Job): Promise<void> {
  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const [there, here] = [await inChromium(), await inNode()];
    agree(job, there.answers, here.answers);
    if (round > 0) rounds.push([there.seconds, here.seconds]);
  }
  const [browser, node] = [0, 1].map((side) =>
    quantile(
      rounds.map((times) => times[side]),
      0.5,
    ),
  );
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
      if (context.wants(job))
        await addRow(context, job, () => pageJobs.evaluate((jobs, key) => jobs[key](), name), inNode);
    }
  });
}
