import { MAX_CELLS } from "../../../kernels/boggle/score/score.boundary.js";
import { checkSeconds, checkWhole, InputError } from "../../base/input-error.js";
import { callback, checkOptions, NUMBER, type OptionsOf, SEED, SIGNAL, text } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { seededRandom, seedNumber } from "../../base/random.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { Crew, type Threads } from "../../work/crew.js";
import { asSize, type Size } from "../board.js";
import { faceCounts } from "../letter-faces.js";
import { BOGGLE_OPTIONS, rulesFor, spelledFor } from "../rules.js";
import { Scorer, wordCounting } from "../solve/score.js";
import { type Candidate, CLIMBS, Climber, type ClimbRules, type ClimbTask } from "./climb.js";

export interface BestBoard {
  /** As `formatBoard` writes it. */
  readonly board: string;
  readonly points: number;
  readonly words: number;
}

export interface BestProgress {
  readonly best: BestBoard;
  /** A guess at the share done, from 0 to 1. */
  readonly done: number;
}

export const BEST_OPTIONS = {
  ...BOGGLE_OPTIONS,
  goal: text<"points" | "words">(),
  seed: SEED,
  /** Searches for this long. Without it, the search ends by itself, and a seed always gives the same result. */
  seconds: NUMBER,
  /** How many boards to give, up to 250. By default, one. */
  top: NUMBER,
  /** Ends the search early, with the best boards so far. */
  signal: SIGNAL,
  onProgress: callback<(progress: BestProgress) => void>(),
};

export type BestOptions = OptionsOf<typeof BEST_OPTIONS>;

const MAX_TOP = 250;
/** Small pools climb quickly from random boards to many peaks. A large one then searches around the best of them all. */
const SCOUTS = 24;
/** Threads wait for each other at the end of a round, which costs less if a round has many tasks. */
const SCOUTS_AT_ONCE = 12;
const SCOUT_POOL = 10;
const SCOUT_STARTS = 500;
const FINAL_POOL = 250;
/** The share of the time that the scouts take, about. */
const SCOUTING = 0.85;
/** Cells in the boards of one task: a few thousandths of a second. */
const TASK_CELLS = 16;

const bestFirst = (a: Candidate, b: Candidate): number => b.value - a.value || (a.key < b.key ? -1 : 1);

function bestOf(candidates: readonly Candidate[], size: number): Candidate[] {
  return [...new Map(candidates.map((candidate) => [candidate.key, candidate])).values()]
    .sort(bestFirst)
    .slice(0, size);
}

export function climbRulesOf(
  size: Size,
  { goal = "points", rules, minLength, pointsTable, tiles }: BestOptions,
): ClimbRules {
  const { rows, columns } = asSize(size);
  if (rows * columns > MAX_CELLS)
    throw new InputError("limit", `the best board is searched for sizes of up to ${MAX_CELLS} cells`);
  if (goal !== "points" && goal !== "words")
    throw new InputError("option", `the goal must be points or words, not ${quoted(goal)}`);
  return { rows, columns, goal, rules, minLength, pointsTable, tiles };
}

/**
 * Climbs from each start: keeps its `size` best boards, and adds their neighbours, until none is better than the least
 * of them. It gives the pools after each task, so that its caller can report and stop.
 */
async function* climb(
  crew: Crew<ClimbRules, ClimbTask, Candidate[]>,
  starts: readonly Candidate[][],
  size: number,
): AsyncGenerator<Candidate[][]> {
  const pools = starts.map((start) => bestOf(start, size));
  const tried = starts.map(() => new Set<string>());
  const tasksOf = (pool: readonly Candidate[], owner: number): (ClimbTask & { owner: number })[] => {
    const keys = pool.map(({ key }) => key).filter((key) => !tried[owner].has(key));
    for (const key of keys) tried[owner].add(key);
    // An equal board is no gain, or a search could wander among them without end.
    const floor = (pool.length < size ? 0 : pool[size - 1].value) + 1;
    const step = Math.ceil(TASK_CELLS / pool[0].key.length);
    return Array.from({ length: Math.ceil(keys.length / step) }, (_, at) => ({
      keys: keys.slice(at * step, (at + 1) * step),
      floor,
      owner,
    }));
  };
  yield pools;
  for (let tasks = pools.flatMap(tasksOf); tasks.length > 0; tasks = pools.flatMap(tasksOf)) {
    let done = 0;
    for await (const found of crew.inOrder(tasks)) {
      const { owner } = tasks[done++];
      if (found.length > 0) pools[owner] = bestOf([...pools[owner], ...found], size);
      yield pools;
    }
  }
}

/** Face numbers in about the proportions of the list's letters. */
function letterSample(lexicon: Lexicon, options: BestOptions, faces: readonly string[]): number[] {
  const counts = faceCounts(lexicon, spelledFor(lexicon, options).spelling, faces);
  const total = counts.reduce((sum, count) => sum + count, 1);
  return counts.flatMap((count, face) => Array<number>(1 + Math.round((1000 * count) / total)).fill(face));
}

export async function searchBest(
  lexicon: Lexicon,
  rules: ClimbRules,
  options: BestOptions,
  threads?: Threads,
): Promise<BestBoard[]> {
  const { seconds, signal, onProgress } = options;
  const top = checkWhole("top", options.top ?? 1, 1, MAX_TOP);
  checkSeconds(seconds);
  const random = seededRandom(seedNumber(options.seed));
  const climber = new Climber(lexicon, rules);
  if (climber.faces.length === 0) throw new InputError("word-list", "the word list has no words that can be played");
  const letters = letterSample(lexicon, options, climber.faces);
  const samples = Array.from({ length: rules.rows * rules.columns }, (_, cell) =>
    letters.filter((face) => rules.within?.[cell].includes(face) ?? true),
  );
  const randomBoard = (): Candidate =>
    climber.candidate(Uint8Array.from(samples, (sample) => sample[random(sample.length)]));
  const [points, words] = [rulesFor(rules), wordCounting(rulesFor(rules))].map(
    (each) => new Scorer(spelledFor(lexicon, rules), each),
  );
  const described = ({ key }: Candidate): BestBoard => {
    const board = climber.format(key);
    return { board, points: points.score(board), words: words.score(board) };
  };

  const started = performance.now();
  let best: Candidate[] = [];
  let leader: [key: string, board: BestBoard] | undefined;
  const crew = new Crew({ ...CLIMBS, start: () => climber }, lexicon, rules, {}, threads);
  await crew.lastingFor(async () => {
    do {
      const peaks: Candidate[] = [];
      for (let scout = 0; scout <= SCOUTS; scout += SCOUTS_AT_ONCE) {
        const scatter = (): Candidate[] => Array.from({ length: SCOUT_STARTS }, randomBoard);
        const starts = scout < SCOUTS ? Array.from({ length: SCOUTS_AT_ONCE }, scatter) : [peaks];
        let pools: Candidate[][] = [];
        for await (pools of climb(crew, starts, scout < SCOUTS ? SCOUT_POOL : FINAL_POOL)) {
          best = bestOf([...best, ...pools.flatMap((pool) => pool.slice(0, top))], top);
          const done = seconds ? (performance.now() - started) / 1000 / seconds : (SCOUTING * scout) / SCOUTS;
          if (leader?.[0] !== best[0].key) leader = [best[0].key, described(best[0])];
          onProgress?.({ best: leader[1], done: Math.min(done, 1) });
          if (signal?.aborted || done >= 1) return;
        }
        peaks.push(...pools.flat());
      }
    } while (seconds !== undefined);
  });
  return best.map(described);
}

/** The best boards that a search by hill climbing finds, best first: no proof. Rotations and mirrors count as one. */
export async function bestBoards(lexicon: Lexicon, size: Size, asked?: BestOptions): Promise<BestBoard[]> {
  const options = checkOptions(BEST_OPTIONS, asked);
  return searchBest(lexicon, climbRulesOf(size, options), options);
}
