import { expect, test } from "vitest";
import { cgpOf } from "../../../test/positions.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { namedLexicon } from "../../lexicon/named/lists.js";
import { parseCgp } from "../formats/cgp.js";
import { formatGcg } from "../formats/gcg.js";
import { playTurn, refereeOf, startGame } from "../game/steps.js";
import { viewGame } from "../game/view.js";
import { reviewGame } from "../review/review.js";
import { oneByOne, unseenIn } from "../rules/bag.js";
import { gainAtEnd } from "../rules/ending.js";
import { leadIn } from "../rules/scores.js";
import { takeTurn } from "../rules/turn.js";
import { trainLeaves } from "../training/train.js";
import { playMatch } from "./match.js";
import { choosePlay, LEVELS } from "./players.js";

const english = await englishLexicon();

/** A game of equity against itself, once the bag is down to a size. */
async function gameAt(bag) {
  let game = startGame({ seed: 3 });
  while (viewGame(game).bag > bag)
    game = playTurn(english, game, (await choosePlay(english, viewGame(game).position, "equity")).play);
  return game;
}

test.each(LEVELS)("%s plays the same whatever the other rack is, and so whatever the bag holds", async (level) => {
  for (const bag of [60, 8]) {
    const referee = refereeOf(await gameAt(bag));
    const position = referee.positionFor(referee.toMove);
    const unseen = oneByOne(unseenIn(position));
    const plays = [];
    for (const other of [position.racks[1], unseen.slice(-7)]) {
      plays.push(await choosePlay(english, { ...position, racks: [position.racks[0], other] }, level, { seed: 1 }));
    }
    expect(unseen.slice(-7).sort()).not.toEqual(position.racks[1].toSorted());
    expect(plays[1]).toEqual(plays[0]);
  }
});

test("a player's view is the same in two games that differ only in what is hidden", () => {
  const rackOf = (game, seat) => String(viewGame(game, seat).position.racks[0]);
  const tiles = { name: "few", blanks: 0, bingo: 50, tiles: [..."ab"].map((face) => ({ face, points: 1, count: 20 })) };
  const games = Array.from({ length: 60 }, (_, seed) => startGame({ tiles, seed }));
  const alike = games.flatMap((one) =>
    games
      .filter((other) => rackOf(one, 0) === rackOf(other, 0) && rackOf(one, 1) !== rackOf(other, 1))
      .map((other) => [one, other]),
  );
  expect(alike.length).toBeGreaterThan(0);
  for (const [one, other] of alike) expect(viewGame(one, 0)).toEqual(viewGame(other, 0));
});

test("beginner and casual make only common words, cross-words too, where the list is English", async () => {
  const common = await namedLexicon("common");
  const rareOf = async (first, second) => {
    const rare = [];
    const onGame = (game) => rare.push(...reviewGame(common, game).turns.flatMap(({ unlisted }) => unlisted));
    await playMatch(english, first, second, { pairs: 2, seed: 1, onGame });
    return rare;
  };
  expect(await rareOf("beginner", "casual")).toEqual([]);
  expect(await rareOf("points", "casual")).not.toEqual([]);
  const { word, points } = await choosePlay(await namedLexicon("french"), cgpOf({}, "KEPI"), "casual", { seed: 1 });
  expect([word, points]).toEqual(["KEPI", 30]);
});

test.each([
  ["beginner", 200, 4],
  ["casual", 300, 5],
])("%s averages about %i points, with moves of up to %i tiles", async (level, points, tiles) => {
  const laid = [];
  const onGame = (game) => laid.push(...game.events.flatMap(({ word }) => word?.replaceAll(".", "").length ?? []));
  const { players } = await playMatch(english, level, level, { pairs: 10, seed: 1, onGame });
  expect(Math.abs(players[0].points - points)).toBeLessThan(35);
  expect(laid.filter((count) => count > tiles).length).toBeLessThan(laid.length / 100);
});

test("equity beats points, and a match adds up to its games", async () => {
  const match = await playMatch(english, "equity", "points", { pairs: 300, seed: 1 });
  expect(match.wins - 2 * match.error).toBeGreaterThan(0.58);
  expect(match.spread).toBeCloseTo(match.players[0].points - match.players[1].points);

  const games = [];
  const { wins, players } = await playMatch(english, "equity", "points", {
    pairs: 3,
    seed: 1,
    onGame: (game, number) => games.splice(number - 1, 0, game),
  });
  const reviews = games.map((game) => reviewGame(english, formatGcg(game)));
  const totals = reviews.map(({ players }) =>
    ["equity", "points"].map((name) => players.find((each) => each.name === name).total),
  );
  expect(reviews.map(({ players, problems }) => [players[0].name, problems])).toEqual(
    [0, 1, 0, 1, 0, 1].map((at) => [["equity", "points"][at], []]),
  );
  expect(games[1].events[0].rack).toBe(games[0].events[0].rack);
  expect(totals.filter(([one, other]) => one > other).length / 6).toBeCloseTo(wins);
  expect(totals.reduce((sum, [one]) => sum + one, 0) / 6).toBeCloseTo(players[0].points);
});

test("a player against itself is level, since each bag is played from both seats", async () => {
  expect(await playMatch(english, "equity", "equity", { pairs: 20 })).toMatchObject({
    games: 40,
    wins: 0.5,
    error: 0,
    spread: 0,
  });
});

test("a little training, from nothing, already beats points", async () => {
  const leaves = await trainLeaves(english, { games: 1500, seed: 1 });
  const { wins, error } = await playMatch(english, { level: "equity", leaves }, "points", { pairs: 300, seed: 1 });
  expect(wins - 2 * error).toBeGreaterThan(0.56);
  expect(leaves.kept.indexOf(Math.max(...leaves.kept))).toBe(leaves.faces.indexOf("?"));
});

test("training that is stopped early still knows how far games swing", async () => {
  const stop = new AbortController();
  const { origin, swing } = await trainLeaves(english, {
    seed: 1,
    signal: stop.signal,
    onProgress: ({ games }) => games >= 100 && stop.abort(),
  });
  expect([origin.slice(0, 9), swing > 60 && swing < 140]).toEqual(["100 games", true]);
});

test("in a lost endgame the expert sets a trap, which equity falls into; in any other it plays the best move", async () => {
  const cgp =
    "7C6B/7IF5A/2QI2PREfIRING/2IN3EM5G/3E4A1V3I/1VODUN2L1E3E/3I4E1N4/3THURLS1T4/2HA6A4/1KO1EX1FLINTED1/NOnDAIRY2A4/1WO7SJ3/2R8U3/2E6OUTACT/PREZ3WADGE3 LSTYBMO/";
  const playAt = async (behind) => (await choosePlay(english, cgp, "expert", { scores: [0, behind] })).word;
  // Best play gains 35.
  expect([await playAt(30), await playAt(35), await playAt(45), await playAt(200)]).toEqual([
    "LYM",
    "LYM",
    "OB",
    "LYM",
  ]);
  let position = parseCgp(cgp, { scores: [0, 45] });
  position = { ...position, racks: [position.racks[0], oneByOne(unseenIn(position))] };
  let turns = 0;
  for (; position.racks[1].length > 0; turns++)
    position = takeTurn(position, (await choosePlay(english, position, turns % 2 ? "equity" : "expert")).play).next;
  expect([turns % 2, gainAtEnd(position) > leadIn(position)]).toEqual([1, true]);
});

test("with more than two players, an expert goes by equity", async () => {
  const position = viewGame(startGame({ players: 4, seed: 1 })).position;
  expect(await choosePlay(english, position, "expert")).toEqual(await choosePlay(english, position, "equity"));
});

test("a player that cannot be seated is refused", async () => {
  const choose = (player, options) => choosePlay(english, cgpOf({}, "AT"), player, options);
  await expect(choose("master")).rejects.toThrow(
    'no player is named "master"; there are beginner, casual, points, equity, positional, expert',
  );
  await expect(choose({ level: "points", leaves: {} })).rejects.toThrow("the points player uses no leave values");
  await expect(choose("casual", { tiles: "letras" })).rejects.toThrow("there is no bag to draw from");
});
