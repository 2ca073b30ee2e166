// The tasks of a pre-endgame. Each judges one play on some draws, and starts afresh, so any thread gives the same verdicts.

import { FULL_WIDTH } from "../../../kernels/scrabble/endgame/endgame.boundary.js";
import { seededRandom } from "../../base/random.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { pauseIfDue } from "../../work/crew.js";
import type { Job, Runner } from "../../work/job.js";
import { EndgameProber } from "../endgame/prober.js";
import { ANY_RACK, type Draw, drawsIn, spreadOut } from "../inference/other-rack.js";
import type { Leaves } from "../leaves/leaves.js";
import { endingOf, gainAtEnd } from "../rules/ending.js";
import type { Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { leadIn } from "../rules/scores.js";
import { takeTurn } from "../rules/turn.js";
import { rankingOf } from "../strategy/equity.js";
import { CALL_WORK, type EndSearch, gainsIn, NO_SEARCH, RolloutEngine } from "./rollouts.js";
import { between, chanceOf, DOUBTS, guessed, isDecided, isSolved, type Verdict } from "./verdict.js";

export interface DrawSetup {
  readonly position: Position;
  readonly leaves: Leaves;
  readonly draws: readonly Draw[];
  readonly seed: number;
  /** When to give up, as `Date.now` has it. */
  readonly deadline: number;
}

export interface DrawTask {
  readonly play: Play;
  /**
   * "equity" plays the game out, and "search" ends that with a short search. "reply" also lets the other player think before a bag that
   * is not empty. "decide" tries to prove who wins, and "solve" by how much.
   */
  readonly method: "equity" | "search" | "reply" | "decide" | "solve";
  /** The indexes of the draws, and what is known of each. */
  readonly draws: readonly number[];
  readonly verdicts: readonly Verdict[];
  /** A proof gives up once the task has taken this much. */
  readonly mostWork: number;
}

export interface DrawResult {
  /** For as many of the draws as it got to. */
  readonly verdicts: readonly Verdict[];
  /** In about the seconds that a desktop takes. */
  readonly work: number;
}

/** The nodes of a proof, by how often it has been tried. */
export const nodesFor = (tries: number): number => 2000 * 4 ** tries;

const SEARCH: EndSearch = { width: 5, near: 80 };
/** The other player tries so many replies on so many draws, and then fewer on more. */
const THOUGHT = [
  { replies: 64, draws: 3, endSearch: NO_SEARCH },
  { replies: 16, draws: 8, endSearch: NO_SEARCH },
  { replies: 4, draws: 8, endSearch: { width: 3, near: 30 } },
];
/** A proof starts with narrow searches, which order its moves. The last says more than the short search of a rollout. */
const WIDTHS = [4, FULL_WIDTH];

function estimateOf(guesses: readonly number[]): Verdict {
  return { ...guessed(guesses.reduce((sum, guess) => sum + guess) / guesses.length, DOUBTS.reply), guesses };
}

class DrawJudge implements Runner<DrawTask, DrawResult> {
  readonly #lexicon: Lexicon;
  readonly #setup: DrawSetup;
  readonly #signal: AbortSignal | undefined;
  readonly #rollouts: RolloutEngine;
  #prober: EndgameProber | undefined;
  #work: number = 0;
  #mostWork: number = 0;

  constructor(lexicon: Lexicon, setup: DrawSetup, signal: AbortSignal | undefined) {
    this.#lexicon = lexicon;
    this.#setup = setup;
    this.#signal = signal;
    this.#rollouts = new RolloutEngine(lexicon, setup.position.tileSet, setup.leaves);
  }

  async #goesOn(): Promise<boolean> {
    await pauseIfDue();
    return this.#work < this.#mostWork && !this.#signal?.aborted && Date.now() < this.#setup.deadline;
  }

  /** The mover's lead at the end, against each of some racks. */
  #playOut(
    position: Position,
    play: Play,
    racks: readonly Draw["faces"][],
    endSearch: EndSearch,
    first: number = 0,
  ): number[] {
    const { outcomes, work } = this.#rollouts.rollOut(
      { position, plies: 0, endSearch },
      play,
      this.#setup.seed + first,
      racks,
    );
    this.#work += work;
    return gainsIn(outcomes).map((gain) => (leadIn(position) ?? 0) + gain);
  }

  /** What the player to move chooses, who knows neither the bag nor the other rack. */
  #replyIn(position: Position): Play {
    const { leaves, seed } = this.#setup;
    let plays = rankingOf(this.#lexicon, position, leaves, THOUGHT[0].replies).plays.map(({ play }) => play);
    const possible = drawsIn(position, ANY_RACK);
    const meritOf = (lead: number): number =>
      (leadIn(position) === undefined ? 0 : chanceOf(lead, DOUBTS.equity)) + lead / 2000;
    for (const { replies, draws, endSearch } of THOUGHT) {
      const racks = spreadOut(possible, draws, seededRandom(seed));
      const merits = plays.slice(0, replies).map((play) => ({
        play,
        merit: this.#playOut(position, play, racks, endSearch).reduce((sum, lead) => sum + meritOf(lead), 0),
      }));
      plays = merits.sort((a, b) => b.merit - a.merit).map(({ play }) => play);
    }
    return plays[0];
  }

  /** The bag is taken in as many orders as it has tiles, so that each is as often first. */
  #afterReply(play: Play, { faces, bag }: Draw): Verdict {
    const { leave, next } = takeTurn(this.#setup.position, play);
    if (endingOf(next, false)) {
      const guesses = this.#playOut(this.#setup.position, play, Array(bag.length).fill(faces), NO_SEARCH);
      return estimateOf(guesses);
    }
    const reply = this.#replyIn({ ...next, racks: [faces, []] });
    const drawn = play.kind === "pass" ? 0 : play.tiles.length;
    const guesses = bag.slice(0, drawn ? bag.length : 1).flatMap((_, first) => {
      const own = [...leave, ...[...bag, ...bag].slice(first, first + drawn)];
      return this.#playOut(
        { ...next, racks: [faces, []] },
        reply,
        Array(bag.length - drawn > 1 ? 2 : 1).fill(own),
        SEARCH,
      ).map((lead) => -lead);
    });
    return estimateOf(guesses);
  }

  /** Probes ever wider for whether the mover ends with at least a lead, until that is proven. `before` is the lead before the endgame. */
  async #probe(
    prober: EndgameProber,
    verdict: Verdict,
    lead: number,
    before: number,
    budget: { nodes: number },
  ): Promise<Verdict> {
    let known = { ...verdict, tries: verdict.tries + 1 };
    for (let at = 0; budget.nodes > 0 && known.tries > verdict.tries && (await this.#goesOn()); ) {
      const { value, isDone, isProven, nodes, work } = prober.probeAll(before - lead + 1, WIDTHS[at], budget.nodes);
      budget.nodes -= nodes;
      this.#work += work;
      if (!isDone) continue;
      const end = before - value;
      const guess = end >= lead ? Math.max(known.guess, end) : Math.min(known.guess, end);
      if (isProven) known = { ...known, guess, tries: verdict.tries, [end >= lead ? "least" : "most"]: end };
      else if (++at === WIDTHS.length - 1) known = { ...known, guess, doubt: DOUBTS.proof };
    }
    return { ...known, guess: between(known.guess, known.least, known.most) };
  }

  async #prove({ play, method, draws, verdicts }: DrawTask): Promise<Verdict[]> {
    const { position } = this.#setup;
    this.#prober ??= new EndgameProber(this.#lexicon, position.tileSet);
    const prober = this.#prober;
    const { points, leave, next } = takeTurn(position, play);
    const before = (leadIn(position) ?? 0) + points;
    const proven: Verdict[] = [];
    for (const [at, { faces, bag }] of draws.map((draw) => this.#setup.draws[draw]).entries()) {
      const endgame = { ...next, racks: [faces, play.kind === "move" ? [...leave, ...bag] : position.racks[0]] };
      const gain = gainAtEnd(endgame);
      let verdict =
        gain === undefined ? verdicts[at] : { ...guessed(before + gain, 0), least: before + gain, most: before + gain };
      if (at === 0) prober.load(endgame);
      prober.deal(endgame);
      const budget = { nodes: nodesFor(verdict.tries) };
      while (!(method === "solve" ? isSolved : isDecided)(verdict) && verdict.tries === verdicts[at].tries) {
        // Whether it wins needs only a null window at the winning margin, and for a tie one beside it.
        const likely = method === "solve" ? Math.round(verdict.guess) : Number(verdict.guess > 0);
        verdict = await this.#probe(prober, verdict, between(likely, verdict.least + 1, verdict.most), before, budget);
      }
      this.#work += CALL_WORK;
      proven.push(isSolved(verdict) ? { ...verdict, doubt: 0 } : verdict);
      if (!(await this.#goesOn())) break;
    }
    return proven;
  }

  async #judge(task: DrawTask): Promise<Verdict[]> {
    const { play, method, draws, verdicts } = task;
    if (method === "decide" || method === "solve") return this.#prove(task);
    const given = draws.map((draw) => this.#setup.draws[draw]);
    if (method === "reply") return given.map((draw, at) => ({ ...verdicts[at], ...this.#afterReply(play, draw) }));
    const racks = given.map(({ faces }) => faces);
    const leads = this.#playOut(this.#setup.position, play, racks, method === "search" ? SEARCH : NO_SEARCH, draws[0]);
    return verdicts.map((verdict, at) => ({
      ...verdict,
      guess: between(leads[at], verdict.least, verdict.most),
      doubt: Math.min(verdict.doubt, DOUBTS[method]),
      ...(method === "equity" && { byEquity: leads[at] }),
    }));
  }

  async run(task: DrawTask): Promise<DrawResult> {
    [this.#work, this.#mostWork] = [0, task.mostWork];
    return { verdicts: await this.#judge(task), work: this.#work };
  }

  close(): void {
    this.#rollouts.close();
    this.#prober?.close();
  }
}

export const DRAWS: Job<DrawSetup, DrawTask, DrawResult> = {
  name: "draws",
  start: (lexicon, setup, signal) => new DrawJudge(lexicon, setup, signal),
};
