// Ranks plays by equity: their points, plus the value of the tiles that they keep.

import { blanksIn, FULL_RACK, tilesIn } from "../../../kernels/scrabble/move.boundary.js";
import { EQUITY_UNIT } from "../../../kernels/scrabble/play/play.boundary.js";
import { checkTop, InputError } from "../../base/input-error.js";
import { checkOptions, type OptionsOf } from "../../base/options.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { asPosition } from "../formats/given-position.js";
import { LEAVES_OPTIONS, leavesFor } from "../leaves/built-in.js";
import type { Leaves } from "../leaves/leaves.js";
import { type Valuer, valuerOf } from "../leaves/value.js";
import { MoveList } from "../moves/move-list.js";
import { MOVES_OPTIONS } from "../moves/moves.js";
import { headAt, letterAt, pointsAt, type Records } from "../moves/records.js";
import { searchMoves } from "../moves/search.js";
import { byPoints, checkBag, mostExchangedIn } from "../rules/bag.js";
import { type DescribedPlay, describePlay, isSamePlay } from "../rules/described.js";
import type { Move } from "../rules/move.js";
import { PASS, type Placement, type Play } from "../rules/play.js";
import { checkTiles, type Position } from "../rules/position.js";
import { withTilesOf } from "../rules/rules.js";
import { takeTurn } from "../rules/turn.js";

export interface RankedPlay extends DescribedPlay {
  readonly equity: number;
}

const RANK_OPTIONS = {
  ...MOVES_OPTIONS,
  ...LEAVES_OPTIONS,
};

export type RankOptions = OptionsOf<typeof RANK_OPTIONS>;

/** A rack, whose subsets are a bit for each tile. Of equal tiles, a subset always holds the first. */
class Subsets {
  readonly #rack: readonly string[];
  readonly #valuer: Valuer;
  readonly #values: number[] = [];

  constructor({ racks, tileSet }: Position, valuer: Valuer) {
    this.#rack = byPoints(racks[0], tileSet);
    this.#valuer = valuer;
  }

  facesOf(subset: number): string[] {
    return this.#rack.filter((_, at) => (subset >> at) & 1);
  }

  holdersOf(face: string): number {
    return this.#rack.reduce((subset, each, at) => (each === face ? subset | (1 << at) : subset), 0);
  }

  /** The value of what stays when a subset goes. */
  valueWithout(used: number): number {
    this.#values[used] ??= this.#valuer(this.facesOf(~used));
    return this.#values[used];
  }

  /** Every choice of up to `most` tiles once, those of more tiles first. */
  choices(most: number): number[] {
    if (most === 0) return [];
    const isProper = (subset: number): boolean =>
      this.#rack.every((face, at) => !((subset >> at) & 1) || face !== this.#rack[at - 1] || (subset >> (at - 1)) & 1);
    const all = Array.from({ length: (1 << this.#rack.length) - 1 }, (_, at) => at + 1);
    return all
      .filter((subset) => isProper(subset) && this.facesOf(subset).length <= most)
      .sort((a, b) => this.facesOf(b).length - this.facesOf(a).length);
  }
}

/** Writes the equity of each move. */
function weighMoves(records: Records, count: number, subsets: Subsets, equities: Float64Array): void {
  const holders = records.letters.map((face) => subsets.holdersOf(face));
  const blanks = subsets.holdersOf(BLANK);
  for (let index = 0; index < count; index++) {
    const head = headAt(records, index);
    let used = 0;
    for (let tile = 0; tile < tilesIn(head); tile++) {
      const able = ((blanksIn(head) >> tile) & 1 ? blanks : holders[letterAt(records, index, tile)]) & ~used;
      used |= able & -able;
    }
    equities[index] = pointsAt(records, index) * EQUITY_UNIT + subsets.valueWithout(used);
  }
}

/** The indexes of the greatest values. Of equal ones, the lower is first. */
function bestIndexes(values: Float64Array, top: number): number[] {
  const least = values.toSorted()[Math.max(0, values.length - top)];
  const indexes: number[] = [];
  for (let index = 0; index < values.length; index++) if (values[index] >= least) indexes.push(index);
  return indexes.sort((a, b) => values[b] - values[a]).slice(0, top);
}

/** No table has a value for a whole rack, so a pass of seven tiles counts as the mean of their leaves of six. */
function valueOfLeave(valuer: Valuer, leave: readonly string[]): number {
  if (leave.length < FULL_RACK) return valuer(leave);
  return Math.round(leave.reduce((sum, _, at) => sum + valuer(leave.toSpliced(at, 1)), 0) / leave.length);
}

export function withEquity(position: Position, play: Play, leaves: Leaves): RankedPlay {
  const { points, leave } = takeTurn(position, play);
  const value = position.racks[0].length > 0 ? valueOfLeave(valuerOf(leaves, position), leave) : 0;
  return { ...describePlay(position, play), equity: (points * EQUITY_UNIT + value) / EQUITY_UNIT };
}

/** The best exchange of so many tiles, if the rack has that many. */
export function bestExchangeOf(position: Position, leaves: Leaves, count: number): Play | undefined {
  const subsets = new Subsets(position, valuerOf(leaves, position));
  const choices = subsets.choices(count).filter((given) => subsets.facesOf(given).length === count);
  const [best] = choices.sort((a, b) => subsets.valueWithout(b) - subsets.valueWithout(a));
  return best === undefined ? undefined : { kind: "exchange", tiles: subsets.facesOf(best) };
}

/** The best plays, and how many there are in all. */
export function rankingOf(
  lexicon: Lexicon,
  position: Position,
  leaves: Leaves,
  top: number,
): { plays: RankedPlay[]; count: number } {
  const records = searchMoves(lexicon, position, Number.POSITIVE_INFINITY);
  const moves = new MoveList(position, records);
  const subsets = new Subsets(position, valuerOf(leaves, position));
  const exchanges = subsets.choices(mostExchangedIn(position));
  const equities = new Float64Array(moves.length + exchanges.length);
  if (equities.length === 0) return { plays: [withEquity(position, PASS, leaves)], count: 1 };
  weighMoves(records, moves.length, subsets, equities);
  equities.set(
    exchanges.map((given) => subsets.valueWithout(given)),
    moves.length,
  );
  const playAt = (index: number): DescribedPlay =>
    index < moves.length
      ? { ...(moves.at(index) as Move), kind: "move", play: moves.play(index) as Placement }
      : describePlay(position, { kind: "exchange", tiles: subsets.facesOf(exchanges[index - moves.length]) });
  const plays = bestIndexes(equities, top).map((index) => ({
    ...playAt(index),
    equity: equities[index] / EQUITY_UNIT,
  }));
  return { plays, count: equities.length };
}

/** Some plays and some others, each once. `own` says where those others are among them. */
export function candidatesOf(
  position: Position,
  leaves: Leaves,
  plays: readonly RankedPlay[],
  others: readonly Play[],
): { candidates: RankedPlay[]; own: number[] } {
  const candidates = [...plays];
  const own = others.map((play) => {
    const ranked = withEquity(position, play, leaves);
    const at = candidates.findIndex((each) => isSamePlay(each, ranked));
    return at < 0 ? candidates.push(ranked) - 1 : at;
  });
  return { candidates, own };
}

/** Refuses a position that cannot be judged, since what is unseen in it cannot be told. */
export function checkJudgeable(position: Position): Position {
  checkBag(position.tileSet, 0);
  return checkTiles(position);
}

export function checkRack(position: Position): Position {
  if (position.racks[0].length > 0) return position;
  throw new InputError("position", "the position has no rack", {
    advice: [{ action: "give the tiles to play", option: "rack" }],
  });
}

/** `work` names what needs two players and a rack, such as "an endgame". */
export function checkTwoPlayers(position: Position, work: string): Position {
  const { racks } = position;
  if (racks.length > 2)
    throw new InputError("position", `${work} is for two players, and the position has ${racks.length}`);
  return checkJudgeable(checkRack(position));
}

/**
 * The plays of the first rack by their equity, best first, with the exchanges if the bag allows them. Plays of equal
 * equity are in the order of `legalMoves`. A pass is listed only where there is nothing else.
 */
export function rankPlays(lexicon: Lexicon, given: Position | string, asked?: RankOptions): RankedPlay[] {
  checkLexicon(lexicon);
  const options = checkOptions(RANK_OPTIONS, asked);
  const position = checkJudgeable(asPosition(given, withTilesOf(lexicon, options)));
  const top = checkTop(options.top ?? Number.POSITIVE_INFINITY);
  return rankingOf(lexicon, position, leavesFor(lexicon, position.tileSet, options), top).plays;
}
