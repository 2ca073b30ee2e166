import { expect, test } from "vitest";
import { measured, save } from "./run.js";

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
