import { closeSync, openSync, readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { countPaths } from "tilewise/boggle";
import { agree, COMMAND, type Context, duration, medians, run, runPeer, seconds } from "./measure.js";

function runInto(file: string, args: readonly string[]): number {
  const fd = openSync(file, "w");
  const time = seconds(() => run(process.execPath, args, { stdio: ["ignore", fd, "pipe"] }));
  closeSync(fd);
  return time;
}

/** Writing the strings of a 4×4 board. Each side is a whole process, and is timed writing to the null device. */
export function strings(context: Context): void {
  const programs = [
    [COMMAND, "boggle", "strings", "abcdefghijklmnop"],
    ["bench/joined-strings.js", "abcdefghijklmnop"],
  ];
  const file = join(context.scratch, "strings.txt");
  const [ours, theirs] = programs.map((args) => {
    runInto(file, args);
    return readFileSync(file);
  });
  agree("the strings", ours.equals(theirs), true);
  const [our, their] = medians(3, ...programs.map((args) => () => runInto(devNull, args)));
  context.add({
    job: "Every string of a 4×4 board",
    ours: duration(our),
    beside: `recursion ${duration(their)}`,
    ratio: their / our,
    must: 10,
  });
}

export function count(context: Context): void {
  const peer = context.peer("counter");
  for (const side of [7, 8]) {
    const job = `Count the paths of ${side}×${side}`;
    let paths = 0n;
    const our = seconds(() => {
      paths = countPaths({ rows: side, columns: side });
    });
    if (!peer) {
      context.leaveOut(job, `give --counter PATH (Tilewise takes ${duration(our)})`);
      continue;
    }
    const result = runPeer(peer, [String(side), String(side)]);
    agree(job, [String(paths)], result.answers);
    context.add({
      job,
      ours: duration(our),
      beside: `C++ ${duration(result.seconds)}`,
      ratio: result.seconds / our,
      must: 0.5,
    });
  }
}
