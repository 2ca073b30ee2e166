import { mismatches } from "tilewise";
import type { LaidWord, Play } from "tilewise/scrabble";
import {
  type BagState,
  bagState,
  checkPosition,
  type DescribedPlay,
  describeDraws,
  type LaidTile,
  leftoverPoints,
  type Move,
  moveList,
  type Placement,
  type Position,
  positionAfter,
  rankPlays,
  type SimulatedPlay,
  unlistedWords,
  unseenTiles,
} from "tilewise/scrabble";
import { nameOfPlay, tilesLaidBy } from "../../base/board.js";
import { counted, endOf, signed } from "../../base/phrases.js";
import type { Words } from "../../base/words.js";
import { warningOn } from "../advice.js";
import { type JobLine, runJob } from "../jobs.js";
import { shownLexicon } from "../lists/lexicons.js";
import { pool } from "../pool.js";

export interface ShownMove extends DescribedPlay {
  /** How it is judged, beyond its points. */
  readonly figures?: string;
  /** In an endgame, the tiles that are laid before it. */
  readonly before?: readonly LaidTile[];
  /** False for a later move of an endgame. */
  readonly canPlay?: boolean;
}

export interface MovesAnswer {
  readonly count: number;
  readonly moves: readonly ShownMove[];
  readonly unseen: ReturnType<typeof unseenTiles>;
  readonly bag: BagState;
  /** The words on the board that the list lacks. */
  readonly unlisted: readonly LaidWord[];
  readonly isOver: boolean;
  readonly warning: string | undefined;
}

/** A simulation or an endgame, whole or so far. */
export interface Analysis {
  readonly summary: string;
  /** What it lacked. */
  readonly hint?: string | undefined;
  readonly moves: readonly ShownMove[];
  readonly done: number;
}

const ITERATIONS = 10_000;
/** With no more in the bag, the library solves each draw, for its own usual time. */
const PRE_ENDGAME_BAG = 4;

/** It refuses a position that no game could reach. The count of turns holds only in a last round. */
function checked({ turnsLeft, ...position }: Position): Position {
  checkPosition(position);
  return turnsLeft && bagState(position).turnsLeft ? { ...position, turnsLeft } : position;
}

export async function moves(words: Words, given: Position, by: "points" | "equity", top: number): Promise<MovesAnswer> {
  const lexicon = await shownLexicon(words);
  const warning = warningOn(mismatches(lexicon, { tiles: given.tileSet }));
  const position = checked(given);
  const [unseen, bag] = [unseenTiles(position), bagState(position)];
  const isOut = unseen.length === 0 && position.tileSet.tiles[0].count !== undefined;
  const isOver = position.variant.hasLastRound ? given.turnsLeft === 0 && bag.tiles === 0 : isOut;
  const facts = { unseen, bag, unlisted: unlistedWords(lexicon, position), isOver, warning };
  if (isOver) return { ...facts, count: 0, moves: [] };
  const all = moveList(lexicon, position);
  const byPoints = (_: unknown, at: number): ShownMove => ({
    ...(all.at(at) as Move),
    kind: "move",
    play: all.play(at) as Placement,
  });
  const shown =
    by === "equity" && position.racks[0].length > 0
      ? rankPlays(lexicon, position, { top }).map((play) => ({ ...play, figures: `equity ${signed(play.equity, 1)}` }))
      : Array.from({ length: Math.min(top, all.length) }, byPoints);
  return { ...facts, count: all.length, moves: shown };
}

/**
 * The position after a play, with the other player to move, and what its end adds to their score and to the player's.
 * With the bag empty, the other holds all the unseen tiles.
 */
export function after(given: Position, play: Play): { next: Position; leftovers: number[] } {
  const position = checked(given);
  const played = positionAfter(position, play);
  const unseen = unseenTiles(position).flatMap(({ face, count }) => Array<string>(count).fill(face));
  if (unseen.length === 0 || bagState(position).tiles > 0) return { next: played, leftovers: [0, 0] };
  const next = { ...played, racks: played.racks.with(0, unseen) };
  return { next, leftovers: next.racks[1].length === 0 ? leftoverPoints(next) : [0, 0] };
}

const percent = (share: number): string => (100 * share).toFixed(1);

function figuresOf(play: SimulatedPlay): string {
  const { wins, winsError = 0, leastWins = 0, mostWins = 1, spread, error, isDropped, isExact } = play;
  const lead = `spread ${signed(spread, 1)}`;
  if (wins === undefined) return `${lead}${isExact ? "" : ` ± ${error.toFixed(1)}`}${isDropped ? ", dropped" : ""}`;
  if (isExact)
    return `exactly ${percent(wins)}%: ${describeDraws(play)}, ${error > 0 ? `spread about ${signed(spread)}` : lead}`;
  const bounds = leastWins > 0 || mostWins < 1 ? ` (proved ${percent(leastWins)} to ${percent(mostWins)})` : "";
  return `wins ${percent(wins)}% ± ${percent(winsError)}${bounds}, ${lead}${isDropped ? ", dropped" : ""}`;
}

function simulated(plays: readonly SimulatedPlay[], summary: string, done: number): Analysis {
  return {
    summary,
    hint:
      plays[0].wins === undefined
        ? "Ranked by the spread that each gains. Give both scores for the chance of winning."
        : undefined,
    moves: plays.map((play) => ({ ...play, figures: figuresOf(play) })),
    done,
  };
}

export function simulation(words: Words, given: Position, ...line: JobLine<Analysis>): Promise<Analysis> {
  return runJob(line, async (signal, tell) => {
    const position = checked(given);
    const isPreEndgame = bagState(position).tiles <= PRE_ENDGAME_BAG;
    const summaryOf = (plays: readonly SimulatedPlay[]): string =>
      isPreEndgame
        ? "Solving every draw…"
        : `${counted(
            plays.reduce((sum, { iterations }) => sum + iterations, 0),
            "game",
          )} simulated`;
    const {
      moves: plays,
      candidates,
      isProven,
    } = await pool.simulate(await shownLexicon(words), position, {
      iterations: isPreEndgame ? undefined : ITERATIONS,
      signal,
      onProgress: (progress) => tell(simulated(progress.moves, summaryOf(progress.moves), progress.done)),
    });
    if (!isPreEndgame) return simulated(plays, summaryOf(plays), 1);
    const proof =
      isProven && plays.some(({ isExact }) => isExact)
        ? "Of the plays that empty the bag, the best is proved."
        : "The best play is not proved.";
    return {
      ...simulated(plays, `${counted(candidates, "play")} judged`, 1),
      ...(plays[0].wins !== undefined && { hint: `${proof} A chance with ± is an estimate.` }),
    };
  });
}

/** The value is always the user's, who waits if the turn `isTheirs`. */
export function endgame(
  words: Words,
  given: Position,
  isTheirs: boolean,
  ...line: JobLine<Analysis>
): Promise<Analysis> {
  const sign = isTheirs ? -1 : 1;
  const worth = (value: number): string => `${signed(sign * value)}${isTheirs ? " for you from here" : ""}`;
  return runJob(line, async (signal, tell) => {
    const {
      value,
      isExact,
      moves: plays,
    } = await pool.solveEndgame(await shownLexicon(words), checked(given), {
      signal,
      onProgress: ({ best, value: soFar, done }) =>
        tell({ summary: `So far ${nameOfPlay(best)}, ${worth(soFar)}`, moves: [], done }),
    });
    const shown = plays.map((play, at) => ({
      ...play,
      figures: at % 2 === Number(isTheirs) ? "you" : "the other player",
      canPlay: at === 0,
      before: plays.slice(0, at).flatMap(tilesLaidBy),
    }));
    const summary = isExact
      ? `Solved: ${worth(value)} with best play`
      : `Stopped: this line gives ${worth(value)}, not proved best`;
    const [own, other] = given.scores;
    const hint = isExact && own !== undefined ? endOf(sign * (own - other + value)) : undefined;
    return { summary, hint, moves: shown, done: 1 };
  });
}
