// The plain twins of the searches in the kernels. They follow the rules move by move, with no bounds and no cache.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { Bag } from "../game/bag.js";
import type { Leaves } from "../leaves/leaves.js";
import { moveList } from "../moves/moves.js";
import { bagSizeIn, oneByOne, unseenIn } from "../rules/bag.js";
import { endingOf, gainAtEnd, rackAdjustments } from "../rules/ending.js";
import { takeTiles } from "../rules/placement.js";
import { PASS, type Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { leadIn } from "../rules/scores.js";
import { takeTurn } from "../rules/turn.js";
import { type RankedPlay, rankingOf } from "./equity.js";
import { positionalPlay } from "./positional.js";

function beforeLastPass(position: Position): Position {
  const { next } = takeTurn(position, PASS);
  if (endingOf(position, false) || endingOf(next, false)) return position;
  return beforeLastPass({ ...next, racks: position.racks });
}

/**
 * The value of an endgame for its mover, by textbook alpha-beta search. The position has both racks. A value outside
 * `least` and `most` only says on which side of them the true one lies.
 */
export function plainEndgame(
  lexicon: Lexicon,
  position: Position,
  least: number = -Infinity,
  most: number = Infinity,
): number {
  const moves = moveList(lexicon, position);
  let best = least;
  for (let index = 0; index <= moves.length && best < most; index++) {
    const play = moves.play(index) ?? PASS;
    const { points, next } = takeTurn(position, play);
    // After a pass, the other side can only move or pass on until the game ends. So all the passes but the last are skipped.
    const after = play === PASS ? beforeLastPass(next) : { ...next, scoreless: 0, passes: 0 };
    best = Math.max(best, points + (gainAtEnd(after) ?? -plainEndgame(lexicon, after, points - most, points - best)));
  }
  return best;
}

function* choices<Item>(items: readonly Item[], size: number): Generator<[chosen: Item[], rest: Item[]]> {
  if (size === 0) return yield [[], [...items]];
  for (const [at, item] of items.entries()) {
    for (const [chosen, rest] of choices(items.slice(at + 1), size - 1))
      yield [
        [item, ...chosen],
        [...items.slice(0, at), ...rest],
      ];
  }
}

/** For a play that empties the bag: each way that the bag can be, tile by tile, and the mover's lead at the end of its endgame. */
export function plainPreEndgame(
  lexicon: Lexicon,
  position: Position,
  play: Play,
): { bag: string[]; rack: string[]; lead: number }[] {
  const { points, leave, next } = takeTurn(position, play);
  const leads = new Map<string, number>();
  return [...choices(oneByOne(unseenIn(position)), bagSizeIn(position))].map(([bag, rack]) => {
    const endgame = { ...next, racks: [rack, [...leave, ...bag]] };
    const gain = leads.get(String(bag)) ?? gainAtEnd(endgame) ?? -plainEndgame(lexicon, endgame);
    leads.set(String(bag), gain);
    return { bag, rack, lead: (leadIn(position) ?? 0) + points + gain };
  });
}

/** One rollout of a candidate: what its player gains, and the tiles left, as kernels/scrabble/play/play.boundary.ts has them. */
export function plainRollout(
  lexicon: Lexicon,
  start: Position,
  candidate: Play,
  leaves: Leaves,
  plies: number,
  seed: number,
  held: readonly string[] = [],
): number[] {
  const free = takeTiles(
    oneByOne(unseenIn(start)),
    held.map((face) => ({ face, isBlank: false })),
  ).leave;
  const bag = new Bag(start.tileSet, seed, free);
  const racks = [start.racks[0], [...held, ...bag.drawFor(held, 1)]];
  const [gains, leaveValues] = [
    [0, 0],
    [0, 0],
  ];
  let position = start;
  for (let turn = 0; ; turn++) {
    const seat = turn % 2;
    position = { ...position, racks: [racks[seat], []] };
    const reply = (): RankedPlay =>
      turn < plies ? positionalPlay(lexicon, position, leaves) : rankingOf(lexicon, position, leaves, 1).plays[0];
    const best = turn === 0 ? undefined : reply();
    const play = best?.play ?? candidate;
    const { points, leave, next } = takeTurn(position, play);
    gains[seat] += points;
    leaveValues[seat] = best && play.kind !== "pass" ? best.equity - points : 0;
    racks[seat] = [...leave, ...bag.drawFor(leave, seat)];
    if (play.kind === "exchange") bag.putBack(play.tiles, seat);
    position = next;

    if (endingOf(next, racks[seat].length === 0)) {
      const [mine, theirs] = rackAdjustments({ ...next, racks });
      return [gains[0] + mine - gains[1] - theirs, 0];
    }
    const tilesLeft = bag.size + racks.flat().length;
    if (turn >= plies && bag.size >= FULL_RACK) {
      return [gains[0] + leaveValues[0] - gains[1] - leaveValues[1], seat === 0 ? -tilesLeft : tilesLeft];
    }
  }
}
