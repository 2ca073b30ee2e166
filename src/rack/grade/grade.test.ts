import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../base/random.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { letrasLexicon } from "../../lexicon/lists/letras.js";
import { tileSet } from "../../tiles/tile-set.js";
import { parseRacks } from "../racks-file.js";
import { bestWord } from "../words.js";
import { rackGrader } from "./grade.js";

const [letras, english] = await Promise.all([letrasLexicon(), englishLexicon()]);

function graderOf(racks, lexicon = letras, options = {}) {
  const listed = parseRacks(racks.join("\n"), tileSet(lexicon.tiles), "racks.txt");
  const answers = listed.map(({ rack }) => bestWord(lexicon, rack, options));
  return rackGrader(lexicon, listed, answers, options);
}

const PUZZLE = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 0, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 2, 8, 0, 10];
const SCRABBLE = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

/** A solver as a student would write it, which shares nothing with the grader's own. */
function student(rack, bug) {
  let best = { rack, word: "", points: 0, left: [...rack.toLowerCase()] };
  for (const word of letras) {
    const left = [...rack.toLowerCase()];
    const take = (letter) =>
      left.includes(letter)
        ? left.splice(left.indexOf(letter), 1)
        : bug === "only tests for a letter" && rack.includes(letter);
    if (![...word].every(take)) continue;
    const values = bug === "has Scrabble's values" ? SCRABBLE : PUZZLE;
    const points = [...word].reduce((sum, letter) => sum + values[letter.charCodeAt(0) - 97], 0);
    const [more, longer] = [points - best.points, word.length - best.word.length];
    const isBetter = {
      "takes the longest": longer > 0,
      "keeps the last of equals": more >= 0,
      "prefers the longer of equals": (more || longer) > 0,
    }[bug];
    if (isBetter ?? (more || -longer) > 0) best = { rack, word, points, left };
  }
  return best;
}

const upper = (text) => text.toUpperCase();

/** Ways in which programs word an answer. Those of the first kind name the rack. */
const NAMING = {
  colon: ({ rack, word, points, left }) =>
    `${rack}: ${word || "no word"}, ${points} points, unused: ${left.join(" ") || "(none)"}`,
  tabs: ({ rack, word, points, left }) => [rack, upper(word) || "-", points, upper(left.join(""))].join("\t"),
  csv: ({ rack, word, points, left }) => [rack, word, points, left.join("")].join(","),
  json: ({ rack, word, points, left }) => JSON.stringify({ rack, word: word || null, points, unused: left }),
  sentence: ({ rack, word, points, left }, at) =>
    `Test ${at + 1}: ${rack}\n${word ? `My choice would be "${word}" for ${points}.0 pts with ${left.join(", ")} left over` : "Sorry, no words"}`,
  fields: ({ rack, word, points, left }) =>
    `Rack: [${[...rack].join(", ")}]\nWord: ${word}\nScore: ${points}\nLeftovers: ${left.join("")}\n`,
};
const WORDINGS = {
  ...NAMING,
  puzzle: ({ word, points, left }) =>
    `Digite as letras disponíveis nesta jogada: Digite a posição bônus: \n${
      word ? `${upper(word)}, palavra de ${points} pontos` : "Nenhuma palavra encontrada"
    }${left.length > 0 ? `\nSobraram: ${upper(left.join(", "))}` : ""}`,
  bare: ({ word, points, left }) => `${word} ${points} ${left.join(" ")}`,
  numbered: ({ word, points, left }, at) =>
    `Enter your letters: ${at + 1}. ${word || "none"} (${points}) remaining ${left.join("")}`,
  german: ({ word, points, left }) =>
    `${word ? `Bestes Wort: ${word}` : "-"}, ${points} Punkte\nÜbrig: ${left.join(" ")}`,
};

const RACKS = readFileSync("examples/racks.txt", "utf8").trim().split("\n");
const resultOf = ({ matches, unclear }) => (matches ? "matches" : unclear ? "unclear" : "differs");

describe.each(Object.entries(WORDINGS))("in the wording %s", (name, wording) => {
  const print = (answers) => `Welcome to the game\n${answers.map(wording).join("\n")}\nDone in 12 ms\n`;
  const grade = graderOf(RACKS);
  const right = RACKS.map((rack) => student(rack));

  test.each([
    [undefined, []],
    ["only tests for a letter", ["tile-reused"]],
    ["keeps the last of equals", ["tie-break"]],
    ["prefers the longer of equals", ["tie-break"]],
    ["takes the longest", ["longest"]],
    ["has Scrabble's values", ["scrabble-values"]],
  ])("the example racks show a program that %s as %j", (bug, bugs) => {
    const output = print(RACKS.map((rack) => student(rack, bug)));
    expect(grade(output)).toMatchObject({ matches: !bug, doubtful: [], missing: [], bugs });
  });

  test("a missing line costs only its own rack", () => {
    expect(grade(print(right.toSpliced(1, 1)))).toMatchObject({
      matches: false,
      right: 6,
      missing: [RACKS[1]],
      bugs: [],
    });
  });

  test("another order is right only if the racks are named", () => {
    expect(resultOf(grade(print(right.toReversed())))).toBe(name in NAMING ? "matches" : "unclear");
  });

  test("on random racks, a right output matches, and one with any slip does not", () => {
    const random = seededRandom(1);
    const pick = (items) => items[random(items.length)];
    const words = [...letras];
    const noise = () => Array.from({ length: pick([0, 1, 2, 5]) }, () => pick("aeinorstdmcgkz")).join("");
    for (let run = 0; run < 25; run++) {
      const racks = Array.from(
        { length: pick([4, 8]) },
        () => noise() + pick([pick(words), pick(words), "zv"]) + noise(),
      );
      racks.push(pick(words), pick(racks));
      const [gradeOf, answers] = [graderOf(racks), racks.map((rack) => student(rack))];
      expect([print(answers), resultOf(gradeOf(print(answers)))]).toEqual([print(answers), "matches"]);
      const at = answers.findLastIndex(({ word }) => word);
      const { word, points, left } = answers[at];
      for (const slip of [
        { points: points + 1 },
        { word: word === "go" ? "die" : "go" },
        { left: [...left, word[0]] },
      ]) {
        const output = print(answers.with(at, { ...answers[at], ...slip }));
        expect([output, gradeOf(output).matches]).toEqual([output, false]);
      }
    }
  });
});

test.each([
  ["matches", "7go! d", "7go! d: GO 3 d 7 !"],
  ["matches", "góod", "go 3, unused: d ó"],
  ["matches", "gox", "go (2 letters) 3"],
  ["matches", "leave", "leave 8"],
  ["matches", "book", "book: book 5"],
  ["matches", "gonone", "go 3 unused: none"],
  ["matches", "goxx", "go 3 points, 2 letters left"],
  ["matches", "goxx\nmanx", "goxx\nmanx\ngo 3\nman 5"],
  ["matches", "duckcup\ncup", "duckcup\nCUP 7\ncup\nCUP 7"],
  ["matches", "xyz\ngox", "No word can be made.\nunused: x y z\ngo  3 points\nunused: x"],
  ["matches", "xyz\ngox\nmanx", "No word\ngox: go 3\nmanx: man 5"],
  ["matches", "gox", 'go 3\nTraceback (most recent call last):\n  File "a.py", line 9, in <module>\nEOFError: EOF'],
  ["unclear", "mansnow", "man 5\nsnow 5"],
  ["unclear", "gox\nmansnow", "go 3\nsnow 5\nman 5"],
  ["unclear", "mansnow", "snow man 5"],
  ["unclear", "gox", "go 3 4"],
  ["unclear", "xyz\ngox", "go 3"],
  ["unclear", "xyz\ngox", "Aucun mot\ngo 3\nTotal: 3 points"],
  ["differs", "gox", ""],
  ["differs", "xyz", ""],
  ["differs", "book\ngo", "book\ngo"],
  ["differs", "gox", "go"],
  ["differs", "gox", "go 33"],
  ["differs", "gox", "go 3.5"],
  ["differs", "gox", "gone 3"],
  ["differs", "gox", "go 3 unused: (none)"],
  ["differs", "goxx", "go 3 unused: x"],
  ["differs", "gox", "no word"],
  ["differs", "xyz", "go 3"],
  ["differs", "mansnow", "snow 5, unused: man"],
  ["differs", "gox\ngox", "gox: go 3"],
  ["differs", "gox\nmanx", "gox: man 5\nmanx: go 3"],
])("it %s: for %j, %j", (result, racks, output) => expect(resultOf(graderOf([racks])(output))).toBe(result));

test.each([
  ["matches", "stniop", "stniop: pinots 8 points"],
  ["differs", "stniop", "stniop: points 8 points"],
  ["matches", "tfel", "tfel: felt 7 points, left: none"],
  ["matches", "htrow", "The word is rowth, worth 11 points"],
  ["differs", "htrow", "The word is wort, worth 11 points"],
  ["matches", "htiw", "The best word is whit with 10 points"],
  ["matches", "rof", "The best word is for with 6 points"],
  ["differs", "rof", "The best word for you is fro with 6 points"],
  ["matches", "ore", "ore: ore 3"],
  ["unclear", "ore", "ore: req 3"],
  ["unclear", "fo", "FQ, word of 5 points"],
  ["unclear", "of\nassnznbe", "OF, word of 5 points\nBEZ, word of 14 points"],
  ["unclear", "nothing\npoints", "NOTHING, word of 11 points\nPINOTS, word of 8 points"],
  ["matches", "qu?z7", "qu?z7: quiz, 21 points, unused: 7"],
])("with a list that has the wording's own words, it %s: for %j, %j", (result, rack, output) => {
  expect(resultOf(graderOf([rack], english)(output))).toBe(result);
});

test("two causes that fit are both named, and none that a right answer rules out", () => {
  expect(graderOf(["wsnoam"])("snow 5").bugs).toEqual(["tie-break", "longest"]);
  expect(graderOf(["wsnoam", "pucsnoie"])("snow 5\ncup 7").bugs).toEqual(["tie-break"]);
  expect(graderOf(["wsnoam"])("man 6").bugs).toEqual([]);
});

test("the bonus position counts", () => {
  const grade = graderOf(["wsnoam"], letras, { bonus: 4 });
  expect(["man 5", "snow 7"].map((output) => grade(output).matches)).toEqual([false, true]);
});
