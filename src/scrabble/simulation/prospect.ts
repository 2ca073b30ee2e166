// One play of a pre-endgame: its verdict on each draw, and what those add up to.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import type { Draw } from "../inference/other-rack.js";
import { endingOf } from "../rules/ending.js";
import { formatRack } from "../rules/notation.js";
import { facesOf } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { takeTurn } from "../rules/turn.js";
import type { RankedPlay } from "../strategy/equity.js";
import type { DrawTask } from "./draws.js";
import { type ReplyEffect, ReplyTally, USUAL_EFFECT } from "./replies.js";
import type { SimulatedPlay } from "./simulation.js";
import { between, chanceOf, DOUBTS, guessed, isDecided, isSolved, resultOf, type Verdict, winsOf } from "./verdict.js";

/** What all the plays of a position share. */
export interface Setting {
  readonly position: Position;
  readonly draws: readonly Draw[];
  readonly hasScores: boolean;
  /** How much of a play's merit is its chance against a player who goes by equity, and not against best play. */
  readonly hope: number;
  /** For each draw, the lead that a play can expect at the end, less its equity. */
  readonly usual: readonly number[];
  /** Of the thousands of plays that have not been looked at, those of one equity share their figures. */
  readonly unjudged: Map<string, Figures>;
  /** Of all the plays together. */
  readonly replies: ReplyTally;
}

export interface Figures {
  readonly wins: number;
  readonly winsError: number;
  readonly leastWins: number;
  readonly mostWins: number;
  /** The chance if every guess is right. */
  readonly likelyWins: number;
  readonly spread: number;
  readonly error: number;
  readonly isExact: boolean;
  /** What it is ranked by. */
  readonly merit: number;
}

/** How far off a draw is as a rule that has not been looked at, if others have, and if none has. */
const UNSEEN_DOUBT = 18;
const BLIND_DOUBT = 30;
/** What a player who goes by equity gives away in an endgame, as a rule. */
const MISTAKES = 5;
/** How much of the doubt of each draw they all share. */
const SHARED_DOUBT = 0.7;
/** How much too high an even chance is as a rule, and how far off then, since the replies that it rests on are not the best. */
const REPLY_ERROR = 0.06;
/** How far off the wins of draws that have had no reply are at least, as a share of them. */
const NO_REPLY_ERROR = 0.15;
/** No estimate claims to be nearer than this, unless its bounds are. */
export const LEAST_ERROR = 0.01;
/** Among plays that win as often, the greater spread is better. */
const MERIT_OF_POINT = 2e-5;

/** Sums of chances are rounded, so that equal ones are equal in whatever order they were added. */
const rounded = (sum: number): number => Math.round(sum * 1e12) / 1e12 + 0;

/** A draw that best play loses may yet be won from a player who goes by equity. */
const hopeOf = (verdict: Verdict): number =>
  Math.max(
    winsOf(verdict, 0),
    chanceOf(Math.max(verdict.guess, verdict.byEquity ?? -Infinity) + MISTAKES, DOUBTS.reply),
  );

export class Prospect {
  readonly play: RankedPlay;
  /** Whether it empties the bag or is a pass that ends the game, so that nothing is left to chance. */
  readonly isSolvable: boolean;
  /** What has been spent on it. */
  work: number = 0;
  readonly #setting: Setting;
  /** By the index of their draw. */
  readonly #verdicts: Map<number, Verdict> = new Map();
  readonly #replies: ReplyTally = new ReplyTally();
  /** The effect of replies that its figures were summed with, as one number. */
  #state: number = 0;
  #figures: Figures | undefined;

  constructor(setting: Setting, play: RankedPlay) {
    const { position, draws } = setting;
    this.play = play;
    this.#setting = setting;
    const kept = position.racks[0].length - facesOf(play.play).length;
    const empties = play.kind === "move" && FULL_RACK - kept >= draws[0].bag.length;
    this.isSolvable =
      empties || (play.kind === "pass" && endingOf(takeTurn(position, play.play).next, false) !== undefined);
  }

  get judged(): number {
    return this.#verdicts.size;
  }

  /** A draw that has not been judged is taken to be as much better than usual as those that have. */
  verdicts(): Verdict[] {
    const { usual } = this.#setting;
    let sum = Math.round(this.play.equity) / 2;
    for (const [draw, { guess }] of this.#verdicts) sum += guess - usual[draw];
    const [offset, doubt] = [sum / (this.judged + 1 / 2), this.judged ? UNSEEN_DOUBT : BLIND_DOUBT];
    return usual.map((lead, draw) => this.#verdicts.get(draw) ?? guessed(lead + offset, doubt));
  }

  take({ method, draws, verdicts: before }: Omit<DrawTask, "mostWork">, verdicts: readonly Verdict[]): void {
    for (const [at, verdict] of verdicts.entries()) {
      if (method === "reply")
        for (const tally of [this.#replies, this.#setting.replies]) tally.add(before[at], verdict);
      this.#verdicts.set(draws[at], verdict);
    }
    this.#figures = undefined;
  }

  #summed({ share, cost }: ReplyEffect): Figures {
    const { draws, hasScores, hope } = this.#setting;
    const verdicts = this.verdicts();
    const mean = (of: (verdict: Verdict, chance: number) => number): number =>
      rounded(verdicts.reduce((sum, verdict, at) => sum + draws[at].chance * of(verdict, draws[at].chance), 0));
    const lacksReply = ({ guesses }: Verdict): boolean => !this.isSolvable && !guesses;
    const winsWith = (verdict: Verdict, shift: number = 0): number =>
      winsOf(verdict, shift) * (lacksReply(verdict) ? share : 1);
    const [leastWins, mostWins] = [mean(({ least }) => resultOf(least)), mean(({ most }) => resultOf(most))];
    const [found, spread] = [
      mean((verdict) => winsWith(verdict)),
      mean((verdict) => verdict.guess - (lacksReply(verdict) ? cost : 0)),
    ];
    const byReplies = this.isSolvable ? 0 : REPLY_ERROR * 4 * found * (1 - found);
    const wins = found - byReplies;
    // Each open draw may be wrong by itself, and all may be wrong in the same way.
    const apart = Math.sqrt(
      mean((verdict, chance) => (isDecided(verdict) ? 0 : chance * winsWith(verdict) * (1 - winsWith(verdict)))),
    );
    const alike = mean((verdict) => winsWith(verdict, SHARED_DOUBT) - winsWith(verdict, -SHARED_DOUBT)) / 2;
    const unreplied =
      Math.max(NO_REPLY_ERROR, (1 - share) / 2) * mean((verdict) => (lacksReply(verdict) ? winsOf(verdict, 0) : 0));
    return {
      wins,
      winsError: Math.min(Math.max(Math.hypot(apart, alike, byReplies, unreplied), LEAST_ERROR), mostWins - leastWins),
      leastWins,
      mostWins,
      likelyWins: mean(({ guess, least, most }) => resultOf(between(Math.round(guess), least, most))),
      spread,
      error: SHARED_DOUBT * mean((verdict) => Math.max(verdict.doubt, lacksReply(verdict) ? DOUBTS.equity : 0)),
      isExact: verdicts.every(hasScores ? isDecided : isSolved),
      merit: (hasScores ? wins + (hope && hope * (mean(hopeOf) - wins)) : 0) + MERIT_OF_POINT * spread,
    };
  }

  get figures(): Figures {
    if (this.isSolvable && this.#figures) return this.#figures;
    const { unjudged, replies } = this.#setting;
    const effect = this.#replies.effect(replies.effect(USUAL_EFFECT));
    const state = this.isSolvable ? 0 : effect.share + 2 * effect.cost;
    if (this.#figures && state === this.#state) return this.#figures;
    const key = `${this.isSolvable} ${state} ${Math.round(this.play.equity)}`;
    [this.#figures, this.#state] = [(this.judged ? undefined : unjudged.get(key)) ?? this.#summed(effect), state];
    if (!this.judged) unjudged.set(key, this.#figures);
    return this.#figures;
  }

  /** `bar` is a chance that some play is proven to have. */
  result(bar: number): SimulatedPlay {
    const { position, draws, hasScores } = this.#setting;
    const { wins, winsError, leastWins, mostWins, spread, error, isExact } = this.figures;
    const verdicts = this.verdicts();
    const drawsWith = (result: number): string[] =>
      draws
        .flatMap(({ bag }, at) => (resultOf(verdicts[at].least) === result ? formatRack(bag, position.tileSet) : []))
        .sort();
    return {
      ...this.play,
      spread,
      error,
      ...(hasScores && { wins, winsError, leastWins, mostWins }),
      iterations: this.judged,
      isDropped: hasScores && !isExact && mostWins <= bar && this.isSolvable,
      isExact,
      ...(hasScores &&
        isExact && { winningDraws: drawsWith(1), tyingDraws: drawsWith(1 / 2), losingDraws: drawsWith(0) }),
    };
  }
}
