import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../src/cli/commands.js";
import { cgpOf } from "./positions.js";
import { COMMAND, json, output, refusal, save, tilewise } from "./run.js";

save("words.txt", "cat\nact\nat\ncats\nquit\ndog\n");
save("board.txt", "2\nc a\nt s\n");
save("folder/inner.txt", "cat");

describe("boggle", () => {
  test("prints sorted words and nothing else, from files, typed letters or standard input", () => {
    const words = "act\ncat\ncats\n";
    expect(output("boggle words.txt board.txt")).toBe(words);
    expect(output("boggle words.txt CA/TS")).toBe(words);
    expect(output("boggle cats --words words.txt")).toBe(words);
    expect(output("boggle words.txt -", { input: gzipSync("c,a\r\nt,s") })).toBe(words);
    expect(output("boggle words.txt zzzz")).toBe("");
    expect(output("boggle words.txt cats --min-length 2")).toBe("act\nat\ncat\ncats\n");
  });

  test("--points and --json give points and paths", () => {
    expect(output("boggle words.txt qi/tx --points")).toBe(
      "word   points  path (row,column)\nquit        1  0,0 0,1 1,0\ntotal       1  1 word\n",
    );
    expect(json("boggle words.txt qi/tx")).toEqual({
      points: 1,
      words: [
        {
          word: "quit",
          points: 1,
          path: [
            [0, 0],
            [0, 1],
            [1, 0],
          ],
        },
      ],
    });
  });

  test("--q overrides the Q tile", () => {
    save("q.txt", "qat quat");
    expect(["qu", "q", "either"].map((q) => output(`boggle q.txt qa/tx --q ${q}`))).toEqual([
      "quat\n",
      "qat\n",
      "qat\nquat\n",
    ]);
  });

  test("--words joins lists, and --exclude takes from any", () => {
    save("more.txt", "scat");
    expect(output("boggle cats --words words.txt --words more.txt")).toBe("act\ncat\ncats\nscat\n");
    expect(output("boggle cats --exclude words.txt")).toBe("acts\nats\ncast\nsac\nsat\nscat\ntas\n");
  });

  test("blocked cells and wildcards", () => {
    expect(output("boggle words.txt ca.x/t#xx")).toBe("act\ncat\n");
    expect(output("boggle words.txt d?/g.")).toBe("dog\n");
    expect(output("boggle words.txt xxca.xxtx")).toBe("");
  });

  test("files in the wrong order are named as such", () => {
    save("rows.txt", "cat\ndog\nemu");
    save("five.txt", "apple\n".repeat(30));
    for (const args of ["board.txt words.txt", "rows.txt words.txt", "rows.txt five.txt", "cats words.txt"]) {
      expect(refusal(`boggle ${args}`)).toContain("the order is wrong");
    }
    expect(output("boggle rows.txt cat/xxx")).toBe("cat\n");
  });

  test.each([
    ["bord.txt", "bord.txt: no such file; did you mean board.txt?"],
    ["other.txt", "other.txt: no such file"],
    ["other.txr", "other.txr: no such file"],
    ["board", "board: no such file; did you mean board.txt?"],
    ["./ab", "./ab: no such file"],
    ["folder/absent", "folder/absent: no such file"],
    ["folder", "folder: is a folder, not a file"],
    [
      "abcde",
      "abcde: no such file, and not a board: 5 tiles do not make a square; put / between the rows, as in pers/late/sind",
    ],
  ])("the mistyped %s is never solved as letters", (name, message) => {
    expect(refusal(["boggle", "words.txt", name])).toBe(message);
  });

  test("score goes on past a bad line, and ends with status 2", () => {
    const { status, stdout, stderr } = tilewise("boggle score - --words words.txt", {
      input: 'cats\t99\r\nabc\n\nQI/TX\n"cat/xxx",7',
    });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "cats\t3\nQI/TX\t1\ncat/xxx\t1\n" });
    expect(stderr).toMatch(/^tilewise: -:2: 3 tiles do not make a square.*\n$/);
  });
});

describe("rack", () => {
  test("prints the word, its points, its blanks and what is unused", () => {
    expect(output(["rack", "1 Tc?z", "--words", "words.txt"])).toBe(
      "act  4 points\nblank: ?=a (letter 1)\nunused: z 1\n",
    );
    expect(output("rack xy! --words words.txt")).toBe("No word can be made.\nunused: x y !\n");
    expect(output("rack cat --all --words words.txt")).toBe(
      "word  points  unused\nact        5\ncat        5\nat         2  c\n",
    );
  });

  test("--json has one entry by default, and none if there is no word", () => {
    expect(json("rack dcat --words words.txt")).toEqual({ words: [{ word: "act", points: 5, unused: ["d"] }] });
    expect(json("rack do? --words words.txt").words).toEqual([
      { word: "dog", points: 3, unused: [], blanks: [{ index: 2, letter: "g" }] },
    ]);
    expect(json("rack xy --words words.txt")).toEqual({ words: [] });
    expect(json("rack retains --bingo --top 2").words.map(({ points }) => points)).toEqual([57, 57]);
  });

  test("a list that the tiles mostly cannot play gets a warning; a user's own tiles play it", () => {
    save("ru.txt", "кот\nток\ncat");
    expect(tilewise("rack кот --words ru.txt").stderr).toContain(
      "67% of the word list cannot be played with the english tiles",
    );
    save("ru-tiles.txt", "К 4 2\nО 10 1\nТ 5 1");
    expect(output("rack ТОК --words ru.txt --tiles ru-tiles.txt")).toBe("кот  4 points\nunused: (none)\n");
  });
});

describe("line", () => {
  test("prints the points, the place and the line", () => {
    save("text.txt", "one\nquiz\nquiz");
    expect(output("line text.txt")).toBe("32 points  text.txt:2  quiz\n");
    expect(json("line", { input: "zoo\n" })).toEqual({ lines: [{ file: "-", line: 1, points: 22, text: "zoo" }] });
    expect(output(["line", "--text", "now is the time"])).toBe("29 points  line 1  now is the time\n");
    expect(json("line --text été --tiles french").lines[0].points).toBe(4);
    expect(json("line -", { input: "" })).toEqual({ lines: [] });
  });

  test("--explain shows each letter's share", () => {
    expect(output("line --text a-z --explain").split("\n").slice(1, -1)).toEqual([
      "position  letter  value  bonus  points",
      "       0  a           1     ×2       2",
      "       2  z          10             10",
      "   total                            12",
    ]);
  });
});

describe("a file that is not UTF-8", () => {
  const saveOld = (name, text) => save(name, Buffer.from(text, "latin1"));
  saveOld("cp1251.txt", "cat\n\xea\xee\xf2\n\xf2\xee\xea");
  saveOld("old-board.txt", "ca\nt\xe9");
  saveOld("old-boards.txt", "cats\ncat\xe9\n\xe9tac");
  saveOld("old-tiles.txt", "A 9 1\n\xc9 1 2");
  saveOld("old-layout.txt", "...\n... # caf\xe9\n...");
  saveOld("old.cgp", `\n${cgpOf({}, "AT", "gid caf\xe9;")}`);
  saveOld("old.gcg", "#player1 a A\n#player2 b Andr\xe9\n");
  saveOld("named.gcg", "#character-encoding ISO-8859-1\n#player1 b Andr\xe9\n");

  test.each([
    ["words match * --words", "cp1251.txt"],
    ["words check cat --exclude", "cp1251.txt"],
    ["line", "cp1251.txt"],
    ["boggle words.txt", "old-board.txt"],
    ["boggle score", "old-boards.txt"],
    ["tiles", "old-tiles.txt"],
    ["scrabble moves empty --rack at --layout", "old-layout.txt"],
    ["scrabble moves", "old.cgp"],
    ["scrabble review", "old.gcg"],
  ])("gets one warning from %s, which names --encoding", (command, file) => {
    expect(tilewise(`${command} ${file}`).stderr).toMatch(
      new RegExp(`^tilewise: warning: ${file}: is not UTF-8[^\n]* --encoding\n$`),
    );
  });

  test("is read in the encoding that its letters fit, and in silence once that is named", () => {
    expect(tilewise("boggle cp1251.txt ca/tx").stderr.match(/warning/g)).toHaveLength(1);
    expect(tilewise("words match * --words cp1251.txt").stdout).toBe("cat\nкот\nток\n");
    expect(output("words match * --words cp1251.txt --encoding windows-1251")).toBe("cat\nкот\nток\n");
    expect(json("scrabble review named.gcg").players[0].name).toBe("André");
  });
});

test("tiles lists the sets, and prints one that --tiles reads back", () => {
  expect(output("tiles")).toMatch(/^french +102 +French$/m);
  save("mine.txt", output("tiles catalan"));
  expect(json("tiles mine.txt").tiles).toEqual(json("tiles catalan").tiles);
});

test.each([
  ["bogle", 'there is no command "bogle"; did you mean boggle?'],
  ["scrabble mvoes", 'there is no command "scrabble mvoes"; did you mean scrabble moves?'],
  ["rack cat --json=1", "--json takes no value"],
  ["rack cat --top 1 --top 2", "--top is given twice"],
  ["rack cat --words --json", "--words needs a value: --words NAME|FILE"],
  ["boggle", "boggle needs a board"],
  ["boggle a b c", 'but also got "c"'],
  ["boggle cats --jsn", 'boggle has no option "--jsn"; did you mean --json?'],
  ["boggle cats --min-length 0", "--min-length must be a whole number of 1 or more, not 0"],
  ["boggle cats --min-length", "--min-length needs a value"],
  ["boggle cats --q x", "q must be qu, q or either"],
  ["boggle - -", "only one file can be -"],
  ["boggle absent.txt cats", "absent.txt: no such file"],
  ["rack cat --top 1.5", '--top must be a whole number, not "1.5"'],
  ["rack cat --top 2 --all", "give --top or --all, not both"],
  ["rack cat --tiles klingon", '"klingon" is neither a file nor a tile set'],
  ["rack cat --words folder", "folder: is a folder"],
  ["line words.txt absent.txt", "absent.txt: no such file"],
  ["line folder", "folder: is a folder"],
  ["line words.txt --encoding klingon", "unknown encoding"],
  ["line a\x1b[2J\nb", "a\\x1b[2J\\x0ab: no such file"],
])("%j is refused", (args, message) => {
  expect(refusal(args)).toContain(message);
});

test.each(["", ...Object.keys(COMMANDS)])("the help of %j ends with an example", (name) => {
  expect(output(`${name} --help`.trim())).toMatch(/Examples:\n( {2}tilewise .+\n)+$/);
});

test("a closed pipe ends the program quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "rack", "????????", "--all"]);
  let errors = "";
  child.stderr.on("data", (data) => {
    errors += data;
  });
  child.stdout.once("data", () => child.stdout.destroy());
  expect([(await once(child, "close"))[0], errors]).toEqual([0, ""]);
});
