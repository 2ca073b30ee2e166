import { expect, test } from "vitest";
import { parseBoard, solveBoard } from "../../src/boggle/index.js";
import { createLexicon } from "../../src/index.js";
import { ENV, measured, output, refusal, save } from "../run.js";

test("strings run in flat memory", () => {
  expect(measured(["boggle", "strings", "abcdefghijklmnop"], { stdout: "ignore" }).megabytes).toBeLessThan(100);
});

test("a summary is the same on any threads, and its memory does not grow with the file", () => {
  save("few.txt", "cat\nact\ncats");
  const summaryOf = (count, threads) => {
    save("many.txt", "catx\ncats\nzzzz\ncatz\n".repeat(count / 4));
    const args = `boggle score many.txt --words few.txt --summary --json --points-table 3=1,4=300 --threads ${threads}`;
    // V8 grows its young generation for as long as work goes on, by 100 MB on Node 24, so its size is fixed here.
    const env = { ...ENV, NODE_OPTIONS: "--max-semi-space-size=2" };
    const { stdout, megabytes } = measured(args.split(" "), { env });
    return { ...JSON.parse(stdout), megabytes };
  };
  const [small, large] = [summaryOf(2_000_000, 1), summaryOf(6_000_000, 1)];
  expect(large).toMatchObject({ count: 6_000_000, mean: 76.5, best: small.best });
  expect(large.best.map(({ board }) => board)).toEqual(["cats", "catx", "catz", "zzzz"]);
  expect(large.megabytes).toBeLessThan(small.megabytes + 25);
  expect({ ...summaryOf(2_000_000, 2), megabytes: 0 }).toEqual({ ...small, megabytes: 0 });
});

test("a huge board gives the same words and paths on any number of threads", () => {
  const dice = output("boggle roll --seed 1 --count 20000").replace(/[/\n]/g, "");
  save("huge.txt", dice.replace(/.{800}/g, "$&\n"));
  const alone = output("boggle huge.txt --points --threads 1");
  expect(alone.length).toBeGreaterThan(1e6);
  expect(output("boggle huge.txt --points --threads 3") === alone).toBe(true);
  const words = alone
    .split("\n")
    .slice(1, -2)
    .map((row) => `${row.split(" ")[0]}\n`);
  expect(output("boggle huge.txt --threads 2") === words.join("")).toBe(true);
});

test("a proof that would list too many boards is refused", () => {
  expect(refusal("boggle prove 4x4 --words letras --min-points 0 --threads 1")).toContain(
    "over 100,000 boards have 0 points or more, which is past the limit of a proof",
  );
});

test("a search that cannot finish stops with a message, and the lexicon stays whole", () => {
  const lexicon = createLexicon([`${"a".repeat(40)}b`, "aaa"]);
  const walled = parseBoard(`b#aaaaaa/##aaaaaa/${"aaaaaaaa/".repeat(6)}`);
  expect(() => solveBoard(lexicon, walled)).toThrow("stopped with no answer");
  expect(lexicon.has("aaa")).toBe(true);
});
