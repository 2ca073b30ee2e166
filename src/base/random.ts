import { checkWhole } from "./input-error.js";

/** Gives a whole number from 0 up to, but not including, a bound. */
export type Random = (below: number) => number;

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** The sfc32 generator. Stored seeds rely on its exact output, so it must not change. */
export function seededRandom(seed: number): Random {
  let [a, b, c, counter] = [0, checkWhole("seed", seed, 0) | 0, Math.floor(seed / 2 ** 32), 1];
  const random: Random = (below) => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return Math.floor(((result >>> 0) / 2 ** 32) * below);
  };
  for (let round = 0; round < 15; round++) random(1);
  return random;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let at = result.length - 1; at > 0; at--) {
    const other = random(at + 1);
    [result[at], result[other]] = [result[other], result[at]];
  }
  return result;
}
