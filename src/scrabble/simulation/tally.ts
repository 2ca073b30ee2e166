// What the rollouts of a simulation add up to, and which candidates have clearly lost.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { GAIN, MODEL_UNIT, OUTCOME_BYTES, TILES_LEFT } from "../../../kernels/scrabble/play/play.boundary.js";
import { type LeaveModel, listOf } from "../leaves/model.js";
import { errorOf, Sums } from "../strategy/sums.js";
import type { Rollouts } from "./rollouts.js";
import { chanceOf } from "./verdict.js";

/** A candidate's merit is its chance of winning, and a little for its spread: one swing of a whole game is this much. */
const MERIT_OF_SWING = 0.05;
const GAME_TILES = 100;
/** A candidate is dropped once it is behind the best by this many standard errors of their difference. */
const CLEAR_ERRORS = 3;

/** The rest of a game is taken to swing by a normal spread, which grows with the root of the tiles that are not on the board. */
export const chanceIn = ({ swing }: LeaveModel, spread: number, tiles: number): number =>
  chanceOf(spread, (swing / MODEL_UNIT) * Math.sqrt(tiles));

export class Tally {
  work: number = 0;
  readonly spreads: readonly Sums[];
  readonly wins: readonly Sums[];
  readonly merits: readonly Sums[];
  /** For each candidate and each before it, the sum of their merits' squared differences. Both had the same racks. */
  readonly #gaps: number[][];
  readonly #lead: number | undefined;
  readonly #model: LeaveModel;
  readonly #equities: readonly number[];
  readonly #bag: number;
  /** How far off the end of a rollout is as a rule, since its last turns are not the best. */
  readonly #endDoubt: number;

  /** `lead` is the mover's, before the candidate. Where it is not known, merit is the spread gained alone. */
  constructor(equities: readonly number[], lead: number | undefined, bag: number, model: LeaveModel, endDoubt: number) {
    [this.spreads, this.wins, this.merits] = listOf(3, () => equities.map(() => new Sums()));
    this.#gaps = equities.map((_, candidate) => listOf(candidate, () => 0));
    this.#lead = lead;
    this.#model = model;
    this.#equities = equities;
    this.#bag = bag;
    this.#endDoubt = endDoubt;
  }

  get rollouts(): number {
    return this.wins.reduce((sum, { count }) => sum + count, 0);
  }

  #meritOf(spread: number, win: number): number {
    const swing = (this.#model.swing / MODEL_UNIT) * Math.sqrt(GAME_TILES);
    return (this.#lead === undefined ? 0 : win) + (MERIT_OF_SWING * spread) / swing;
  }

  /** Returns the merit. */
  #addOutcome(candidate: number, gain: number, tilesLeft: number): number {
    const spread = (this.#lead ?? 0) + gain + (Math.sign(tilesLeft) * this.#model.turn) / MODEL_UNIT;
    const win = tilesLeft === 0 ? chanceOf(spread, this.#endDoubt) : chanceIn(this.#model, spread, Math.abs(tilesLeft));
    const merit = this.#meritOf(spread, win);
    this.spreads[candidate].add(spread);
    this.wins[candidate].add(win);
    this.merits[candidate].add(merit);
    return merit;
  }

  /** Takes the outcomes of the same rollouts for each of some candidates, which are in rising order. */
  add(candidates: readonly number[], rollouts: readonly Rollouts[]): void {
    const outcomes = rollouts.map((each) => each.outcomes);
    for (const { work } of rollouts) this.work += work;
    for (let at = 0; at < outcomes[0].length; at += OUTCOME_BYTES / 8) {
      const merits = candidates.map((candidate, place) =>
        this.#addOutcome(candidate, outcomes[place][at + GAIN / 8], outcomes[place][at + TILES_LEFT / 8]),
      );
      for (let one = 0; one < merits.length; one++) {
        for (let other = 0; other < one; other++)
          this.#gaps[candidates[one]][candidates[other]] += (merits[one] - merits[other]) ** 2;
      }
    }
  }

  /** Those that lasted longest come first, and then those of most merit. */
  ranked(candidates: readonly number[]): number[] {
    const { merits } = this;
    return candidates.toSorted((a, b) => merits[b].count - merits[a].count || merits[b].mean - merits[a].mean);
  }

  /**
   * Candidates that have had the same rollouts, the most promising first. A few rollouts say less than equity does, which counts
   * for as many as the bag has tiles.
   */
  promising(candidates: readonly number[]): number[] {
    const [best] = this.ranked(candidates);
    const priorOf = (candidate: number): number => {
      const spread = this.spreads[best].mean + this.#equities[candidate] - this.#equities[best];
      return this.#meritOf(spread, chanceIn(this.#model, spread, this.#bag + FULL_RACK));
    };
    const promises = new Map(
      candidates.map((each) => [each, this.merits[each].count * this.merits[each].mean + this.#bag * priorOf(each)]),
    );
    return candidates.toSorted((a, b) => (promises.get(b) as number) - (promises.get(a) as number));
  }

  /** Of those, the ones that may yet be the best. */
  contenders(candidates: readonly number[]): number[] {
    const [best] = this.ranked(candidates);
    const { count, mean } = this.merits[best];
    return candidates.filter((candidate) => {
      if (candidate === best) return true;
      const gap = mean - this.merits[candidate].mean;
      const squares = this.#gaps[Math.max(best, candidate)][Math.min(best, candidate)];
      return gap <= CLEAR_ERRORS * errorOf(count, gap, squares);
    });
  }
}
