// The strongest player: it simulates while the bag has tiles, and then solves the endgame.

import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Leaves } from "../leaves/leaves.js";
import { bagSizeIn } from "../rules/bag.js";
import type { Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import type { StopOptions } from "../strategy/crew.js";
import { endgameOf } from "../strategy/endgame.js";
import { rankingOf } from "../strategy/equity.js";
import { simulationOf } from "../strategy/simulate.js";

// Without `seconds`, these bound a turn to about half a second on a desktop, and give the same play everywhere.
const ROLLOUTS = 6000;
const ENDGAME_NODES = 100_000;
const CANDIDATES = 12;
const PLIES = 2;
/** Near the end, equity says less, so more candidates are tried. */
const LATE_BAG = 12;
const LATE_CANDIDATES = 30;

export async function expertPlay(
  lexicon: Lexicon,
  position: Position,
  leaves: Leaves,
  seed: number,
  { seconds, signal }: StopOptions,
): Promise<Play> {
  const bag = bagSizeIn(position);
  const isDuel = position.racks.length <= 2;
  if (bag === 0 && isDuel) {
    const { moves } = await endgameOf(lexicon, position, {
      seconds,
      signal,
      mostNodes: seconds ? undefined : ENDGAME_NODES,
    });
    return moves[0].play;
  }
  const candidates = rankingOf(lexicon, position, leaves, bag <= LATE_BAG ? LATE_CANDIDATES : CANDIDATES).plays;
  if (!isDuel || candidates.length === 1) return candidates[0].play;
  // Two candidates that are as good as each other would else take all the time, though either will do.
  const work = seconds ? { iterations: Number.MAX_SAFE_INTEGER } : { iterations: ROLLOUTS / 4, mostRollouts: ROLLOUTS };
  const plan = { ...work, leaves, candidates, plies: PLIES, seed, seconds, signal, isForChoice: true };
  return (await simulationOf(lexicon, position, plan)).moves[0].play;
}
