// Usage: npm run bench -- [GROUP…] [--PEER PATH…] [--against CHECKOUT] [--rows REGEX] [--runs N] [--json].
// docs/benchmark.md says what each peer must print.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { AGAINST_HEADER, rowAgainst } from "./against.js";
import { app } from "./app.js";
import { batch } from "./batch.js";
import { loadBuild } from "./build.js";
import { chromium } from "./chromium/chromium.js";
import { CLIFFS } from "./cliffs/groups.js";
import { endgames } from "./endgames.js";
import { find } from "./find.js";
import { grade } from "./grade.js";
import { huge } from "./huge.js";
import { late } from "./late.js";
import { line } from "./line.js";
import { meanings } from "./meanings.js";
import { type Context, NoData } from "./measure.js";
import { count, strings } from "./paths.js";
import { picture } from "./picture.js";
import { proof } from "./proof.js";
import { queue } from "./queue.js";
import { rack } from "./rack.js";
import { formatLeftOut, formatRow, HEADER } from "./report.js";
import { type Finding, inRuns } from "./runs.js";
import { scale } from "./scale.js";
import { scrabble } from "./scrabble.js";
import { start } from "./start.js";
import { strategy } from "./strategy.js";
import { strength } from "./strength.js";
import { threads } from "./threads.js";

const GROUPS: Record<string, (context: Context) => Promise<void>> = {
  batch,
  line,
  start,
  rack,
  find,
  scrabble,
  picture,
  strategy,
  endgames,
  late,
  strength,
  strings,
  count,
  huge,
  proof,
  queue,
  grade,
  meanings,
  app,
  chromium,
  threads,
  scale,
  ...CLIFFS,
};
const PEERS = ["boggler", "grid", "counter", "magpie", "solver", "prover", "release", "known"];

const { values, positionals } = parseArgs({
  options: {
    ...Object.fromEntries(PEERS.map((name) => [name, { type: "string" } as const])),
    against: { type: "string" },
    rows: { type: "string", default: "" },
    runs: { type: "string", default: "1" },
    json: { type: "boolean", default: false },
  },
  allowPositionals: true,
});

function pathOf(flag: string): string | undefined {
  const path = (values as Record<string, unknown>)[flag];
  return typeof path === "string" ? resolve(process.env.INIT_CWD ?? ".", path) : undefined;
}

function groupsNamed(name: string): string[] {
  if (name === "cliffs") return Object.keys(CLIFFS);
  if (name in GROUPS) return [name];
  throw new Error(`there is no group "${name}"; there are ${Object.keys(GROUPS).join(", ")}`);
}

async function runGroups(names: readonly string[], tell: (finding: Finding) => void): Promise<void> {
  const against = pathOf("against");
  const [build, other] = [await loadBuild("."), against ? await loadBuild(against) : undefined];
  const context: Context = {
    build,
    isComparing: other !== undefined,
    async measure(jobs, report): Promise<void> {
      if (!other) return report(...(await Promise.all(jobs.map((job) => job.on(build)))));
      for (const job of jobs) console.log(await rowAgainst(job, build, other));
    },
    scratch: mkdtempSync(join(tmpdir(), "tilewise-bench-")),
    peer: pathOf,
    wants: (job) => new RegExp(values.rows, "i").test(job),
    add: (row) => tell({ row }),
    leaveOut: (job, why) => tell({ leftOut: job, why }),
  };
  try {
    for (const name of names) {
      try {
        await GROUPS[name](context);
      } catch (error) {
        if (!(error instanceof NoData)) throw error;
        context.leaveOut(`the ${name} rows`, error.message);
      }
    }
  } finally {
    rmSync(context.scratch, { recursive: true, force: true });
  }
}

async function printReport(names: readonly string[], runs: number): Promise<void> {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(
    `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${memory}, ${process.platform}, Node ${process.version}\n`,
  );
  const leftOut = new Map<string, string>();
  const leaveOut = (job: string, why: string): unknown => leftOut.set(job, why);
  if (runs > 1) {
    const rows = await inRuns(runs, leaveOut);
    console.log([`\nThe median of ${runs} runs, and their range:\n`, HEADER, ...rows.map(formatRow)].join("\n"));
  } else if (values.against && names.length > 1) {
    // V8 decides from the heap of the moment which objects start out old. After another group, the build that runs first pays for that.
    console.log(AGAINST_HEADER);
    for (const name of names) {
      const args = [...process.execArgv, process.argv[1], name, "--against", String(pathOf("against"))];
      const lines = execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
      for (const [, job, why] of lines.matchAll(/^- (.*?): (.*)/gm)) leaveOut(job, why);
      for (const [row] of [...lines.matchAll(/^\|.*/gm)].slice(2)) console.log(row);
    }
  } else {
    console.log(values.against ? AGAINST_HEADER : HEADER);
    await runGroups(names, (found) =>
      "row" in found ? console.log(formatRow([found.row])) : leaveOut(found.leftOut, found.why),
    );
  }
  console.log(`\n${formatLeftOut(leftOut)}`);
}

const names = positionals.length ? positionals.flatMap(groupsNamed) : Object.keys(GROUPS);
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1) throw new Error(`--runs must be a whole number from 1, not "${values.runs}"`);
if ([runs > 1, values.json, values.against].filter(Boolean).length > 1) {
  throw new Error("give only one of --runs, --json and --against");
}
if (values.json) await runGroups(names, (finding) => console.log(JSON.stringify(finding)));
else await printReport(names, runs);
