// What the other player gains by thinking about a reply, over one that goes by equity. A play that fishes for a bingo may lose nearly all.

import { type Verdict, winsOf } from "./verdict.js";

export interface ReplyEffect {
  /** The share of the wins that still stand. */
  readonly share: number;
  /** The points that it costs. */
  readonly cost: number;
}

export const USUAL_EFFECT: ReplyEffect = { share: 0.85, cost: 8 };
/** What is expected counts for so many draws. */
const PRIOR_DRAWS = 3;

export class ReplyTally {
  #count: number = 0;
  #cost: number = 0;
  #winsBefore: number = 0;
  #winsAfter: number = 0;

  add(before: Verdict, after: Verdict): void {
    this.#count++;
    this.#cost += before.guess - after.guess;
    this.#winsBefore += winsOf(before, 0);
    this.#winsAfter += winsOf(after, 0);
  }

  /** In steps, so that it seldom changes once many draws are in. */
  effect(expected: ReplyEffect): ReplyEffect {
    const share = (this.#winsAfter + PRIOR_DRAWS * expected.share) / (this.#winsBefore + PRIOR_DRAWS);
    const cost = (this.#cost + PRIOR_DRAWS * expected.cost) / (this.#count + PRIOR_DRAWS);
    return { share: Math.min(Math.round(50 * share) / 50, 1), cost: Math.round(cost) };
  }
}
