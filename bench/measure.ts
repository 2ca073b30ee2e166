import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Build } from "./build.js";

/** A time in a row, after the name of whatever took it. */
export interface Time {
  readonly label?: string;
  readonly seconds: number;
}

/** One line of the report. A ratio above 1 favours Tilewise, unless `atMost` is set. */
export interface Row {
  readonly job: string;
  readonly ours: Time | string;
  readonly beside: Time | string;
  readonly ratio: number;
  /** What follows the ratio and its targets, where it is a share or a count. By default "×". */
  readonly unit?: string;
  readonly must?: number;
  readonly aim?: number;
  readonly atMost?: boolean;
}

/** Runs a job once, and gives its seconds. */
export type Timing = () => number;

/** Tilewise's side of a row. */
export interface Job {
  readonly name: string;
  /** How often it runs on each of two builds that are compared. */
  readonly rounds: number;
  /** Loads what the job needs, and checks its answers where they are known. */
  on(build: Build): Promise<Timing> | Timing;
  /** For a measure that is not a time. */
  format?(value: number): string;
}

export interface Context {
  /** This checkout. */
  readonly build: Build;
  /** Whether --against has named another checkout. */
  readonly isComparing: boolean;
  /** Hands `report` a timing of each job on this checkout. With --against, it compares the two checkouts instead. */
  measure(jobs: readonly Job[], report: (...timings: Timing[]) => void): Promise<void>;
  /** A folder for large inputs, which is removed afterwards. */
  readonly scratch: string;
  /** The path given for a peer's program. */
  peer(name: string): string | undefined;
  /** Whether --rows lets a row run. The groups with many rows ask before they do its work. */
  wants(job: string): boolean;
  add(row: Row): void;
  leaveOut(job: string, why: string): void;
}

export class NoData extends Error {}

export function dataFile(path: string): string {
  if (!process.env.TILEWISE_DATA) throw new NoData("set TILEWISE_DATA to the folder of reference data");
  return join(process.env.TILEWISE_DATA, path);
}

/** The cells of a file with tabs between them. */
export function rowsOf(file: string): string[][] {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));
}

export function agree(what: string, ours: unknown, theirs: unknown): void {
  if (!isDeepStrictEqual(ours, theirs)) throw new Error(`the answers differ: ${what}`);
}

export function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

/** The median of each timing. They take turns, so that a slow spell of the machine hits all alike. */
export function medians(rounds: number, ...timings: Timing[]): number[] {
  const taken = timings.map((): number[] => []);
  for (let round = 0; round < rounds; round++) for (const [at, timing] of timings.entries()) taken[at].push(timing());
  return taken.map((times) => quantile(times, 0.5));
}

/** Extra certificates or options slow every Node start alike, which would flatter a ratio of whole processes. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  const { NODE_EXTRA_CA_CERTS: _certificates, NODE_OPTIONS: _options, ...env } = process.env;
  return env;
}

/** Runs a program to its end, and gives what it printed. */
export function run(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    env: plainEnvironment(),
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? stderr}`);
  return String(stdout ?? "");
}

export function tilewise({ command }: Build, args: readonly string[], options?: SpawnSyncOptions): string {
  return run(process.execPath, [command, ...args], options);
}

/** A peer prints the seconds that its work took, without loading, and then its answers, one a line. */
export function runPeer(program: string, args: readonly string[]): { seconds: number; answers: string[] } {
  const [first, ...answers] = run(program, args).trimEnd().split("\n");
  return { seconds: Number(first), answers };
}

export function duration(time: number): string {
  const [value, unit] = time >= 1 ? [time, "s"] : time >= 1e-3 ? [time * 1e3, "ms"] : [time * 1e6, "µs"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** Numbers from 0 up to a bound, the same in every run. */
export function steadyRandom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** The seconds and the peak megabytes of one run of the command. */
export function cost({ command }: Build, args: readonly string[]): { time: number; megabytes: number } {
  let bytes = 0;
  const time = seconds(() => {
    const { status, output } = spawnSync(process.execPath, ["--require", "./bench/peak-memory.cjs", command, ...args], {
      env: plainEnvironment(),
      stdio: ["ignore", "ignore", "inherit", "pipe"],
    });
    if (status !== 0) throw new Error(`tilewise ${args[0]} failed`);
    bytes = Number(output[3]);
  });
  return { time, megabytes: Math.round(bytes / 1e6) };
}
