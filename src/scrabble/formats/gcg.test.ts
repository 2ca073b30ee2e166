import fc from "fast-check";
import { expect, test } from "vitest";
import { inChunks, valueOrRefusal } from "../../../test/arbitraries.js";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { GAME } from "../../../test/positions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { reviewGame } from "../review/review.js";
import { formatGcg, parseGcg } from "./gcg.js";
import { readGcg } from "./gcg-file.js";

const withoutLines = (game) => ({ ...game, events: game.events.map(({ line: _line, ...event }) => event) });

test("a game survives being written", () => {
  const text = fc.constantFrom("one", "two\nlines", "#odd\n>ann: start", "é ż");
  const tiles = fc.constantFrom("AB?", "[CH]Ż");
  const action = fc.oneof(
    fc.record({ kind: fc.constant("move"), at: fc.constantFrom("8D", "O15"), word: fc.constantFrom("A.b", "[ch]O") }),
    fc.record({ kind: fc.constant("exchange"), tiles: fc.oneof(tiles, fc.constant("4")) }),
    fc.record({ kind: fc.constantFrom("pass", "withdrawal", "challenge", "time") }),
    fc.record({ kind: fc.constant("out"), tiles, points: fc.nat(9) }),
    fc.record({ kind: fc.constant("left"), tiles, points: fc.integer({ min: -9, max: 0 }) }),
  );
  const number = fc.integer({ min: -99, max: 999 });
  const rest = fc.record(
    {
      player: fc.constantFrom("1", "a:b"),
      rack: fc.oneof(tiles, fc.constant("")),
      points: number,
      total: number,
      note: text,
    },
    { requiredKeys: ["player", "rack", "points", "total"] },
  );
  const games = fc.record({
    players: fc.constant([
      { nick: "1", name: "Player One" },
      { nick: "a:b", name: "é", rack: "AB" },
    ]),
    pragmas: fc.array(fc.record({ name: fc.constantFrom("title", "description", "note"), value: text })),
    events: fc.array(fc.tuple(rest, action).map(([one, other]) => ({ ...one, ...other }))),
  });
  fc.assert(fc.property(games, (game) => void expect(withoutLines(parseGcg(formatGcg(game)))).toEqual(game)));
});

test("any text gives a game that survives being written and can be reviewed, or an InputError", async () => {
  const lexicon = createLexicon(["krona", "at"]);
  const pieces = [
    "\n",
    " ",
    ">ann: ",
    ">x:",
    "#note ",
    "#- ",
    "#player3 ",
    "#rack1 ",
    "8H",
    "AT",
    ".",
    "-",
    "--",
    "(",
    ")",
    "+4 4",
    "?",
  ];
  let reviewed = 0;
  await fuzz(textsNear([GAME], pieces), {
    parse: parseGcg,
    leastShare: 0.25,
    async check(game) {
      expect(withoutLines(parseGcg(formatGcg(game)))).toEqual(withoutLines(game));
      const review = await valueOrRefusal(() => reviewGame(lexicon, game));
      if (review) expect(review.turns).toHaveLength(game.events.length);
      reviewed += Number(review !== undefined);
    },
    times: 8,
  });
  expect(reviewed).toBeGreaterThan(100);
});

test("padding, lower-case places, notes over several lines and words after the total are read", () => {
  const { players, events } = parseGcg(
    "  >a:  AT\t8h  AT  +4  4  TA 12\r\n#note one\r\n\r\ntwo\r\n> quoted\r\n>b: -3 +0 0",
  );
  expect(players.map(({ nick }) => nick)).toEqual(["a", "b"]);
  expect(events).toEqual([
    {
      kind: "move",
      player: "a",
      rack: "AT",
      at: "8H",
      word: "AT",
      points: 4,
      total: 4,
      line: 1,
      note: "one\ntwo\n> quoted",
    },
    { kind: "exchange", player: "b", rack: "", tiles: "3", points: 0, total: 0, line: 6 },
  ]);
});

test("players of one nickname take turns, and the other lines go by their totals", () => {
  const lines = ["AT 8H AT +4 4", "Q 9H Q +21 21", "Q -- -21 0", "S 8H ..S +3 7", "(Q) +10 17", "Q (Q) -10 -10"];
  const { players, events } = parseGcg(`#player1 x Ann\n#player2 x\n${lines.map((line) => `>x: ${line}`).join("\n")}`);
  expect(players).toEqual([
    { nick: "x", name: "Ann" },
    { nick: "x2", name: "x2" },
  ]);
  expect(events.map(({ player }) => player)).toEqual(["x", "x2", "x2", "x", "x", "x2"]);
});

test("a #rack line holds until its player's next turn, and completes that turn's rack", () => {
  const racksOf = (text) => {
    const { players, events } = parseGcg(`#player1 a\n#player2 b\n${text}`);
    return [...events, ...players].map(({ rack }) => rack);
  };
  const move = ">a: AT 8H AT +4 4\n";
  expect(racksOf(`#rack1 ABCT\n#rack2 XYZ\n${move}`)).toEqual(["ABCT", undefined, "XYZ"]);
  expect(racksOf(`#rack1 QQQQ\n${move}#rack1 BC`)).toEqual(["AT", "BC", undefined]);
  expect(racksOf(`#incomplete XY?\n${move}`)).toEqual(["AT", undefined, "XY?"]);
  expect(racksOf(`#incomplete gave up\n${move}`)).toEqual(["AT", undefined, undefined]);
});

test("the encoding line is obeyed where the bytes cannot tell", async () => {
  const nick = async (label, bytes) =>
    (await readGcg(inChunks(Buffer.concat([Buffer.from(`#character-encoding ${label}\n#player1 `), bytes]), 7)))
      .players[0].nick;
  expect(await nick("ISO-8859-2", Buffer.from([0xbf]))).toBe("ż");
  expect(await nick("UTF-8", Buffer.from([0xe9]))).toBe("é");
  expect(await nick("ISO-8859-1", Buffer.from("é"))).toBe("é");
});

test.each([
  [`${GAME}>bo: AT 8H AT four`, 'g.gcg:7: cannot read ">bo: AT 8H AT four"'],
  [`${GAME}#note x\nbo: AT 9H AT +4 94`, "g.gcg:8: cannot read"],
  [`${GAME}>cy: AT - +0 0`, 'g.gcg:7: no #player line has the nickname "cy"'],
  [GAME + GAME, "g.gcg:7: #player1 is named twice; give one game at a time"],
  ["some prose", "g.gcg: there is no player and no move"],
])("a bad record is refused with its line: %#", (text, message) => {
  expect(() => parseGcg(text, { file: "g.gcg" })).toThrow(message);
});
