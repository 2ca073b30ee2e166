// Small random games of Scrabble: a word list, tiles, a board and leave values, for the property tests of strategy.

import fc from "fast-check";
import { seededRandom } from "../src/base/random.js";
import { createLexicon } from "../src/lexicon/formats/word-list.js";
import { playTurn, refereeOf, startGame } from "../src/scrabble/game/steps.js";
import { parseLeaves } from "../src/scrabble/leaves/leaves.js";
import { emptyModel, listOf, pairsOf, shapesOf } from "../src/scrabble/leaves/model.js";
import { moveList } from "../src/scrabble/moves/moves.js";
import { countsOf } from "../src/scrabble/rules/bag.js";
import { formatRack } from "../src/scrabble/rules/notation.js";
import { VARIANTS } from "../src/scrabble/rules/variant.js";
import { WIDE } from "./arbitraries.js";

const pick = (random, items) => items[random(items.length)];

function modelFor(set, random) {
  const faces = countsOf(set).map(({ face }) => face);
  // Few different numbers make many ties.
  const number = pick(random, [() => random(161) - 80, () => 10 * random(3)]);
  const model = emptyModel(faces, faces.slice(0, 2));
  const made = {
    ...model,
    kept: faces.map(number),
    drawn: faces.map(number),
    keptPairs: pairsOf(faces.length, number),
    drawnPairs: pairsOf(faces.length, number),
    shapes: shapesOf((blanks, vowels, consonants) => (blanks + vowels + consonants > 0 ? number() : 0)),
    late: model.late.map(number),
    turn: 100,
    swing: 90,
  };
  return {
    ...made,
    openings: made.openings.map((_, at) => made.kept[at % faces.length] + (at % 7)),
    repeats: made.drawn.toReversed(),
    floor: 100 * (Math.abs(made.kept[0]) % 4),
    ceiling: 50 * (Math.abs(made.drawn[0]) % 3),
  };
}

function tableFor(set, faces, random) {
  const leaves = listOf(300, () =>
    formatRack(
      listOf(1 + random(6), () => pick(random, faces)),
      set,
    ),
  );
  return parseLeaves([...new Set(leaves)].map((leave) => `${leave},${(random(40_001) - 15_000) / 1000}`).join("\n"), {
    tiles: set,
  });
}

/** Its words use a few letters, which may lie anywhere in an alphabet of 64. One of its tiles is in no word. */
export function randomEdition(
  seed,
  { tiles: mostTiles = 45, blanks: mostBlanks = 3, points = [0, 1, 1, 1, 2, 3, 10], rules: name = "classic" } = {},
) {
  const random = seededRandom(seed);
  const isWide = random(3) === 0;
  const letters = [...new Set(listOf(6, () => pick(random, WIDE.slice(0, isWide ? 63 : 26))))];
  const words = listOf(10 + random(1 + random(300)), () =>
    listOf(2 + random(1 + random(8)), () => pick(random, letters)).join(""),
  );
  const filler = isWide ? WIDE.slice(0, 63).map((letter) => letter.repeat(9)) : [];
  const drawn = listOf(15 + random(mostTiles - 14), () => (random(15) ? pick(random, letters) : WIDE[63]));
  const faces = isWide ? WIDE : [...letters, WIDE[63]];
  const tileSet = {
    name: "test",
    blanks: random(mostBlanks + 1),
    bingo: pick(random, [0, 50]),
    tiles: faces.map((face) => ({
      face,
      points: pick(random, points),
      count: drawn.filter((each) => each === face).length,
    })),
  };
  const [rows, columns] = pick(random, [
    [5, 5],
    [7, 7],
    [6, 9],
    [9, 9],
    [15, 15],
    [4, 26],
    [21, 17],
  ]);
  const layout = {
    name: "test",
    rows: listOf(rows, () => listOf(columns, () => pick(random, "..............ddtqDDTQ@")).join("")),
  };
  const rules = { layout, tileSet, bingo: tileSet.bingo, variant: VARIANTS[name] };
  return {
    lexicon: createLexicon([...words, ...filler]),
    words,
    rules,
    options: { rules },
    model: modelFor(tileSet, random),
    table: tableFor(tileSet, [...letters, "?"], random),
    random,
  };
}

/** Each position of a game of random moves, with both racks. */
export function* randomGame({ lexicon, options, random }, seed) {
  for (let game = startGame({ ...options, seed }); !refereeOf(game).ending; ) {
    const referee = refereeOf(game);
    const position = referee.positionFor(referee.toMove);
    yield { position, bag: referee.bagSize };
    const moves = moveList(lexicon, position);
    game = playTurn(lexicon, game, moves.play(random(moves.length)) ?? { kind: "pass" });
  }
}

export const seeds = fc.nat();

/** For a property that plays whole games: a share of the usual number of runs. */
export const fewerRuns = (share) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * share) });
