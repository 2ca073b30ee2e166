// Solves a position with an empty bag.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { InputError } from "../../base/input-error.js";
import { callback, checkOptions, type OptionsOf, SEED } from "../../base/options.js";
import { counted } from "../../base/phrases.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { Crew, STOP_OPTIONS, type Threads } from "../../work/crew.js";
import { asPosition } from "../formats/given-position.js";
import type { ParsePositionOptions } from "../formats/grid.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import { bagSizeIn, byPoints, oneByOne, unseenIn } from "../rules/bag.js";
import { type DescribedPlay, describePlay } from "../rules/described.js";
import { turnsLeftIn } from "../rules/ending.js";
import type { Position } from "../rules/position.js";
import { withTilesOf } from "../rules/rules.js";
import { takeTurn } from "../rules/turn.js";
import { checkTwoPlayers } from "../strategy/equity.js";
import { boundsOf } from "./bounds.js";
import { type Choice, ENDGAME_PROBES, EndgameProber } from "./prober.js";
import { EndgameSearch } from "./search.js";

export interface Endgame {
  /** The mover's points from here on less the other player's, with the racks at the end. The scores so far do not count. */
  readonly value: number;
  /** False if the search was stopped first. The moves are then its best guess, and the value is what they come to. */
  readonly isExact: boolean;
  /** The proven bounds of the value of best play. Both are the value if that is exact. */
  readonly least: number;
  readonly most: number;
  /** The best line, to the end of the game. The players take turns. */
  readonly moves: readonly DescribedPlay[];
  /** In a last round, the turns that the game was taken to have left. */
  readonly turnsLeft?: number;
}

export interface EndgameProgress {
  readonly best: DescribedPlay;
  readonly value: number;
  /** The share of the moves that it has tried in this round, from 0 to 1. The last round is the proof. */
  readonly done: number;
}

export const ENDGAME_OPTIONS = {
  ...PARSE_POSITION_OPTIONS,
  ...STOP_OPTIONS,
  /** It changes nothing, since an endgame has no luck. */
  seed: SEED,
  onProgress: callback<(progress: EndgameProgress) => void>(),
};

export type EndgameOptions = OptionsOf<typeof ENDGAME_OPTIONS>;

/** A bound in about the seconds that a desktop takes, which unlike real ones gives the same result on every machine. */
export interface WorkLimit {
  readonly mostWork?: number | undefined;
}

/** A search that was stopped goes on for this share of its nodes, up to a tenth of a second or so, to prove each bound. */
const BOUND_SHARE = 1 / 10;
const MOST_BOUND_NODES = 20_000;

const refusal = (reason: string): InputError => new InputError("position", reason);

/** The position with the other rack, which is all the tiles that are unseen. */
export function withBothRacks(given: Position): Position {
  const position = checkTwoPlayers(given, "an endgame");
  const bag = bagSizeIn(position);
  if (bag > 0) {
    const unseen = `${bag + FULL_RACK} tiles are unseen, so the bag still holds ${counted(bag, "tile")}`;
    throw new InputError("position", `this is no endgame: ${unseen}`, {
      advice: [{ action: "judge it", call: "simulate" }],
    });
  }
  const other = oneByOne(unseenIn(position));
  const turnsLeft = turnsLeftIn(position);
  if (turnsLeft === 0) throw refusal("the game is over: no turn is left");
  if (other.length === 0 && turnsLeft > 1) throw refusal("the game is over: the other player has no tiles");
  const racks = [position.racks[0], other].map((rack) => byPoints(rack, position.tileSet));
  return {
    ...position,
    ...(Number.isFinite(turnsLeft) && { turnsLeft }),
    racks,
    scores: [position.scores[0] ?? 0, position.scores[1] ?? 0],
  };
}

/** Follows the leader to the end of the game: by proof for as long as it may, and then by a narrow search. */
async function lineOf(search: EndgameSearch, prober: EndgameProber, start: Position): Promise<Endgame> {
  const moves: DescribedPlay[] = [];
  let { choice, value } = search.leader;
  let isExact = search.isProven;
  const nodes = isExact ? 0 : Math.min(Math.floor(search.nodes * BOUND_SHARE), MOST_BOUND_NODES);
  const { least, most } = boundsOf(prober, start, value, search.bounds, nodes);
  for (let [position, gain] = [start, 0]; ; ) {
    const play = prober.playOf(choice, position.board);
    const { points, next } = takeTurn(position, play);
    const sign = moves.push(describePlay(position, play)) % 2 ? 1 : -1;
    gain += sign * (choice.endsGame ? choice.guess : points);
    if (choice.endsGame) {
      // A line of guesses may do better or worse than best play can.
      const bounds = { least: Math.min(least, gain), most: Math.max(most, gain) };
      return {
        value: gain,
        isExact,
        ...bounds,
        moves,
        ...(start.variant.hasLastRound && { turnsLeft: start.turnsLeft }),
      };
    }
    [position, value] = [next, points - value];
    prober.stepOn(choice);
    const proven: Choice | undefined = isExact ? await search.firstReaching(value) : undefined;
    isExact = proven !== undefined;
    choice = proven ?? prober.likeliest(value);
  }
}

export async function endgameOf(
  lexicon: Lexicon,
  given: Position,
  options: Omit<EndgameOptions, keyof ParsePositionOptions> & WorkLimit,
  threads?: Threads,
): Promise<Endgame> {
  const position = withBothRacks(given);
  const { mostWork = Number.POSITIVE_INFINITY, onProgress } = options;
  const prober = EndgameProber.at(lexicon, position);
  const job = { ...ENDGAME_PROBES, start: () => ({ run: prober.run.bind(prober) }) };
  try {
    const crew = new Crew(job, lexicon, position, options, threads);
    return await crew.lastingFor(async () => {
      const search = new EndgameSearch(prober, crew, mostWork);
      await search.search((done) => {
        const { leader } = search;
        onProgress?.({
          best: describePlay(position, prober.playOf(leader.choice, position.board)),
          value: leader.value,
          done,
        });
      });
      return lineOf(search, prober, position);
    });
  } finally {
    prober.close();
  }
}

export async function solveWith(
  lexicon: Lexicon,
  given: Position | string,
  options: EndgameOptions,
  threads?: Threads,
): Promise<Endgame> {
  const { seconds, signal, onProgress } = options;
  return endgameOf(
    checkLexicon(lexicon),
    asPosition(given, withTilesOf(lexicon, options)),
    { seconds, signal, onProgress },
    threads,
  );
}

/**
 * The value and the best line of a position whose bag is empty. The other rack is worked out from the unseen tiles.
 * The racks at the end count as the rules say. Two passes in a row end the line, since more would change nothing.
 */
export async function solveEndgame(
  lexicon: Lexicon,
  position: Position | string,
  options?: EndgameOptions,
): Promise<Endgame> {
  return solveWith(lexicon, position, checkOptions(ENDGAME_OPTIONS, options));
}
