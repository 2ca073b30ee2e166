import { describe, expect, test } from "vitest";
import {
  asJpeg,
  drawBoard,
  drawGrid,
  LOOKS,
  pixelsOf,
  randomLayout,
  scattered,
  squaresOf,
} from "../../../test/pictures.js";
import { seededRandom } from "../../base/random.js";
import { formatBoard } from "../../boggle/formats/board-text.js";
import { createLexicon } from "../../index.js";
import { dutchLexicon } from "../../lexicon/lists/dutch.js";
import { swedishLexicon } from "../../lexicon/lists/swedish.js";
import { boardLayout } from "../../scrabble/rules/layout.js";
import { checkPosition } from "../../scrabble/rules/position.js";
import { TILE_SET_NAMES } from "../../tiles/tile-set.js";
import { readPicture } from "./read.js";

const gameOf = (look) => look.split(" ")[0];
const EMPTY = Array(15).fill(".".repeat(15));
const withRow = (word) => EMPTY.with(7, word.padStart(10, ".").padEnd(15, "."));
const BOARD = [0, 0.42, 1, 1];

describe("a crossword board", () => {
  test.each(Object.keys(LOOKS))("of %s is read whole, cropped, and as a small JPEG", (look) => {
    const { rows, rack } = scattered(gameOf(look), 1);
    const canvas = drawBoard({ look, rows, rack });
    const [whole, cropped] = [readPicture(pixelsOf(canvas)), readPicture(pixelsOf(canvas, BOARD))];
    expect(whole).toMatchObject({ rules: gameOf(look), rows, rack, layout: boardLayout(gameOf(look)).rows });
    expect(checkPosition(whole.position).scores).toEqual([]);
    expect(cropped).toMatchObject({ rows, rack: "" });
    // In that look's wide font the 10 runs into the Q, which may then be a doubt.
    const isCrowded = ({ read }) => look === "wordfeud by day" && read === "Q";
    expect([...whole.doubts, ...cropped.doubts].filter((doubt) => !isCrowded(doubt))).toEqual([]);
    expect(readPicture(asJpeg(drawBoard({ look, rows, rack, width: 540 })))).toMatchObject({ rows, rack });
  });

  test.each(TILE_SET_NAMES.filter((name) => name.startsWith("wordfeud-")))(
    "has every tile of %s, which its values tell",
    (tiles) => {
      const { rows, rack } = scattered(tiles, 2);
      const reading = readPicture(pixelsOf(drawBoard({ look: "wordfeud", rows, rack, tiles, width: 900 })));
      expect(reading).toMatchObject({ rows, rack, position: { tileSet: { name: tiles } } });
      expect(reading.doubts.length).toBeLessThan(3);
    },
  );

  test.each(["wordfeud", "wordfeud by day"])("of %s with random premiums has those that no tile covers", (look) => {
    const [{ rows, rack }, layout] = [scattered("wordfeud", 3), randomLayout(3)];
    const seen = layout.map((signs, row) =>
      signs.replace(/./g, (sign, column) => (rows[row][column] === "." ? sign : ".")),
    );
    const canvas = drawBoard({ look, rows, rack, layout });
    expect(readPicture(pixelsOf(canvas))).toMatchObject({
      rules: "wordfeud",
      rows,
      layout: seen,
      position: { bingo: 40 },
    });
    // The page above the board must not pass for the rows that are cut off.
    expect(() => readPicture(pixelsOf(canvas, [0, 0, 1, 1.35]))).toThrow(
      "no whole board is in the picture, only about 14 rows",
    );
  });

  test.each(Object.keys(LOOKS))("of %s may be empty, with a logo in its centre", (look) => {
    const reading = readPicture(pixelsOf(drawBoard({ look, rows: EMPTY, rack: "RE?AINS" })));
    expect(reading).toMatchObject({ rows: EMPTY, rack: "RE?AINS", doubts: [], position: { scores: [0, 0] } });
  });

  test("takes its language from the word list where the values do not tell", async () => {
    const pixels = pixelsOf(drawBoard({ look: "wordfeud", rows: withRow("TIN"), rack: "AEINRST" }));
    const tilesWith = (options) => readPicture(pixels, options).position.tileSet.name;
    expect(tilesWith()).toBe("wordfeud-english");
    expect(tilesWith({ lexicon: await swedishLexicon() })).toBe("wordfeud-swedish");
    // A Dutch T is worth 2.
    expect(tilesWith({ lexicon: await dutchLexicon() })).toBe("wordfeud-english");
    expect(tilesWith({ tiles: "wordfeud-finnish" })).toBe("wordfeud-finnish");
  });
});

describe("a rack", () => {
  const rackOf = (rows, rack) => readPicture(pixelsOf(drawBoard({ look: "wordfeud", rows, rack })));

  test.each([" I  E? ", "      Q", "?W     ", "   J   ", "QJ     "])(
    "may have gaps at the end of a game: %j",
    (rack) => {
      const { rows } = scattered("wordfeud", 4, 69);
      const reading = rackOf(rows, rack);
      expect(reading.rack).toBe(rack.replaceAll(" ", ""));
      expect(reading.doubts.filter(({ read }) => read === "")).toEqual([]);
    },
  );

  test("is a doubt if it is short while the bag has tiles", () => {
    expect(rackOf(withRow("TIN"), "AE NRST").doubts).toMatchObject([{ part: "rack", column: 6, read: "" }]);
  });

  test("of a blank alone is a doubt", () => {
    expect(rackOf(scattered("wordfeud", 4, 70).rows, "  ?")).toMatchObject({
      rack: "?",
      doubts: [{ part: "rack", read: "?" }],
    });
  });
});

describe("nothing is misread in silence", () => {
  test.each(Object.keys(LOOKS))("under a box anywhere on a board of %s", (look) => {
    const random = seededRandom(5);
    const { rows, rack } = scattered(gameOf(look), 5, 50);
    let misread = 0;
    for (let run = 0; run < 6; run++) {
      const cover = [4 + random(60) / 10, 4 + random(60) / 10, 0.5 + random(12) / 10, 0.5 + random(12) / 10];
      const reading = readPicture(pixelsOf(drawBoard({ look, rows, rack, cover, width: 540 })));
      const doubted = reading.doubts.map(({ row, column }) => `${row} ${column}`);
      const wrong = rows.flatMap((squares, row) =>
        [...squares].flatMap((tile, column) => (reading.rows[row][column] === tile ? [] : `${row} ${column}`)),
      );
      expect(doubted, String(cover)).toEqual(expect.arrayContaining(wrong));
      misread += wrong.length;
    }
    expect(misread).toBeGreaterThan(0);
  });

  test.each([7, 6])("a cover over the tile in column %i, which joins the others, is the only doubt", (column) => {
    const canvas = drawBoard({ look: "wwf", rack: "AEINRST", rows: withRow("STRAINED"), cover: [7, column, 1, 1] });
    expect(readPicture(pixelsOf(canvas)).doubts).toMatchObject([{ row: 7, column, reason: "something may cover it" }]);
  });

  test("a tile that is not joined, or is one too many, is a doubt", () => {
    const rows = withRow("QQI").with(0, `S${".".repeat(14)}`);
    const { doubts } = readPicture(pixelsOf(drawBoard({ look: "wwf", rack: "AEINRST", rows })));
    expect(doubts.map(({ read, reason }) => `${read}: ${reason}`)).toEqual([
      "S: it is not joined to the other tiles",
      ...Array(2).fill("Q: the set has fewer of these than the picture"),
    ]);
  });

  test("the word list settles a doubt, and changes nothing that is sure", () => {
    const pixels = pixelsOf(
      drawBoard({ look: "wordfeud", rows: withRow("BAT"), rack: "AEINRST", tiles: "wordfeud-swedish", width: 290 }),
    );
    const read = (...words) => readPicture(pixels, { tiles: "wordfeud-swedish", lexicon: createLexicon(words) });
    expect(read("zz")).toMatchObject({ rows: withRow("BAT"), doubts: [{ row: 7, column: 8, read: "A" }] });
    expect(read("bat")).toMatchObject({ rows: withRow("BAT"), doubts: [] });
    expect(read("bät")).toMatchObject({ rows: withRow("BÄT"), doubts: [{ read: "Ä" }] });
    expect(read("rat").rows).toEqual(withRow("BAT"));
  });
});

describe("a grid of letters", () => {
  const GRIDS = [
    ["qit", "wmo", "jxz"],
    ["[qu]abc", "defg", "hikl", "nprs"],
    ["tuvwy", "åäöæø", "ñeeai", "oqcgd", "iiiii"],
    ["abcdef", "ghijkl", "mnopqr", "stuvwx", "yzeaio", "[th][in][er][an][he][qu]"],
    ["abcd", "efgh", "ijkl"],
  ];

  test.each(GRIDS.map((rows) => [rows]))("%j is read by day, and by night as a JPEG", (rows) => {
    expect(readPicture(pixelsOf(drawGrid({ rows })))).toMatchObject({
      kind: "grid",
      rules: "boggle",
      rows,
      rack: "",
      layout: null,
    });
    const night = readPicture(asJpeg(drawGrid({ rows, isDark: true, font: ["nunito-sans", 800] })));
    expect(night.rows).toEqual(rows);
    expect(night.doubts.length).toBeLessThan(3);
    expect(night.board.cells.length).toBe(squaresOf(rows.join("")).length);
  });

  test("keeps Q apart from Qu", () => {
    const { board } = readPicture(pixelsOf(drawGrid({ rows: ["q[qu]a", "bcd", "efg"] })));
    expect(formatBoard(board)).toBe("[q]qa/bcd/efg");
  });

  test("has a blocked cell for a hole, as a doubt", () => {
    const rows = ["#abc#", "defgh", "ij#kl", "mnopr", "#stu#"];
    const reading = readPicture(pixelsOf(drawGrid({ rows })));
    expect(reading.rows).toEqual(rows);
    expect(reading.doubts.filter(({ read }) => read === "#")).toHaveLength(5);
  });
});

describe("a picture is refused with the cause", () => {
  const { rows, rack } = scattered("wwf", 6);
  const wwf = (more) => drawBoard({ look: "wwf", rows, rack, ...more });
  const grid = (side) =>
    drawGrid({ rows: Array.from({ length: side }, (_, at) => "abcdefghijklmnop".slice(at, at + side)) });
  const small = ["t.T.....T.t", ...Array(10).fill(".D...d...D.")];

  test.each([
    ["no whole board is in the picture, only about 12 rows of 15", () => pixelsOf(wwf(), [0, 0, 1, 1.23])],
    ["no whole board is in the picture; zoom out", () => pixelsOf(wwf(), [0, 0.43, 0.4, 0.4])],
    ["no whole board is in the picture; zoom out", () => ({ width: 1, height: 1, data: new Uint8Array(4) })],
    ["something covers part of the board", () => pixelsOf(wwf({ cover: [5, 3, 4, 8] }))],
    ["a board of a game that is not known", () => pixelsOf(wwf({ layout: boardLayout().rows }))],
    ["a board of a game that is not known", () => pixelsOf(wwf({ layout: randomLayout(6) }))],
    ["an 11×11 board of a game", () => pixelsOf(wwf({ rows: Array(11).fill(".".repeat(11)), layout: small }))],
    [
      "like that of Words With Friends, but its tiles have other values; give its tiles",
      () => pixelsOf(wwf({ tiles: "dutch", width: 1080 })),
    ],
    ["the grid of letters is cut off", () => pixelsOf(grid(4), [0, 0, 1, 1.4])],
    ["the grid of letters is cut off", () => pixelsOf(grid(4), [0, 0, 0.77, 1.4])],
    ["the grid has 7×7 letters", () => pixelsOf(grid(7))],
    ["needs 16 bytes, four a pixel, but has 12", () => ({ width: 2, height: 2, data: new Uint8Array(12) })],
    ["past the limit of 50 megapixels", () => ({ width: 10_000, height: 5001, data: new Uint8Array(0) })],
  ])("%s", (cause, pixels) => {
    expect(() => readPicture(pixels(), { file: "shot.png" })).toThrow(new RegExp(`^shot.png: .*${cause}`));
  });
});
