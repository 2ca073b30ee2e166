// What a program may pass to the library: values that have been through JSON, names and texts in place of values, and
// anything at all, which gets an InputError.

import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import * as boggle from "../src/boggle/index.js";
import * as main from "../src/index.js";
import * as line from "../src/line/index.js";
import * as node from "../src/node/index.js";
import * as rack from "../src/rack/index.js";
import * as scrabble from "../src/scrabble/index.js";
import {
  ALWAYS_WRONG,
  board,
  CALLS,
  cgp,
  game,
  isPlain,
  lexicon,
  library,
  midgame,
  model,
  OFTEN_WRONG,
  outcomeOf,
  position,
  resultOf,
  spoiled,
} from "./calls.js";
import { GAME } from "./positions.js";
import { save } from "./run.js";

const { InputError, createLexicon, tileSet } = main;

test("every function of the library has its call here", () => {
  const functions = Object.keys(library).filter(
    (name) => typeof library[name] === "function" && !name.endsWith("Error"),
  );
  expect(Object.keys(CALLS).sort()).toEqual(functions.sort());
});

describe.each(Object.entries(CALLS).filter(([, args]) => args.length > 0))("%s", (name, args) => {
  test("refuses an argument of the wrong type", async () => {
    expect(await outcomeOf(name, args)).toBe("a result");
    for (const at of args.keys()) {
      for (const wrong of ALWAYS_WRONG)
        expect(await outcomeOf(name, args.with(at, wrong)), `argument ${at}`).toBe("refused");
    }
  });

  test.each([
    ["JSON", (value) => JSON.parse(JSON.stringify(value))],
    ["structuredClone", structuredClone],
  ])("gives the same for values that have been through %s", async (_, copy) => {
    const isData = (value) =>
      isPlain(value) &&
      Object.values(value).every(
        (part) =>
          !part ||
          (typeof part !== "function" &&
            (typeof part !== "object" || isPlain(part) || part instanceof Uint16Array) &&
            !(part[0] instanceof Uint8Array)),
      );
    const copies = args.map((value) => (isData(value) ? copy(value) : value));
    const plain = (result) =>
      name === "fileSource" ? result.name : name.startsWith("estimate") ? result.classes : result;
    expect(plain(await resultOf(name, copies))).toEqual(plain(await resultOf(name, args)));
  });
});

test.each([
  [
    () => boggle.solveBoard(["cat"], "cats"),
    "expected a lexicon, such as createLexicon(words) makes, but got an array",
  ],
  [
    () => rack.bestWord(Promise.resolve(lexicon), "cat"),
    "expected a lexicon, such as createLexicon(words) makes, but got a promise: await it first",
  ],
  [() => rack.bestWord(lexicon, undefined), "expected a rack or its letters, but got undefined"],
  [
    () => createLexicon("cat dog"),
    'expected an array of words (parseLexicon reads a text), but got the string "cat dog"',
  ],
  [() => rack.bestWord(structuredClone(lexicon), "cat"), "a lexicon does not survive JSON or structuredClone"],
  [
    () => rack.bestWord(JSON.parse(JSON.stringify(lexicon)), "cat"),
    "a lexicon does not survive JSON or structuredClone",
  ],
  [() => rack.bestWord(lexicon, "cat", { bingo: "no" }), 'bingo must be true or false, not the string "no"'],
  [() => rack.bestWord(lexicon, "cat", tileSet("french")), 'there is no option "name"; the options are bonus,'],
  [() => rack.bestWord(lexicon, "kepi", { tile: "french" }), 'there is no option "tile"; did you mean tiles?'],
  [() => rack.bestWord(lexicon, "kepi", { minlength: 8 }), "did you mean minLength?"],
  [() => rack.bestWord(lexicon, "kepi", { min_length: undefined }), "did you mean minLength?"],
  [() => rack.bestWord(lexicon, "kepi", { top: 3 }), 'there is no option "top"'],
  [() => rack.bestWord(lexicon, "kepi", { constructor: 1 }), 'there is no option "constructor"'],
  [() => main.matchWords(lexicon, "*", { exclude: ["cat"] }), 'there is no option "exclude"; the only one is tiles'],
  [() => scrabble.bestMove(lexicon, position, { rakc: "S" }), "did you mean rack?"],
  [() => rack.bestWord(lexicon, rack.parseRack("cat"), { tiles: "french" }), "the rack has english tiles, not french"],
  [
    () => scrabble.bestMove(lexicon, position, { layout: "standard" }),
    "the position has french tiles on the wwf board",
  ],
  [
    () => boggle.solveBoard(lexicon, { ...board, cells: Uint16Array.of(0, 1, 2, 9) }),
    "needs 4 cells, each an index into its faces",
  ],
  [() => boggle.solveBoard(lexicon, { ...board, faces: [..."CATS"] }), "faces must be tiles in lower case"],
  [() => boggle.solveBoard(lexicon, [..."cats"]), "expected an array of rows, but got single tiles"],
])("a refusal says what was expected: %#", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

const hasOptions = (args) => args.at(-1)?.constructor === Object;
const WITHOUT_OPTIONS =
  /^(?:format(?!Grid)|checkPosition|describeDraws|otherList|parseRack|challengeMove|drawTiles|gameRecord|undoTurn)/;
const WITH_OPTIONS = Object.entries(CALLS).filter(([name, args]) => hasOptions(args) && !WITHOUT_OPTIONS.test(name));

test.each(WITH_OPTIONS)("%s refuses an unknown option, and takes all that it then lists", async (name, args) => {
  const { message } = await resultOf(name, args.with(-1, { ...args.at(-1), xyzzy: 1 })).catch((error) => error);
  const [, names] = /^there is no option "xyzzy"; the (?:options are|only one is) (.+)$/.exec(message);
  // A function that handed one of them on to a function that lacks it would fail here.
  const all = { ...Object.fromEntries(names.split(/, | and /).map((each) => [each, undefined])), ...args.at(-1) };
  const texts = new Map([
    [board, "ca/ts"],
    [position, scrabble.formatCgp(position)],
    [game, GAME],
  ]);
  const typed = name === "formatGrid" ? args : args.map((value) => texts.get(value) ?? value);
  for (const given of [args, typed]) expect(await outcomeOf(name, given.with(-1, all))).toBe("a result");
});

test("a computer player with an unknown field is refused", async () => {
  await expect(scrabble.choosePlay(lexicon, midgame, { level: "equity", leafs: model })).rejects.toThrow(
    "did you mean leaves?",
  );
});

test("a roll with any part of its own dice or size spoiled gives a board or an InputError", async () => {
  const options = { lexicon, seed: "a", dice: [["a"], ["b"]], size: { rows: 1, columns: 2 } };
  for (const wrong of [...ALWAYS_WRONG, ...OFTEN_WRONG]) {
    for (const value of spoiled(options, wrong))
      expect(await outcomeOf("rollBoards", [value])).toMatch(/^a result|^refused/);
  }
});

test("a board that went through JSON has all its words", async () => {
  const copy = JSON.parse(JSON.stringify(boggle.parseBoard("pers/latg/sine/ters")));
  expect(boggle.solveBoard(await main.englishLexicon(), copy).words).toHaveLength(1317);
  expect(boggle.boardScorer(lexicon)(JSON.parse(JSON.stringify(board)))).toBe(2);
});

test("a position that went through JSON still names its tiles and board, and a list of moves is its moves", () => {
  expect(scrabble.formatCgp(JSON.parse(JSON.stringify(position)))).toContain("bdn wwf; ld french;");
  const moves = scrabble.legalMoves(lexicon, position);
  expect(moves.length).toBeGreaterThan(1);
  expect(JSON.parse(JSON.stringify(scrabble.moveList(lexicon, position)))).toEqual(moves);
});

test("a string is read with its parser's options, and a name stands for a tile set or a layout", () => {
  for (const tiles of ["french", tileSet("french")]) expect(rack.bestWord(lexicon, "kepi", { tiles }).points).toBe(15);
  const wordsOn = (given, options) => boggle.solveBoard(lexicon, given, options).words.map(({ word }) => word);
  expect([wordsOn("qa/ti"), wordsOn("qa/ti", { q: "q" })]).toEqual([[], ["qat"]]);
  expect(boggle.checkWord(lexicon, "qa/ti", "qat", { q: "q" }).valid).toBe(true);
  expect([...boggle.boardStrings("q/", { q: "q" })]).toEqual(["q"]);
  expect(line.scoreLine("k", { tiles: "french" })).toBe(20);
  const options = { tiles: "french", layout: "wwf" };
  expect(scrabble.legalMoves(lexicon, cgp, options)).toEqual(scrabble.legalMoves(lexicon, position));
  expect(scrabble.playMove(cgp, "8D", "KRONAS", options)).toEqual(scrabble.playMove(position, "8D", "KRONAS"));
  expect(scrabble.bestMove(lexicon, cgp, { rack: "S" }).word).toBe("KRONAS");
  expect(scrabble.reviewGame(lexicon, GAME)).toEqual(scrabble.reviewGame(lexicon, game));
});

test("an array of rows is a board", () => {
  const wordsOn = (given, options) => boggle.solveBoard(lexicon, given, options).words.map(({ word }) => word);
  const faces = [
    ["Q", "a"],
    ["t", "c"],
  ];
  expect([wordsOn(faces), wordsOn(faces, { q: "qu" })]).toEqual([["cat", "qat"], ["cat"]]);
  expect([wordsOn(["qa", "tc"]), wordsOn(["qa", "tc"], { q: "q" })]).toEqual([["cat"], ["cat", "qat"]]);
  expect([boggle.boardScorer(lexicon)(faces), boggle.countPaths(["a#", "bc"])]).toEqual([2, 15n]);
});

test("a parser may be handed to map, and an option may be null", () => {
  expect(["ab/cd", "e/"].map(boggle.parseBoard).map(boggle.formatBoard)).toEqual(["ab/cd", "e/"]);
  expect(["a", "z"].map(line.scoreLine)).toEqual([2, 20]);
  expect(rack.rackWords(lexicon, "cat", { top: null, tiles: null, pattern: null })).toHaveLength(2);
});

test("gzip that is padded with zeros, or has two members, is read from any source", async () => {
  const padded = Buffer.concat([gzipSync("cat\n"), gzipSync("dog\n"), Buffer.alloc(512)]);
  for (const source of [padded, new Blob([padded]), node.fileSource(save("padded.gz", padded))]) {
    expect([...(await main.readLexicon(source))]).toEqual(["cat", "dog"]);
  }
});

test("without Node's zlib, as in a browser, gzip is still read and damage refused", async () => {
  const { getBuiltinModule } = process;
  process.getBuiltinModule = undefined;
  try {
    expect(await main.readText(gzipSync("cat"))).toBe("cat");
    await expect(main.readText(gzipSync("cat").subarray(0, 15))).rejects.toThrow("damaged or cut short");
  } finally {
    process.getBuiltinModule = getBuiltinModule;
  }
});
