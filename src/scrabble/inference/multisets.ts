// The ways to take some tiles from others.

import type { TileCount } from "../rules/bag.js";

export interface Chanced {
  readonly faces: readonly string[];
  readonly chance: number;
}

export function binomial(count: number, taken: number): number {
  return taken === 0 ? 1 : taken > count ? 0 : (binomial(count - 1, taken - 1) * count) / taken;
}

function* ways(counts: readonly TileCount[], size: number): Generator<Chanced> {
  if (size === 0) return yield { faces: [], chance: 1 };
  for (const [at, { face, count }] of counts.entries()) {
    for (let taken = Math.min(count, size); taken > 0; taken--) {
      for (const { faces, chance } of ways(counts.slice(at + 1), size - taken))
        yield { faces: [...Array<string>(taken).fill(face), ...faces], chance: chance * binomial(count, taken) };
    }
  }
}

/** Each choice of so many tiles, in the order of the counts, with its chance of being drawn. Undefined if there are more than `most`. */
export function multisetsOf(
  counts: readonly TileCount[],
  size: number,
  most: number = Infinity,
): Chanced[] | undefined {
  const all: Chanced[] = [];
  for (const way of ways(counts, size)) if (all.push(way) > most) return undefined;
  return normalised(all);
}

export function normalised<Item extends Chanced>(items: readonly Item[]): Item[] {
  const sum = items.reduce((total, { chance }) => total + chance, 0);
  return items.flatMap((item) => (item.chance > 0 ? { ...item, chance: item.chance / sum } : []));
}

/** The counts without some tiles, or undefined if they lack one. */
export function countsWithout(counts: readonly TileCount[], faces: readonly string[]): TileCount[] | undefined {
  const left = counts.map(({ face, count }) => ({ face, count: count - faces.filter((each) => each === face).length }));
  const isHeld =
    left.every(({ count }) => count >= 0) && faces.every((each) => counts.some(({ face }) => face === each));
  return isHeld ? left : undefined;
}
