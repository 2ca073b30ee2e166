// Leave values by rule of thumb, for tiles that have no trained model.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { LATE_TILES } from "../../../kernels/scrabble/play/play.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { countsOf, oneByOne, pointsOfFaces, totalOf } from "../rules/bag.js";
import { usageOf, vowelsOf } from "./letters.js";
import { emptyModel, type LeaveModel, listOf, pairsOf, tenths } from "./model.js";

// In points, where a tile is worth 2 on average. They are near what the trained models have in common.
const USUAL_TILE = 2;
const BLANK_VALUE = 13;
const BLANK_SHARE_OF_BINGO = 0.3;
/** Each blank is worth this share of the first less than the one before, since one bingo is all that they can make. */
const FURTHER_BLANK = -0.4;
const SECOND_COPY = -6;
const REPEAT = 2;
const FLOOR = 40;
/** No leave is worth more than a bingo of cheap tiles scores; or where a bingo earns little, than so many blanks. */
const BINGO_TILES = 6;
const MOST_OF_BLANK = 1.7;
/** For a tile that words use e times as much as another, and the same for short words alone. */
const USE = 4.5;
const SHORT_USE = 4.5;
const VOWEL = -3.5;
/** The share of letters that is taken for a tile of several, or one that is rarer still. */
const RARE_SHARE = 0.001;
/** For the tile that would end all words, and so hooks on. */
const ENDING = 15;
/** For each usual tile's worth of points, up to the most that count. */
const DEARNESS = 5.3;
const MOST_DEAR = 5;
/** For two tiles that words hold together e times as often as chance would have it. Each count is given a few more. */
const AFFINITY = 6.5;
const FEW = 5;
/** For two vowels or two consonants, and its opposite for one of each. */
const ALIKE = -1;
/** By the tiles of the leave and the bag: it is best to leave one or two in the bag. */
const LATE = [0, 0, 0, -2, -3, -3, -4, 0, 6, 5, 3, 0, -1, -1, -2, -2];
const TURN = 20;
const SWING = 9;

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

function makeModel(lexicon: Lexicon, set: TileSet): LeaveModel {
  const counts = countsOf(set);
  const [faces, vowels] = [counts.map(({ face }) => face), vowelsOf(set)];
  const scale = pointsOfFaces(oneByOne(counts), set) / totalOf(counts) / USUAL_TILE;
  const blank = scale * BLANK_VALUE + BLANK_SHARE_OF_BINGO * set.bingo;
  const meanOf = (values: readonly number[]): number =>
    sumOf(values.map((value, at) => value * counts[at].count)) / (totalOf(counts) - set.blanks || 1);
  const { pairs, endings, shorts } = usageOf(lexicon, set);
  const uses = pairs.map(sumOf);
  const allUses = sumOf(uses) || 1;
  const shareOf = (tally: readonly number[], at: number): number =>
    Math.max(tally[at] / (sumOf(tally) || 1), RARE_SHARE);

  const pairOf = (one: number, other: number): number => {
    if (faces[one] === BLANK || faces[other] === BLANK) return one === other ? FURTHER_BLANK * blank : 0;
    const affinity = Math.log((pairs[one][other] + FEW) / ((uses[one] * uses[other]) / allUses + FEW));
    const isAlike = vowels.includes(faces[one]) === vowels.includes(faces[other]);
    return scale * (AFFINITY * affinity + (isAlike ? ALIKE : -ALIKE) + (one === other ? SECOND_COPY : 0));
  };
  // A tile alone meets six that are drawn, which its pairs count already.
  const worths = set.tiles.map(({ face, points }, at) => {
    const use =
      USE * Math.log(shareOf(uses, at)) + SHORT_USE * Math.log(shareOf(shorts, at)) + ENDING * shareOf(endings, at);
    const isPlayable = uses[at] > 0 || [...face].length > 1;
    const dearness = Number(isPlayable) * DEARNESS * Math.min(points / (scale * USUAL_TILE || 1), MOST_DEAR);
    return (
      scale * (use + dearness + (vowels.includes(face) ? VOWEL : 0)) -
      (FULL_RACK - 1) * meanOf(uses.map((_, other) => pairOf(at, other)))
    );
  });
  const kept = [...worths, meanOf(worths) + blank].map((worth) => tenths(worth - meanOf(worths)));
  const keptPairs = pairsOf(faces.length, (one, other) => tenths(pairOf(one, other)));
  return {
    ...emptyModel(faces, vowels),
    origin: "rules of thumb",
    kept,
    drawn: kept,
    keptPairs,
    drawnPairs: keptPairs,
    repeats: faces.map((face) => (face === BLANK ? 0 : tenths(scale * REPEAT))),
    late: listOf(LATE_TILES, (tiles) => tenths(scale * (LATE[tiles] ?? 0))),
    floor: tenths(scale * FLOOR),
    ceiling: tenths(Math.max(set.bingo + scale * BINGO_TILES, MOST_OF_BLANK * blank)),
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
