// Players who see only some of the moves, as people do. They think of short words that make few others, and take the
// highest of the few that come to mind. They do not weigh what they keep.

import type { Random } from "../../base/random.js";
import type { MoveList } from "../moves/move-list.js";
import type { Placement } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { takeTurn } from "../rules/turn.js";

export interface Sight {
  /** The most tiles that a move lays, that its word has, and the most words that it makes. */
  readonly laid: number;
  readonly length: number;
  readonly words: number;
  /** How many such moves come to mind. */
  readonly seen: number;
}

export const SIGHTS = {
  beginner: { laid: 4, length: 5, words: 1, seen: 3 },
  casual: { laid: 5, length: 7, words: 2, seen: 50 },
} as const satisfies Record<string, Sight>;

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

/** Where no move is plain enough, the player finds the lowest of the others in the end. Undefined if there is none. */
export function casualMove(moves: MoveList, position: Position, sight: Sight, random: Random): Placement | undefined {
  const seen: number[] = [];
  for (const index of randomIndexes(moves.length, random)) {
    const play = moves.play(index) as Placement;
    if (play.tiles.length > sight.laid) continue;
    const { words } = takeTurn(position, play);
    const { length } = words[0].tiles;
    if (words.length <= sight.words && length <= sight.length && length >= LEAST_LENGTH) seen.push(index);
    if (seen.length === sight.seen) break;
  }
  return moves.play(seen.length > 0 ? Math.min(...seen) : -1);
}
