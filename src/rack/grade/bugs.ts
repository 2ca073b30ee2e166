// The bugs that students' rack programs have, and whether each would give an answer.

import { LIMITS } from "../../base/limits.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { lookupOf, type TileSet, tileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { play, type RackOptions, type RackWord, rackRules } from "../play.js";
import type { Rack } from "../rack.js";
import { bestWord } from "../words.js";
import type { Question } from "./question.js";
import type { Reading } from "./reading.js";

export type RackBug = "tile-reused" | "tie-break" | "longest" | "scrabble-values";

/** Whether a program with some bug could give a rack this word and these points. */
type Test = (question: Question, word: string, points: number) => boolean;

/** No word has one letter more often than this. */
const COPIES = 10;

function withEndlessTiles(rack: Rack): Rack {
  const letters = new Map(rack.tiles.flatMap((tile) => (tile.face && tile.face !== BLANK ? [[tile.face, tile]] : [])));
  const copies = [...letters.values()].flatMap((tile) => Array.from({ length: COPIES }, () => tile));
  return { ...rack, tiles: [...copies, ...rack.tiles].slice(0, LIMITS.rackTiles) };
}

function withScrabbleValues(set: TileSet): TileSet {
  const { points } = lookupOf(tileSet());
  return {
    ...set,
    name: "custom",
    tiles: set.tiles.map((tile) => ({ ...tile, points: points.get(tile.face) ?? tile.points })),
  };
}

/** Gives a function that names each bug which accounts for all of an output's answers, the right ones too. */
export function rackBugs(
  lexicon: Lexicon,
  questions: readonly Question[],
  options: RackOptions,
): (readings: readonly (Reading | undefined)[]) => RackBug[] {
  const tiles = questions[0].rack.tileSet;
  const isBestOf = (change: (rack: Rack) => Rack): Test => {
    const known = new Map<Question, RackWord | undefined>();
    return (question, word, points) => {
      if (!known.has(question)) known.set(question, bestWord(lexicon, change(question.rack), options));
      const best = known.get(question);
      return word === (best?.tiles.map(({ face }) => face).join("") ?? "") && points === (best?.points ?? 0);
    };
  };
  /** A word's tiles, if the rack spells it for these points. */
  const played = ({ rack }: Question, word: string, points: number): string[] | undefined => {
    const faces = lookupOf(tiles).byTile.split(word);
    return faces && play(rack, faces, rackRules(rack, options))?.points === points ? faces : undefined;
  };
  const scrabble = withScrabbleValues(tiles);
  const tests: Readonly<Record<RackBug, Test>> = {
    "tile-reused": isBestOf(withEndlessTiles),
    "tie-break": (question, word, points) =>
      points === question.points &&
      (word === question.word || (word !== "" && played(question, word, points) !== undefined)),
    longest(question, word, points) {
      if (word === "") return question.word === "";
      const faces = played(question, word, points);
      return faces !== undefined && !bestWord(lexicon, question.rack, { ...options, minLength: faces.length + 1 });
    },
    "scrabble-values": isBestOf((rack) => ({ ...rack, tileSet: scrabble })),
  };
  const explains = (test: Test, question: Question, { word, points }: Reading): boolean =>
    word !== undefined && points !== undefined && test(question, word, points);
  return (readings) =>
    (Object.keys(tests) as RackBug[]).filter((bug) =>
      readings.every((reading, at) => !reading || explains(tests[bug], questions[at], reading)),
    );
}
