// Runs the benchmark in several processes, since a process keeps its luck with the compiler and with memory throughout.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Row } from "./measure.js";
import { formatRow } from "./report.js";

/** What --json prints on each line. */
export type Finding = { readonly row: Row } | { readonly leftOut: string; readonly why: string };

/** Runs this program once more with the same arguments. The last --runs is the one that counts. */
async function* runAgain(): AsyncGenerator<Finding> {
  const args = [...process.execArgv, ...process.argv.slice(1), "--runs", "1", "--json"];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  for await (const line of createInterface(child.stdout)) yield JSON.parse(line);
  const [status, signal] = await closed;
  if (status !== 0) throw new Error(`a run failed with ${signal ?? `status ${status}`}`);
}

/** For each row, what each run found. Rows go to standard error as they come, so that a stopped run loses little. */
export async function inRuns(runs: number, leaveOut: (job: string, why: string) => void): Promise<Row[][]> {
  const rows = new Map<string, Row[]>();
  for (let run = 1; run <= runs; run++) {
    // A job has a row for each of its peers, and those are told apart by their order.
    const counts = new Map<string, number>();
    for await (const finding of runAgain()) {
      if (!("row" in finding)) {
        leaveOut(finding.leftOut, finding.why);
        continue;
      }
      const { row } = finding;
      counts.set(row.job, (counts.get(row.job) ?? 0) + 1);
      const key = `${row.job} ${counts.get(row.job)}`;
      rows.set(key, [...(rows.get(key) ?? []), row]);
      console.error(`Run ${run} of ${runs}: ${formatRow([row])}`);
    }
  }
  return [...rows.values()];
}
