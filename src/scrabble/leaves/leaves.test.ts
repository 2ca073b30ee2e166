import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { inChunks, WIDE } from "../../../test/arbitraries.js";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { cgpOf } from "../../../test/positions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { formatTileSet, parseTileSet } from "../../tiles/formats/tile-file.js";
import { tileSet } from "../../tiles/tile-set.js";
import { startingPosition } from "../rules/position.js";
import { scrabbleRules } from "../rules/rules.js";
import { rankPlays } from "../strategy/equity.js";
import { builtInModel } from "./built-in.js";
import { parseLeaves, readLeaves } from "./leaves.js";
import { emptyModel, formatLeaves, pairsOf } from "./model.js";
import { MORE_MODELS } from "./more-models.js";
import { valueIn } from "./table.js";
import { valuerOf } from "./value.js";

const lexicon = createLexicon(["at", "qat"]);
const valuesOf = (table) => ["q", "sre", "?a", "z"].map((leave) => valueIn(table, [...leave]));
const VALUES = [-9848, 12_500, 30_000, 0];
const english = readFileSync(new URL("models/english.json", import.meta.url), "utf8");

test.each([
  ["as programs write it", "Q,-9.848000\nERS,12.5\n?A,30\n"],
  ["with a header, quotes and CRLF", '"Leave","Value"\r\n"Q","-9.848"\r\n"ERS","12.5"\r\n"A?","30"\r\n'],
  ["with semicolons and decimal commas", "sep=;\nQ;-9,848\nERS;12,5;\n?A;30\n;;\n"],
  ["with decimal commas in quotes", 'Q,"-9,848"\nERS,"12,5"\n?A,30'],
  ["with tabs", "Q\t−9.848\nERS\t1.25E+01\n?A\t+30"],
  ["with remarks", 'Q,-9.848,"bad, mostly"\nERS,12.5,good\n?A,30,'],
  ["with more columns, in any order", "count,value,leave\n7,-9.848,Q\n8,12.5,ERS\n9,30,?A"],
  ["as typed", "# mine\n\nq -9.848\n res , 12.5\na?   30.\nERS,12.5\n,0"],
])("a table is read %s", (_, text) => {
  expect(valuesOf(parseLeaves(text))).toEqual(VALUES);
});

test("a table is read in pieces, gzipped or not, and warns of the leaves that it lacks", async () => {
  const bytes = new TextEncoder().encode("\ufeffQ,-9.848\nERS,12.5\n?A,30");
  for (const source of [inChunks(bytes, 3), inChunks(gzipSync(bytes), 5)]) {
    const warnings = [];
    expect(valuesOf(await readLeaves(source, { onWarning: (warning) => warnings.push(warning) }))).toEqual(VALUES);
    expect(warnings).toEqual(["f.txt: has 3 of the 914,624 leaves of the english tiles; the others count as 0"]);
  }
  expect(await readLeaves(inChunks(new TextEncoder().encode(english), 99))).toEqual(JSON.parse(english));
});

test("a tile of several letters is one tile of a leave", () => {
  const table = parseLeaves("[CH]A,1\nCHA,2", { tiles: "spanish" });
  expect([valueIn(table, ["a", "ch"]), valueIn(table, [..."ach"])]).toEqual([1000, 2000]);
});

test.each([
  ["", "there is no leave"],
  ["A,1\nB,one", 'line 2: cannot read "B,one"'],
  ["A,1\nB,1,5", 'line 2: cannot read "B,1,5"'],
  ["AEI,NaN\nB,1", 'line 1: cannot read "AEI,NaN"'],
  ["AEI,n/a\nB,1", 'line 1: cannot read "AEI,n/a"'],
  ["AB,1\nBA,2", "line 2: an earlier line gives the same tiles the value 1"],
  ["A,1\nAEINRST,60", 'line 2: "AEINRST" has 7 tiles, but a leave has at most 6'],
  ["A_,1", 'line 1: rack "A_": the english tiles have no "_"; a blank is ?'],
  ["held,count,mean\nA,1,2", 'name two of them "leave" and "value"'],
  ["A,1e9", "within ±100,000"],
  [",3", "the empty leave is worth 0"],
  ['{"words": []}', "this is no model of leaves"],
  [english.replace('"version": 2', '"version": 3'), "has version 3, and this Tilewise reads versions 1 and 2"],
  [english.replace('"floor": ', '"floor": -'), 'the model\'s "floor" must not be below 0'],
  [english.replace('"kept": [', '"kept": [1,'), 'the model\'s "kept" lacks numbers, has too many'],
  [english.slice(0, 900), "is not valid JSON"],
])("bad leave values are refused: %#", (text, message) => {
  expect(() => parseLeaves(text)).toThrow(message);
});

test("leave values for other tiles, or a table that went through JSON, are refused", () => {
  const rank = (leaves, tiles) => rankPlays(lexicon, cgpOf({}, "AT"), { leaves, tiles });
  expect(() => rank(parseLeaves(english), "spanish")).toThrow("trained for the english tiles, not the spanish ones");
  expect(() => rank(parseLeaves("A,1"), "spanish")).toThrow("they have no [CH], which the spanish set has");
  expect(() => rank(JSON.parse(JSON.stringify(parseLeaves("A,1"))))).toThrow("does not survive JSON");
  expect(rank(structuredClone(parseLeaves("A,99")))[0]).toMatchObject({ kind: "exchange", word: "T", equity: 99 });
});

test("any text near leave values gives values that rank plays, or an InputError", () =>
  fuzz(textsNear(["Q,-9.848\nERS,12.5\n?A,30\n", english], [...'AQ?,;.-e\n\t"{}[]', "1", "null", "99999"]), {
    parse: (text) => parseLeaves(text, { tiles: "english" }),
    check(leaves) {
      if (leaves.format !== "table") expect(parseLeaves(formatLeaves(leaves))).toEqual(leaves);
      for (const { equity } of rankPlays(lexicon, cgpOf({}, "?"), { leaves })) expect(equity).toBeTypeOf("number");
    },
    leastShare: 0.1,
    times: 2,
  }));

test.each(["english", "french", "spanish", "wwf", ...Object.keys(MORE_MODELS)])(
  "the %s model is small, says how it was made, and fits its tiles",
  (name) => {
    const text = readFileSync(new URL(`models/${name}.json`, import.meta.url), "utf8");
    const model = parseLeaves(text);
    expect([text.length < 20_000, formatLeaves(model)]).toEqual([true, text]);
    expect(model.origin).toMatch(
      new RegExp(`^100,000 games with seed 1: .* ${name} tiles`.replace("100,000", "[\\d,]+")),
    );
    expect(builtInModel(lexicon, tileSet(name), expect.unreachable)).toEqual(model);
    expect(builtInModel(lexicon, parseTileSet(formatTileSet(tileSet(name))), expect.unreachable)).toEqual(model);
  },
);

test("a model of the largest alphabet is under 20 KB", () => {
  const faces = [...WIDE, "?"];
  const pairs = pairsOf(faces.length, (one, other) => ((7 * one + 13 * other) % 81) - 40);
  expect(
    Buffer.byteLength(formatLeaves({ ...emptyModel(faces, []), keptPairs: pairs, drawnPairs: pairs })),
  ).toBeLessThan(20_000);
});

test("other tiles get a rough model, and a warning that names train", () => {
  const warnings = [];
  const plays = rankPlays(createLexicon(["er", "es", "sie"]), cgpOf({}, "Q?UUU"), {
    tiles: "german",
    onWarning: (text) => warnings.push(text),
  });
  expect(warnings).toEqual([expect.stringContaining("trainLeaves")]);
  expect(plays[0]).toMatchObject({ kind: "exchange", leave: "?" });
});

const NO_WORDS = createLexicon(["zzzzz"]);
const worthOf = (leave, options) =>
  rankPlays(NO_WORDS, cgpOf({}, `${leave}K`), options).find(({ kind, word }) => kind === "exchange" && word === "K")
    .equity;

test("the worst leaves cost about one turn, with a blank or without, and the best gain about one bingo", () => {
  for (const leave of ["EEEEEE", "IIIIII", "NNNNNN", "UUVVWQ"]) expect(worthOf(leave)).toBeCloseTo(-37, -1);
  expect(worthOf("ERST??")).toBeCloseTo(52, -1);
  expect(worthOf("EEEEE?")).toBeCloseTo(worthOf("EEEEE") + worthOf("?"), -1);
});

test("a model of version 1 keeps its values", () => {
  const leaves = parseLeaves(readFileSync("test/release/leaves-1.json", "utf8"));
  expect([leaves.version, worthOf("EEEEEE", { leaves }), worthOf("ERS", { leaves })]).toEqual([1, -81.68, 20.096]);
  expect(parseLeaves(formatLeaves(leaves))).toEqual(leaves);
});

test("to the rough model each further blank is worth less, and it plays a bingo with four", async () => {
  const [english, options] = [await englishLexicon(), { rules: "super" }];
  const bingo = rankPlays(english, `${"21/".repeat(20)}21 ????ERS/`, { ...options, top: 1 })[0];
  expect(bingo).toMatchObject({ kind: "move", leave: "" });
  const valuer = valuerOf(builtInModel(english, tileSet("super")), startingPosition(scrabbleRules("super")));
  const gains = [1, 2, 3, 4].map((count) => valuer(Array(count).fill("?")) - valuer(Array(count - 1).fill("?")));
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  expect(gains[1]).toBeLessThan(0.75 * gains[0]);
});
