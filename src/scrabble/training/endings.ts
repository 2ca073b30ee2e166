// Learns from how games end: what a leave is worth late in the game, what the turn is worth, and how far leads swing.

import {
  EQUITY_UNIT,
  LATE_TILES,
  TURN_BYTES,
  TURN_LEAD,
  TURN_OFF_BOARD,
  TURN_TILES,
  TURN_VALUE,
} from "../../../kernels/scrabble/play/play.boundary.js";
import { type LeaveModel, listOf, tenths } from "../leaves/model.js";
import { Sums } from "../strategy/sums.js";
import type { SampledGame } from "./samples.js";

type Fitted = Pick<LeaveModel, "late" | "turn" | "swing">;

/** Late turns are measured against those with up to this many tiles more than LATE_TILES. */
const REFERENCE_TILES = 16;
/** A mean of this many turns is trusted halfway. */
const HALF_TRUST = 1000;

/** It takes games that were played with no late gains. */
export class EndingLearner {
  /** What the mover still gains beyond the value of the leave: by the tiles of leave and bag, and then the reference. */
  readonly #gains: readonly Sums[] = listOf(LATE_TILES + 1, () => new Sums());
  readonly #all: Sums = new Sums();
  readonly #variances: Sums = new Sums();

  get isEmpty(): boolean {
    return this.#all.count === 0;
  }

  learn({ turns, lead }: SampledGame): void {
    for (let turn = 0; turn * TURN_BYTES < turns.byteLength; turn++) {
      const field = (at: number): number => turns[(turn * TURN_BYTES + at) / 4];
      const tiles = field(TURN_TILES);
      if (tiles === 0) continue;
      const gain = (turn % 2 ? -lead : lead) - field(TURN_LEAD) - field(TURN_VALUE) / EQUITY_UNIT;
      if (tiles < LATE_TILES + REFERENCE_TILES) this.#gains[Math.min(tiles, LATE_TILES)].add(gain);
      this.#all.add(gain);
      const surprise = gain - this.#all.mean;
      this.#variances.add((surprise * surprise) / field(TURN_OFF_BOARD));
    }
  }

  fitted(): Fitted {
    const reference = this.#gains[LATE_TILES].count > HALF_TRUST ? this.#gains[LATE_TILES] : this.#all;
    const gainOf = ({ count, mean }: Sums): number => tenths(((mean - reference.mean) * count) / (count + HALF_TRUST));
    return {
      late: this.#gains.slice(0, LATE_TILES).map(gainOf),
      turn: tenths(-this.#all.mean),
      swing: Math.max(1, tenths(Math.sqrt(this.#variances.mean))),
    };
  }
}
