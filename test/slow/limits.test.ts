import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.js";
import { GAME } from "../positions.js";
import { ENV, measured, output, refusal, save, tilewise, tilewiseUnder, underLimit } from "../run.js";

/** What a program that uses the library prints. */
const printedBy = (code) =>
  execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", code], { encoding: "utf8", env: ENV });

test("line streams a file and standard input in under 150 MB", () => {
  const input = Buffer.alloc(300e6, "“Some ordinary prose,” she said, “of about the usual length.”\n");
  for (const run of [measured(["line", save("big.txt", input)]), measured(["line"], { input })]) {
    expect(run.stdout).toContain(":1  “Some ordinary prose");
    expect(run.megabytes).toBeLessThan(150);
  }
});

test.each([
  [
    "a line",
    ["line"],
    () => Buffer.concat([Buffer.from("a\nb\n"), Buffer.alloc(106e6, "x")]),
    "big.txt:3: the line is longer than the limit of 100 MB",
  ],
  ["a word list", ["rack", "cat", "--words"], () => Buffer.alloc(4 * 5_000_001, "cat\n"), "limit of 5,000,000 words"],
  ["a board", ["boggle"], () => Buffer.alloc(5002 * 5001, `${"a".repeat(5001)}\n`), "limit of 25,000,000 cells"],
  ["a header", ["boggle"], () => "999999999\na b", "limit of 25,000,000 cells"],
])("%s past its limit is refused within 1 GB", (_, args, content, message) => {
  const { status, stderr, megabytes } = measured([...args, save("big.txt", content())]);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
  expect(megabytes).toBeLessThan(1000);
});

test("rack streams every word of 200 blanks in under 300 MB", () => {
  const path = save("all.json", "");
  const stdout = openSync(path, "r+");
  const { status, megabytes } = measured(["rack", "?".repeat(200), "--all", "--json"], { stdout });
  const end = Buffer.alloc(6);
  readSync(stdout, end, 0, end.length, statSync(path).size - end.length);
  closeSync(stdout);
  expect([status, String(end)]).toEqual([0, "}]}]}\n"]);
  expect(statSync(path).size).toBeGreaterThan(200e6);
  expect(megabytes).toBeLessThan(300);
});

test("a list with too many different beginnings is told that limit, and not one that it is under", () => {
  const random = seededRandom(1);
  const words = Buffer.alloc(4.9e6 * 21).map((_, at) => (at % 21 === 20 ? 10 : 97 + random(26)));
  save("random.txt", words);
  expect(refusal("words check cat --words random.txt")).toMatch(
    /^random.txt: .* about 67 million different beginnings of words/,
  );
});

test("a letter may have 1,000 combining marks, and more are refused with their line by every reader", () => {
  const marks = (count) => `a${"\u0301\u0316".repeat(count / 2)}`;
  expect(output(["line", "--text", `z${marks(1000)}`])).toMatch(/^20 points/);
  const file = save("marks.txt", `ab\n${marks(160_000)}\n`);
  const limit = "a letter has more combining marks than the limit of 1,000";
  for (const command of ["line", "boggle", "scrabble review"])
    expect(refusal(`${command} marks.txt`)).toBe(`marks.txt:2: ${limit}`);
  expect(refusal(["line", save("late.txt", `${"ab\n".repeat(2e6)}${marks(1002)}`), "--threads", "2"])).toContain(
    `:2000001: ${limit}`,
  );
  expect(refusal(["scrabble", "moves", file])).toContain(limit);
  expect(refusal(["rack", marks(1002)])).toBe(limit);
  expect(refusal("words check a --words -", { input: `ab\n${marks(1002)}` })).toBe(`-:2: ${limit}`);
});

test("a lexicon that meets 60 tile sets keeps few of their tries", () => {
  const growth = printedBy(`
    import { englishLexicon, tileSet } from "tilewise";
    import { bestWord } from "tilewise/rack";
    const [lexicon, { tiles }] = [await englishLexicon(), tileSet()];
    const sets = Array.from({ length: 60 }, (_, at) => ({
      ...tileSet(),
      tiles: tiles.toSpliced(at % 20, 1).toSpliced((at % 20) + 1 + Math.floor(at / 20), 0, tiles[at % 20]),
    }));
    const held = [];
    for (const some of [sets.slice(0, 10), sets.slice(10)]) {
      for (const set of some) if (bestWord(lexicon, "quartz", { tiles: set }).points !== 24) process.exit(1);
      // V8 frees what a collection finds on another thread, and waits for that when the next one starts.
      gc();
      gc();
      held.push(process.memoryUsage().rss);
    }
    console.log((held[1] - held[0]) / 1e6);`);
  expect(Number(growth)).toBeLessThan(100);
});

test("more lexicons may be alive than a process has room for memories", () => {
  const answers = printedBy(`
    import { createLexicon } from "tilewise";
    const lexicons = Array.from({ length: 17_000 }, (_, at) => createLexicon([at % 2 ? "cat" : "dog"]));
    console.log(String([lexicons, lexicons.slice(0, 10)].map((some) => some.filter((each) => each.has("cat")).length)));`);
  expect(answers).toBe("8500,5\n");
});

describe.runIf(process.platform === "linux")("under ulimit -v 4194304", () => {
  const limit = "-v 4194304";
  const options = { input: "now is the time\n" };

  test.each([
    "rack quartz? --tiles spanish",
    "boggle pers/latg/sine/ters",
    "boggle check ca/ts cat dog",
    "boggle score capped-boards.txt --threads 2 --tiles spanish",
    "boggle best 2x3 --seed 1 --threads 2",
    "boggle roll --seed 1 --min-words 300",
    "boggle count 6x6",
    "boggle strings abc/def",
    "scrabble review capped.gcg",
    "words match *zz",
    "line",
    "rack --bogus",
  ])("%s does what it does without", (args) => {
    save("capped-boards.txt", "perslatgsineters\n".repeat(10_000));
    save("capped.gcg", GAME);
    expect(tilewiseUnder(limit, args, options)).toMatchObject(tilewise(args, options));
  });

  test("a job takes no more threads than there is room for, and says so", () => {
    const { status, stderr } = tilewiseUnder(limit, "boggle best 2x2 --seed 1 --threads 64", options);
    expect([status, stderr]).toEqual([
      0,
      expect.stringContaining("working on 2 threads, as many as ulimit -v has room for"),
    ]);
  });

  test("a signal reaches the work, and ends the command", async () => {
    const child = spawn(...underLimit(limit, "boggle strings abcde/fghij/klmno/prstu/vwxyz"), {
      stdio: ["ignore", "pipe", "ignore"],
    });
    await once(child.stdout, "data");
    child.stdout.resume();
    child.kill("SIGTERM");
    // The output closes only once the process that writes it has gone too.
    expect(await once(child, "close")).toEqual([null, "SIGTERM"]);
  });
});
