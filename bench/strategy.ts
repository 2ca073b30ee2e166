import { readFileSync } from "node:fs";
import type { Build } from "./build.js";
import { type Context, cost, dataFile, medians, quantile, runPeer, seconds, tilewise } from "./measure.js";

const ROUNDS = 3;
const PAIRS = 1000;
const CANDIDATES = 10;
const ITERATIONS = 400;

const strategyFile = (name: string): string => dataFile(`scrabble/strategy/${name}`);
const linesIn = (name: string): string[] => readFileSync(strategyFile(name), "utf8").trim().split("\n");
const perSecond = (rate: number): string => `${Math.round(rate).toLocaleString("en")} a second`;

/** How much of some work is done in a second. The work gives its count. */
async function rateOf(work: () => Promise<number>): Promise<number> {
  const start = performance.now();
  return (await work()) / ((performance.now() - start) / 1000);
}

/** Our rate beside MAGPIE's without its word map and with it. The three take turns. */
async function besideMagpie(
  context: Context,
  job: string,
  ours: () => Promise<number>,
  theirs: (program: string, suffix: string) => number,
): Promise<void> {
  const program = context.peer("magpie");
  if (!program)
    return context.leaveOut(
      `${job}, beside MAGPIE`,
      `give --magpie PATH (Tilewise does ${perSecond(await rateOf(ours))})`,
    );
  const rates: number[][] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, rate] of [await rateOf(ours), theirs(program, ""), theirs(program, "-map")].entries())
      rates[at].push(rate);
  }
  const [our, plain, mapped] = rates.map((each) => quantile(each, 0.5));
  context.add({ job, ours: perSecond(our), beside: `MAGPIE ${perSecond(plain)}`, ratio: our / plain, must: 1.5 });
  context.add({
    job,
    ours: perSecond(our),
    beside: `MAGPIE word map ${perSecond(mapped)}`,
    ratio: our / mapped,
    aim: 2,
  });
}

async function speeds(context: Context): Promise<void> {
  const { node } = context.build;
  const words = dataFile("words/enable2k.txt");
  const lexicon = await node.loadLexicon(words);
  const one = { threads: 1, seed: 1 };
  // Like MAGPIE's loading, building the index is not timed.
  await node.playMatchInThreads(lexicon, "equity", "equity", { ...one, pairs: 50 });

  await besideMagpie(
    context,
    "Self-play games",
    async () => (await node.playMatchInThreads(lexicon, "equity", "equity", { ...one, pairs: PAIRS })).games,
    (program, suffix) => (2 * PAIRS) / runPeer(program, [words, "-", `games${suffix}`, String(2 * PAIRS)]).seconds,
  );

  // Each position weighs the same on both sides, though we drop losers and so play fewer rollouts of some.
  const midgames = linesIn("midgames.txt");
  const ourRollouts = async (): Promise<number> => {
    const start = performance.now();
    let timeEach = 0;
    for (const cgp of midgames) {
      const options = { ...one, top: CANDIDATES, iterations: 2 * ITERATIONS };
      timeEach +=
        1 /
        (await rateOf(async () => (await node.simulateInThreads(lexicon, cgp, options)).iterations)) /
        midgames.length;
    }
    return (performance.now() - start) / 1000 / timeEach;
  };
  await besideMagpie(context, "Simulation iterations", ourRollouts, (program, suffix) => {
    const { seconds, answers } = runPeer(program, [
      words,
      strategyFile("midgames.txt"),
      `sim${suffix}`,
      String(ITERATIONS),
    ]);
    return answers.reduce((sum, count) => sum + Number(count), 0) / seconds;
  });
}

function footprint(context: Context, build: Build): void {
  const position = [linesIn("midgames.txt")[1]];
  const [equity, points] = medians(
    41,
    () => seconds(() => tilewise(build, ["scrabble", "moves", ...position, "--by", "equity"])),
    () => seconds(() => tilewise(build, ["scrabble", "moves", ...position])),
  );
  context.add({
    job: "moves --by equity, whole process",
    ours: { seconds: equity },
    beside: { label: "moves", seconds: points },
    ratio: equity / points,
    must: 1.3,
    atMost: true,
  });

  const words = ["--words", dataFile("words/enable2k.txt"), "--threads", "1", "--seed", "1"];
  const yardstick = `equity:${strategyFile("yardstick-leaves.csv.gz")}`;
  for (const [job, args] of [
    ["simulate", ["simulate", ...position, "--seconds", "5"]],
    ["match against the yardstick", ["match", "equity", yardstick, "--pairs", "2000"]],
    ["train", ["train", "--games", "5000"]],
  ] as const) {
    const { megabytes } = cost(build, ["scrabble", ...args, ...words]);
    context.add({
      job: `Memory of ${job}`,
      ours: `${Math.round(megabytes)} MB`,
      beside: "",
      ratio: megabytes,
      unit: " MB",
      must: 150,
      atMost: true,
    });
  }
}

/** How fast it plays, simulates and solves, with ENABLE2K on one thread. */
export async function strategy(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the strategy rows", "--against does not time them");
  await speeds(context);
  footprint(context, context.build);
}
