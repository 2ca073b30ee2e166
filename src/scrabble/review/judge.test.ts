import { expect, test } from "vitest";
import { GAME } from "../../../test/positions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { parseTileSet } from "../../tiles/formats/tile-file.js";
import { parseLayout } from "../formats/layout-file.js";
import { parseLeaves } from "../leaves/leaves.js";
import { nameOfPlay } from "../rules/described.js";
import { summarizeReviews } from "./careers.js";
import { judgeGame, judgeTurn } from "./judge.js";
import { reviewGame } from "./review.js";

const lexicon = createLexicon(["krona", "recruits", "at", "ta", "tat", "za"]);
const leaves = parseLeaves("EQ,-8\nAEO,3\nAE,40\nAEKNOR,7");
const losses = async (text, options) =>
  (await judgeGame(lexicon, text, { leaves, ...options })).turns.map(({ loss }) => loss);

test("a move, an exchange, a pass and a withdrawn move each lose what they are short of the best", async () => {
  // The best is to exchange and keep AE, for 40.
  expect(await losses(">a: AEKNOQR 8D KRONA +28 28")).toEqual([40 - (28 - 8)]);
  expect(await losses(">a: AEKNOQR -KNQR +0 0")).toEqual([40 - 3]);
  expect(await losses(">a: AEKNOQR - +0 0")).toEqual([40 - 7 / 7]);
  expect(await losses(">a: AEKNOQR 8H QAN +24 24\n>a: AEKNOQR -- -24 0")).toEqual([39, undefined]);
});

test("an exchange of unnamed tiles is taken to be the best of its size; a rack in part, or a wrong one, is not judged", async () => {
  expect(await losses(">a: AEKNOQR -4 +0 0\n>b: AEKNOQR -5 +0 0")).toEqual([37, 0]);
  expect(await losses(">a: KRONA 8D KRONA +28 28\n>b: AEIOUUU -Z +0 0\n>a: ZZZAEIO - +0 28")).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  await expect(judgeTurn(lexicon, ">a: KRONA 8D KRONA +28 28", 1)).rejects.toThrow(
    "line 1: turn 1 cannot be judged: the record does not show the whole rack",
  );
  await expect(judgeTurn(lexicon, GAME, 4)).rejects.toThrow("there is no turn 4: the game has 3 turns");
});

test("a summary lists the worst turns first, in one game or several", async () => {
  const review = await judgeGame(lexicon, GAME.replace("EQXZT?A", "EQXZTVA"), { leaves });
  expect(review.turns.map(({ number, loss }) => [number, loss])).toEqual([
    [1, 20],
    [2, 0],
    [3, 40],
  ]);
  expect(review.players).toMatchObject([
    { judged: 2, loss: 60, worst: [3, 1] },
    { judged: 1, loss: 0, worst: [] },
  ]);
  const other = await judgeGame(lexicon, "#player1 a Ann Example\n#player2 c Cy\n>a: AEKNOQR -KNQR +0 0", { leaves });
  expect(summarizeReviews([review, other])).toMatchObject([
    {
      name: "Ann Example",
      games: 2,
      turns: 3,
      loss: 97,
      worst: [
        { game: 0, number: 3 },
        { game: 1, number: 1, loss: 37 },
        { game: 0, number: 1 },
      ],
    },
    { name: "Bo", games: 1, bingos: 1 },
    { name: "Cy", turns: 0, loss: 0 },
  ]);
});

test("by simulation, the play that was made is tried too, and to the end", async () => {
  const { judgement } = await judgeTurn(lexicon, ">a: AEKNOQR 8H KRONA +20 20", 1, {
    top: 1,
    iterations: 200,
    seed: 1,
  });
  expect(judgement.plays.map(nameOfPlay)).toEqual(["8D KRONA", "8H KRONA"]);
  expect(judgement).toMatchObject({ method: "sim", loss: expect.closeTo(8, -1), played: { at: "8H" } });
  expect(judgement.winsLost).toBeGreaterThan(0);
});

const layout = parseLayout(".....\n".repeat(9));
// No word has a V. Nine lie apart from the rest, which leaves a with one, and b with A and Z.
const small = { layout, tiles: parseTileSet("A 2 1\nT 1 1\nV 10 4\nZ 1 10") };
const OPENING = ">a: ATVVVVV 5C AT +2 2\n>b: AZVVVVV 9A VVVVV +20 20\n>a: VVVVV 1A VVVV +16 18";

test("with an empty bag a turn is solved, and even by points going out counts its bonus", async () => {
  const ending = `${OPENING}\n>b: AZ D5 .A +2 22`;
  const { judgement } = (await judgeGame(lexicon, ending, small)).turns[3];
  // Out at once, ZA makes three words for 24; TA first leaves the Z only 11. Both then get 8 for the V.
  expect(judgement).toMatchObject({
    method: "endgame",
    isExact: true,
    loss: 11,
    played: { value: 21 },
    plays: [{ value: 32 }],
  });
  expect(judgement.played.line.map(nameOfPlay)).toEqual(["pass", "C4 ZA"]);
  expect(reviewGame(lexicon, ending, small).turns[3]).toMatchObject({
    best: { points: 24, leave: "" },
    missed: 24 + 8 - 2,
  });
});

test("a rack that the record shows in part is told from a short one, even with an empty bag", async () => {
  const { turns } = await judgeGame(lexicon, `${OPENING}\n>b: A D5 .A +2 22`, small);
  expect(turns.map(({ isRackPartial }) => isRackPartial)).toEqual([false, false, false, true]);
  expect([turns[3].missed, turns[3].loss]).toEqual([0, undefined]);
});
