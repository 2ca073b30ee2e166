// What is known of how the game ends after one play, with one draw.

/** All of it is in points of the mover's lead at the end. */
export interface Verdict {
  /** What is proven. */
  readonly least: number;
  readonly most: number;
  /** The estimate, and how far off it is as a rule. */
  readonly guess: number;
  readonly doubt: number;
  /** Where the bag can lie in several orders, the estimate for each. */
  readonly guesses?: readonly number[];
  /** How it ended with both sides playing by equity, if that was tried. */
  readonly byEquity?: number | undefined;
  /** How often a search for a proof has run out of nodes. */
  readonly tries: number;
}

/** How far off each way to estimate an endgame is as a rule, in points. */
export const DOUBTS = { equity: 14, search: 6, reply: 8, proof: 5 };

/** A logistic curve with this slope stays within 0.01 of the normal one. */
const NORMAL_SLOPE = 1.702;

/** 1 for a win, a half for a tie, and 0 for a loss. */
export const resultOf = (lead: number): number => (1 + Math.sign(lead)) / 2;

/** The chance of winning with a lead that may yet swing by a normal spread. */
export const chanceOf = (lead: number, deviation: number): number =>
  deviation === 0 ? resultOf(lead) : 1 / (1 + Math.exp((-NORMAL_SLOPE * lead) / deviation));

export const between = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export const guessed = (guess: number, doubt: number): Verdict => ({
  least: -Infinity,
  most: Infinity,
  guess,
  doubt,
  tries: 0,
});

export const isDecided = ({ least, most }: Verdict): boolean => resultOf(least) === resultOf(most);

export const isSolved = ({ least, most }: Verdict): boolean => least === most;

/** The chance of winning, if the estimate is off by `shift` times its doubt. */
export function winsOf({ least, most, guess, guesses = [guess], doubt }: Verdict, shift: number): number {
  const sum = guesses.reduce((total, each) => total + chanceOf(each + shift * doubt, doubt), 0);
  return between(sum / guesses.length, resultOf(least), resultOf(most));
}
