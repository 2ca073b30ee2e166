// What a simulation is asked, and what it gives.

import type { StopOptions } from "../../work/crew.js";
import type { OtherRack, RackBasis } from "../inference/other-rack.js";
import type { Leaves } from "../leaves/leaves.js";
import type { Play } from "../rules/play.js";
import type { RankedPlay } from "../strategy/equity.js";

export interface SimulatedPlay extends RankedPlay {
  /** The lead that the mover can expect at the end of the game, and its standard error. Without scores, how much the lead grows. */
  readonly spread: number;
  readonly error: number;
  /** The chance of winning, from 0 to 1 with a draw as half, and its standard error. Absent unless the scores are known. */
  readonly wins?: number;
  readonly winsError?: number;
  /** In a pre-endgame, the draws that it was judged on. */
  readonly iterations: number;
  /** Whether it fell so far behind that it was not judged further. */
  readonly isDropped: boolean;
  /** Whether every draw was solved, so that the chance is no estimate; or without scores, the spread. Only in a pre-endgame. */
  readonly isExact: boolean;
  /** In a pre-endgame, the proven bounds of the chance. */
  readonly leastWins?: number;
  readonly mostWins?: number;
  /** Where the chance is exact, the tiles in the bag with which the play wins, ties and loses. */
  readonly winningDraws?: readonly string[];
  readonly tyingDraws?: readonly string[];
  readonly losingDraws?: readonly string[];
}

export interface Simulation {
  /** The best first: by the chance of winning, and a little by the spread; or by that alone, without scores. */
  readonly moves: readonly SimulatedPlay[];
  /** Of all the candidates together, listed or not. */
  readonly iterations: number;
  readonly candidates: number;
  readonly seed: number;
  /** What the other rack was drawn from. */
  readonly otherRack: RackBasis;
  /** Only in a pre-endgame: whether no play that empties the bag wins more often than the best exact one. */
  readonly isProven?: boolean;
}

export interface SimulationProgress {
  readonly best: SimulatedPlay;
  /** The figures so far, the best first. */
  readonly moves: readonly SimulatedPlay[];
  /** A share from 0 to 1. */
  readonly done: number;
  /** As in the result. */
  readonly isProven?: boolean | undefined;
}

/** What to simulate, once all has been checked. */
export interface Plan extends StopOptions {
  readonly leaves: Leaves;
  readonly other: OtherRack;
  /** The user's own candidates. */
  readonly plays: readonly Play[];
  /** How many plays to list, beside those. */
  readonly listed: number;
  /** How many of the best by equity to play out. By default, as many as the position calls for. */
  readonly top?: number | undefined;
  readonly plies: number;
  readonly iterations: number;
  /** A limit in about the seconds that a desktop takes, but the same on every machine. */
  readonly work?: number | undefined;
  readonly seed: number;
  /** Whether only the best play matters, so that the work ends once that is clear. */
  readonly isForChoice?: boolean;
  readonly onProgress?: ((progress: SimulationProgress) => void) | undefined;
}
