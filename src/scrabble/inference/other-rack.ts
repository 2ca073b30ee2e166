// What the player to move knows of the other rack.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { type Warn, warnOf } from "../../base/notice.js";
import { quoted } from "../../base/phrases.js";
import { type Random, shuffled } from "../../base/random.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { readLastPlay } from "../formats/last-play.js";
import type { Leaves } from "../leaves/leaves.js";
import { listOf } from "../leaves/model.js";
import { bagSizeIn, oneByOne, unseenIn } from "../rules/bag.js";
import type { Position } from "../rules/position.js";
import { leavesKept } from "./leaves-kept.js";
import { binomial, type Chanced, countsWithout, multisetsOf, normalised } from "./multisets.js";

/** Any of the unseen tiles alike; as the last play makes likely; or as the position gives it, in part or whole. */
export type RackBasis = "random" | "inferred" | "partly known" | "known";

export interface OtherRack {
  readonly basis: RackBasis;
  /** Tiles that it holds, each choice with its chance. The rest of it is random. */
  readonly held: readonly Chanced[];
}

export const ANY_RACK: OtherRack = { basis: "random", held: [{ faces: [], chance: 1 }] };

/** Inference tries only some leaves, and must rule out no rack. */
const DOUBT = 0.01;

export function otherRackIn(
  lexicon: Lexicon,
  position: Position,
  leaves: Leaves,
  { samples, onWarning }: { samples?: number; onWarning?: Warn | undefined },
): OtherRack {
  const { lm, oru } = position.items;
  const known = oru === undefined ? (position.racks[1] ?? []) : [];
  if (known.length > 0)
    return { basis: known.length === FULL_RACK ? "known" : "partly known", held: [{ faces: known, chance: 1 }] };
  if (!lm) return ANY_RACK;
  const last = readLastPlay(lm, position);
  if (!last)
    warnOf(onWarning, { reason: `the last play ${quoted(lm)} does not fit the board, so nothing is inferred from it` });
  if (!last || last.kind === "pass") return ANY_RACK;
  const held = leavesKept(lexicon, position, last, leaves, { samples });
  return held[0].faces.length === 0
    ? ANY_RACK
    : { basis: "inferred", held: normalised([...held, { faces: [], chance: DOUBT }]) };
}

/** So many of some choices, each as often as its chance says, in a random order. */
export function spreadOut(choices: readonly Chanced[], count: number, random: Random): (readonly string[])[] {
  let [at, sum] = [0, choices[0].chance];
  const picks = listOf(count, (pick) => {
    while (sum < (pick + 0.5) / count && at < choices.length - 1) sum += choices[++at].chance;
    return choices[at].faces;
  });
  return shuffled(picks, random);
}

/** One way for the unseen tiles to lie: `faces` is the other rack, and `bag` the rest. */
export interface Draw extends Chanced {
  readonly bag: readonly string[];
}

/** Every draw that is possible, for a bag of a few tiles. */
export function drawsIn(position: Position, { held }: OtherRack): Draw[] {
  const [unseen, size] = [unseenIn(position), bagSizeIn(position)];
  const pools = held.map(({ faces, chance }) => ({
    counts: countsWithout(unseen, faces) ?? [],
    chance: chance / binomial(size + FULL_RACK - faces.length, size),
  }));
  const draws = (multisetsOf(unseen, size) ?? []).map(({ faces: bag }) => {
    const rest = countsWithout(unseen, bag) ?? [];
    const waysIn = (pool: (typeof pools)[number]): number =>
      pool.counts.reduce(
        (ways, { count }, at) => ways * binomial(count, unseen[at].count - rest[at].count),
        pool.chance,
      );
    return { faces: oneByOne(rest), bag, chance: pools.reduce((sum, pool) => sum + waysIn(pool), 0) };
  });
  return normalised(draws);
}
