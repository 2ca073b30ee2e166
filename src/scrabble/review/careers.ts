// Sums up the reviews of several games for each player.

import { isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { type JudgedPlayer, type JudgedReview, lossesOf, sumUp } from "./judge.js";
import type { PlayerSummary, Review } from "./review.js";

/** The sums of a player's summaries. */
export interface Career extends Omit<PlayerSummary, "nick" | "recorded"> {
  readonly games: number;
  /** How many of the turns were set beside a best move: those of the reviews that had a word list. */
  readonly compared: number;
  /** These three are there if the reviews are judged. */
  readonly judged?: number;
  readonly loss?: number;
  /** The turns that lost anything, the worst first. `game` is an index of the reviews, and `number` that of the turn. */
  readonly worst?: readonly { readonly game: number; readonly number: number; readonly loss: number }[];
}

const SUMMED = ["total", "turns", "bestTurns", "missed", "bingos", "unlisted"] as const;

interface Appearance {
  readonly game: number;
  readonly review: Review | JudgedReview;
  readonly player: PlayerSummary | JudgedPlayer;
}

function careerOf(name: string, appearances: readonly Appearance[]): Career {
  const sums = SUMMED.map((field) => [field, appearances.reduce((sum, { player }) => sum + player[field], 0)]);
  const compared = appearances.reduce((sum, { review, player }) => sum + (review.list === null ? 0 : player.turns), 0);
  const career = { name, games: appearances.length, ...Object.fromEntries(sums), compared };
  if (!appearances.some(({ review }) => "by" in review)) return career;
  const losses = appearances.flatMap(({ game, review, player }) =>
    lossesOf(player.nick, review.turns).map((loss) => ({ game, ...loss })),
  );
  return { ...career, ...sumUp(losses) };
}

const isTurn = (turn: unknown): boolean => isRecord(turn) && (turn.loss === undefined || Number.isFinite(turn.loss));
const isSummary = (player: unknown): boolean =>
  isRecord(player) && isString(player.name) && SUMMED.every((field) => Number.isFinite(player[field]));
const isReview = (review: unknown): boolean =>
  isRecord(review) && isArrayOf(review.turns, isTurn) && isArrayOf(review.players, isSummary);

/** A summary for each player of some reviews, in the order that they first appear. Players with one name are one. */
export function summarizeReviews(reviews: readonly (Review | JudgedReview)[]): Career[] {
  if (!isArrayOf(reviews, isReview)) throw unexpected("game", "an array of reviews, such as reviewGame gives", reviews);
  const appearances = new Map<string, Appearance[]>();
  for (const [game, review] of reviews.entries()) {
    for (const player of review.players) {
      if (!appearances.has(player.name)) appearances.set(player.name, []);
      appearances.get(player.name)?.push({ game, review, player });
    }
  }
  return [...appearances].map(([name, own]) => careerOf(name, own));
}
