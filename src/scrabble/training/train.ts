// Learns leave values from self-play alone. It starts with a model to which all leaves are alike. Each round plays some
// games with the model so far, and learns from them in the order of their seeds.

import { MODEL_UNIT } from "../../../kernels/scrabble/play/play.boundary.js";
import { checkWhole, InputError } from "../../base/input-error.js";
import { callback, checkOptions, NUMBER, type OptionsOf, WARN } from "../../base/options.js";
import { counted } from "../../base/phrases.js";
import { seedNumber } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { Crew, STOP_OPTIONS, type Threads } from "../../work/crew.js";
import { runsOf } from "../../work/job.js";
import { vowelsOf } from "../leaves/letters.js";
import { emptyModel, type LeaveModel, tenths } from "../leaves/model.js";
import { kernelTiles, trieFor } from "../moves/position-writer.js";
import { bagListing, checkBag, countsOf, totalOf } from "../rules/bag.js";
import { RULES_OPTIONS, rulesFor, withTilesOf } from "../rules/rules.js";
import { isScrabble } from "../rules/variant.js";
import { firstSeed, SEED_OPTION } from "../strategy/seeds.js";
import { EndingLearner } from "./endings.js";
import { OpeningLearner } from "./openings.js";
import { RackLearner } from "./racks.js";
import { SAMPLES, type SampleTask } from "./samples.js";

export const TRAIN_OPTIONS = {
  ...RULES_OPTIONS,
  ...SEED_OPTION,
  ...STOP_OPTIONS,
  /** How many games to learn from. By default 100,000 for a set of 100 tiles, and fewer for a larger one. */
  games: NUMBER,
  /** `done` is a share from 0 to 1. */
  onProgress: callback<(progress: { readonly games: number; readonly done: number }) => void>(),
  onWarning: WARN,
};

export type TrainOptions = OptionsOf<typeof TRAIN_OPTIONS>;

const USUAL_GAMES = 100_000;
const USUAL_TILES = 100;
const MOST_GAMES = 1e9;
const TASK_GAMES = 10;
/** Rounds grow with the games played, since the model changes fastest at first. */
const LEAST_ROUND = 20;
const MOST_ROUND = 1000;
const GAMES_A_ROUND_GAME = 10;
/** From this share of the work on, the model is near its end, and is the mean of all that follows. */
const SETTLED = 0.35;
/** Too few racks are that good to learn it from. The best leaves gain about this many times what the worst lose. */
const CEILING_OF_FLOOR = 1.4;

function roundAfter(games: number): number {
  return Math.max(LEAST_ROUND, Math.min(TASK_GAMES * Math.floor(games / GAMES_A_ROUND_GAME / TASK_GAMES), MOST_ROUND));
}

export async function trainWith(lexicon: Lexicon, options: TrainOptions, threads?: Threads): Promise<LeaveModel> {
  checkLexicon(lexicon);
  const rules = rulesFor(withTilesOf(lexicon, options));
  const { tileSet, layout } = rules;
  checkBag(tileSet, 2);
  const counts = countsOf(tileSet);
  const usual = options.seconds ? MOST_GAMES : Math.round(USUAL_GAMES * Math.min(1, USUAL_TILES / totalOf(counts)));
  const wanted = checkWhole("games", options.games ?? usual, 1, MOST_GAMES);
  const seed = seedNumber(options.seed);
  const trie = trieFor(lexicon, tileSet);
  if (trie.size === 0)
    throw new InputError("word-list", `the word list has no words that the ${tileSet.name} tiles can spell`);

  let model = emptyModel(
    counts.map(({ face }) => face),
    vowelsOf(tileSet),
  );
  const racks = new RackLearner(model, kernelTiles(tileSet));
  // The early games count only if training is stopped before it has settled.
  const [early, settled] = [new EndingLearner(), new EndingLearner()];
  const openings = new OpeningLearner();
  const first = firstSeed(seed, "training");
  let games = 0;
  const crew = new Crew(SAMPLES, lexicon, rules, options, threads);
  await crew.lastingFor(async () => {
    while (games < wanted && !crew.isStopped) {
      const runs = runsOf(first + games, first + Math.min(games + roundAfter(games), wanted), TASK_GAMES);
      const tasks = [...runs].map((run): SampleTask => ({ ...run, model }));
      const isSettled = Math.max(games / wanted, crew.timeUsed) >= SETTLED;
      for await (const played of crew.inOrder(tasks)) {
        for (const game of played) {
          racks.learn(game.samples);
          (isSettled ? settled : early).learn(game);
          if (isSettled) openings.learn(game);
          games++;
        }
        if (isSettled) racks.addToMean();
        options.onProgress?.({ games, done: Math.min(1, Math.max(games / wanted, crew.timeUsed)) });
      }
      model = { ...model, ...racks.fitted() };
    }
  });
  const played = `${counted(games, "game")} with seed ${seed}`;
  const variant = isScrabble(rules.variant.name) ? "" : `${rules.variant.name} rules, `;
  const origin = `${played}: ${counted(trie.size, "word")}, ${variant}${tileSet.name} tiles, ${layout.name} board`;
  const ceiling = tenths((CEILING_OF_FLOOR * (model.floor ?? 0)) / MODEL_UNIT);
  return {
    ...model,
    ceiling,
    openings: openings.fitted(),
    ...(settled.isEmpty ? early : settled).fitted(),
    origin,
    tiles: bagListing(tileSet),
  };
}

/** Learns what leaves are worth for a word list, a tile set and a layout. It takes a few minutes. */
export async function trainLeaves(lexicon: Lexicon, options?: TrainOptions): Promise<LeaveModel> {
  return trainWith(lexicon, checkOptions(TRAIN_OPTIONS, options));
}
