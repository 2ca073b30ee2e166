import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabets, WIDE, wordsOf } from "../../../test/arbitraries.js";
import { cgpOf, positionOf } from "../../../test/positions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { parseTileSet } from "../../tiles/formats/tile-file.js";
import { tileSet } from "../../tiles/tile-set.js";
import { parseCgp } from "../formats/cgp.js";
import { parsePosition } from "../formats/grid.js";
import { parseLayout } from "../formats/layout-file.js";
import { boardLayout } from "../rules/layout.js";
import { startingPosition } from "../rules/position.js";
import { SEARCHES_BEFORE_INDEX } from "./highest.js";
import { bestMove, legalMoves, moveList } from "./moves.js";
import { plainMoves } from "./plain.js";
import { playMove, scoreMove } from "./score.js";

const lines = (moves) => [...moves].map(({ at, word, points, leave }) => `${at} ${word} ${points} ${leave}`.trim());
const movesOf = (words, position) => lines(legalMoves(createLexicon(words), position));

/** A lexicon that has been asked for enough best moves to have built its index. */
function seasoned(lexicon, position) {
  const empty = { ...position, racks: [[]] };
  for (let round = 0; round < SEARCHES_BEFORE_INDEX; round++) bestMove(lexicon, empty);
  return lexicon;
}

const sides = fc.constantFrom([2, 2], [5, 5], [4, 9], [9, 9], [15, 15], [16, 3], [3, 26], [21, 21], [26, 26]);
const games = fc.tuple(alphabets, sides).chain(([{ letters, filler }, [rows, columns]]) =>
  fc.record({
    words: wordsOf(letters.slice(0, 3), 9).map((words) => [...words.slice(0, 9000 / (rows * columns)), ...filler]),
    premiums: fc.array(fc.constantFrom(..."........ddttqqDDTTQQ@"), { minLength: 1, maxLength: 23 }),
    values: fc.array(fc.constantFrom(0, 1, 1, 2, 10, 1000), { minLength: 64, maxLength: 64 }),
    tiles: fc.array(fc.tuple(fc.nat(rows * columns - 1), fc.constantFrom(...letters), fc.nat(5)), {
      maxLength: Math.ceil((rows * columns) / 3),
      size: "max",
    }),
    rack: fc.array(fc.constantFrom(...letters, ...letters.slice(0, 3), "?"), { minLength: 5, maxLength: 9 }),
    bingo: fc.constantFrom(0, 50),
    start: fc.option(fc.record({ row: fc.nat(rows - 1), column: fc.nat(columns - 1) }), { nil: undefined, freq: 2 }),
    size: fc.constant([rows, columns]),
  }),
);

function gamePosition({ premiums, values, tiles, rack, bingo, start, size: [rows, columns] }) {
  const squares = (row) => Array.from({ length: columns }, (_, at) => premiums[(row * columns + at) % premiums.length]);
  const layout = { name: "test", start, rows: Array.from({ length: rows }, (_, row) => squares(row).join("")) };
  const set = { name: "test", blanks: 99, bingo, tiles: WIDE.map((face, at) => ({ face, points: values[at] })) };
  const position = { ...startingPosition({ layout, tileSet: set, bingo }), racks: [rack.slice(0, 7)] };
  for (const [at, face, kind] of tiles) {
    const [row, column] = [Math.floor(at / columns), at % columns];
    if (layout.rows[row][column] !== "@") position.board[row][column] = { face, isBlank: !kind };
  }
  return position;
}

test("the kernel agrees with the plain twin, and the best move is its first", () => {
  let count = 0;
  fc.assert(
    fc.property(games, (game) => {
      const [lexicon, position] = [createLexicon(game.words), gamePosition(game)];
      const moves = legalMoves(lexicon, position);
      expect(lines(moves).sort()).toEqual(lines(plainMoves(game.words, position)).sort());
      expect(moves.map(({ points }) => points)).toEqual(moves.map(({ points }) => points).sort((a, b) => b - a));
      expect(bestMove(lexicon, position)).toEqual(moves[0]);
      expect(bestMove(seasoned(lexicon, position), position)).toEqual(moves[0]);
      count += moves.length;
    }),
  );
  expect(count).toBeGreaterThan(10_000);
});

test.each(["standard", "super", "wwf"])("in a game on the %s board, each best move scores as listed", async (name) => {
  const lexicon = await englishLexicon();
  const start = parseCgp(cgpOf({}));
  let position = startingPosition({ ...start, layout: boardLayout(name), tileSet: tileSet("super") });
  seasoned(lexicon, position);
  for (const rack of "retain? quiz??e aeiostd vvwyck? lopsed? jaxgrun ??aeeht bf? mondial".split(" ")) {
    position = { ...position, racks: [[...rack], []] };
    const list = moveList(lexicon, position);
    const best = bestMove(lexicon, position);
    expect([list.at(0), list.points(0), list.at(list.length), list.points(-1)]).toEqual([
      best,
      best.points,
      undefined,
      undefined,
    ]);
    for (const move of [best, list.at(list.length >> 1), list.at(-1)]) {
      expect(scoreMove(lexicon, position, move.at, move.word)).toMatchObject({ ...move, legal: true });
    }
    position = playMove(position, best.at, best.word);
  }
});

test("a one-tile play that makes words both ways is listed once", () => {
  expect(
    movesOf(["at", "ta"], positionOf({ 7: "7A7", 8: "6AT7" }, "T")).filter((move) => /^(7G|G7)/.test(move)),
  ).toEqual(["7G TA 6"]);
});

test("with one real tile and a blank for a repeated letter, both placings are tried", () => {
  const layout = parseLayout(".....\n.....\n..t..\n.....\n.....");
  const position = parsePosition("5/5/5/5/5 PIZ?A/", { layout });
  expect(movesOf(["pizza"], position)).toEqual(["3A PIZzA 35", "3A PIzZA 15"]);
});

test("a letter premium applies before the word premium", () => {
  expect(movesOf(["quartz"], positionOf({}, "QUARTZ"))[0]).toBe(`8D QUARTZ ${(2 * 10 + 1 + 1 + 1 + 1 + 10) * 2}`);
});

test("a home-made tile set with 40 copies of one tile works", () => {
  const tiles = parseTileSet("A 40 1\nB 1 3");
  const rows = { 7: "A".repeat(15), 8: "A".repeat(15), 9: "AAA12" };
  const words = ["aa", "aaa", "aaaaaaa"];
  const position = positionOf(rows, "AAAAAAA", { tiles });
  expect(movesOf(words, position).sort()).toEqual(lines(plainMoves(words, position)).sort());
  expect(movesOf(words, position)[0]).toMatch(/^\w+ AAAAAAA \d\d$/);
  expect(() => positionOf({ ...rows, 9: "AAAA11" }, "AAAAAAA", { tiles })).toThrow(
    "hold 41 A tiles, but the custom set has 40",
  );
});

test("a tile of several letters takes one square, and its letters apart do not stand in for it", () => {
  const spanish = (rack) => movesOf(["chocho"], positionOf({}, rack, { tiles: tileSet("spanish") }));
  expect(spanish("[CH]OO?")[0]).toBe("8E [CH]O[ch]O 14");
  expect(spanish("[CH]OOCH")).toEqual([]);
});

test("a blank of a letter with no capital is still told from the tile", () => {
  const [lexicon, position] = [
    createLexicon(["אב"]),
    positionOf({}, "א?", { tiles: parseTileSet("א 2 1\nב 2 4\n? 2 0") }),
  ];
  const best = bestMove(lexicon, position);
  expect(best).toEqual({ at: "8G", word: "א[?ב]", points: 2, leave: "" });
  expect(scoreMove(lexicon, position, best.at, best.word)).toMatchObject({ ...best, legal: true });
});

test("Words With Friends has a plain centre, its own tiles and a bonus of 35", () => {
  expect(movesOf(["retains"], positionOf({}, "RETAINS", { layout: boardLayout("wwf") }))).toEqual([
    ...["8B", "8C", "8D", "8F", "8G", "8H"].map((at) => `${at} RETAINS 51`),
    "8E RETAINS 43",
  ]);
});

test("a first move down is listed only where the board is not the same both ways", () => {
  const position = parsePosition("3/3/3 AT/", { layout: parseLayout(".D.\n...\n...") });
  expect(movesOf(["at"], position)).toEqual(["B1 AT 4", "2A AT 2", "2B AT 2", "B2 AT 2"]);
});

test("more moves than the first buffer holds are all kept", async () => {
  const lexicon = await englishLexicon();
  const short = [...lexicon].filter(({ length }) => length <= 7);
  const position = positionOf({}, "???????", { tiles: { ...tileSet(), blanks: 7 } });
  expect(moveList(lexicon, position).length).toBe(short.reduce((sum, { length }) => sum + length, 0));
});

test("an empty rack or list has no moves, and a malformed position is refused", () => {
  const position = positionOf({ 8: "7AT6" }, "S");
  expect([movesOf(["ats"], positionOf({ 8: "7AT6" })), movesOf(["да"], position)]).toEqual([[], []]);
  expect(() => movesOf(["at"], { ...position, racks: [[..."aaaaaaaa"]] })).toThrow("has 8 tiles, but a rack holds 7");
  expect(() => movesOf(["at"], { ...position, board: position.board.slice(1) })).toThrow("the board is 14×15");
});
