import { readFileSync } from "node:fs";
import type { Build } from "./build.js";
import { agree, type Context, dataFile, medians, run, seconds, type Timing, tilewise } from "./measure.js";

const MID_GAME =
  "15/15/15/15/15/3H1TAG1QAT3/2GALAGO2V4/3I3SNOOK1BY/3R6WADI1/3L5FETED1/2PI6R4/2UN11/2Be11/15/15 AHIOOSY/ 159/156 0";

interface SmallJob {
  readonly name: string;
  readonly args: readonly string[];
  readonly must: number;
  readonly aim: number;
  /** What it must print. By default, only lines that this checkout prints, since the bundled list may have grown. */
  readonly expected?: string;
}

const WITH_BUNDLED_LIST: readonly SmallJob[] = [
  { name: "`rack 'quartz?'`", args: ["rack", "quartz?"], must: 2.5, aim: 1.5 },
  { name: "`words check qi`", args: ["words", "check", "qi"], must: 2.5, aim: 1.5 },
  { name: "`scrabble moves` in mid-game", args: ["scrabble", "moves", MID_GAME], must: 3, aim: 2 },
  { name: "`boggle` on a 4×4 board", args: ["boggle", "pers/latg/sine/ters"], must: 3, aim: 2 },
];

/** It reads 172,822 words and builds their trie before it solves and prints. */
function pittRun(): SmallJob {
  return {
    name: "The Pitt 4×4 run",
    args: ["boggle", dataFile("boggle/pitt/dictionary.txt"), dataFile("boggle/pitt/4x4-board.txt")],
    must: 2.5,
    aim: 1.5,
    expected: readFileSync(dataFile("boggle/pitt/expected/4x4-board.txt"), "utf8"),
  };
}

function linesBeyond(printed: string, all: string): string[] {
  const known = new Set(all.split("\n"));
  return printed.split("\n").filter((line) => !known.has(line));
}

async function besideBareNode(context: Context, { name, args, must, aim, expected }: SmallJob): Promise<void> {
  const job = `${name}, whole process`;
  const on = (build: Build): Timing => {
    const printed = tilewise(build, args);
    if (expected) agree(job, printed, expected);
    else agree(job, linesBeyond(printed, tilewise(context.build, args)), []);
    return () => seconds(() => tilewise(build, args));
  };
  await context.measure([{ name: job, rounds: 101, on }], (ours) => {
    const [our, bare] = medians(41, ours, () => seconds(() => run(process.execPath, ["-e", "0"])));
    context.add({
      job,
      ours: { seconds: our },
      beside: { label: "node -e 0", seconds: bare },
      ratio: our / bare,
      must,
      aim,
      atMost: true,
    });
  });
}

/** A small job is mostly start-up, so each stands beside a Node that does nothing. */
export async function start(context: Context): Promise<void> {
  for (const job of WITH_BUNDLED_LIST) await besideBareNode(context, job);
  await besideBareNode(context, pittRun());
}
