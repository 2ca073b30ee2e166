// What the rollouts of a simulation add up to, and which candidates have clearly lost.

import { GAIN, MODEL_UNIT, OUTCOME_BYTES, TILES_LEFT } from "../../../kernels/scrabble/play/play.boundary.js";
import { type LeaveModel, listOf } from "../leaves/model.js";
import { errorOf, Sums } from "./sums.js";

/** A logistic curve with this slope stays within 0.01 of the normal one. */
const NORMAL_SLOPE = 1.702;
/** A candidate's merit is its chance of winning, and a little for its spread: one swing of a whole game is this much. */
const MERIT_OF_SWING = 0.05;
const GAME_TILES = 100;
/** A candidate is dropped once it is behind the best by this many standard errors of their difference. */
const CLEAR_ERRORS = 3;

export class Tally {
  readonly spreads: readonly Sums[];
  readonly wins: readonly Sums[];
  readonly merits: readonly Sums[];
  /** For each candidate and each before it, the sum of their merits' squared differences. Both had the same racks. */
  readonly #gaps: number[][];
  readonly #lead: number | undefined;
  readonly #turn: number;
  readonly #swing: number;

  /** `lead` is the mover's, before the candidate. Where it is not known, merit is the spread gained alone. */
  constructor(candidates: number, lead: number | undefined, { turn, swing }: LeaveModel) {
    [this.spreads, this.wins, this.merits] = listOf(3, () => listOf(candidates, () => new Sums()));
    this.#gaps = listOf(candidates, (candidate) => listOf(candidate, () => 0));
    this.#lead = lead;
    this.#turn = turn / MODEL_UNIT;
    this.#swing = swing / MODEL_UNIT;
  }

  get rollouts(): number {
    return this.wins.reduce((sum, { count }) => sum + count, 0);
  }

  /** The game that is left after a rollout is taken to swing by a normal spread. Returns the merit. */
  #addOutcome(candidate: number, gain: number, tilesLeft: number): number {
    const spread = (this.#lead ?? 0) + gain + Math.sign(tilesLeft) * this.#turn;
    const deviation = this.#swing * Math.sqrt(Math.abs(tilesLeft));
    const win =
      tilesLeft === 0 ? (1 + Math.sign(spread)) / 2 : 1 / (1 + Math.exp((-NORMAL_SLOPE * spread) / deviation));
    const merit =
      (this.#lead === undefined ? 0 : win) + (MERIT_OF_SWING * spread) / (this.#swing * Math.sqrt(GAME_TILES));
    this.spreads[candidate].add(spread);
    this.wins[candidate].add(win);
    this.merits[candidate].add(merit);
    return merit;
  }

  /** Takes the outcomes of the same rollouts for each of some candidates, which are in rising order. */
  add(candidates: readonly number[], outcomes: readonly Float64Array[]): void {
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

  /** Of candidates that have had the same rollouts, those that may yet be the best. */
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
