// A lost endgame is not worth playing for the least loss, while the other player may yet go wrong.

import type { Lexicon } from "../../lexicon/lexicon.js";
import { pauseIfDue } from "../../work/crew.js";
import type { Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { withBothRacks } from "./endgame.js";
import { EndgameProber } from "./prober.js";

/** How many choices the turn after the first tries, in one search and then the next. */
const WIDTHS = [1, 4, 16];

/**
 * A play that gains at least `goal` if the other player takes what scores and blocks nothing. Of those it is the one that looks best
 * against good play. `work` is in about the seconds that a desktop takes.
 */
export async function swindleIn(
  lexicon: Lexicon,
  position: Position,
  goal: number,
  work: number,
  signal: AbortSignal | undefined,
): Promise<Play | undefined> {
  const prober = EndgameProber.at(lexicon, withBothRacks(position));
  try {
    const choices = prober.choices().filter(({ bound, endsGame }) => bound >= goal && !endsGame);
    let spent = 0;
    for (const width of WIDTHS) {
      for (const choice of choices) {
        await pauseIfDue();
        spent += prober.takeWork();
        if (spent > work || signal?.aborted) return undefined;
        if (prober.isSwindle(choice, goal, width)) return prober.playOf(choice, position.board);
      }
    }
    return undefined;
  } finally {
    prober.close();
  }
}
