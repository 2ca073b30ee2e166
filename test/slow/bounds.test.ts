// Work and memory stay bounded, whatever a student's program printed or a roll wishes for.

import { expect, test } from "vitest";
import { madeUpWords } from "../arbitraries.js";
import { measured, output, refusal, save, tilewiseUnder } from "../run.js";

const BYTES = 19_500_000;
const BOARD = "ti/le";
const filled = (line) => Buffer.alloc(BYTES, line);

/** Each output, with the kind of fault that it is full of. */
const OUTPUTS = {
  "tile.txt": [filled("tile\n"), { duplicates: ["tile"] }],
  "capitals.txt": [filled("TILE\n"), { omitted: { wrongCase: BYTES / 5 - 100_000 } }],
  "timings.txt": [filled("3 ms\n"), { omitted: { stray: BYTES / 5 - 100_000 } }],
  "strings.txt": [madeUpWords(2_500_000, "zz").join("\n"), { omitted: { extra: 2_400_000 } }],
  "one-line.txt": [filled("z"), { stray: [{ line: 1, text: `${"z".repeat(1000)}…` }] }],
};
for (const [name, [content]] of Object.entries(OUTPUTS)) save(name, content);
save("right.txt", output(`boggle ${BOARD}`));

test.each(Object.keys(OUTPUTS))("%s is graded in under 300 MB", (name) => {
  const { status, stdout, megabytes } = measured(["boggle", "grade", "english", BOARD, name, "right.txt", "--json"]);
  expect([status, JSON.parse(stdout).files]).toMatchObject([1, [OUTPUTS[name][1], { matches: true }]]);
  expect(megabytes).toBeLessThan(300);
});

test.runIf(process.platform === "linux")("under ulimit -v 2500000, the whole class gets its rows", () => {
  const files = [...Object.keys(OUTPUTS), "right.txt"];
  const { status, stdout } = tilewiseUnder("-v 2500000", `boggle grade english ${BOARD} ${files.join(" ")} --csv`);
  expect([status, stdout.match(/^[\w-]+\.txt/gm)]).toEqual([1, files]);
});

test.each([
  ["20x20 --min-points 99999999", 5000],
  ["100x100 --min-points 99999999", 100],
  ["20x20 --clean --max-words 0", 5000],
])("roll %s is refused within %i tries", (args, most) => {
  const [, tries] = /met the wishes in ([\d,]+) tr/.exec(refusal(`boggle roll ${args} --seed 1`));
  expect(Number(tries.replace(",", ""))).toBeLessThan(most);
});
