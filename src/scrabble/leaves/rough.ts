// Leave values by rule of thumb, for tiles that have no trained model.

import type { Lexicon } from "../../lexicon/lexicon.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { countsOf, oneByOne, pointsOfFaces, totalOf } from "../rules/bag.js";
import { letterShares, vowelsOf } from "./letters.js";
import { emptyModel, type LeaveModel, pairsOf, shapesOf, tenths } from "./model.js";

// In points, where a tile is worth 2 on average.
const USUAL_TILE = 2;
const BLANK_VALUE = 10;
const BLANK_SHARE_OF_BINGO = 0.3;
const SECOND_COPY = -4;
/** For a letter that words use e times as much as the bag holds it. */
const DEMAND = 4;
/** The share of letters that is taken for a tile of several, or one that is in no word. */
const RARE_SHARE = 0.002;
/** Times the square of how many vowels a leave has too many or too few. */
const IMBALANCE = -1.8;
const VOWEL_SHARE = 0.42;
const TURN = 20;
const SWING = 9;

function makeModel(lexicon: Lexicon, set: TileSet): LeaveModel {
  const counts = countsOf(set);
  const total = totalOf(counts);
  const scale = pointsOfFaces(oneByOne(counts), set) / total / USUAL_TILE;
  const shares = letterShares(lexicon, set);
  const worthOf = (face: string, count: number): number => {
    if (face === BLANK) return scale * BLANK_VALUE + BLANK_SHARE_OF_BINGO * set.bingo;
    return scale * DEMAND * Math.log(((shares.get(face) ?? RARE_SHARE) * total) / Math.max(count, 1));
  };
  return {
    ...emptyModel(
      counts.map(({ face }) => face),
      vowelsOf(set),
    ),
    origin: "rules of thumb",
    kept: counts.map(({ face, count }) => tenths(worthOf(face, count))),
    keptPairs: pairsOf(counts.length, (one, other) => (one === other ? tenths(scale * SECOND_COPY) : 0)),
    shapes: shapesOf((_, vowels, consonants) =>
      tenths(scale * IMBALANCE * (vowels - VOWEL_SHARE * (vowels + consonants)) ** 2),
    ),
    turn: tenths(scale * TURN),
    swing: Math.max(1, tenths(scale * SWING)),
  };
}

const made = new WeakMap<Lexicon, WeakMap<TileSet, LeaveModel>>();

export function roughModel(lexicon: Lexicon, set: TileSet): LeaveModel {
  const models = made.get(lexicon) ?? new WeakMap<TileSet, LeaveModel>();
  const model = models.get(set) ?? makeModel(lexicon, set);
  made.set(lexicon, models.set(set, model));
  return model;
}
