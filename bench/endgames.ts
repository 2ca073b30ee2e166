// Exact endgames: positions taken as they come, three that other solvers are known for, and a second thread.

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { type Build, loadBuild } from "./build.js";
import { agree, type Context, dataFile, duration, quantile, rowsOf, runPeer } from "./measure.js";

const MOST_SECONDS = 10;
const MOST_KNOWN_SECONDS = 100;

/** One that was not solved in time has no value, and takes for ever. */
interface Solved {
  readonly value: string;
  readonly seconds: number;
}

type Solver = (cgp: string) => Promise<Solved>;

const UNSOLVED: Solved = { value: "", seconds: Number.POSITIVE_INFINITY };

async function solverOf({ node }: Build, words: string, seconds: number, threads: number = 1): Promise<Solver> {
  const lexicon = await node.loadLexicon(words);
  const solve: Solver = async (cgp) => {
    const start = performance.now();
    const { value, isExact } = await node.solveEndgameInThreads(lexicon, cgp, { threads, seconds });
    return isExact ? { value: String(value), seconds: (performance.now() - start) / 1000 } : UNSOLVED;
  };
  // No side is timed while it indexes its list.
  await solve(rowsOf(dataFile("scrabble/late/endgames.tsv"))[1][0]);
  return solve;
}

function magpieOf(context: Context, program: string, words: string, most: number): Solver {
  const file = join(context.scratch, "endgame.tsv");
  return async (cgp) => {
    writeFileSync(file, `${cgp}\n`);
    const [value, seconds] = runPeer(program, [words, file, "endgames", String(most)]).answers[0].split("\t");
    return value ? { value, seconds: Number(seconds) } : UNSOLVED;
  };
}

/** Each position goes to each side in turn. All that solve it must agree, with each other and with a value that is known. */
async function solveAll(solvers: readonly Solver[], rows: readonly (readonly string[])[]): Promise<number[][]> {
  const times = solvers.map((): number[] => []);
  for (const [cgp, known] of rows) {
    const values = new Set([known]);
    for (const [side, solve] of solvers.entries()) {
      const { value, seconds } = await solve(cgp);
      values.add(value);
      times[side].push(seconds);
    }
    agree(cgp, [...values].filter(Boolean).slice(1), []);
  }
  return times;
}

const unsolvedIn = (times: readonly number[]): number => times.filter((time) => !Number.isFinite(time)).length;
const sumOf = (times: readonly number[]): number => times.reduce((sum, time) => sum + time, 0);

/** A side that ran out of time took at least that long, so a ratio against it is a lower bound. */
function addRatio(
  context: Context,
  job: string,
  ours: number,
  label: string,
  theirs: number,
  most: number,
  targets = {},
): void {
  const shown = (time: number): string => (Number.isFinite(time) ? duration(time) : `over ${most} s`);
  const ratio = Math.min(theirs, most) / ours;
  context.add({ job, ours: shown(ours), beside: `${label} ${shown(theirs)}`, ratio, ...targets });
}

async function asTheyCome(context: Context, words: string, rows: readonly string[][]): Promise<void> {
  const sides = new Map([["Tilewise", await solverOf(context.build, words, MOST_SECONDS)]]);
  const [release, magpie] = [context.peer("release"), context.peer("magpie")];
  if (release) sides.set("the release", await solverOf(await loadBuild(release), words, MOST_SECONDS));
  else context.leaveOut("endgames beside the last release", "give --release CHECKOUT");
  if (magpie) sides.set("MAGPIE", magpieOf(context, magpie, words, MOST_SECONDS));
  else context.leaveOut("endgames beside MAGPIE", "give --magpie PATH");
  const [ours, ...others] = await solveAll([...sides.values()], rows);
  const labels = [...sides.keys()].slice(1);
  const job = `${rows.length} endgames`;
  context.add({
    job: `${job}: unsolved in ${MOST_SECONDS} s`,
    ours: String(unsolvedIn(ours)),
    beside: others.map((times, side) => `${labels[side]} ${unsolvedIn(times)}`).join(", "),
    ratio: unsolvedIn(ours),
    unit: "",
    must: 10,
    aim: 2,
    atMost: true,
  });
  for (const [side, times] of others.entries()) {
    for (const share of [0.5, 0.9]) {
      const targets = share === 0.9 && labels[side] !== "MAGPIE" ? { must: 4, aim: 20 } : {};
      const [time, theirs] = [quantile(ours, share), quantile(times, share)];
      addRatio(context, `${job}: ${100 * share}th percentile`, time, labels[side], theirs, MOST_SECONDS, targets);
    }
  }
}

async function wellKnown(context: Context): Promise<void> {
  const [file, magpie] = [context.peer("known"), context.peer("magpie")];
  if (!file || !magpie) return context.leaveOut("well-known endgames", "give --known FILE and --magpie PATH");
  for (const [name, list, ...row] of rowsOf(file).slice(1)) {
    const words = join(dirname(file), list);
    const ours = await solverOf(context.build, words, MOST_KNOWN_SECONDS);
    const [[time], [theirs]] = await solveAll([ours, magpieOf(context, magpie, words, MOST_KNOWN_SECONDS)], [row]);
    addRatio(context, `The endgame ${name}`, time, "MAGPIE", theirs, MOST_KNOWN_SECONDS, { must: 1, aim: 10 });
  }
}

/** The hard ones are those that the data has no value for, and that one thread solves in time. Two also wait for the second to start. */
async function onTwoThreads(context: Context, words: string, rows: readonly string[][]): Promise<void> {
  if (availableParallelism() < 2) return context.leaveOut("endgames on two threads", "this machine has one core");
  const one = await solverOf(context.build, words, MOST_SECONDS);
  const two = await solverOf(context.build, words, 2 * MOST_SECONDS, 2);
  const [alone, shared]: number[][] = [[], []];
  for (const [cgp] of rows.filter(([, known]) => !known)) {
    const { value, seconds } = await one(cgp);
    if (!value) continue;
    alone.push(seconds);
    shared.push((await solveAll([two], [[cgp, value]]))[0][0]);
  }
  context.add({
    job: `${alone.length} hard endgames, two threads`,
    ours: { seconds: sumOf(shared) },
    beside: { label: "one", seconds: sumOf(alone) },
    ratio: sumOf(alone) / sumOf(shared),
    must: 1.6,
    aim: 1.9,
  });
}

export async function endgames(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the endgames rows", "give the other checkout with --release");
  const words = dataFile("words/enable2k.txt");
  const rows = rowsOf(dataFile("scrabble/late/endgames.tsv")).slice(1);
  if (context.wants("as they come")) await asTheyCome(context, words, rows);
  if (context.wants("well-known")) await wellKnown(context);
  if (context.wants("two threads")) await onTwoThreads(context, words, rows);
}
