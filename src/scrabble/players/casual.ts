// Players who see only some of the moves, as people do. They think of short words that make few others, and take the
// highest of the few that come to mind. They do not weigh what they keep, and of an English list they know the common words.

import type { Random } from "../../base/random.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { commonPartOf } from "../../lexicon/named/common.js";
import { MoveList } from "../moves/move-list.js";
import { searchMoves } from "../moves/search.js";
import { countsOf, oneByOne, pointsOfFaces } from "../rules/bag.js";
import type { Placement } from "../rules/play.js";
import { type Position, playerCount } from "../rules/position.js";
import { takeTurn } from "../rules/turn.js";

export interface Sight {
  /** The most tiles that a move lays, that its word has, and the most words that it makes. */
  readonly laid: number;
  readonly length: number;
  readonly words: number;
  /** How many such moves come to mind, as a rule. */
  readonly seen: number;
  /** The player's usual score, in a game of two with the English tiles. */
  readonly score: number;
}

export const SIGHTS = {
  beginner: { laid: 4, length: 5, words: 1, seen: 3, score: 200 },
  casual: { laid: 5, length: 7, words: 2, seen: 48, score: 300 },
} as const satisfies Record<string, Sight>;

/** What all the English tiles are worth. */
const USUAL_SET_POINTS = 187;
/** A player who is this share of their usual score behind their pace sees twice as many moves, and ahead of it half. */
const DOUBLING = 0.05;
const MOST_DOUBLINGS = 4;

/** Words of two tiles are mostly oddities, so a player looks for longer ones first. */
const LEAST_LENGTH = 3;

/** The indexes below a count in a random order, of which only those that are asked for are drawn. */
function* randomIndexes(count: number, random: Random): Generator<number> {
  const moved = new Map<number, number>();
  for (let left = count; left > 0; left--) {
    const at = random(left);
    yield moved.get(at) ?? at;
    moved.set(at, moved.get(left - 1) ?? left - 1);
  }
}

/** A strong opponent leaves a player fewer turns, and a weak one more. Keeping a pace holds the level the same against both. */
function movesSeen(position: Position, { seen, score }: Sight): number {
  const { board, racks, scores, tileSet } = position;
  const tiles = oneByOne(countsOf(tileSet));
  const usual = (score * pointsOfFaces(tiles, tileSet) * 2) / (USUAL_SET_POINTS * playerCount(racks));
  if (scores.length === 0) return seen;
  const behind = board.flat().filter(Boolean).length / tiles.length - scores[0] / Math.max(usual, 1);
  return Math.ceil(seen * 2 ** Math.max(-MOST_DOUBLINGS, Math.min(Math.round(behind / DOUBLING), MOST_DOUBLINGS)));
}

/** Where no move is plain enough, the player finds the lowest of the others in the end. Undefined if there is none. */
export async function casualMove(
  lexicon: Lexicon,
  position: Position,
  sight: Sight,
  random: Random,
): Promise<Placement | undefined> {
  const known = (await commonPartOf(lexicon)) ?? lexicon;
  const moves = new MoveList(position, searchMoves(known, position, Number.POSITIVE_INFINITY));
  const wanted = movesSeen(position, sight);
  const seen: number[] = [];
  for (const index of randomIndexes(moves.length, random)) {
    const play = moves.play(index) as Placement;
    if (play.tiles.length > sight.laid) continue;
    const { words } = takeTurn(position, play);
    const { length } = words[0].tiles;
    if (words.length <= sight.words && length <= sight.length && length >= LEAST_LENGTH) seen.push(index);
    if (seen.length === wanted) break;
  }
  return moves.play(seen.length > 0 ? Math.min(...seen) : -1);
}
