// The released commands: every flag does its work, and every exit status and JSON field is there.
// A later release may add fields and cases. Change a case only to correct a wrong result.

import { describe, expect, test } from "vitest";
import { drawBoard, drawGrid } from "../pictures.js";
import { cgpOf } from "../positions.js";
import { freePort } from "../redis.js";
import { ENV, output, refusal, save, tilewise } from "../run.js";

save("w.txt", "at\ncat\nact\ncats\ncast\nqat\nquat\ncote\ncôte\nretains\nlump\nlumps\nclump\nkrona\nrecruits");
save("plain.txt", "at\ncat\nact");
save("names.txt", `BMW\n${"cat\n".repeat(10_000)}`);
save("boards.txt", "cats\nqatx\n");
save("dice.txt", "cc\naa\ntt\nqq\n");
save("student.txt", "CAT\nact\nact\ndog\n3 ms\n");
save("loose.txt", "CAT\nact");
save("meant.txt", "CAT a pet [n -S]");
save("text.txt", "one\nzoo\n");
save("winner.txt", "zoo: 12 points");
save("racks.txt", "tac\nzz\nstac\n");
save("answers.txt", "tac: cat 5\nzz: no word\n");
save("strings.txt", "a\nab\nab\nbb\n");
save("tiny.txt", "...\nq.T\n...");
save("krona.cgp", cgpOf({ 8: "3KRONA7" }, "CEIRSTU"));
save("game.gcg", "#player1 ann Ann\n#player2 bo Bo\n>ann: AEKNOQR 8H KRONA +20 21\n#note low\n>bo: ACT -C +0 0\n");
save("1250-board.txt", Buffer.from("\xbf\xb3/##", "latin1"));
save("1250-text.txt", Buffer.from("\xbf", "latin1"));
save("1250-tiles.txt", Buffer.from("\xaf 1 5\nA 9 1\n", "latin1"));

save("leaves.csv", "AT,99.5\n");
save("four.txt", "....\n....\n....");
save("ending.txt", "4/CAT1/4 /");
save("five-tiles.txt", "A 2 1\nC 1 3\nS 1 1\nT 1 1\n");
save("whole.gcg", ">ann: AEKNOQR 8H KRONA +20 20\n");

const KRONA = Array(15).fill(".".repeat(15)).with(7, "...KRoNA.......");
save("krona.png", drawBoard({ look: "wordfeud", rows: KRONA, rack: "CEIRST?" }).encodeSync("png"));
save("grid.jpg", drawGrid({ rows: ["cat", "ser", "dog"] }).encodeSync("jpeg"));

const number = expect.any(Number);
const path = (...cells) => cells.map((cell) => [...cell].map(Number));
const named = (...words) => ({ words: words.map((word) => ({ word })) });

/** Arguments, then what is printed: text, or the fields of its JSON. The status is 0 unless a third item gives it. */
const CASES = {
  boggle: [
    ["w.txt ca/tx --json", { points: 2, words: [{ word: "act", points: 1, path: path("01", "00", "10") }, {}] }],
    ["w.txt cote --tiles french --json", { words: [{ word: "cote", also: ["côte"] }] }],
    [
      "w.txt qa/tx --q q --points --threads 1",
      "word   points  path (row,column)\nqat         1  0,0 0,1 1,0\ntotal       1  1 word\n",
    ],
    ["w.txt cats --rules big", "cast\ncats\n"],
    ["w.txt cats --min-length 2 --through 1,0 --json", named("act", "at", "cast", "cat", "cats")],
    ["w.txt cats --through 1,1", "cast\ncats\n"],
    ["w.txt zzzz --json", { points: 0, words: [] }],
    ["w.txt cats --points-table 2=5,4=7 --json", { points: 29 }],
    ["meant.txt cats --define --json", { words: [{ word: "cat", meaning: "a pet" }] }],
    ["help", "help\nhep\nlep\npeh\npel\n"],
  ],
  "boggle score": [
    ["boards.txt --words w.txt --threads 1", "cats\t4\nqatx\t1\n"],
    ["boards.txt --words w.txt --q either", "cats\t4\nqatx\t2\n"],
    ["boards.txt --words w.txt --rules big", "cats\t2\nqatx\t1\n"],
    ["boards.txt --words w.txt --min-length 5", "cats\t0\nqatx\t0\n"],
    ["text.txt --words w.txt", "", 2],
    [
      "boards.txt --words w.txt --summary --top 1 --json",
      {
        count: 2,
        mean: 2.5,
        quantiles: expect.arrayContaining([{ share: 0.5, points: 1 }]),
        best: [{ board: "cats", points: 4 }],
        histogram: [{ from: 1, to: 1, count: 1 }, {}, {}, {}],
      },
    ],
  ],
  "boggle grade": [
    [
      "w.txt cats student.txt none.txt --json",
      {
        words: 4,
        files: [
          {
            file: "student.txt",
            matches: false,
            found: 2,
            missing: ["cast", "cats"],
            extra: [{ word: "dog", reason: "not in the list" }],
            duplicates: ["act"],
            outOfOrder: [{ line: 2, text: "act" }],
            wrongCase: [{ line: 1, text: "CAT" }],
            stray: [{ line: 5, text: "3 ms" }],
            bugs: [],
          },
          { file: "none.txt", matches: false, error: "no such file" },
        ],
      },
      1,
    ],
    [
      "w.txt catx loose.txt --any-order --any-case --csv",
      "file,result,found,missing,extra,duplicates,order,case,stray,likely cause,missing words,extra words,stray lines\nloose.txt,matches,2,0,0,0,0,0,0,,,,\n",
    ],
    ["w.txt ca/tx plain.txt --min-length 2 --exact --json", { files: [{ found: 3, inexact: [] }] }, 1],
  ],
  "boggle check": [
    [
      "qa/tx qat at dog cat --q q --words w.txt --json",
      {
        words: [
          { word: "qat", valid: true, points: 1, path: path("00", "01", "10") },
          { word: "at", valid: false, reason: "too short" },
          { word: "dog", valid: false, reason: "not in the list" },
          { word: "cat", valid: false, reason: "not on the board" },
        ],
      },
      1,
    ],
    ["cats at --min-length 2 --words w.txt", "at: yes, 0 points, path 0,1 1,0\n"],
    ["cats cat --rules big --words w.txt", "cat: no, too short\n", 1],
  ],
  "boggle roll": [
    [
      "--seed 7 --count 2 --json",
      { seed: 7, boards: [{ board: "weft/nbzt/wrut/ethv" }, { board: expect.stringMatching(/^\S{19}$/) }] },
    ],
    ["--seed 7 --dice classic-4x4", "secy/tbwp/uruo/evjr\n"],
    ["5x5 --seed 7", "rw[in]ao/inarr/nftri/tspug/dsxeh\n"],
    ["--seed 7 --rules super", "[er]oesnu/nwfexr/fitatt/lpmtcl/aeterd/ehhket\n"],
    ["--seed 7 --min-words 600", "iraf/detl/oasi/rgno\n"],
    ["--seed 7 --max-words 20 --min-length 4", "nfnt/tnwo/dcvs/caiz\n"],
    ["--seed 7 --min-points 900", "reih/bnts/euee/sdst\n"],
    ["--seed 7 --contains quiet", "jfvs/osrt/exte/etiq\n"],
    ["--seed 2027-01-01 --json", { seed: 1431789288, boards: [{ board: "fnby/tang/alid/inst" }] }],
    ["1x4 --seed 7 --dice dice.txt --q q", "[q]tca/\n"],
    ["3x3 --seed 7 --words w.txt", "tsc/clr/uuc\n"],
    ["--seed 7 --format pitt", "4\nw e f t\nn b z t\nw r u t\ne t h v\n"],
    ["--seed 7 --format princeton", "4 4\nW  E  F  T\nN  B  Z  T\nW  R  U  T\nE  T  H  V\n"],
    ["--seed 7 --no-dead-cells", "oewe/nets/lwpt/tnar\n"],
  ],
  "boggle best": [
    ["2x2 --words w.txt --seed 1 --threads 1 --json", { boards: [{ board: "ac/st", points: 4, words: 4 }] }],
    ["2x2 --words w.txt --seed 1 --top 2 --rules big", "ac/st\t2 points\t2 words\nac/ts\t2 points\t2 words\n"],
    ["2x2 --words w.txt --seed 1 --goal words --min-length 2", "ac/st\t4 points\t5 words\n"],
    ["2x2 --words w.txt --seconds 0.3 --json", { boards: [{ points: expect.any(Number) }] }],
  ],
  "boggle prove": [
    [
      "2x2 --words w.txt --min-points 4 --threads 1 --json",
      { isComplete: true, boards: [{ board: "ac/st", points: 4, words: 4 }, {}, {}], classes: 1, done: 1 },
    ],
    ["2x2 --words w.txt --within c,a,t,? --goal words --min-length 2", "ca/ts\t4 points\t5 words\n"],
    ["2x2 --words w.txt --within q,a,t,c --q either --points-table 3=2", "[q(u)]a/tc\t8 points\t4 words\n"],
    ["2x2 --words w.txt --within c,ô,t,e --tiles french --rules big --log new.log", "co/te\t1 points\t1 words\n"],
    [
      "2x2 --words w.txt --estimate --seconds 1 --seed 2 --json",
      { cpuHours: number, low: number, high: number, classes: 1, sampled: 1, minPoints: 4 },
    ],
  ],
  "boggle strings": [
    ["qa/ --q q", "q\nqa\na\naq\n"],
    ["aa/ --unique", "a\naa\n"],
    [
      "ab/ --grade strings.txt --json",
      {
        strings: 4,
        files: [
          {
            file: "strings.txt",
            matches: false,
            found: 2,
            missing: ["b", "ba"],
            extra: [{ word: "bb", reason: "not on the board" }],
            duplicates: ["ab"],
            stray: [],
            bugs: [],
          },
        ],
      },
      1,
    ],
    [
      "ab/ --grade strings.txt --csv",
      'file,result,found,missing,extra,duplicates,stray,likely cause,missing strings,extra strings,stray lines\nstrings.txt,differs,2,2,1,1,0,,"b, ba",bb (not on the board),\n',
      1,
    ],
    ["1250-board.txt --encoding windows-1250", "ż\nżł\nł\nłż\n"],
  ],
  "boggle count": [
    ["3x4 --json", { rows: 3, columns: 4, paths: "193924" }],
    ["1250-board.txt --encoding windows-1250", "4\n"],
  ],
  rack: [
    [
      "ca?7 --words w.txt --json",
      { words: [{ word: "act", points: 4, unused: ["7"], blanks: [{ index: 2, letter: "t" }] }] },
    ],
    ["cote --words w.txt --json", { words: [{ word: "cote", also: ["côte"] }] }],
    [
      "cat --words w.txt --bonus 1 --top 2 --json",
      {
        words: [
          { word: "cat", points: 8 },
          { word: "act", points: 6 },
        ],
      },
    ],
    ["retains --words w.txt --bingo", "retains  57 points\nunused: (none)\n"],
    ["at --words w.txt --pattern q*", "qat  12 points\nunused: (none)\n"],
    ["c a t s --words w.txt --all --min-length 3 --max-length 3 --json", named("act", "cat")],
    ["zz --words w.txt --json", { words: [] }],
    ["cat --words meant.txt --define --json", { words: [{ word: "cat", meaning: "a pet" }] }],
    [
      "--racks racks.txt --words w.txt",
      "tac: act, 5 points, unused: (none)\nzz: no word, 0 points, unused: z z\nstac: cast, 6 points, unused: (none)\n",
    ],
    [
      "--racks racks.txt --words w.txt --grade answers.txt --json",
      {
        racks: [{ rack: "tac", word: "act", points: 5, unused: [] }, { word: null, points: 0, unused: ["z", "z"] }, {}],
        files: [
          {
            file: "answers.txt",
            matches: false,
            right: 1,
            wrong: [{ rack: "tac", fault: "word", line: 1, text: "tac: cat 5" }],
            doubtful: [],
            missing: ["stac"],
            bugs: ["tie-break", "longest"],
          },
        ],
      },
      1,
    ],
  ],
  line: [
    ["text.txt --all", "4 points  text.txt:1  one\n22 points  text.txt:2  zoo\n"],
    [
      "text.txt --grade winner.txt --json",
      {
        lines: [{ file: "text.txt", line: 2, points: 22, text: "zoo" }],
        files: [{ file: "winner.txt", matches: false, line: 2, points: 12, bugs: ["from-1"] }],
      },
      1,
    ],
    [
      "text.txt --top 2 --threads 1 --json",
      { lines: [{ file: "text.txt", line: 2, points: 22, text: "zoo" }, { line: 1 }] },
    ],
    [
      "--text k --tiles french --explain --json",
      { lines: [{ file: "--text", shares: [{ position: 0, text: "k", value: 10, multiplier: 2, points: 20 }] }] },
    ],
    ["1250-text.txt --encoding windows-1250 --tiles polish", "10 points  1250-text.txt:1  ż\n"],
  ],
  "scrabble moves": [
    ["empty --rack cat --words meant.txt --define --top 1 --json", { moves: [{ word: "CAT", meaning: "a pet" }] }],
    ["krona.cgp --words w.txt --top 1 --json", { moves: [{ at: "E5", word: "RECRUITS", points: 90, leave: "" }] }],
    [
      "empty --rack atx --layout tiny.txt --words w.txt --all --json",
      { moves: [{ at: "2B", leave: "X" }, {}, {}, {}] },
    ],
    ["krona.cgp --words w.txt --by equity --top 1 --json", { moves: [{ word: "RECRUITS", kind: "move", equity: 90 }] }],
    [
      "empty --rack qat --words w.txt --leaves leaves.csv --top 1 --json",
      { moves: [{ at: "", word: "Q", points: 0, leave: "AT", kind: "exchange", equity: 99.5 }] },
    ],
  ],
  "scrabble simulate": [
    [
      "krona.cgp --words w.txt --top 1 --plies 1 --iterations 3 --seed 1 --threads 1 --json",
      {
        moves: [
          {
            word: "RECRUITS",
            equity: 90,
            spread: number,
            error: number,
            wins: number,
            winsError: number,
            iterations: 3,
            isDropped: false,
          },
        ],
        iterations: 3,
        seed: 1,
      },
    ],
    [
      "empty --rack qat --layout wwf --words w.txt --leaves leaves.csv --top 1 --seconds 0.1 --json",
      { moves: [{ word: "Q" }] },
    ],
    [
      "krona.cgp --words w.txt --top 1 --iterations 1 --play pass --play=-U --json",
      { moves: [{ isExact: false }, {}, {}], candidates: 3, otherRack: "random" },
    ],
  ],
  "scrabble infer": [
    [
      "game.gcg --turn 1 --words w.txt --leaves leaves.csv --json",
      {
        leaves: expect.arrayContaining([{ leave: "AT", chance: number }]),
        tiles: expect.arrayContaining([{ face: "a", expected: number, prior: (2 * 7) / 92 }]),
      },
    ],
  ],
  "scrabble endgame": [
    [
      "ending.txt --rack s --rules crossplay --turns-left 1 --layout four.txt --tiles five-tiles.txt --words w.txt --json",
      { value: 6, turnsLeft: 1, rules: "crossplay", tileSet: "five-tiles.txt" },
    ],
    [
      "ending.txt --rack s --scores 0/90 --layout four.txt --tiles five-tiles.txt --words w.txt --json",
      { isExact: true, least: 8, most: 8 },
    ],
    [
      "ending.txt --rack s --layout four.txt --tiles five-tiles.txt --words w.txt --seconds 9 --seed 1 --threads 1 --json",
      { value: 8, isExact: true, moves: [{ at: "2A", word: "CATS", points: 6, leave: "", kind: "move" }] },
    ],
  ],
  "scrabble match": [
    [
      "equity:leaves.csv points --pairs 2 --seed 1 --threads 1 --seconds 1 --layout wwf --words w.txt --save saved --json",
      {
        games: 4,
        wins: number,
        error: number,
        spread: number,
        players: [{ name: "equity:leaves.csv", wins: number, points: number, bingos: number }, { name: "points" }],
      },
    ],
  ],
  "scrabble train": [
    [
      "--games 3 --seed 1 --threads 1 --layout wwf --words w.txt",
      { format: "tilewise-leaves", version: 2, origin: expect.stringMatching(/^3 games.*wwf board$/) },
    ],
    ["--seconds 0.2 --words w.txt --out model.json", ""],
    ["--games 1 --words w.txt --out model.json --force", ""],
  ],
  "scrabble score": [
    [
      "empty 2B At --rack a?x --layout tiny.txt --words w.txt --json",
      {
        at: "2B",
        word: "At",
        points: 3,
        leave: "X",
        legal: true,
        faults: [],
        bonus: 0,
        words: [{ at: "2B", word: "At", points: 3, valid: true }],
        tiles: [
          { row: 1, column: 1, face: "a", isBlank: false },
          { row: 1, column: 2, face: "t", isBlank: true },
        ],
      },
    ],
    ["empty 8A AT --words w.txt --json", { legal: false, faults: ["the first move must cover H8"] }, 1],
  ],
  "scrabble review": [
    [
      "whole.gcg --by equity --leaves leaves.csv --words w.txt --json",
      {
        by: "equity",
        turns: [
          {
            number: 1,
            loss: 8,
            judgement: {
              method: "equity",
              loss: 8,
              isExact: false,
              played: { value: 20 },
              plays: [{ at: "8D", value: 28 }, {}, {}],
            },
          },
        ],
        players: [{ judged: 1, loss: 8, worst: [1] }],
      },
    ],
    [
      "whole.gcg --turn 1 --by sim --top 1 --plies 1 --iterations 2 --seconds 9 --seed 1 --threads 1 --words w.txt --json",
      {
        number: 1,
        judgement: { method: "sim", winsLost: number, played: { error: number, wins: number }, plays: [{}, {}] },
      },
    ],
    ["game.gcg --player bo --words w.txt --json", { turns: [{ player: "bo" }], players: [{ nick: "bo" }] }],
    [
      "whole.gcg game.gcg --words w.txt --json",
      { games: [{ file: "whole.gcg" }, {}], players: [{ name: "ann", games: 1, missed: 8 }, {}, {}] },
    ],
    [
      "game.gcg --layout standard --words w.txt --json",
      {
        tiles: "english",
        layout: "standard",
        isGuessed: false,
        cgp: expect.stringContaining("7KRONA3"),
        turns: [
          {
            line: 3,
            player: "ann",
            kind: "move",
            rack: "AEKNOQR",
            isRackPartial: false,
            played: "8H KRONA",
            tiles: [{ row: 7, column: 7, face: "k", isBlank: false }, {}, {}, {}, {}],
            points: 20,
            total: 20,
            isWithdrawn: false,
            best: { at: "8D", word: "KRONA", points: 28, leave: "EQ" },
            missed: 8,
            unlisted: [],
            note: "low",
            cgp: expect.stringMatching(/^(15\/){14}15 AEKNOQR\//),
          },
          { kind: "exchange", isRackPartial: true },
        ],
        players: [
          {
            nick: "ann",
            name: "Ann",
            total: 20,
            recorded: 21,
            turns: 1,
            bestTurns: 0,
            missed: 8,
            bingos: 0,
            unlisted: 0,
          },
          { nick: "bo" },
        ],
        problems: [{ line: 3, message: "the total is 20, but the record says 21" }],
      },
    ],
    ["game.gcg --layout wwf --tiles english --words w.txt --json", { layout: "wwf" }],
  ],
  "words check": [
    ["--together cat xat --words w.txt --json", { play: ["cat", "xat"], valid: false }, 1],
    [
      "COTE dog --tiles french --words w.txt --json",
      {
        words: [
          { word: "cote", valid: true, spellings: ["cote", "côte"] },
          { word: "dog", valid: false, spellings: [] },
        ],
      },
      1,
    ],
  ],
  "words define": [
    [
      "cat zzz --words meant.txt --json",
      {
        words: [
          {
            word: "cat",
            valid: true,
            senses: expect.arrayContaining([{ base: "cat", partOfSpeech: "noun", text: "a pet", source: "list" }]),
          },
          { word: "zzz", valid: false, senses: [] },
        ],
      },
      1,
    ],
  ],
  "words lists": [
    [
      "--json",
      {
        lists: expect.arrayContaining([
          {
            name: "letras",
            size: 70,
            language: "English",
            tiles: "letras",
            source: expect.any(String),
            licence: "MIT",
          },
        ]),
      },
    ],
  ],
  "words match": [
    ["c?t* --words w.txt --json", { words: ["cat", "cats", "cote", "côte"] }],
    ["b* --words names.txt", ""],
    ["b* --words names.txt --keep-names", "bmw\n"],
  ],
  "words find": [
    [
      "--pattern c* --within stac? --only acst --has a --without u --vowels 1 --base-forms --all --words w.txt",
      "cast\ncat\n",
    ],
    [
      "--anagram [cq]at --min-length 3 --max-length 3 --sort points --from 1 --top 1 --words w.txt --json",
      {
        words: [
          { word: "qat", rank: 1, alphagram: "aqt", points: 12, probability: expect.any(Number), front: [], back: [] },
        ],
      },
    ],
    [
      "--pattern lump --words w.txt --csv",
      `word,rank,alphagram,front,back,points,probability\nlump,1,lmpu,c,s,8,${308 / 3921225}\n`,
    ],
    ["--pattern lump --words w.txt --define --json", { words: [{ meaning: "a compact mass" }] }],
    ["--pattern zz --words w.txt --table", "rank  alphagram  front  word  back  points  probability\n"],
  ],
  "words anagram": [["t a? --words w.txt --json", { words: ["act", "cat", "qat"] }]],
  "words hooks": [
    ["lump --words w.txt --json", { word: "lump", valid: true, front: ["c"], back: ["s"] }],
    ["lump at --words w.txt --json", { words: [{ word: "lump" }, { word: "at", front: ["c", "q"] }] }],
  ],
  read: [
    [
      "krona.png --json",
      {
        rules: "wordfeud",
        rows: KRONA,
        rack: "CEIRST?",
        layout: expect.arrayContaining(["t...T..d..T...t"]),
        doubts: [],
      },
    ],
    ["krona.png --rules classic --json", { rules: "classic", rows: KRONA }],
    ["grid.jpg", "cat\nser\ndog\n"],
    ["grid.jpg --json", { rules: "boggle", rows: ["cat", "ser", "dog"], rack: "", layout: null, doubts: [] }],
    ["w.txt", "", 2],
  ],
  tiles: [
    [
      "1250-tiles.txt --encoding windows-1250 --json",
      { name: "1250-tiles.txt", tiles: [{ face: "ż", points: 5, count: 1 }, {}], blanks: 0, bingo: 50 },
    ],
    ["--json", { sets: expect.arrayContaining([expect.objectContaining({ name: "french", blanks: 2 })]) }],
  ],
};

function expectPrinted(args, printed, expectedStatus = 0) {
  const { status, stdout } = tilewise(args);
  if (typeof printed === "string") expect(stdout).toBe(printed);
  else expect(JSON.parse(stdout)).toMatchObject(printed);
  expect(status).toBe(expectedStatus);
}

describe.each(Object.entries(CASES))("%s", (command, cases) => {
  for (const [args, printed, status] of cases) test(args, () => expectPrinted(`${command} ${args}`, printed, status));
});

describe("the flags of a word list", () => {
  // Together these make the list "eat, těa". Without any one flag it would be another, and the T would be worth 1.
  save("first.csv", Buffer.from("ate,t\xeca", "latin1"));
  save("second.csv", "ate,eat\nate,eta");
  save("out.txt", "eta");
  save("dear-t.txt", "A 9 1\nE 9 1\nT 9 3\nX 1 8\n");
  save("tea.gcg", ">ann: AET 8H TEA +10 10");
  const FLAGS =
    "--words first.csv --words second.csv --word-column 2 --exclude out.txt --encoding windows-1250 --tiles dear-t.txt";
  save("teax.txt", "teax");

  test.each([
    ["boggle te/ax", "eat\ntěa\n"],
    ["boggle score teax.txt", "teax\t2\n"],
    ["boggle check te/ax tea eat eta ate --json", { words: [true, true, false, false].map((valid) => ({ valid })) }, 1],
    ["boggle roll --seed 1 --contains tea --min-words 2 --max-words 2", "reot/etem/atai/eadl\n"],
    ["boggle best 2x2 --seed 1 --json", { boards: [{ words: 2 }] }],
    ["boggle prove 2x2 --within t,e,a,x --json", { boards: [{ words: 2 }] }],
    ["rack tea --all --json", { words: [{ word: "eat", points: 5 }, { word: "těa" }] }],
    ["scrabble moves empty --rack tea --all --json", { moves: Array(6).fill({ points: 10 }) }],
    ["scrabble score empty 8H TEA --json", { legal: true, points: 10 }],
    ["scrabble review tea.gcg --json", { turns: [{ points: 10, unlisted: [] }] }],
    ["words check tea eat eta ate", "tea: yes, as těa\neat: yes\neta: no\nate: no\n", 1],
    ["words match *", "eat\ntěa\n"],
    ["words anagram tea", "eat\ntěa\n"],
    ["words hooks ea", "ea itself is not in the list.\nfront: t\nback: t\n"],
  ])("%s", (args, printed, status = 0) => expectPrinted(`${args} ${FLAGS}`, printed, status));
});

// What they do with a server is in test/queue.test.ts.
describe("the flags of a queue", async () => {
  const server = `127.0.0.1:${await freePort()}`;
  const env = { ...ENV, TILEWISE_QUEUE: `redis://${server}` };

  test.each(
    [
      `worker --queue redis://${server} --threads 1`,
      `worker --queue rediss://user:password@${server}/1`,
      "worker --queue env",
      "worker",
      `scrabble match points points --words w.txt --queue redis://${server}`,
      "scrabble match points points --words w.txt --queue env",
      "boggle prove 2x2 --words w.txt --min-points 4 --queue env",
    ].map((args) => [args.replace(server, "HOST"), args]),
  )("%s looks for its server", (_, args) => {
    expect(tilewise(args, { env })).toEqual({ status: 3, stdout: "", stderr: expect.stringContaining(server) });
  });

  test("without the flag, the work stays on threads", () => {
    expect(output("scrabble match points points --words plain.txt --pairs 1", { env })).toContain("of 2 games");
  });
});

describe("the ways to write a command", () => {
  test.each([
    "rack --words plain.txt --top 1 tac",
    "rack t --words=plain.txt a --top=1 c",
    "rack --words plain.txt --bingo --bingo -- tac",
  ])("%s", (args) => expect(output(args)).toBe("act  5 points\nunused: (none)\n"));

  test("a value or an argument may start with a dash", () => {
    expect(output("line --text -z")).toBe("10 points  line 1  -z\n");
    expect(output("line --text=--json")).toBe("12 points  line 1  --json\n");
    expect(output("rack --words plain.txt -- --at")).toBe("at  2 points\nunused: - -\n");
    expect(output(["line", "--text", ""])).toBe("0 points  line 1  \n");
  });

  test("the name of a command is a board once a flag stands before it", () => {
    expect(output("boggle --min-length 4 roll")).toBe("roll\n");
  });

  test.each(["--version", "-v"])("%s", (args) => expect(output(args)).toMatch(/^\d+\.\d+\.\d+\n$/));

  test.each([
    [[], "words hooks"],
    ["help", "words hooks"],
    ["-h", "scrabble moves"],
    ["words", "anagram"],
    ["scrabble --help", "review"],
    ["help scrabble", "review"],
    ["help boggle roll", "--no-dead-cells"],
    ["boggle --help", "boggle strings"],
    ["rack cat -h", "--bonus"],
    ["web --help", "--port"],
  ])("%j gives help", (args, text) => expect(output(args)).toContain(text));

  test.each([
    "scrabble mvoes",
    "--json",
    "rack cat --version",
    "rack cat -x",
    "rack cat -5",
    "rack cat --json=1",
    "rack cat --top 1 --top 2",
    "line --text --json",
    "boggle roll --dead-cells",
    "boggle cats --word w.txt",
    "rack cat --words - --exclude -",
    "boggle strings ab/ --json",
    "boggle best 2x2 --goal most",
    "boggle best 2x2 --seconds 0",
    "web --port 70000",
    "web now",
    "worker now",
    "worker --queue elsewhere",
  ])("%s is bad usage", (args) => expect(refusal(args)).not.toBe(""));
});
