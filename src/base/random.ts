import { checkWhole, InputError } from "./input-error.js";

/** Gives a whole number from 0 up to, but not including, a bound. */
export type Random = (below: number) => number;

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A whole number, or any text, such as a date. Digits alone are that number. */
export type Seed = number | string;

/** The number that a seed stands for; by default a random one. Stored seeds rely on this hash, FNV-1a, so it must not change. */
export function seedNumber(seed: Seed | undefined): number {
  if (typeof seed !== "string") return checkWhole("seed", seed ?? randomSeed(), 0);
  const text = seed.trim().normalize();
  if (text === "") throw new InputError("option", "the seed is empty");
  if (/^\d+$/.test(text)) return seedNumber(Number(text));
  return new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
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
