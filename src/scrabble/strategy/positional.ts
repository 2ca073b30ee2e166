// Plays by their equity, and by what they open to the other player.

import { FULL_RACK, MOVE_BYTES } from "../../../kernels/scrabble/move.boundary.js";
import { EQUITY_UNIT, SHORTLIST, SHORTLIST_WINDOW } from "../../../kernels/scrabble/play/play.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { weighsOpenings, writeEvaluator } from "../leaves/evaluator.js";
import type { Leaves } from "../leaves/leaves.js";
import { engineOf } from "../moves/engine.js";
import { trieFor } from "../moves/position-writer.js";
import { recordOf } from "../moves/records.js";
import { bagSizeIn } from "../rules/bag.js";
import type { Position } from "../rules/position.js";
import { type RankedPlay, rankingOf } from "./equity.js";

/** For each play, its equity and the worth of the board that it leaves, in thousandths of a point. */
export function positionalValues(
  lexicon: Lexicon,
  position: Position,
  leaves: Leaves,
  plays: readonly RankedPlay[],
): number[] {
  const equities = plays.map(({ equity }) => Math.round(equity * EQUITY_UNIT));
  if (!weighsOpenings(leaves) || bagSizeIn(position) <= FULL_RACK) return equities;
  const { trie, kernel, writer } = engineOf(trieFor(lexicon, position.tileSet));
  const { arena } = trie;
  const scope = arena.mark();
  try {
    const { move } = arena.borrow(scope, { move: MOVE_BYTES });
    const evaluator = writeEvaluator(arena, scope, leaves, position.tileSet);
    writer.write(position);
    kernel.loadForPlay(writer.address);
    kernel.countOpenings(writer.address);
    return plays.map(({ play, points }, at) => {
      arena.bytes.set(recordOf(play, points, position.board, writer.letters), move);
      return equities[at] + kernel.boardValueAfter(writer.address, evaluator, move);
    });
  } finally {
    arena.release(scope);
  }
}

/** The best by that measure, of the few that are near the best equity. Only the best exchange is among them. */
export function positionalPlay(lexicon: Lexicon, position: Position, leaves: Leaves): RankedPlay {
  const ranked = rankingOf(lexicon, position, leaves, SHORTLIST + 2 ** FULL_RACK).plays;
  const exchange = ranked.find(({ kind }) => kind === "exchange");
  const plays = ranked
    .filter((play) => play.kind !== "exchange" || play === exchange)
    .filter(
      ({ equity }, at) => at < SHORTLIST && Math.round((ranked[0].equity - equity) * EQUITY_UNIT) <= SHORTLIST_WINDOW,
    );
  const values = positionalValues(lexicon, position, leaves, plays);
  return plays[values.indexOf(Math.max(...values))];
}
