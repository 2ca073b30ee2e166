import { type OptionsOf, SEED } from "../../base/options.js";
import { seededRandom } from "../../base/random.js";

export const SEED_OPTION = {
  /** By default, a random one. */
  seed: SEED,
};

export type SeedOption = OptionsOf<typeof SEED_OPTION>;

/** Each use of a seed has seeds of its own, so a match never plays the games that a model was trained on. */
const USES = ["match", "training", "rollouts", "choices"] as const;
const STARTS = 2 ** 49;
/** No work has more games or rollouts than this. */
const ROOM = 2 ** 49;

/** The first of a run of seeds, one for each game or rollout. The runs of two seeds lie far apart. */
export function firstSeed(seed: number, use: (typeof USES)[number]): number {
  const random = seededRandom(seed);
  return USES.indexOf(use) * (STARTS + ROOM) + random(STARTS / 2 ** 32) * 2 ** 32 + random(2 ** 32);
}
