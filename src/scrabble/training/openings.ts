// Learns what a board's openings are worth: a ridge regression of what the mover gains over the next two turns.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import {
  EQUITY_UNIT,
  OPENING_COUNT,
  TURN_BYTES,
  TURN_LEAD,
  TURN_OFF_BOARD,
  TURN_OPENINGS,
  TURN_VALUE,
} from "../../../kernels/scrabble/play/play.boundary.js";
import { listOf, tenths } from "../leaves/model.js";
import type { SampledGame } from "./samples.js";

/** The last term is always 1. */
const TERMS = OPENING_COUNT + 1;
/** Each weight starts with this many turns that say it is 0. */
const RIDGE = 3000;
/** An opening that is not taken at once is still there later. */
const LASTING = 1.5;
/** Nearer to the end, a turn's gain is a matter of who goes out. */
const LEAST_OFF_BOARD = 4 * FULL_RACK;

export class OpeningLearner {
  /** The normal equations. Row n has terms 0 to n, and at its end the gain. */
  readonly #sums: readonly Float64Array[] = listOf(TERMS, () => new Float64Array(TERMS + 1));

  learn({ turns }: SampledGame): void {
    const field = (turn: number, at: number): number => turns[(turn * TURN_BYTES + at) / 4] ?? 0;
    const standing = (turn: number): number =>
      field(turn, TURN_LEAD) + (field(turn, TURN_VALUE) - field(turn - 1, TURN_VALUE)) / EQUITY_UNIT;
    const terms = new Float64Array(TERMS).fill(1);
    for (let turn = 0; field(turn, TURN_OFF_BOARD) >= LEAST_OFF_BOARD && field(turn + 2, TURN_OFF_BOARD) > 0; turn++) {
      const counts = new Uint8Array(turns.buffer, turn * TURN_BYTES + TURN_OPENINGS, OPENING_COUNT);
      for (let at = 0; at < OPENING_COUNT; at++) terms[at] = Math.sqrt(counts[at]);
      const gain = standing(turn + 2) - standing(turn);
      for (let one = 0; one < TERMS; one++) {
        if (terms[one] === 0) continue;
        const row = this.#sums[one];
        for (let other = 0; other <= one; other++) row[other] += terms[one] * terms[other];
        row[TERMS] += terms[one] * gain;
      }
    }
  }

  /** By Gauss-Jordan elimination, which needs no pivots with a ridge. */
  fitted(): number[] {
    const rows = this.#sums.map((row, one) =>
      row.map((sum, other) =>
        other === one ? sum + RIDGE : other > one && other < TERMS ? this.#sums[other][one] : sum,
      ),
    );
    for (const [at, pivot] of rows.entries()) {
      for (const row of rows) {
        const times = row === pivot ? 0 : row[at] / pivot[at];
        for (let column = at; column <= TERMS; column++) row[column] -= times * pivot[column];
      }
    }
    return listOf(OPENING_COUNT, (at) => tenths((LASTING * rows[at][TERMS]) / rows[at][at]));
  }
}
