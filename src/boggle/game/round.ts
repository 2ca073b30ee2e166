import { isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { checkOptions } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Cell } from "../board.js";
import type { GivenBoard } from "../formats/given-board.js";
import { spellingFor } from "../rules.js";
import { CHECK_OPTIONS, type CheckOptions, playedAs, type WordFault } from "../solve/check.js";
import type { BoardWord } from "../solve/solution.js";
import { solveBoard } from "../solve/solve.js";

export interface RoundPlayer {
  readonly name: string;
  /** As they were typed, in any case. */
  readonly words: readonly string[];
}

/** "shared" is a word that another player has too, and "repeated" one that this player has already written. */
export type Verdict = "counts" | "shared" | "repeated" | WordFault;

export interface RoundEntry {
  readonly word: string;
  readonly verdict: Verdict;
  /** 0 unless it counts. */
  readonly points: number;
  /** Of a word that is on the board. */
  readonly path?: readonly Cell[];
  /** Of a shared word: the other players who have it. */
  readonly sharedWith?: readonly string[];
}

export interface RoundScore {
  /** In the order given, each with an entry for each of their words. */
  readonly players: readonly {
    readonly name: string;
    readonly points: number;
    readonly entries: readonly RoundEntry[];
  }[];
  /** The players with the most points: several in a tie, and none if nobody scored. */
  readonly winners: readonly string[];
  /** The board's words that nobody found, in alphabetical order. */
  readonly missed: readonly BoardWord[];
}

const isPlayer = (value: unknown): boolean =>
  isRecord(value) && isString(value.name) && isArrayOf(value.words, isString);

/** Scores a round by the official rule: a word that two players have found counts for neither. */
export function scoreRound(
  lexicon: Lexicon,
  board: GivenBoard,
  players: readonly RoundPlayer[],
  asked?: CheckOptions,
): RoundScore {
  const options = checkOptions(CHECK_OPTIONS, asked);
  if (!isArrayOf(players, isPlayer)) throw unexpected("option", "the players as an array of {name, words}", players);
  const { words } = solveBoard(lexicon, board, options);
  const spelling = spellingFor(lexicon, options);
  // Words with the same faces are one word, so "côte" cancels "cote".
  const byFaces = new Map(words.map((found) => [spelling.fold(found.word), found]));
  const lookUp = (typed: string): BoardWord | WordFault => {
    const played = playedAs(lexicon, typed, options);
    return "reason" in played ? played.reason : (byFaces.get(played.folded) ?? "not on the board");
  };
  const finds = players.map((player) => player.words.map(lookUp));
  const owned = finds.map((own) => new Set(own));

  const entriesOf = (seat: number): RoundEntry[] => {
    const seen = new Set<BoardWord>();
    return finds[seat].map((found, at) => {
      const word = spelling.typed(players[seat].words[at]);
      if (isString(found)) return { word, verdict: found, points: 0 };
      const { points, path } = found;
      if (seen.has(found)) return { word, verdict: "repeated", points: 0, path };
      seen.add(found);
      const sharedWith = players.flatMap(({ name }, other) => (other !== seat && owned[other].has(found) ? name : []));
      if (sharedWith.length > 0) return { word, verdict: "shared", points: 0, path, sharedWith };
      return { word, verdict: "counts", points, path };
    });
  };
  const scored = players.map(({ name }, seat) => {
    const entries = entriesOf(seat);
    return { name, points: entries.reduce((sum, { points }) => sum + points, 0), entries };
  });
  const most = scored.reduce((best, { points }) => Math.max(best, points), 0);
  return {
    players: scored,
    winners: scored.flatMap(({ name, points }) => (points > 0 && points === most ? name : [])),
    missed: words.filter((found) => !owned.some((own) => own.has(found))),
  };
}
