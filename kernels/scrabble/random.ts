// Seeded random numbers: the sfc32 generator, which gives exactly what `seededRandom` of src/base/random.ts gives.

const WARM_UP_ROUNDS: u32 = 15;

let a: u32 = 0;
let b: u32 = 0;
let c: u32 = 0;
let counter: u32 = 0;

/** A whole number from 0 up to, but not including, a bound. */
export function random(below: u32): u32 {
  const result = a + b + counter++;
  a = b ^ (b >> 9);
  b = c + (c << 3);
  c = rotl<u32>(c, 21) + result;
  return u32((u64(result) * u64(below)) >> 32);
}

export function seedRandom(seed: u64): void {
  a = 0;
  b = u32(seed);
  c = u32(seed >> 32);
  counter = 1;
  for (let round: u32 = 0; round < WARM_UP_ROUNDS; round++) random(1);
}

/** The mixing function of SplitMix64: numbers that are close give results that have nothing in common. */
export function scrambled(value: u64): u64 {
  let mixed = (value + 1) * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}
