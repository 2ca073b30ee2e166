// What the player of the last play kept. Each leave is as likely as it is to be drawn, times how well the play suits the rack
// that it implies.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { RACK_BYTES } from "../../../kernels/scrabble/position.boundary.js";
import { seededRandom, shuffled } from "../../base/random.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { LastPlay } from "../formats/last-play.js";
import { writeEvaluator } from "../leaves/evaluator.js";
import type { Leaves } from "../leaves/leaves.js";
import { engineOf } from "../moves/engine.js";
import { trieFor } from "../moves/position-writer.js";
import { byPoints, oneByOne, type TileCount, totalOf, unseenIn } from "../rules/bag.js";
import type { Position } from "../rules/position.js";
import { type Chanced, countsWithout, multisetsOf, normalised } from "./multisets.js";

/** How many leaves are tried, unless there are fewer in all. */
export const USUAL_SAMPLES = 3000;

/**
 * A play is e times less likely for each `tolerance` of equity that it gives up. Any play at all may be made, by a `slip`, so one that
 * suits no rack says nothing. People judge an exchange less well, but even a poor one keeps their best tiles.
 */
const HABITS = { move: { tolerance: 1.5, slip: 0.01 }, exchange: { tolerance: 3, slip: 0.001 } };

/** A whole bag is dealt out at a time, so that the samples hold each tile about as often as the bag does. */
function samplesOf(unseen: readonly TileCount[], size: number, count: number): Chanced[] {
  const all = multisetsOf(unseen, size, count);
  if (all) return all;
  const [tiles, random] = [oneByOne(unseen), seededRandom(0)];
  const samples: Chanced[] = [];
  while (samples.length < count) {
    const bag = shuffled(tiles, random);
    while (bag.length >= size) samples.push({ faces: bag.splice(-size), chance: 1 });
  }
  return samples;
}

/** The samples as leaves, each weighed by the play. */
function weighed(
  lexicon: Lexicon,
  position: Position,
  last: LastPlay & { kind: "move" | "exchange" },
  leaves: Leaves,
  samples: readonly Chanced[],
): Chanced[] {
  const { trie, kernel, writer } = engineOf(trieFor(lexicon, position.tileSet));
  const { arena } = trie;
  const { before, faces, points } = last.kind === "move" ? last : { before: position, faces: [], points: 0 };
  const exchanged = last.kind === "exchange" ? last.count : 0;
  const tiles = [...oneByOne(unseenIn(position)), ...position.racks[0], ...faces];
  const { tolerance, slip } = HABITS[last.kind];
  const { length: count } = samples;
  const scope = arena.mark();
  try {
    const areas = arena.borrow(scope, {
      tiles: tiles.length,
      laid: RACK_BYTES,
      racks: count * RACK_BYTES,
      gaps: count * 8,
    });
    const evaluator = writeEvaluator(arena, scope, leaves, position.tileSet);
    writer.write(before);
    writer.writeTiles(areas.tiles, tiles);
    writer.writeRack(areas.laid, faces);
    for (const [at, sample] of samples.entries()) writer.writeRack(areas.racks + at * RACK_BYTES, sample.faces);
    kernel.loadForPlay(writer.address);
    kernel.findGaps({
      ...areas,
      position: writer.address,
      evaluator,
      tileCount: tiles.length,
      points,
      exchanged,
      count,
    });
    const gaps = new Float64Array(arena.memory.buffer, areas.gaps, count);
    return samples.map(({ chance }, at) => ({
      faces: writer.readRack(arena.bytes, areas.racks + at * RACK_BYTES),
      // A word that the list lacks may be better than any that it has.
      chance: chance * (Math.exp(-Math.max(gaps[at], 0) / tolerance) + slip),
    }));
  } finally {
    arena.release(scope);
  }
}

/** The leaves, the likeliest first. `position` is as the next player sees it, and `rackSize` is how many tiles the play was made from. */
export function leavesKept(
  lexicon: Lexicon,
  position: Position,
  last: LastPlay,
  leaves: Leaves,
  { samples = USUAL_SAMPLES, rackSize = FULL_RACK }: { samples?: number | undefined; rackSize?: number },
): Chanced[] {
  const unseen = unseenIn(position);
  const from = (counts: readonly TileCount[], laid: number): Chanced[] =>
    samplesOf(counts, Math.max(0, Math.min(rackSize - laid, totalOf(counts))), samples);
  let found: Chanced[];
  if (last.kind === "move") found = weighed(lexicon, position, last, leaves, from(unseen, last.faces.length));
  else if (last.kind === "exchange") found = weighed(lexicon, position, last, leaves, from(unseen, 0));
  else {
    // A pass says little. A move that was withdrawn shows its tiles.
    const shown = last.kind === "withdrawal" && countsWithout(unseen, last.faces) ? last.faces : [];
    found = from(countsWithout(unseen, shown) ?? [], shown.length).map(({ faces, chance }) => ({
      faces: byPoints([...shown, ...faces], position.tileSet),
      chance,
    }));
  }
  const merged = new Map<string, Chanced>();
  for (const { faces, chance } of found)
    merged.set(String(faces), { faces, chance: chance + (merged.get(String(faces))?.chance ?? 0) });
  return normalised([...merged.values()]).sort((a, b) => b.chance - a.chance);
}
