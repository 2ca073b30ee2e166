import { expect, test } from "vitest";
import { GAME } from "../../../test/positions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { tileSet } from "../../tiles/tile-set.js";
import { parseGcg } from "../formats/gcg.js";
import { reviewGame } from "./review.js";

const lexicon = createLexicon(["krona", "recruits", "zax", "tax"]);
const review = (text, options) => reviewGame(lexicon, parseGcg(text), options);
const problems = (text) => review(text).problems.map(({ line, message }) => `${line}: ${message}`);

test("each turn stands beside the highest move, and each player is summed up", () => {
  const { turns, players, problems } = review(GAME);
  expect(turns.map(({ played, best, missed }) => [played, best.word, missed])).toEqual([
    ["8D KRONA", "KRONA", 0],
    ["E5 RECRUITS", "RECRUITS", 0],
    ["exchange Q", "ZAX", 19],
  ]);
  expect(players).toMatchObject([
    { name: "Ann Example", total: 28, turns: 2, bestTurns: 1, missed: 19, bingos: 0 },
    { name: "Bo", total: 90, turns: 1, bestTurns: 1, missed: 0, bingos: 1 },
  ]);
  expect(problems).toEqual([]);
});

test("a withdrawn move leaves the board, scores nothing, and has its false words named", () => {
  const { turns, cgp } = review(">a: AEKNOQR 8H QAN +24 24\n>a: AEKNOQR -- -24 0\n>b: AT - +0 0");
  expect(turns[0]).toMatchObject({ isWithdrawn: true, unlisted: ["QAN"], missed: 28 });
  expect(turns[2]).toMatchObject({ isRackPartial: true, best: undefined });
  expect(cgp).toBe(`${Array(15).fill(15).join("/")} / 0/0 2`);
});

test("one slip is reported once, and the game goes on", () => {
  expect(problems(GAME.replace("+28 28", "+28 82"))).toEqual(["3: the total is 28, but the record says 82"]);
  const miscounted = GAME.replaceAll("28", "26");
  expect(problems(miscounted)).toEqual(["3: the move scores +28, but the record says +26"]);
  expect(review(miscounted).players[0]).toMatchObject({ total: 28, recorded: 26 });
  expect(problems(GAME.replace("CEIRSTU", "AEIRSTU"))).toEqual(["4: the rack AEIRSTU lacks C"]);
  expect(problems(`${GAME}>bo: K 1A K +0 90`)[0]).toBe("7: the word touches no tile on the board");
});

test("the tiles left at the end count once or twice", () => {
  expect(problems(`${GAME}>bo: (QX) +36 126\n>ann: (QX) +18 46\n>ann: QX (QX) -18 28`)).toEqual([]);
  expect(problems(`${GAME}>bo: (QX) +20 110`)).toEqual(["7: the tiles left score +36, but the record says +20"]);
});

test("a move that cannot be laid stops the replay at its line", () => {
  expect(() => review(GAME.replace("REC.UITS", "RECAUITS"))).toThrow('line 4: "E5 RECAUITS": E8 holds R, not A');
  expect(() => review(`${GAME}>bo: -- -90 0`)).toThrow('line 7: "bo" has no move to withdraw');
});

test("the tiles are told from the points, unless they are named", () => {
  const french = ">a: KAY 8H KAY +42 42\n>b: WU I7 W.U +23 23";
  expect(review(french)).toMatchObject({ tiles: "french", isGuessed: true, problems: [] });
  expect(review(french, { tiles: tileSet() }).problems).toHaveLength(2);
  expect(review(`#tile-distribution german\n${french}`)).toMatchObject({ tiles: "german", isGuessed: false });
  expect(review(">a: ДА 8H ДА +6 6")).toMatchObject({ tiles: "russian", isGuessed: true, problems: [] });
  expect(() => review(">a: ΝΑ 8H ΝΑ +4 4")).toThrow('line 1: "Ν" is no English tile');
});

test("one slip never changes the tiles, nor do several under an English word list", () => {
  const french = ">a: KAY 8H KAY +42 42\n>b: WU I7 W.U +23 23";
  expect(review(french.split("\n")[0])).toMatchObject({ tiles: "english", problems: [{ line: 1 }] });
  expect(review(`#lexicon NWL23\n${french}`)).toMatchObject({ tiles: "english", isGuessed: false });
  expect(review(`#tile-set french\n${french}`)).toMatchObject({ tiles: "french", isGuessed: false });
  expect(review(`#tile-set english set\n#lexicon FRA20\n${french}`)).toMatchObject({ tiles: "french", problems: [] });
});

test("a last rack that the bag cannot give is a problem", () => {
  expect(review(`${GAME}#rack2 KK`).problems).toEqual([
    { message: expect.stringContaining("at the end, the board and racks hold 3 K") },
  ]);
});
