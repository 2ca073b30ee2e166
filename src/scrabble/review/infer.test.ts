import { expect, test } from "vitest";
import { cgpOf } from "../../../test/positions.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { parseCgp } from "../formats/cgp.js";
import { readLastPlay } from "../formats/last-play.js";
import { challengeMove, playTurn, startGame } from "../game/steps.js";
import { gameRecord, viewGame } from "../game/view.js";
import { parsePlay } from "../moves/typed-play.js";
import { simulate } from "../simulation/simulate.js";
import { rankPlays } from "../strategy/equity.js";
import { inferLeave } from "./infer.js";
import { judgeTurn } from "./judge.js";

const english = await englishLexicon();
const gcg = (...lines) => ["#player1 a A", "#player2 b B", ...lines].join("\n");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const liftOf = ({ tiles }, face) => tiles.flatMap((tile) => (tile.face === face ? tile.expected / tile.prior : []))[0];

test("one who exchanges a single tile has kept good ones, whatever the record says of the rack", () => {
  const [inference, other] = ["QAERST? -Q", "VVWWUUI -I"].map((turn) =>
    inferLeave(english, gcg(`>a: ${turn} +0 0`, ">b: ZJX - +0 0"), 1),
  );
  expect(other).toEqual(inference);
  expect([liftOf(inference, "s") > 1.4, liftOf(inference, "v") < 0.5, liftOf(inference, "z")]).toEqual([
    true,
    true,
    undefined,
  ]);
  expect(inference.tiles).toHaveLength(24);
  expect(sum(inference.leaves.map(({ chance }) => chance))).toBeCloseTo(1, 9);
  for (const field of ["expected", "prior"]) expect(sum(inference.tiles.map((tile) => tile[field]))).toBeCloseTo(6, 9);
});

test("a poor play, a false word and a pass say little, a bingo keeps nothing, and a withdrawn move shows its tiles", () => {
  for (const turn of ["?T 8G aT +2 2", "VWV 8G VWV +24 24", "A - +0 0"]) {
    const { tiles } = inferLeave(english, gcg(`>a: ${turn}`), 1);
    expect(Math.min(...tiles.map(({ expected, prior }) => expected / prior))).toBeGreaterThan(
      turn.includes("VWV") ? 0 : 0.5,
    );
  }
  expect(inferLeave(english, gcg(">a: RETAINS 8H RETAINS +66 66"), 1).leaves).toEqual([{ leave: "", chance: 1 }]);
  const { leaves } = inferLeave(english, gcg(">a: QZABCDE 8H QZ +40 40", ">a: QZABCDE -- -40 0"), 1);
  expect(leaves.every(({ leave }) => leave.length === 7 && /Q.*Z/.test(leave))).toBe(true);
  expect(() => inferLeave(english, gcg(">a: AT 8G AT +4 4"), 2)).toThrow("there is no turn 2: the game has 1 turn");
});

test("in self-play, inference is nearer to the tiles kept than the unseen tiles alone are", () => {
  const errors = { expected: 0, prior: 0 };
  let game = startGame({ seed: 1 });
  for (let turn = 1; turn <= 16; turn++) {
    const [{ play, leave }] = rankPlays(english, viewGame(game).position, { top: 1 });
    game = playTurn(english, game, play);
    for (const tile of inferLeave(english, gameRecord(game), turn).tiles) {
      const count = [...leave.toLowerCase()].filter((face) => face === tile.face).length;
      for (const field in errors) errors[field] += (tile[field] - count) ** 2;
    }
  }
  expect(errors.expected / errors.prior).toBeLessThan(0.97);
});

const KRONA = { 7: "7U7", 8: "3KRONA7" };

test.each([
  ["8D KRON.", { kind: "move", faces: [..."kron"], points: 14 }],
  ["8d KRON(A)", { kind: "move", faces: [..."kron"] }],
  ["H7 U.", { kind: "move", faces: ["u"], points: 2 }],
  ["exchange QV", { kind: "exchange", count: 2 }],
  ["-3", { kind: "exchange", count: 3 }],
  ["challenge 9D Qi 22", { kind: "withdrawal", faces: ["q", "?"] }],
  ["pass", { kind: "pass" }],
  ["8D KRONA", undefined],
  ["8D KRINA", undefined],
  ["8D .....", undefined],
  ["exchange 8", undefined],
  ["Z99 Ω", undefined],
])("the last play is read from the board: %s", (text, last) => {
  expect(readLastPlay(text, parseCgp(cgpOf(KRONA, "AT")))).toEqual(last && expect.objectContaining(last));
});

test("a game gives its last play to the player to move, as that player saw it", () => {
  const start = startGame({ seed: 1, challenges: "double" });
  const { position } = viewGame(start);
  const [first, second] = position.racks[0].filter((face) => face !== "?");
  const exchanged = playTurn(english, start, { kind: "exchange", tiles: [first, second] });
  expect([1, 0].map((seat) => viewGame(exchanged, seat).position.items)).toEqual([{ lm: "exchange 2" }, {}]);
  const word = position.racks[0].join("").toUpperCase().replaceAll("?", "");
  const withdrawn = challengeMove(english, playTurn(english, start, parsePlay(`8H ${word}`, position)));
  expect(viewGame(withdrawn).position.items.lm).toMatch(new RegExp(`^challenge 8H ${word} \\d+$`));
});

test("a simulation draws the other rack from the last play, and says so", async () => {
  const warnings = [];
  const run = (items) =>
    simulate(english, cgpOf({}, "AEQRSVV", items), {
      seed: 1,
      top: 1,
      iterations: 200,
      onWarning: (text) => warnings.push(text),
    });
  const [blind, wary, wrong] = [await run(""), await run("lm exchange 1; lm 8D OLD;"), await run("lm 8D KRONA;")];
  expect([blind, wary, wrong].map(({ otherRack }) => otherRack)).toEqual(["random", "inferred", "random"]);
  expect(wary.moves[0].spread).toBeLessThan(blind.moves[0].spread - 10);
  expect(warnings).toEqual(['the last play "8D KRONA" does not fit the board, so nothing is inferred from it']);
});

test("a review infers from the turn before, and never sees its rack", async () => {
  const [one, other] = await Promise.all(
    ["QAERST? -Q", "VVWWUUI -I"].map((turn) =>
      judgeTurn(english, gcg(`>a: ${turn} +0 0`, ">b: AEHLNOT 8G HO +10 10"), 2, { seed: 1, iterations: 20 }),
    ),
  );
  expect([one.judgement.otherRack, other.judgement]).toEqual(["inferred", one.judgement]);
});
