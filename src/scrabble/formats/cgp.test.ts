import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { cgpOf } from "../../../test/positions.js";
import { tileSet } from "../../tiles/tile-set.js";
import { boardLayout, LAYOUT_NAMES } from "../rules/layout.js";
import { startingPosition, surplusFault } from "../rules/position.js";
import { VARIANTS } from "../rules/variant.js";
import { formatCgp, parseCgp } from "./cgp.js";
import { formatGrid, parsePosition } from "./grid.js";

const positions = fc
  .constantFrom("english", "spanish", "catalan", "polish", "german", "super", "wwf", "wordfeud-spanish")
  .chain((name) => {
    const set = tileSet(name);
    const face = fc.constantFrom(...set.tiles.map(({ face }) => face));
    const rack = fc.array(fc.oneof(face, fc.constant("?")), { maxLength: 3 });
    const score = fc.integer({ min: -99, max: 999 });
    return fc
      .record({
        layout: fc.constantFrom(...LAYOUT_NAMES).map(boardLayout),
        bingo: fc.constantFrom(50, 35, 0),
        variant: fc.constantFrom(VARIANTS.wwf, VARIANTS.wordfeud, VARIANTS.crossplay, undefined),
        word: fc.array(fc.record({ face, isBlank: fc.nat(9).map((kind) => kind === 0) }), { maxLength: 7 }),
        racks: fc.tuple(rack, rack),
        scores: fc.tuple(score, score),
        scoreless: fc.nat(6),
        items: fc.constantFrom({}, { lex: "OSPS49", lm: "8D KRONA", oru: "" }),
      })
      .map(({ word, variant, ...rest }) => {
        const scrabble = rest.layout.name === "super" ? VARIANTS.super : VARIANTS.classic;
        const position = { ...startingPosition({ ...rest, tileSet: set, variant: variant ?? scrabble }), ...rest };
        const middle = rest.layout.rows.length >> 1;
        position.board[middle].splice(middle, word.length, ...word);
        return position;
      })
      .filter((position) => !surplusFault(position));
  });

test("a position survives being written as a CGP, and its board as a grid", () => {
  fc.assert(
    fc.property(positions, (position) => {
      expect(parseCgp(formatCgp(position))).toEqual(position);
      const grid = formatGrid(position, { marked: [{ row: 7, column: 8 }] });
      expect(parsePosition(grid, { tiles: position.tileSet }).board).toEqual(position.board);
    }),
  );
});

test("any text gives a position that survives being written, or an InputError", async () => {
  const pieces = [
    "15",
    "/",
    " ",
    "7A7",
    "[CH]",
    "?",
    "0",
    "-1",
    ";",
    "ld spanish;",
    "bb ",
    "bdn wwf;",
    "é",
    "\n",
    ".",
    "|",
  ];
  const texts = textsNear(
    [
      cgpOf({ 8: "3KRoNA7" }, "AB?", "lex X;"),
      cgpOf({ 8: "6[CH]aÑ6" }, "[LL]E?", "ld spanish; bb 35; gid a game at the club; oru;"),
    ],
    pieces,
  );
  await fuzz(fc.tuple(texts, fc.constantFrom(parseCgp, parsePosition)), {
    parse: ([text, parse]) => parse(text),
    leastShare: 0.1,
    check: (position) => expect(parseCgp(formatCgp(position))).toEqual(position),
    times: 8,
  });
});

test("items name the tiles, the board and the bonus, and options overrule them", () => {
  const rules = (more, options) => {
    const { tileSet, layout, bingo } = parseCgp(cgpOf({}, "", more), options);
    return `${tileSet.name} ${layout.name} ${bingo}`;
  };
  expect(rules("lex NWL23; bdn CrosswordGame;")).toBe("english standard 50");
  expect(rules("lex FRA20; bb 40")).toBe("french standard 40");
  expect(rules("ld polish;", { tiles: tileSet("wwf") })).toBe("wwf wwf 35");
  expect(rules("ld klingon;", { tiles: tileSet(), layout: boardLayout("wwf") })).toBe("english wwf 35");
  expect(parseCgp(Array(21).fill("21").join("/")).tileSet.name).toBe("super");
  expect(parseCgp(cgpOf({}, "Q").replace("Q/", "A/Q"), { rack: "q?" }).racks).toEqual([["q", "?"], []]);
});

test("the opponent and the last fields may be left off", () => {
  const [board] = cgpOf({}).split(" ");
  for (const rest of ["AB", "AB/", "AB 0", "AB 0 0", "AB/ 0/0"]) {
    expect(formatCgp(parseCgp(`${board} ${rest}`))).toBe(cgpOf({}, "AB"));
  }
});

test.each([
  [cgpOf({ 8: "7A8" }), "row 8 has 16 squares, but the standard layout has 15"],
  [cgpOf({ 8: "7CH7" }, "", "ld spanish;"), "a tile of several letters goes in brackets"],
  [cgpOf({ 8: "7?7" }), 'square H8: the english tiles have no "?"'],
  [cgpOf({ 8: "7Ż7" }), '"Ż" is no English tile; name the tile set with the option tiles'],
  [cgpOf({ 8: "7AT6", 2: "1BE12" }), "the B on B2 is not joined to the tiles at the centre"],
  [cgpOf({ 2: "1BE12" }), "the centre square H8 is empty"],
  [cgpOf({ 8: "7ZA6" }, "Z"), "hold 2 Z tiles, but the english set has 1"],
  [cgpOf({ 8: "7za6" }, "?"), "hold 3 blanks, but the english set has 2"],
  [cgpOf({}, "ABCDEFGH"), "the rack ABCDEFGH has 8 tiles"],
  [cgpOf({}, "A*"), 'the english tiles have no "*"; a blank is ?'],
  [cgpOf({}, "", "bb many;"), "the bingo bonus must be 0 to 1000"],
  [cgpOf({}, "", "var wordsmog;"), 'the variant "wordsmog"'],
  [cgpOf({}, "", "bdn Round;"), 'the board "Round" is not built in'],
  [cgpOf({}).replace("0/0", "0/0/0"), "there are 2 racks, but 3 scores"],
  [cgpOf({}).slice(3), "the board has 14 rows"],
])("%s is refused", (text, message) => {
  expect(() => parseCgp(text)).toThrow(message);
});

test("MAGPIE's items are flags, and its l1 names the word list", () => {
  const position = parseCgp(cgpOf({}, "AT", "-lex FRA20 -bb 73 -s1 equity;"));
  expect([position.tileSet.name, position.bingo, position.items]).toEqual([
    "french",
    73,
    { lex: "FRA20", s1: "equity" },
  ]);
  expect(parseCgp(`${cgpOf({}).split(" ")[0]} -ld german`).tileSet.name).toBe("german");
  expect(parseCgp(cgpOf({}, "AT", "l1 OSPS49; l2 OSPS50; lm -qo;"))).toMatchObject({
    tileSet: { name: "polish" },
    items: { lm: "-qo" },
  });
});
