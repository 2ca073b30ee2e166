import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { agree, type Context, dataFile, medians, plainEnvironment, seconds, steadyRandom } from "./measure.js";

const CLASS = 300;

/** What students hand in: the right words, or those with one of the usual faults. */
function outputsOf(right: readonly string[], offBoard: readonly string[]): string[][] {
  const random = steadyRandom(1);
  const kinds = [
    (): string[] => [...right],
    (): string[] => [...right, `Runtime: ${random(900)} ms`],
    (): string[] => right.filter(() => random(5) > 0),
    (): string[] => right.flatMap((word) => Array<string>(1 + random(4)).fill(word)).reverse(),
    (): string[] => right.map((word) => word.toUpperCase()),
    (): string[] => [...right, ...offBoard.filter(() => random(2))].sort(),
  ];
  return Array.from({ length: CLASS }, (_, at) => kinds[at % kinds.length]());
}

/** Grades a class as a whole process, on the smallest and the largest board of the Pitt assignment. */
export async function grade(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the grade rows", "--against does not time them");
  const dictionary = dataFile("boggle/pitt/dictionary.txt");
  const wordsIn = (path: string): string[] => readFileSync(path, "utf8").trim().split(/\s+/);
  for (const size of ["4x4", "15x15"]) {
    const right = wordsIn(dataFile(`boggle/pitt/expected/${size}-board.txt`));
    const files = outputsOf(right, wordsIn(dictionary).slice(0, right.length)).map((lines, at) => {
      const file = join(context.scratch, `student-${at}.txt`);
      writeFileSync(file, lines.join("\r\n"));
      return file;
    });
    const args = [
      context.build.command,
      "boggle",
      "grade",
      dictionary,
      dataFile(`boggle/pitt/${size}-board.txt`),
      ...files,
    ];
    const report = (): string => String(spawnSync(process.execPath, args, { env: plainEnvironment() }).stdout);
    const job = `Grade ${CLASS} outputs of ${size.replace("x", "×")}, whole process`;
    agree(job, /matched by (\d+)/.exec(report())?.[1], String(CLASS / 6));
    const [time] = medians(7, () => seconds(report));
    context.add({ job, ours: { seconds: time }, beside: "", ratio: time, unit: " s", must: 2, atMost: true });
  }
}
