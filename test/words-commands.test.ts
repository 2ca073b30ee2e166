// Named lists, clean lists and meanings, as the commands offer them.

import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { namedLexicon } from "../src/index.js";
import { bestWord } from "../src/rack/index.js";
import { bestMove } from "../src/scrabble/index.js";
import { cgpOf } from "./positions.js";
import { json, output, refusal, save, tilewise } from "./run.js";

test("a named list brings its tiles, unless a flag or the input names others", async () => {
  expect(output("rack kepi --words french")).toBe("képi  15 points\nunused: (none)\n");
  expect(output("rack kepi --words french --tiles english")).toMatch(/^képi {2}10 points/);
  expect(output("rack pddasimnkdl --words letras")).toBe("pain  6 points\nunused: d d s m k d l\n");
  const pointsOn = (position) => json(["scrabble", "score", position, "8H", "KEPI", "--words", "french"]).points;
  expect([pointsOn("empty"), pointsOn(`${cgpOf({}, "KEPI")} ld english;`)]).toEqual([30, 20]);

  const french = await namedLexicon("french");
  expect([bestWord(french, "kepi").points, bestMove(french, cgpOf({}, "KEPI")).points]).toEqual([15, 30]);
});

test("a file wins over the list of its name, and a folder does not", () => {
  const cwd = dirname(save("here/french", "pike"));
  save("here/letras/notes.txt", "");
  expect(output("rack kepi --words french", { cwd })).toMatch(/^pike {2}10 points/);
  expect(output("rack pain --words letras", { cwd })).toMatch(/^pain {2}6 points/);
  expect(refusal("rack cat --words frensh")).toBe(
    "frensh: no such file, and no built-in list; those are english, common, french, spanish, dutch, swedish, danish, letras",
  );
});

test("a name stands wherever a list's file does", () => {
  expect(tilewise("words check window aia --exclude common").stdout).toBe("window: no\naia: yes\n");
  expect(output("boggle letras pa/in")).toBe("pain\n");
  const { stdout, stderr } = tilewise("rack kepi --words common --words french --all");
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/képi +15[\s\S]*pike +15/),
    expect.stringContaining("the french ones are used"),
  ]);
});

test("a command loads the data that it uses, and no other", () => {
  const hook = save(
    "loaded.mjs",
    `import { register } from "node:module";
     register("data:text/javascript," + encodeURIComponent(\`import { writeSync } from "node:fs";
       export function load(url, context, next) { writeSync(2, url + " "); return next(url, context); }\`));`,
  );
  const loaded = (args) => tilewise(args, { nodeArgs: ["--import", hook] }).stderr.match(/\w+(?=-words\.js)/g) ?? [];
  expect(["rack cat", "rack cat --words letras", "rack cat --clean --define", "words lists"].map(loaded)).toEqual([
    [],
    ["letras"],
    ["offensive", "defined"],
    [],
  ]);
});

test("every command that takes a word list takes --clean", async () => {
  const { COMMANDS } = await import("../src/cli/commands.js");
  const flags = await Promise.all(Object.values(COMMANDS).map(async ({ load }) => (await load()).command.flags));
  expect(flags.filter((own) => own.words && own.clean).length).toBeGreaterThan(15);
  expect(flags.filter((own) => own.words && !own.clean)).toEqual([]);
});

test.each([
  "boggle sh/it",
  "rack shit --all",
  "scrabble moves empty --rack shit --all",
  "words anagram shit",
  "boggle own.txt sh/it",
])("%s --clean leaves the offensive word out", (args) => {
  save("own.txt", "SHIT\nTHIS");
  expect(output(args)).toMatch(/shit/i);
  expect(
    output(`${args} --clean`)
      .match(/\b(?:shit|this)\b/gi)
      .map((word) => word.toLowerCase()),
  ).not.toContain("shit");
});

test("--clean and meanings say that they are for English", () => {
  expect(tilewise("rack chat --words letras --clean").stderr).toBe("");
  expect(tilewise("rack chat --words french --clean").stderr).toContain("--clean knows English words only");
  expect(tilewise("words define chat --words french")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("meanings are English"),
  });
});

test("define prints the part of speech and the base, and a list's own meaning first", () => {
  expect(output("words define happier")).toMatch(/^happier\n {2}adjective {2}happy: enjoying/);
  expect(tilewise("words define xyzzy")).toMatchObject({
    status: 1,
    stdout: "xyzzy: no meaning found (not in the word list)\n",
  });
  save("zo.txt", "ZO a yak hybrid [n -S]\n");
  expect(output("words define zo --words zo.txt")).toMatch(/^zo\n {2}noun {2}a yak hybrid \[your list\]\n/);
});

test.each([
  ["rack geese --top 2", /^geese +6 +goose: web-footed/m],
  ["rack geese", /^meaning: goose: web-footed/m],
  ["boggle gee/es# --points", /^geese +2 +[\d, ]+ goose: web-footed/m],
  ["scrabble moves empty --rack geese", /GEESE +16 +goose: web-footed/],
  ["scrabble moves empty --rack geese --by equity --all", /GEESE +16 +[-\d.]+ +goose: web-footed/],
])("%s --define adds a short meaning", (args, row) => {
  expect(output(`${args} --define`)).toMatch(row);
});

test("the licence of each source of word data ships, in the package and the app", () => {
  expect(readdirSync("dist")).toContain("english-words.LICENSE");
  for (const file of ["dist/word-data.LICENSE", "dist/web/licences.txt"]) {
    for (const holder of ["Kevin Atkinson", "Princeton University", "GRAYPE", "Titus Wormer", "letras"])
      expect(readFileSync(file, "utf8")).toContain(holder);
  }
});

test("find prints words, a table, CSV or JSON of one search", () => {
  const search = "words find --words find.txt --within lumpsa --sort points --from 2 --top 2";
  save("find.txt", "lump -\nlumps -\nplum a fruit,=1+1\nslump -\nup -\nclump -\n".replaceAll(" -", " a thing"));
  expect(output(search)).toBe("slump\nlump\n");
  expect(output(`${search} --table`)).toMatch(/^ +3 {2}lmpu +c s {2}lump +s +8 {2}1 in [\d,]+$/m);
  expect(json(search).words[1]).toEqual({
    word: "lump",
    rank: 3,
    alphagram: "lmpu",
    points: 8,
    probability: expect.closeTo(308 / 3921225, 12),
    front: ["c", "s"],
    back: ["s"],
  });
  expect(output("words find --words find.txt --pattern p* --csv --define")).toMatch(
    /^word,rank,alphagram,front,back,points,probability,meaning\nplum,1,lmpu,,,8,0\.0000\d+,"a fruit,'=1\+1"\n$/,
  );
  expect(refusal("words find cat")).toContain("takes each condition after a flag");
  expect(refusal("words find --csv --json")).toBe("give --json or --csv, not both");
});

test("a class narrows a tile of the rack's pattern too", () => {
  expect(json("rack cbat --pattern [^c]at --all").words.map(({ word }) => word)).toEqual(["bat", "tat"]);
});

test("hooks takes several words", () => {
  expect(output("words hooks lump qi")).toBe("lump\n  front: c f p s\n  back: s y\nqi\n  front: (none)\n  back: n s\n");
  expect(json("words hooks lump qi").words.map(({ word }) => word)).toEqual(["lump", "qi"]);
});

test("a challenge gets one verdict, and nothing tells which word failed", () => {
  expect(tilewise("words check --together qi кот")).toMatchObject({
    status: 1,
    stdout: "qi, кот: the play is not valid\n",
    stderr: "",
  });
  expect(json("words check --together QI za")).toEqual({ play: ["qi", "za"], valid: true });
});
