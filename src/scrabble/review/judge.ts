// A review that weighs more than points: each turn's loss against the best play.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { checkSeconds, InputError } from "../../base/input-error.js";
import { callback, checkOptions, type OptionsOf, text } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { seedNumber } from "../../base/random.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { checkLexicon } from "../../lexicon/lexicon.js";
import { Crew, type Run, type Threads } from "../../work/crew.js";
import { type Game, isTurn } from "../formats/game.js";
import { LEAVES_OPTIONS, leavesFor } from "../leaves/built-in.js";
import type { Leaves } from "../leaves/leaves.js";
import { bagSizeIn, checkBag, totalOf, unseenIn } from "../rules/bag.js";
import { turnsLeftIn } from "../rules/ending.js";
import { readRack } from "../rules/notation.js";
import { PASS, type Play } from "../rules/play.js";
import { type Position, surplusFault } from "../rules/position.js";
import { takeTurn } from "../rules/turn.js";
import { isPreEndgame, SEARCH_OPTIONS, searchOf } from "../simulation/simulate.js";
import { bestExchangeOf } from "../strategy/equity.js";
import { type Judgement, judgementOf, type Standards, TURNS, type TurnTask } from "./judgement.js";
import type { Step } from "./replay.js";
import { ofPlayer, type PlayerSummary, REVIEW_OPTIONS, type Review, reviewed, type Turn } from "./review.js";
import { indexOfTurn, playerNamed } from "./turns.js";

export interface JudgedTurn extends Turn {
  /** Its number among the game's moves, exchanges and passes, from 1. */
  readonly number?: number;
  /** The judgement's. Both are absent where the record does not show the whole rack, or breaks the rules. */
  readonly loss?: number;
  readonly judgement?: Judgement;
}

export interface JudgedPlayer extends PlayerSummary {
  /** How many turns were judged, and their loss in all. */
  readonly judged: number;
  readonly loss: number;
  /** The numbers of the turns that lost anything, the worst first. */
  readonly worst: readonly number[];
}

export interface JudgedReview extends Review {
  readonly by: "equity" | "sim";
  readonly seed: number;
  readonly turns: readonly JudgedTurn[];
  readonly players: readonly JudgedPlayer[];
}

export const JUDGE_OPTIONS = {
  ...REVIEW_OPTIONS,
  ...LEAVES_OPTIONS,
  ...SEARCH_OPTIONS,
  /** By default "equity". Either way, two players' turns are simulated once the bag has under 7 tiles, and solved once it is empty. */
  by: text<"equity" | "sim">(),
  /** `done` is a share from 0 to 1. */
  onProgress: callback<(progress: { readonly done: number }) => void>(),
};

/** `seconds` is for each turn. Ending it early by `signal` leaves the other turns without a judgement. */
export type JudgeOptions = OptionsOf<typeof JUDGE_OPTIONS>;

/** About three seconds, which few endgames need. */
const GAME_WORK = 3;
/** How many of the best plays a whole game's review keeps for each turn. */
const PLAYS_KEPT = 3;
/** For the few turns that a review by equity simulates, so that it stays quick. */
const QUICK_ITERATIONS = 300;
/** A pre-endgame has the usual work. */
const DEEP_ITERATIONS = 5000;

/** A withdrawn move was a pass. An exchange that gives only its count gets the benefit of the doubt. */
function playIn({ event, position, play }: Step, { isWithdrawn }: Turn, leaves: Leaves): Play | undefined {
  if (event.kind === "pass" || isWithdrawn) return PASS;
  if (event.kind !== "exchange") return play;
  if (/^\d+$/.test(event.tiles)) return bestExchangeOf(position, leaves, Number(event.tiles));
  try {
    const exchange: Play = { kind: "exchange", tiles: readRack(event.tiles, position.tileSet) };
    return exchange.tiles.length > 0 && takeTurn(position, exchange).lacking.length === 0 ? exchange : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A record may go on past the end of its game. */
const isOver = (position: Position): boolean =>
  position.variant.hasLastRound ? turnsLeftIn(position) === 0 : totalOf(unseenIn(position)) === 0;

interface Case {
  readonly review: Review;
  readonly steps: readonly Step[];
  readonly turns: JudgedTurn[];
  /** By the index of their turn. */
  readonly tasks: ReadonlyMap<TurnTask, number>;
  readonly standards: Standards;
  readonly seed: number;
}

function caseOf(lexicon: Lexicon, game: Game | string, options: JudgeOptions): Case {
  const { by = "equity", seconds } = options;
  if (by !== "equity" && by !== "sim") throw new InputError("option", `by must be equity or sim, not ${quoted(by)}`);
  const { review, steps, rules } = reviewed(checkLexicon(lexicon), game, options);
  checkBag(rules.tileSet, 0);
  if (by === "sim" && review.players.length > 2)
    options.onWarning?.("a simulation is for two players, so this game is judged by equity");
  const leaves = leavesFor(lexicon, rules.tileSet, options);
  // A review by equity is the same each time, though it simulates a few turns.
  const seed = seedNumber(options.seed ?? (by === "equity" ? 0 : undefined));
  const tasks = new Map<TurnTask, number>();
  const nick = options.player === undefined ? undefined : playerNamed(review.players, options.player).nick;
  let number = 0;
  const turns = review.turns.map((turn, at): JudgedTurn => {
    const { event, position, lastPlay: lm } = steps[at];
    if (!isTurn(event)) return turn;
    const isSound = !turn.isRackPartial && !surplusFault(position) && !isOver(position);
    const play = isSound ? playIn(steps[at], turn, leaves) : undefined;
    if (play && (nick ?? turn.player) === turn.player)
      tasks.set({ position: lm ? { ...position, items: { lm } } : position, play, seed: (seed % 2 ** 52) + at }, at);
    return { number: ++number, ...turn };
  });
  const iterations = options.iterations ?? (by === "equity" && !seconds ? QUICK_ITERATIONS : undefined);
  const standards = {
    by,
    leaves,
    ...searchOf({ ...options, iterations }),
    seconds: checkSeconds(seconds),
    mostWork: seconds ? undefined : GAME_WORK,
  };
  return { review, steps, turns, tasks, standards, seed };
}

export const lossesOf = (nick: string, turns: readonly JudgedTurn[]): { number: number; loss: number }[] =>
  turns.flatMap(({ player, number = 0, loss }) => (player === nick && loss !== undefined ? { number, loss } : []));

/** How many losses there are, their sum, and those above 0 with the worst first. */
export function sumUp<Loss extends { loss: number }>(
  losses: readonly Loss[],
): { judged: number; loss: number; worst: Loss[] } {
  return {
    judged: losses.length,
    loss: Math.round(1000 * losses.reduce((sum, { loss }) => sum + loss, 0)) / 1000,
    worst: losses.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss),
  };
}

function judgedPlayer(player: PlayerSummary, turns: readonly JudgedTurn[]): JudgedPlayer {
  const sums = sumUp(lossesOf(player.nick, turns));
  return { ...player, ...sums, worst: sums.worst.map(({ number }) => number) };
}

/**
 * A few late turns take nearly all of a review's time, so whole turns would leave most threads idle. Those that are simulated stay on
 * the calling thread, and each helper joins in once no whole turn is left. An endgame stays whole, since where its limit of work
 * stops it would else depend on the threads. The first is the hardest, and so is dealt first.
 */
function inOrderOfDealing(tasks: readonly TurnTask[]): [shared: TurnTask[], whole: TurnTask[]] {
  const withBag = (least: number, most: number): TurnTask[] =>
    tasks.filter(({ position }) => bagSizeIn(position) >= least && bagSizeIn(position) <= most);
  return [withBag(1, FULL_RACK - 1), [...withBag(0, 0), ...withBag(FULL_RACK, Infinity)]];
}

export async function judgeGameWith(
  lexicon: Lexicon,
  game: Game | string,
  options: JudgeOptions,
  threads?: Threads,
): Promise<JudgedReview> {
  const { signal, onProgress } = options;
  const { review, turns, tasks, standards, seed } = caseOf(lexicon, game, options);
  const [shared, whole] = threads?.isPool ? inOrderOfDealing([...tasks.keys()]) : [[], [...tasks.keys()]];
  const sharing = new Set(shared);
  const start: typeof TURNS.start = (_, __, ending) => ({
    run: (task) =>
      judgementOf(lexicon, task, standards, { signal: ending, threads: sharing.has(task) ? threads : undefined }),
  });
  const crew = new Crew({ ...TURNS, start }, lexicon, standards, { signal }, threads);
  let done = 0;
  const work = async (run: Run<TurnTask, Judgement>): Promise<void> => {
    const next = (): TurnTask | undefined => (run === crew.run && shared.shift()) || whole.shift();
    for (let task = next(); task; task = next()) {
      const judgement = await run(task);
      if (!judgement || crew.isStopped) return;
      const [at, plays] = [tasks.get(task) as number, judgement.plays.slice(0, PLAYS_KEPT)];
      turns[at] = { ...turns[at], loss: judgement.loss, judgement: { ...judgement, plays } };
      onProgress?.({ done: ++done / tasks.size });
    }
  };
  await crew.lastingFor(() => crew.together(work, true));
  const players = review.players.map((player) => judgedPlayer(player, turns));
  return ofPlayer({ ...review, by: standards.by, seed, turns, players }, options.player);
}

export async function judgeTurnWith(
  lexicon: Lexicon,
  game: Game | string,
  number: number,
  options: JudgeOptions,
  threads?: Threads,
): Promise<JudgedTurn & { readonly judgement: Judgement }> {
  const { review, steps, turns, tasks, standards } = caseOf(lexicon, game, { ...options, by: options.by ?? "sim" });
  const turn = turns[indexOfTurn(steps, number)];
  if (ofPlayer(review, options.player).players.every(({ nick }) => nick !== turn.player))
    throw new InputError("option", `turn ${number} is by ${quoted(turn.player)}, not ${quoted(options.player ?? "")}`);
  const task = [...tasks].find(([, at]) => turns[at] === turn)?.[0];
  if (!task) {
    const cause = turn.isRackPartial ? "the record does not show the whole rack" : "its tiles break the rules";
    throw new InputError("game", `turn ${number} cannot be judged: ${cause}`, {
      file: typeof game === "string" ? undefined : game.file,
      line: turn.line,
    });
  }
  const work = { signal: options.signal, threads, onDone: (done: number) => options.onProgress?.({ done }) };
  const usual = isPreEndgame(task.position) ? undefined : DEEP_ITERATIONS;
  const search = searchOf({ ...options, iterations: options.iterations ?? (options.seconds ? undefined : usual) });
  const judgement = await judgementOf(lexicon, task, { ...standards, ...search, mostWork: undefined }, work);
  return { ...turn, loss: judgement.loss, judgement };
}

/** `reviewGame`, with each turn's loss against the best play, by equity or by simulation. Exchanges and passes are judged too. */
export async function judgeGame(lexicon: Lexicon, game: Game | string, options?: JudgeOptions): Promise<JudgedReview> {
  return judgeGameWith(lexicon, game, checkOptions(JUDGE_OPTIONS, options));
}

/** One turn in depth, by its number: all its candidates, by default simulated 5,000 times, and an endgame to its end. */
export async function judgeTurn(
  lexicon: Lexicon,
  game: Game | string,
  number: number,
  options?: JudgeOptions,
): Promise<JudgedTurn & { readonly judgement: Judgement }> {
  return judgeTurnWith(lexicon, game, number, checkOptions(JUDGE_OPTIONS, options));
}
