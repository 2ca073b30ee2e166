import { vi } from "vitest";
import * as boggle from "../src/boggle/index.js";
import * as main from "../src/index.js";
import * as line from "../src/line/index.js";
import * as node from "../src/node/index.js";
import * as picture from "../src/picture/index.js";
import * as rack from "../src/rack/index.js";
import * as scrabble from "../src/scrabble/index.js";
import { drawGrid, pixelsOf } from "./pictures.js";
import { cgpOf, GAME } from "./positions.js";
import { freePort } from "./redis.js";
import { save } from "./run.js";

// The source has no worker file beside it, and each call that wants threads would say so.
vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);

export const library = { ...main, ...boggle, ...rack, ...line, ...scrabble, ...picture, ...node };
const { InputError, createLexicon, tileSet } = main;
export const lexicon = createLexicon(["at", "cat", "cats", "qat", "kepi", "krona", "kronas", "recruits"]);
export const board = boggle.parseBoard("ca/ts");
export const cgp = cgpOf({ 8: "3KRONA7" }, "CEIRSTU");
export const position = scrabble.parseCgp(cgp, { tiles: "french", layout: "wwf" });
export const game = scrabble.parseGcg(GAME);
const bytes = (text) => new TextEncoder().encode(text);
const live = scrabble.playTurn(lexicon, scrabble.startGame({ seed: 1, challenges: "double" }), { kind: "pass" });
const laid = scrabble
  .viewGame(live)
  .position.racks[0].filter((face) => face !== "?")
  .slice(0, 2);
const move = { kind: "move", tiles: laid.map((face, at) => ({ row: 7, column: 7 + at, face, isBlank: false })) };
const moved = scrabble.playTurn(lexicon, live, move, { draw: false });
const tiny = { tiles: main.parseTileSet("A 7 1\nC 2 3\nT 6 1"), layout: scrabble.parseLayout("...\n...\n...") };
export const model = await scrabble.trainLeaves(lexicon, { ...tiny, games: 1, seed: 1 });
export const midgame = scrabble.parseCgp("3/3/3 AACTTTT/", tiny);
const ending = scrabble.parseCgp("3/CAT/3 AAAAACT/", tiny);
const tinyGame = scrabble.parseGcg(">a: AACTTTT 2A CAT +5 5\n>b: AAAAACT - +0 0");
const quick = { seed: 1, top: 1, plies: 1, iterations: 1 };
const size = { rows: 2, columns: 2 };
const [few, row] = [createLexicon(["cat"]), { rows: 1, columns: 3 }];
const grid = drawGrid({ rows: ["cat", "ser", "dog"], width: 160 });
const { width, height, data } = pixelsOf(grid);

/** For each function, a call that works. Its last argument is its options, if it takes any. */
export const CALLS = {
  anagrams: [lexicon, "tac", { tiles: tileSet() }],
  cleanLexicon: [lexicon],
  commonness: ["cat"],
  defineWord: [lexicon, "cat", { tiles: tileSet() }],
  namedLexicon: ["letras"],
  namedLists: [],
  createLexicon: [["cat"], { casing: "plain", onWarning() {} }],
  createWorkerPool: [{ start() {}, threads: 2, megabytes: 100, idleSeconds: 1 }],
  servePool: [Object.assign(new EventTarget(), { postMessage() {} })],
  englishLexicon: [],
  findWord: [lexicon, "cat", { tiles: tileSet() }],
  formatLexicon: [lexicon],
  formatTileSet: [tileSet("spanish")],
  mismatches: [lexicon, { tiles: tileSet(), letters: "é" }],
  formatNotice: [{ reason: "bad", file: "f", line: 1, advice: [{ action: "mend it", option: "tiles" }] }],
  listForTiles: ["french"],
  hooks: [lexicon, "at", { tiles: tileSet() }],
  playableShare: [lexicon, { tiles: tileSet() }],
  findWords: [
    lexicon,
    { pattern: "*at", has: "t", minLength: 2, baseForms: true, sort: "points", from: 1, top: 2, tiles: tileSet() },
  ],
  wordFacts: [lexicon, "at", { tiles: tileSet() }],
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
  boardGrader: [lexicon, board, { anyOrder: true, anyCase: true, exact: false }],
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
  bagState: [position, { rack: "S" }],
  boardLayout: ["wwf"],
  scrabbleRules: ["wordfeud", { language: "dutch" }],
  challengeMove: [lexicon, moved],
  choosePlay: [lexicon, midgame, { level: "equity", leaves: model, name: "a" }, { seed: 1, seconds: 9 }],
  describeDraws: [{ winningDraws: ["E"], tyingDraws: [], losingDraws: ["Q"] }],
  drawTiles: [moved],
  formatLeaves: [model],
  gameRecord: [moved],
  inferLeave: [lexicon, tinyGame, 1, tiny],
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
  gamePositions: [game, { tiles: tileSet() }],
  boardWords: [position.board],
  leftoverPoints: [position, { rack: "S" }],
  checkPosition: [position],
  unlistedWords: [lexicon, position, { rack: "S" }],
  replayGame: [game, { tiles: tileSet() }],
  reviewGame: [lexicon, game, { tiles: tileSet(), layout: scrabble.boardLayout() }],
  scoreMove: [lexicon, position, "8D", "KRONAS", { rack: "S" }],
  unseenTiles: [position, { rack: "S" }],

  pictureSize: [grid.encodeSync("png"), { file: "f" }],
  readPicture: [
    { width, height, data },
    { lexicon, rules: "wordfeud", file: "f" },
  ],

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
  loadPicture: [save("grid.png", grid.encodeSync("png"))],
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
export async function resultOf(name, given) {
  const args = shortened(name, given);
  const value = await (/^[A-Z]/.test(name) ? new library[name](...args) : library[name](...args));
  if (typeof value === "function") return value("cats");
  if (name === "createWorkerPool") return value.bestBoards(few, row, { seed: 1 }).finally(value.close);
  if (typeof value?.next === "function") return (await value.next()).value;
  return value?.[Symbol.iterator] && typeof value === "object" ? [...value] : value;
}

export const outcomeOf = (name, args) =>
  resultOf(name, args).then(
    () => "a result",
    (error) => (error instanceof InputError && !error.message.includes("\n") ? "refused" : `${error.stack}`),
  );

export const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;
export const ALWAYS_WRONG = [Promise.resolve(lexicon), Symbol("s"), 10n, true, new Map([[1, 2]]).keys];
export const OFTEN_WRONG = [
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
export function* spoiled(value, wrong, depth = 0) {
  if (!isPlain(value) || depth > 3) return;
  for (const key of Array.isArray(value) ? [0] : Object.keys(value)) {
    for (const part of [wrong, ...spoiled(value[key], wrong, depth + 1)]) {
      yield Array.isArray(value) ? [part, ...value.slice(1)] : { ...value, [key]: part };
    }
  }
}
