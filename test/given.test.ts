// What a program may pass to the library: values that have been through JSON, names and texts in place of values, and
// anything at all, which gets an InputError.

import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import * as boggle from "../src/boggle/index.js";
import * as main from "../src/index.js";
import * as line from "../src/line/index.js";
import * as node from "../src/node/index.js";
import * as rack from "../src/rack/index.js";
import * as scrabble from "../src/scrabble/index.js";
import { cgpOf, GAME } from "./positions.js";
import { freePort } from "./redis.js";
import { save } from "./run.js";

// The source has no worker file beside it, and each call that wants threads would say so.
vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);

const library = { ...main, ...boggle, ...rack, ...line, ...scrabble, ...node };
const { InputError, createLexicon, tileSet } = main;
const lexicon = createLexicon(["at", "cat", "cats", "qat", "kepi", "krona", "kronas", "recruits"]);
const board = boggle.parseBoard("ca/ts");
const cgp = cgpOf({ 8: "3KRONA7" }, "CEIRSTU");
const position = scrabble.parseCgp(cgp, { tiles: "french", layout: "wwf" });
const game = scrabble.parseGcg(GAME);
const bytes = (text) => new TextEncoder().encode(text);
const live = scrabble.playTurn(lexicon, scrabble.startGame({ seed: 1, challenges: "double" }), { kind: "pass" });
const laid = scrabble
  .viewGame(live)
  .position.racks[0].filter((face) => face !== "?")
  .slice(0, 2);
const move = { kind: "move", tiles: laid.map((face, at) => ({ row: 7, column: 7 + at, face, isBlank: false })) };
const moved = scrabble.playTurn(lexicon, live, move, { draw: false });
const tiny = { tiles: main.parseTileSet("A 7 1\nC 2 3\nT 6 1"), layout: scrabble.parseLayout("...\n...\n...") };
const model = await scrabble.trainLeaves(lexicon, { ...tiny, games: 1, seed: 1 });
const midgame = scrabble.parseCgp("3/3/3 AACTTTT/", tiny);
const ending = scrabble.parseCgp("3/CAT/3 AAAAACT/", tiny);
const tinyGame = scrabble.parseGcg(">a: AACTTTT 2A CAT +5 5\n>b: AAAAACT - +0 0");
const quick = { seed: 1, top: 1, plies: 1, iterations: 1 };
const size = { rows: 2, columns: 2 };
const [few, row] = [createLexicon(["cat"]), { rows: 1, columns: 3 }];

/** For each function, a call that works. Its last argument is its options, if it takes any. */
const CALLS = {
  anagrams: [lexicon, "tac", { tiles: tileSet() }],
  cleanLexicon: [lexicon],
  commonness: ["cat"],
  defineWord: [lexicon, "cat", { tiles: tileSet() }],
  namedLexicon: ["letras"],
  namedLists: [],
  createLexicon: [["cat"], { casing: "plain", onWarning() {} }],
  englishLexicon: [],
  findWord: [lexicon, "cat", { tiles: tileSet() }],
  formatLexicon: [lexicon],
  formatTileSet: [tileSet("spanish")],
  foldedLetters: [lexicon, { tiles: tileSet() }],
  listForTiles: ["french"],
  hooks: [lexicon, "at", { tiles: tileSet() }],
  playableShare: [lexicon, { tiles: tileSet() }],
  matchWords: [lexicon, "*at", { tiles: tileSet() }],
  parseLexicon: ["cat", { file: "f", column: 1, definitions: true }],
  parseTileSet: ["A 1", { file: "f", columns: ["tile", "points"] }],
  readLexicon: [bytes("cat"), { exclude: [bytes("dog")], encoding: "utf-8" }],
  readText: [bytes("cat"), { maxBytes: 9, signal: new AbortController().signal, onProgress() {} }],
  tileSet: ["french"],

  bestBoards: [lexicon, size, { seed: 1, top: 1, goal: "words", tiles: tileSet() }],
  estimateProof: [few, row, { minPoints: 1, seed: 1, seconds: 1, within: "c a t" }],
  proveBoards: [few, row, { minPoints: 1, goal: "words", q: "q", within: "c a t", tiles: tileSet() }],
  boardScorer: [lexicon, { q: "q", rules: "big", minLength: 3, pointsTable: { 3: 1 } }],
  boardStringChunks: [board, { unique: true }],
  boardStrings: [board, { unique: true }],
  boardGrader: [lexicon, board, { anyOrder: true, anyCase: true }],
  checkPath: [lexicon, board, [[0, 0]], { minLength: 1 }],
  formatCourseBoard: [board, "pitt"],
  parseDice: ["ab\ncd", { file: "f", q: "q" }],
  scoreRound: [lexicon, board, [{ name: "a", words: ["cat"] }], { rules: "big" }],
  summarizeScores: [[{ board: "cats", points: 2 }], { top: 1 }],
  checkWord: [lexicon, board, "cat", { tiles: tileSet() }],
  countPaths: [board, { onProgress() {} }],
  createBoard: [[["a", "b"]], { casing: "plain" }],
  diceSet: ["modern-4x4"],
  faceAt: [board, 0, 1],
  formatBoard: [board],
  parseBoard: ["ab/cd", { q: "q", onWarning() {} }],
  rollBoards: [{ lexicon, seed: 1, dice: "modern-4x4", contains: "cat", minWords: 1, noDeadCells: false }],
  solveBoard: [lexicon, board, { through: [0, 0], paths: true, tiles: tileSet() }],

  bestWord: [lexicon, rack.parseRack("ca?7", "french"), { bonus: 1, bingo: true, pattern: "*", maxLength: 5 }],
  formatRack: [rack.parseRack("ca?7")],
  parseRack: ["cat", tileSet()],
  rackWords: [lexicon, rack.parseRack("cats"), { top: 2, tiles: tileSet() }],

  bestLines: ["cat", { top: 1, tiles: tileSet() }],
  explainLine: ["cat", { tiles: tileSet() }],
  readBestLines: [bytes("cat"), { top: 1 }],
  readLinePoints: [bytes("cat"), { tiles: tileSet() }],
  scoreLine: ["cat", { tiles: tileSet() }],

  bestMove: [lexicon, position, { rack: "S" }],
  boardLayout: ["wwf"],
  challengeMove: [lexicon, moved],
  choosePlay: [lexicon, midgame, { level: "equity", leaves: model, name: "a" }, { seed: 1, seconds: 9 }],
  drawTiles: [moved],
  formatLeaves: [model],
  gameRecord: [moved],
  judgeGame: [lexicon, tinyGame, { ...tiny, ...quick, by: "sim", onProgress() {} }],
  judgeTurn: [lexicon, tinyGame, 1, { ...tiny, ...quick }],
  parseLeaves: ["A,1", { tiles: tileSet(), file: "f" }],
  parsePlay: ["8D KRONAS", position, { rack: "S" }],
  playMatch: [lexicon, "points", "equity", { ...tiny, pairs: 1, seed: 1, onGame() {} }],
  playTurn: [lexicon, live, move, { draw: true }],
  positionAfter: [position, { kind: "exchange", tiles: ["s"] }, { rack: "S" }],
  rankPlays: [lexicon, midgame, { top: 2, leaves: model }],
  readLeaves: [bytes("A,1"), { tiles: tileSet() }],
  simulate: [lexicon, midgame, { ...quick, onProgress() {} }],
  solveEndgame: [lexicon, ending, { seconds: 9, onProgress() {} }],
  startGame: [{ players: ["a", "b"], seed: 1, challenges: "five", tiles: tileSet() }],
  summarizeReviews: [[await scrabble.judgeGame(lexicon, tinyGame, tiny)]],
  trainLeaves: [lexicon, { ...tiny, games: 1, seed: 1 }],
  undoTurn: [moved],
  viewGame: [moved, 1],
  formatCgp: [position],
  formatGcg: [game],
  formatGrid: [position, { marked: [{ row: 7, column: 7 }], paint: String }],
  formatLayout: [scrabble.boardLayout("wwf")],
  legalMoves: [lexicon, position, { top: 3 }],
  moveList: [lexicon, position, { top: 3 }],
  parseCgp: [cgp, { tiles: tileSet("wwf"), rack: "AT" }],
  parseGcg: [GAME, { file: "f" }],
  parseLayout: ["..\n..", { file: "f" }],
  parsePosition: [cgp, { layout: scrabble.boardLayout("wwf") }],
  playMove: [position, "8D", "KRONAS", { rack: "S" }],
  readGcg: [bytes(GAME), { encoding: "utf-8" }],
  otherList: [lexicon, position],
  replayGame: [game, { tiles: tileSet() }],
  reviewGame: [lexicon, game, { tiles: tileSet(), layout: scrabble.boardLayout() }],
  scoreMove: [lexicon, position, "8D", "KRONAS", { rack: "S" }],
  unseenTiles: [position, { rack: "S" }],

  bestBoardsInThreads: [lexicon, size, { seed: 1, threads: 1 }],
  estimateProofInThreads: [few, row, { minPoints: 1, threads: 1 }],
  proveBoardsInThreads: [few, row, { minPoints: 1, threads: 1 }],
  bestLinesInFiles: [[save("text.txt", "cat")], { threads: 1 }],
  Echo: [save("text.txt", "cat")],
  fileSource: [save("text.txt", "cat")],
  LineScrabble: [save("text.txt", "cat")],
  loadBoard: [save("board.txt", "ab\ncd"), { q: "q" }],
  loadGame: [save("game.gcg", GAME), { encoding: "utf-8" }],
  loadLayout: ["wwf", { encoding: "utf-8" }],
  loadLeaves: [save("leaves.csv", "A,1"), { tiles: tileSet() }],
  judgeGameInThreads: [lexicon, tinyGame, { ...tiny, ...quick, threads: 1 }],
  judgeTurnInThreads: [lexicon, tinyGame, 1, { ...tiny, ...quick, threads: 1 }],
  playMatchInThreads: [lexicon, "points", "points", { ...tiny, pairs: 1, seed: 1, threads: 1 }],
  simulateInThreads: [lexicon, midgame, { ...quick, threads: 1 }],
  solveEndgameInThreads: [lexicon, ending, { threads: 1 }],
  trainLeavesInThreads: [lexicon, { ...tiny, games: 1, seed: 1, threads: 1 }],
  loadLexicon: [save("text.txt", "cat"), { exclude: [save("none.txt", "dog")] }],
  loadPosition: [save("a.cgp", cgp), { rack: "S" }],
  loadTileSet: ["french", { encoding: "utf-8" }],
  scoreBoardFile: [lexicon, save("boards.txt", "cats"), { threads: 1 }],
  serveQueue: [`redis://127.0.0.1:${await freePort()}`, { threads: 1, onReady() {} }],
  solveBoardInThreads: [lexicon, board, { threads: 1 }],
};

/** With their options spoiled, these would do all their usual work. They are stopped at once instead. */
function shortened(name, args) {
  const options = args.at(-1) ?? {};
  const isLong =
    /^(?:trainLeaves|playMatch|judgeTurn|serveQueue)/.test(name) &&
    !(options.games || options.pairs || options.iterations);
  const isTaken = typeof options === "object" && !Array.isArray(options) && !(options instanceof Promise);
  return isLong && isTaken ? args.with(-1, { ...options, signal: AbortSignal.abort() }) : args;
}

/** A call's result as plain data. An iterator gives its first item. */
async function resultOf(name, given) {
  const args = shortened(name, given);
  const value = await (/^[A-Z]/.test(name) ? new library[name](...args) : library[name](...args));
  if (typeof value === "function") return value("cats");
  if (typeof value?.next === "function") return (await value.next()).value;
  return value?.[Symbol.iterator] && typeof value === "object" ? [...value] : value;
}

const outcomeOf = (name, args) =>
  resultOf(name, args).then(
    () => "a result",
    (error) => (error instanceof InputError && !error.message.includes("\n") ? "refused" : `${error.stack}`),
  );

const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;
const ALWAYS_WRONG = [Promise.resolve(lexicon), Symbol("s"), 10n, true, new Map([[1, 2]]).keys];
const OFTEN_WRONG = [
  undefined,
  null,
  5,
  -1.5,
  Number.NaN,
  "",
  "x y",
  [],
  [1],
  [null],
  [[]],
  [[1]],
  {},
  lexicon,
  board,
  position,
  new Date(0),
];

/** Copies of a value, each with one part of it replaced. Of an array, only the first item is. */
function* spoiled(value, wrong, depth = 0) {
  if (!isPlain(value) || depth > 3) return;
  for (const key of Array.isArray(value) ? [0] : Object.keys(value)) {
    for (const part of [wrong, ...spoiled(value[key], wrong, depth + 1)]) {
      yield Array.isArray(value) ? [part, ...value.slice(1)] : { ...value, [key]: part };
    }
  }
}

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

  test("gives a result or an InputError, whatever an argument or any part of one is", async () => {
    for (const at of args.keys()) {
      for (const wrong of [...ALWAYS_WRONG.slice(0, 4), ...OFTEN_WRONG]) {
        for (const value of [wrong, ...spoiled(args[at], wrong)]) {
          const outcome = await outcomeOf(name, args.with(at, value));
          if (outcome !== "refused") expect(outcome, `argument ${at}`).toBe("a result");
        }
      }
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
const WITHOUT_OPTIONS = /^(?:format(?!Grid)|otherList|parseRack|challengeMove|drawTiles|gameRecord|undoTurn)/;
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
