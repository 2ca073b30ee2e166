// Judges every play of a position with a few tiles in the bag, over every way that the unseen tiles can lie.

import { seededRandom } from "../../base/random.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { Crew, type Threads } from "../../work/crew.js";
import { runsOf } from "../../work/job.js";
import { type Forecast, Lookahead } from "../../work/lookahead.js";
import { drawsIn } from "../inference/other-rack.js";
import { listOf } from "../leaves/model.js";
import { PASS } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { leadIn } from "../rules/scores.js";
import { candidatesOf, type RankedPlay, rankingOf } from "../strategy/equity.js";
import { firstSeed } from "../strategy/seeds.js";
import { byMerit, type Errand, easiest, estimate, forLeaders, forRivals, forWaiting, settle } from "./agenda.js";
import { DRAWS, type DrawResult, type DrawSetup, type DrawTask } from "./draws.js";
import { Prospect, type Setting } from "./prospect.js";
import { ReplyTally } from "./replies.js";
import { MOST_ROLLOUTS_A_TASK } from "./rollouts.js";
import type { Plan, Simulation } from "./simulation.js";
import { guessed } from "./verdict.js";

export const MOST_PRE_ENDGAME_BAG = 4;

// Work is in about the seconds that a desktop takes, and is counted so that it is the same on every machine.
const WORK_OF_ITERATION = 0.01;
/** Estimates never end by themselves, so they get their shares of this, unless the proof takes more. */
const USUAL_WORK = 10;
/** How many plays get a first look, for each second of work. */
const SURVEYED = 30;
const LEAST_SURVEYED = 60;
/** With more draws than this, a proof is unlikely and gets a smaller share, and estimates a larger one. */
const MANY_DRAWS = 40;
/** How long one kind of work goes on at least, before the next is chosen. */
const LEAST_TURN = 0.05;
/** Once the best is proven, the others that are listed get this much, and half as much again as it took. */
const POLISH_WORK = 0.25;

/** A player that must choose counts on some mistakes. */
const HOPE = 0.6;
/** It looks at only so many plays, the best by equity. */
const MOST_FOR_CHOICE = 400;

type DrawCrew = Crew<DrawSetup, DrawTask, DrawResult>;
type DrawLookahead = Lookahead<DrawTask, DrawResult>;

const FORECAST: Forecast<DrawTask, DrawResult> = {
  keyOf: ({ mostWork: _, ...task }) => JSON.stringify(task),
  // A limit that was not reached has made no difference.
  fits: ({ work }, guessed, { mostWork }) =>
    guessed.mostWork === mostWork || work < Math.min(guessed.mostWork, mostWork),
};

/** A kind of work. The one that is furthest below its share goes next. */
interface Duty {
  readonly share: number;
  spent: number;
  errands(): Errand[];
}

function mostDue(duties: readonly Duty[]): { duty: Duty; errands: Errand[] } | undefined {
  for (const duty of duties.toSorted((a, b) => a.spent / a.share - b.spent / b.share)) {
    const errands = duty.errands();
    if (errands.length > 0) return { duty, errands };
  }
  return undefined;
}

class PreEndgame {
  readonly #crew: DrawCrew;
  readonly #ahead: DrawLookahead;
  readonly #plan: Plan;
  readonly #setting: Setting;
  readonly #budget: number;
  /** In order of merit. */
  readonly #all: Prospect[];
  readonly #own: readonly Prospect[];
  #spent: number = 0;

  constructor(
    crew: DrawCrew,
    ahead: DrawLookahead,
    plan: Plan,
    setting: Setting,
    all: Prospect[],
    own: readonly Prospect[],
  ) {
    this.#crew = crew;
    this.#ahead = ahead;
    this.#plan = plan;
    this.#setting = setting;
    this.#budget = plan.work ?? plan.iterations * WORK_OF_ITERATION;
    this.#all = all.sort(byMerit);
    this.#own = own;
  }

  get #solvable(): Prospect[] {
    return this.#all.filter(({ isSolvable }) => isSolvable);
  }

  get #bestExact(): Prospect | undefined {
    const exact = this.#all.filter(({ figures }) => figures.isExact);
    return this.#setting.hasScores ? exact.sort((a, b) => b.figures.wins - a.figures.wins)[0] : exact[0];
  }

  /** An estimate comes first only if it leads the best exact play by more than its error, and no number of them crowds that one out. */
  get #listed(): Prospect[] {
    const [exact, [first]] = [this.#bestExact, this.#all];
    const isClear =
      !exact ||
      !this.#setting.hasScores ||
      this.#plan.isForChoice ||
      first.figures.wins - first.figures.winsError > exact.figures.wins;
    const order = isClear ? this.#all : [exact, ...this.#all.filter((prospect) => prospect !== exact)];
    const isLast = order.indexOf(exact as Prospect) >= this.#plan.listed && this.#plan.listed > 1;
    return order.filter(
      (each, at) => at < this.#plan.listed - Number(isLast) || (isLast && each === exact) || this.#own.includes(each),
    );
  }

  get simulation(): Simulation {
    const { seed, other } = this.#plan;
    const bar = this.#bestExact?.figures.wins ?? -1;
    return {
      moves: this.#listed.map((prospect) => prospect.result(bar)),
      iterations: this.#all.reduce((sum, { judged }) => sum + judged, 0),
      candidates: this.#all.length,
      seed,
      otherRack: other.basis,
      isProven: this.#setting.hasScores && this.#solvable.every(({ figures }) => figures.mostWins <= bar),
    };
  }

  /**
   * Does errands until they have taken some work, and returns that. What other threads began beyond it is kept for a later round.
   * Those that have nothing left to do start on the first errands that `others` have now, but on no proof that has failed before.
   */
  async #do(
    errands: readonly Errand[],
    work: number,
    mostWork: number = work,
    others: readonly Duty[] = [],
  ): Promise<number> {
    const before = this.#spent;
    const taskOf = ({ prospect: _, ...task }: Errand): DrawTask => ({ ...task, mostWork });
    const likely = (): DrawTask[] =>
      (mostDue(others)?.errands ?? []).filter(({ verdicts }) => verdicts.every(({ tries }) => tries === 0)).map(taskOf);
    let at = 0;
    for await (const result of this.#ahead.resultsOf(errands.map(taskOf), likely)) {
      const errand = errands[at++];
      errand.prospect.take(errand, result.verdicts);
      errand.prospect.work += result.work;
      this.#spent += result.work;
      if (this.#spent - before >= work) break;
    }
    this.#all.sort(byMerit);
    if (this.#plan.onProgress) {
      const { moves, isProven } = this.simulation;
      const done = Math.min(1, Math.max(this.#spent / this.#budget, this.#crew.timeUsed));
      this.#plan.onProgress({ best: moves[0], moves, done, isProven });
    }
    return this.#spent - before;
  }

  /** Until none has anything left to do, or the work comes to `most`. */
  async #share(duties: readonly Duty[], most: number): Promise<void> {
    while (!this.#crew.isStopped && this.#spent < most) {
      const due = mostDue(duties);
      if (!due) return;
      const [{ duty, errands }, left] = [due, most - this.#spent];
      const work = Math.min(Math.max(this.#spent / 4, LEAST_TURN), left);
      duty.spent += await this.#do(
        errands,
        work,
        left,
        duties.filter((other) => other !== duty),
      );
    }
  }

  async search(): Promise<void> {
    const [setting, { isForChoice }] = [this.#setting, this.#plan];
    const usual = Math.min(this.#budget, USUAL_WORK);
    const dutyOf = (share: number, errands: Duty["errands"]): Duty => ({ share, errands, spent: 0 });
    const settling = (prospects: readonly Prospect[]): Errand[] =>
      easiest(prospects.map((each) => settle(each, setting)));

    // Step 1. The user's plays come first, and then a look at those with the best equities.
    const own = dutyOf(4, () => settling(this.#own.filter(({ figures }) => !figures.isExact)));
    await this.#share([own], usual / 2);
    await this.#do(
      this.#all
        .slice(0, Math.max(LEAST_SURVEYED, SURVEYED * usual))
        .filter(({ judged }) => !judged)
        .flatMap(estimate),
      usual / 4,
    );

    // Step 2. The best are solved, the rest are shown to be no better, and those that leave tiles in the bag are estimated.
    const hardness = Math.max(1, Math.min(setting.draws.length / MANY_DRAWS, 2));
    const waiting: Duty = dutyOf(hardness, () => {
      const bar = this.#solvable[0]?.figures.merit ?? -Infinity;
      return waiting.spent < (hardness * Math.max(usual, this.#spent)) / 3
        ? forWaiting(
            this.#all.filter(({ isSolvable }) => !isSolvable),
            bar,
          )
        : [];
    });
    const leaders = dutyOf(1, () => forLeaders(this.#solvable, setting));
    const rivals = dutyOf(Math.min(1, MANY_DRAWS / setting.draws.length), () => {
      const solvable = this.#solvable;
      return setting.hasScores && solvable.length > 1 ? forRivals(solvable, setting) : [];
    });
    const unlooked = dutyOf(4, () => this.#listed.filter(({ judged }) => !judged).flatMap(estimate));
    await this.#share([own, unlooked, leaders, waiting, rivals], this.#budget);
    if (isForChoice) return;

    // Step 3. What is listed is made as exact as a little more work allows: the chances, and then the spreads.
    const polish = dutyOf(1, () => {
      const rough = settling(this.#listed.filter(({ figures, isSolvable }) => !figures.isExact && isSolvable));
      return rough.length > 0 ? rough : settling(this.#listed);
    });
    await this.#share([leaders, rivals, polish], Math.min(this.#budget, 1.5 * this.#spent + POLISH_WORK));
  }
}

/** However soon the work is stopped, every play has an estimate: by its equity, and by how the best equity fares with each draw. */
async function usualLeads(crew: DrawCrew, { play, equity }: RankedPlay, drawCount: number): Promise<number[]> {
  const leads: number[] = [];
  for (const { first, count } of runsOf(0, drawCount, MOST_ROLLOUTS_A_TASK)) {
    const [draws, verdicts] = [listOf(count, (at) => first + at), listOf(count, () => guessed(0, 0))];
    const result = await crew.runAnyway({ play, method: "equity", draws, verdicts, mostWork: 0 });
    leads.push(...result.verdicts.map(({ guess }) => guess - equity));
  }
  return leads;
}

export async function preEndgameOf(
  lexicon: Lexicon,
  position: Position,
  plan: Plan,
  threads?: Threads,
): Promise<Simulation> {
  const { leaves, other, plays, isForChoice, seconds = Infinity } = plan;
  const seed = firstSeed(plan.seed, "rollouts");
  const random = seededRandom(seed);
  // The likelier a draw is, the sooner it is likely to come.
  const draws = drawsIn(position, other)
    .map((draw) => ({ draw, key: -Math.log((1 + random(2 ** 30)) / 2 ** 30) / draw.chance }))
    .sort((a, b) => a.key - b.key)
    .map(({ draw }) => draw);
  const setup = { position, leaves, draws, seed, deadline: Date.now() + 1000 * seconds };
  const crew = new Crew(DRAWS, lexicon, setup, plan, threads);
  return Lookahead.lastingFor(crew, FORECAST, async (ahead) => {
    const ranking = rankingOf(lexicon, position, leaves, isForChoice ? MOST_FOR_CHOICE : Infinity);
    const { candidates, own } = candidatesOf(position, leaves, ranking.plays, [PASS, ...plays]);
    const usual = await usualLeads(crew, candidates[0], draws.length);
    const [hasScores, hope] = [leadIn(position) !== undefined, isForChoice ? HOPE : 0];
    const setting = { position, draws, usual, hasScores, hope, unjudged: new Map(), replies: new ReplyTally() };
    const all = candidates.map((play) => new Prospect(setting, play));
    const owned = [...new Set(own.slice(1))].map((at) => all[at]);
    const search = new PreEndgame(crew, ahead, plan, setting, all, owned);
    await search.search();
    return search.simulation;
  });
}
