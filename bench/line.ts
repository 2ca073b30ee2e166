import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Build } from "./build.js";
import { agree, type Context, dataFile, medians, run, seconds, type Timing, tilewise } from "./measure.js";

/** Writes a novel over and over, and then one line that beats it, so that the answer needs every line counted. */
export function writeProse(file: string, novel: string, bytes: number): void {
  const text = Buffer.from(readFileSync(dataFile(`text/${novel}`), "utf8").replace("\ufeff", ""));
  for (let size = 0; size < bytes; size += text.length) appendFileSync(file, text);
  appendFileSync(file, `\n${"quiz ".repeat(12)}\n`);
}

/** The best line of 500 MB that the system has cached. Each side is a whole process. */
export async function line(context: Context): Promise<void> {
  const file = join(context.scratch, "prose.txt");
  for (const [kind, novel] of [
    ["ASCII", "HeartOfDarkness.txt"],
    ["UTF-8", "HeartOfDarkness-utf8.txt"],
  ]) {
    writeProse(file, novel, 500e6);
    const [{ line: number, points }] = JSON.parse(tilewise(context.build, ["line", file, "--json"])).lines;
    const loop = (): void =>
      agree(kind, { line: number, points }, JSON.parse(run(process.execPath, ["bench/readline-loop.js", file])));
    const on =
      (build: Build): Timing =>
      () =>
        seconds(() => tilewise(build, ["line", file]));
    const job = `Best line in 500 MB, ${kind}`;
    await context.measure([{ name: job, rounds: 31, on }], (ours) => {
      const [our, readline] = medians(3, ours, () => seconds(loop));
      context.add({
        job,
        ours: { seconds: our },
        beside: { label: "readline", seconds: readline },
        ratio: readline / our,
        must: 10,
      });
      if (process.platform === "win32") {
        context.leaveOut(`${job}, beside wc`, "Windows has no wc");
      } else {
        const [again, wc] = medians(9, ours, () => seconds(() => run("wc", ["-l", file])));
        context.add({
          job,
          ours: { seconds: again },
          beside: { label: "wc -l", seconds: wc },
          ratio: again / wc,
          must: 3,
          aim: 1.5,
          atMost: true,
        });
      }
    });
    rmSync(file);
  }
}
