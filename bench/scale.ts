import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { englishLexicon } from "tilewise";
import { writeDiceLetters } from "./huge.js";
import { writeProse } from "./line.js";
import { type Context, cost, type Job, steadyRandom } from "./measure.js";

/** Time or memory grows in step with the input if ten times as much takes no more than this many times as much. */
const IN_STEP = 12;
const COMMON_LETTERS = "eeeeeetttttaaaooooiiinnnsssshhrrrddllcumwfgypbvk";

/** Each job as a whole process, at a usual size and at ten times that. */
export async function scale(context: Context): Promise<void> {
  const file = join(context.scratch, "scale.txt");
  const random = steadyRandom(1);
  const letters = (count: number): string =>
    Array.from({ length: count }, () => COMMON_LETTERS[random(COMMON_LETTERS.length)]).join("");
  const english = [...(await englishLexicon())];
  const saved = (text: string): string => {
    writeFileSync(file, text);
    return file;
  };
  const jobs: Record<string, (times: number) => string[]> = {
    "List of 2.7 million words": (times) => {
      const lists = [..."abcdefghij".slice(0, times)].map((prefix) => english.map((word) => prefix + word).join("\n"));
      return ["rack", "retain?", "--words", saved(lists.join("\n"))];
    },
    "Board of 10 million cells": (times) => ["boggle", writeDiceLetters(file, 1000 * times, 1000), "--threads", "1"],
    "Batch of 10 million boards": (times) => ["boggle", "score", writeDiceLetters(file, 1e6 * times, 16)],
    "Rack of 1,000 tiles": (times) => ["rack", `${letters(100 * times - 1)}?`],
    "Text of 500 MB": (times) => {
      writeProse(file, "HeartOfDarkness-utf8.txt", 50e6 * times);
      return ["line", file, "--threads", "1"];
    },
    "One line of 100 MB": (times) => ["line", saved(letters(1000).repeat(10_000 * times))],
  };
  for (const [job, argsFor] of Object.entries(jobs)) {
    const saveInput = (times: number): string[] => {
      rmSync(file, { force: true });
      return argsFor(times);
    };
    const args = saveInput(10);
    const measures: Job[] = [
      { name: `${job}, time`, rounds: 9, on: (build) => () => cost(build, args).time },
      {
        name: `${job}, memory`,
        rounds: 1,
        on: (build) => () => cost(build, args).megabytes,
        format: (size) => `${size} MB`,
      },
    ];
    await context.measure(measures, () => {
      const large = cost(context.build, args);
      const usual = cost(context.build, saveInput(1));
      const row = { must: IN_STEP, atMost: true };
      context.add({
        ...row,
        job: `${job}, time`,
        ours: { seconds: large.time },
        beside: { label: "a tenth", seconds: usual.time },
        ratio: large.time / usual.time,
      });
      context.add({
        ...row,
        job: `${job}, memory`,
        ours: `${large.megabytes} MB`,
        beside: `a tenth ${usual.megabytes} MB`,
        ratio: large.megabytes / usual.megabytes,
      });
    });
  }
}
