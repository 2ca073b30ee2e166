import fc from "fast-check";
import { expect, test } from "vitest";
import { fewerRuns, randomEdition, seeds } from "../../../test/editions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { parseTileSet } from "../../tiles/formats/tile-file.js";
import { formatGcg } from "../formats/gcg.js";
import { moveList } from "../moves/moves.js";
import { parsePlay } from "../moves/typed-play.js";
import { reviewGame } from "../review/review.js";
import { countsOf, totalOf } from "../rules/bag.js";
import { RULES_NAMES } from "../rules/variant.js";
import { challengeMove, drawTiles, playTurn, startGame, undoTurn } from "./steps.js";
import { gameRecord, viewGame } from "./view.js";

// Every rack is seven As, worth 2 each, so a test knows what each player holds.
const lexicon = createLexicon(["aa", "aaa", "aaaaaaa"]);
const start = (tiles, options) => startGame({ tiles: parseTileSet(`A ${tiles} 2`), seed: 1, ...options });
const play = (game, ...texts) =>
  texts.reduce((before, text) => playTurn(lexicon, before, parsePlay(text, viewGame(before).position)), game);
const scores = (game) => viewGame(game).players.map(({ score }) => score);
const lines = (game) =>
  formatGcg(gameRecord(game))
    .split("\n")
    .filter((line) => line.startsWith(">"));

test("a move scores, its player draws, and the turn passes on", () => {
  const first = start(30, { players: ["Ann Lee", "Bo", "Cy"] });
  const game = play(first, "8G AAA", "H8 AA");
  expect(viewGame(game)).toMatchObject({
    toMove: 2,
    bag: 5,
    players: [{ score: 12, tiles: 7 }, { score: 4 }, { score: 0 }],
  });
  expect(lines(game)).toEqual([">Ann_Lee: AAAAAAA 8G AAA +12 12", ">Bo: AAAAAAA H8 .A +4 4"]);
  expect(viewGame(first)).toMatchObject({ toMove: 0, bag: 9, events: [] });
});

test("going out earns twice the other rack; of more players, each loses their own to the one who went out", () => {
  const duel = play(start(14), "8B AAAAAAA");
  expect(viewGame(duel)).toMatchObject({ ending: "out", winners: [0] });
  expect(lines(duel)).toEqual([">Player_1: AAAAAAA 8B AAAAAAA +82 82", ">Player_1:  (AAAAAAA) +28 110"]);
  expect(scores(play(start(21, { players: 3 }), "8B AAAAAAA"))).toEqual([82 + 28, -14, -14]);
  expect(() => play(duel, "pass")).toThrow("the game is over");
});

test("six scoreless turns end the game, and a score starts the count again", () => {
  const five = play(start(30), "pass", "-A", "pass", "pass", "pass", "8G AA", "pass", "-AA", "pass", "pass", "pass");
  expect(viewGame(five).ending).toBeUndefined();
  const six = play(five, "pass");
  expect([viewGame(six).ending, scores(six), viewGame(six).winners]).toEqual(["scoreless", [-14, 8 - 14], [1]]);
});

test.each([
  ["single", [8, 0], 1],
  ["double", [8, 0], 0],
  ["five", [13, 0], 1],
  ["ten", [18, 0], 1],
])("under the %s rule a wrong challenge leaves %j, and seat %i to move", (challenges, points, toMove) => {
  const game = challengeMove(lexicon, play(start(30, { challenges }), "8G AA"));
  expect([scores(game), viewGame(game).toMove]).toEqual([points, toMove]);
  expect(() => challengeMove(lexicon, game)).toThrow("there is no move to challenge");
});

test("a false word stands until it is challenged, and then its tiles and those drawn go back", () => {
  const before = start(30, { challenges: "double" });
  const game = challengeMove(lexicon, play(before, "8G AAAA"));
  expect(viewGame(game)).toMatchObject({
    toMove: 1,
    bag: 16,
    position: { board: viewGame(before).position.board, scoreless: 1 },
  });
  expect(lines(game).at(-1)).toBe(">Player_1: AAAAAAA -- -16 0");
  expect(scores(play(before, "8G AAAA", "pass"))).toEqual([16, 0]);
  expect(() => play(start(30), "8G AAAA")).toThrow("AAAA is not in the list");
  expect(() => challengeMove(lexicon, play(start(30), "8G AA"))).toThrow("no move can be challenged in this game");
});

test("a challenge takes back a move that went out", () => {
  const out = play(start(14, { challenges: "five" }), "8B AAAAAAA");
  expect(viewGame(challengeMove(createLexicon(["aa"]), out))).toMatchObject({ toMove: 1, winners: [] });
  expect(scores(challengeMove(lexicon, out))).toEqual([82 + 5 + 28, 0]);
});

test("a draw may wait, and then gives the same tiles", () => {
  const first = startGame({ seed: 5, challenges: "single" });
  const move = parsePlay(
    `8H ${viewGame(first).position.racks[0].slice(0, 3).join("").toUpperCase()}`,
    viewGame(first).position,
  );
  const waiting = playTurn(lexicon, first, move, { draw: false });
  expect(viewGame(waiting)).toMatchObject({ isDrawDue: true, bag: 86, players: [{ tiles: 4 }, { tiles: 7 }] });
  expect(drawTiles(waiting)).toEqual(playTurn(lexicon, first, move));
  expect(viewGame(play(waiting, "pass"))).toEqual(viewGame(play(drawTiles(waiting), "pass")));
});

test("a view shows no other rack, nor the tiles of another's exchange, nor the seed", () => {
  const first = startGame({ seed: 5 });
  const game = playTurn(lexicon, first, { kind: "exchange", tiles: viewGame(first).position.racks[0].slice(0, 3) });
  expect(viewGame(game, 1)).toMatchObject({
    events: [{ rack: "", tiles: "3" }],
    position: { racks: [expect.any(Array), []] },
  });
  expect(viewGame(game, 0).events[0].tiles).toMatch(/^[A-Z?]{3}$/);
  expect(JSON.stringify(viewGame(game, 1))).not.toMatch(/seed|acts/);
});

const tile = (row, column, face = "a") => ({ row, column, face, isBlank: false });

test.each([
  [{ kind: "move", tiles: [tile(0, 0), tile(0, 1)] }, "touches no tile"],
  [{ kind: "move", tiles: [tile(8, 7), tile(9, 8)] }, "not in one row or one column"],
  [{ kind: "move", tiles: [tile(8, 7), tile(10, 7)] }, "leave a gap at H10"],
  [{ kind: "move", tiles: [tile(7, 7)] }, "H8 has a tile already"],
  [{ kind: "move", tiles: [tile(8, 7), tile(8, 7)] }, "H9 has a tile already"],
  [{ kind: "move", tiles: [tile(8, 15)] }, "no square in row 9, column 16"],
  [{ kind: "move", tiles: [tile(8, 7, "A")] }, "a face is a letter in lower case"],
  [{ kind: "move", tiles: [{ ...tile(8, 7), isBlank: true }] }, "lacks a blank"],
  [{ kind: "exchange", tiles: [] }, "1 to 7 tiles, not 0"],
  [{ kind: "exchange", tiles: ["a"] }, "needs 7 tiles in the bag, which has 6 tiles"],
  ["8H AA", "expected a play"],
])("%j is refused, and the game goes on", (wrong, message) => {
  const game = play(start(22), "8G AA");
  expect(() => playTurn(lexicon, game, wrong)).toThrow(message);
  expect(scores(play(game, "H8 AA"))).toEqual([8, 4]);
});

test("a game needs 2 to 4 players, and a bag that fills their racks", () => {
  expect(() => startGame({ players: 5 })).toThrow("players must be a whole number from 2 to 4");
  expect(() => startGame({ players: ["a", "b\nc"] })).toThrow("one line of text");
  expect(() => startGame({ tiles: "letras" })).toThrow("there is no bag to draw from");
  expect(() => start(20, { players: 3 })).toThrow("has 20 tiles, too few for 3 racks of 7");
  expect(() => start(1001)).toThrow("the limit for play is 1,000");
  expect(() => undoTurn(start(20))).toThrow("there is no turn to undo");
});

test("a stored game of version 1 keeps its tiles, and a later version or a damaged act is refused", () => {
  const exchange = (game, count) =>
    playTurn(lexicon, game, { kind: "exchange", tiles: viewGame(game).position.racks[0].slice(0, count) });
  const { bingo, variant, ...old } = exchange(exchange(startGame({ seed: 7, players: 3 }), 4), 7);
  const stored = JSON.parse(JSON.stringify({ ...old, version: 1 }));
  expect(gameRecord(stored).players.map(({ rack }) => rack)).toEqual(["EEEOOTT", "BEGMNOT", "DHNPWY?"]);
  expect(() => viewGame({ ...stored, version: 3 })).toThrow("has version 3, and this Tilewise reads versions 1 and 2");
  expect(() => viewGame({ ...stored, seed: 8 })).toThrow(/^act 1 of the game: the rack \S+ lacks/);
});

test("any game keeps its tiles, survives JSON, can be undone, and its record replays to the same scores", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(
      seeds,
      fc.integer({ min: 2, max: 4 }),
      fc.constantFrom("single", "double", "ten"),
      fc.constantFrom(...RULES_NAMES),
      (seed, players, challenges, rules) => {
        const { lexicon, words, options, random } = randomEdition(seed, { tiles: 60, rules });
        const total = totalOf(countsOf(options.rules.tileSet));
        fc.pre(total >= 7 * players);
        const stricter = createLexicon(words.filter(() => random(3)));
        let game = startGame({ ...options, players, challenges, seed });
        for (let view = viewGame(game); !view.ending; view = viewGame(game)) {
          const before = game;
          const moves = moveList(lexicon, view.position);
          const exchange = view.bag >= options.rules.variant.leastBag &&
            !view.isDrawDue && { kind: "exchange", tiles: view.position.racks[0].slice(random(7)).slice(0, view.bag) };
          const chosen = (random(5) && moves.play(random(moves.length))) || exchange || { kind: "pass" };
          game =
            view.canChallenge && !random(4)
              ? challengeMove(stricter, game)
              : playTurn(lexicon, game, chosen, { draw: random(3) > 0 });
          if (!random(4)) expect(viewGame(undoTurn(game))).toEqual(view);
          expect(undoTurn(game)).toEqual(before);
          const { bag, position, players: seats } = viewGame(game);
          expect(
            seats.reduce((sum, { tiles }) => sum + tiles, bag + position.board.flat().filter(Boolean).length),
          ).toBe(total);
        }
        expect(viewGame(JSON.parse(JSON.stringify(game))).events).toEqual(viewGame(game).events);
        const review = reviewGame(lexicon, formatGcg(gameRecord(game)));
        expect([review.problems, review.players.map(({ total }) => total)]).toEqual([[], scores(game)]);
        for (const { kind } of review.turns) kinds.add(kind);
      },
    ),
    fewerRuns(0.6),
  );
  expect([...kinds].sort()).toEqual(["challenge", "exchange", "left", "move", "out", "pass", "withdrawal"]);
});
