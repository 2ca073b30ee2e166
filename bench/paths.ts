import { closeSync, openSync, readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import type { Build } from "./build.js";
import { agree, type Context, duration, medians, run, runPeer, seconds, type Timing } from "./measure.js";

function runInto(file: string, args: readonly string[]): number {
  const fd = openSync(file, "w");
  const time = seconds(() => run(process.execPath, args, { stdio: ["ignore", fd, "pipe"] }));
  closeSync(fd);
  return time;
}

/** Writing the strings of a 4×4 board. Each side is a whole process, and is timed writing to the null device. */
export async function strings(context: Context): Promise<void> {
  const job = "Every string of a 4×4 board";
  const file = join(context.scratch, "strings.txt");
  const written = (args: readonly string[]): Buffer => {
    runInto(file, args);
    return readFileSync(file);
  };
  const recursion = ["bench/joined-strings.js", "abcdefghijklmnop"];
  const on = ({ command }: Build): Timing => {
    const args = [command, "boggle", "strings", "abcdefghijklmnop"];
    agree(job, written(args).equals(written(recursion)), true);
    return () => runInto(devNull, args);
  };
  await context.measure([{ name: job, rounds: 31, on }], (ours) => {
    const [our, their] = medians(3, ours, () => runInto(devNull, recursion));
    context.add({
      job,
      ours: { seconds: our },
      beside: { label: "recursion", seconds: their },
      ratio: their / our,
      must: 10,
      aim: 20,
    });
  });
}

export async function count(context: Context): Promise<void> {
  const peer = context.peer("counter");
  for (const side of [7, 8]) {
    const job = `Count the paths of ${side}×${side}`;
    let paths = 0n;
    const on =
      ({ boggle }: Build): Timing =>
      () =>
        seconds(() => {
          paths = boggle.countPaths({ rows: side, columns: side });
        });
    await context.measure([{ name: job, rounds: 9, on }], (ours) => {
      const our = ours();
      if (!peer) return context.leaveOut(job, `give --counter PATH (Tilewise takes ${duration(our)})`);
      const result = runPeer(peer, [String(side), String(side)]);
      agree(job, [String(paths)], result.answers);
      context.add({
        job,
        ours: { seconds: our },
        beside: { label: "C++", seconds: result.seconds },
        ratio: result.seconds / our,
        must: 0.5,
      });
    });
  }
}
