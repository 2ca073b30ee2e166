import { expect, test } from "vitest";
import { dataFile, hasData } from "./data.js";
import { json, output, refusal, save, tilewise } from "./run.js";

const RIGHT = "act\ncast\ncat\ncats\n";
save("words.txt", `${RIGHT}at\ndog\ntact`);
save("board.txt", "2\nc a\nt s");
save("right.txt", RIGHT);
const GRADE = ["boggle", "grade", "words.txt", "board.txt"];

test("line ends and encodings are no fault", () => {
  const crlf = `\ufeff${RIGHT.replaceAll("\n", "\r\n")}`;
  const files = [
    save("utf8.txt", crlf),
    save("le.txt", Buffer.from(crlf, "utf16le")),
    save("be.txt", Buffer.from(crlf, "utf16le").swap16()),
  ];
  expect(json([...GRADE, ...files, "-"], { input: RIGHT }).files.map(({ matches }) => matches)).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test("each file is a row, even one that cannot be read, and examples follow", () => {
  save("ann.txt", `${RIGHT}tact\nTook 3 ms`);
  save("bo.pdf", "%PDF-1.7");
  save("cy/out.txt", RIGHT);
  const { status, stdout, stderr } = tilewise([...GRADE, "ann.txt", "bo.pdf", "cy", "none.txt", "right.txt"]);
  expect([status, stderr]).toEqual([1, ""]);
  expect(stdout.split("\n").map((line) => line.replace(/ +/g, " "))).toEqual([
    "file result found missing extra duplicates order case stray likely cause",
    "ann.txt differs 4 0 1 0 0 0 1 a cell is used twice",
    expect.stringMatching(/^bo.pdf unreadable is a PDF/),
    expect.stringMatching(/^cy unreadable is a folder/),
    "none.txt unreadable no such file",
    "right.txt matches 4 0 0 0 0 0 0",
    "",
    "ann.txt",
    " extra, not on the board: tact",
    ' stray lines: "Took 3 ms" (line 6)',
    "",
    "The right output has 4 words. It is matched by 1 of 5 files.",
    "",
  ]);
});

test("no cell of the CSV can be a formula, at a comma or at a semicolon", () => {
  const names = ["=1+1", "+1", "-1", "@SUM(1)", " =2", "\t=3", "a;=4", 'b",=5', "c\n=6"];
  for (const name of names) save(name, '=cmd|"x"!A1\n-2;+3\n');
  const { status, stdout } = tilewise([...GRADE, "--csv", "--", ...names]);
  const lines = stdout.trimEnd().split("\n");
  expect([status, lines.length]).toEqual([1, names.length + 1]);
  expect(lines[1]).toMatch(/^'=1\+1,differs,0,4,0,0,0,0,2,/);
  expect(lines.flatMap((line) => line.split(/[,;\t]/)).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
});

test("a program that printed without end is a row too, and escapes stay text", () => {
  save("endless.txt", "cat\n".repeat(5_100_000));
  save("colour.txt", "\x1b[31mcat\x1b[0m");
  const { stdout } = tilewise([...GRADE, "endless.txt", "colour.txt"]);
  expect(stdout).toMatch(/endless.txt +unreadable .*20 MB/);
  expect(stdout).not.toContain("\x1b");
});

test("bad usage is refused", () => {
  expect(refusal(GRADE)).toContain("at least one file");
  expect(refusal([...GRADE, "right.txt", "--json", "--csv"])).toContain("--csv");
  expect(refusal("boggle grade board.txt words.txt right.txt")).toContain("board.txt");
});

test.runIf(hasData)("the Pitt course's own output matches", () => {
  const files = ["dictionary.txt", "4x4-board.txt", "expected/4x4-board.txt"].map((name) =>
    dataFile(`boggle/pitt/${name}`),
  );
  expect(output(["boggle", "grade", ...files])).toContain("has 191 words. It is matched by 1 of 1 file.");
});

test.each(["pitt", "princeton"])("a roll in the %s format reads back to the same words, Qu included", (format) => {
  const roll = "boggle roll --seed week3 --contains quiet";
  save("rolled.txt", output(`${roll} --format ${format}`));
  const words = output("boggle rolled.txt");
  expect(words).toContain("\nquiet\n");
  expect(words).toBe(output(["boggle", output(roll).trim()]));
  expect(refusal(`boggle roll --dice big-2011 --format ${format}`)).toContain("cannot hold the face");
});
