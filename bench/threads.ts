import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { writeDiceLetters } from "./huge.js";
import { agree, type Context, dataFile, type Job, medians, plainEnvironment, seconds, tilewise } from "./measure.js";

const RECORD_SECONDS = 60;

/** What a second core is worth just now, since cores that share a processor or a host slow each other. It has no target. */
async function addMachineRow(context: Context): Promise<void> {
  const boards = writeDiceLetters(join(context.scratch, "some-boards.txt"), 500_000, 16);
  const args = [context.build.command, "boggle", "score", boards, "--threads", "1"];
  const timeOf = async (processes: number): Promise<number> => {
    const start = performance.now();
    const started = Array.from({ length: processes }, () =>
      spawn(process.execPath, args, { stdio: "ignore", env: plainEnvironment() }),
    );
    const ends = await Promise.all(started.map((each) => once(each, "exit")));
    agree(
      "the exit status",
      ends.map(([status]) => status),
      ends.map(() => 0),
    );
    return (performance.now() - start) / 1000;
  };
  const [one, two] = [await timeOf(1), await timeOf(2)];
  context.add({
    job: "Two separate processes that score boards, at once",
    ours: { seconds: two },
    beside: { label: "in turn", seconds: 2 * one },
    ratio: (2 * one) / two,
  });
}

/** Two threads beside one, as whole processes. */
export async function threads(context: Context): Promise<void> {
  if (availableParallelism() < 2) return void context.leaveOut("the threads rows", "this machine has one core");
  if (!context.isComparing) await addMachineRow(context);
  const jobs = {
    "Score 3 million boards": ["score", writeDiceLetters(join(context.scratch, "boards.txt"), 3_000_000, 16)],
    "Every word of a 4000×4000 board": [writeDiceLetters(join(context.scratch, "huge.txt"), 4000, 4000)],
    "The best 4×4 board": ["best", "4x4", "--seed", "1"],
  };
  for (const [job, args] of Object.entries(jobs)) {
    const printed: string[] = [];
    const command = ["boggle", ...args, "--words", dataFile("words/enable2k.txt"), "--threads"];
    const withThreads = (count: string): Job => ({
      name: `${job}, --threads ${count}`,
      rounds: 9,
      on: (build) => () => seconds(() => printed.push(tilewise(build, [...command, count]))),
    });
    await context.measure([withThreads("1"), withThreads("2")], (...timings) => {
      const [one, two] = medians(3, ...timings);
      context.add({
        job: `${job}, two threads`,
        ours: { seconds: two },
        beside: { label: "one", seconds: one },
        ratio: one / two,
        must: 1.7,
        aim: 1.9,
      });
      if (args[0] !== "best") return;
      agree("the 4×4 record", printed[0].split("\t")[1], "3625 points");
      context.add({
        job: `${job}, to 3,625 points`,
        ours: { seconds: two },
        beside: "a minute",
        ratio: two / RECORD_SECONDS,
        must: 1,
        atMost: true,
      });
    });
    agree(job, new Set(printed).size, 1);
  }
}
