import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, medians, quantile, run, seconds, type Timing, tilewise } from "./measure.js";
import { compared, type Screenshot, screenshots, shrunk } from "./screenshots.js";

/** The command reads each real screenshot as it is, and at half its size as a JPEG of quality 60. */
export async function picture(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the picture rows", "--against does not time them");
  const shots = screenshots();
  const halves: Screenshot[] = [];
  for (const shot of shots) {
    const path = join(context.scratch, `half-${shot.name}.jpg`);
    writeFileSync(path, await shrunk(shot.path));
    halves.push({ ...shot, path });
  }
  const bare: Timing = () => seconds(() => run(process.execPath, ["-e", "0"]));
  for (const [kind, all] of Object.entries({ "as they are": shots, "at half size": halves })) {
    const readings = all.map(({ path }) => JSON.parse(tilewise(context.build, ["read", path, "--json"])));
    const squares = all.map((shot, at) => compared(shot, readings[at]));
    const wrong = squares.map((each) => each.filter(({ right, read }) => right !== read));
    const count = (job: string, ratio: number, beside: string, targets: object): void =>
      context.add({ job: `${job}, ${kind}`, ours: "", beside, ratio, unit: "", ...targets });
    const total = squares.flat().length;
    count("Wrong squares", wrong.flat().length, `of ${total}`, { must: Math.floor(total / 500), aim: 0, atMost: true });
    const silent = wrong.flat().filter(({ isDoubt }) => !isDoubt);
    count("Wrong squares that are no doubt", silent.length, silent.map(({ place }) => place).join(", "), {
      must: 0,
      atMost: true,
    });
    const whole = wrong.filter((each, at) => !each.length && readings[at].rules === all[at].rules).length;
    count("Pictures wholly right", whole, `of ${all.length}`, { must: all.length - 2, aim: all.length });
    const doubts = readings.map((reading) => reading.doubts.length);
    count("Doubts, median", quantile(doubts, 0.5), `at most ${Math.max(...doubts)}`, { must: 2, aim: 0, atMost: true });

    const times = all.map(({ path, list, rules, rack }) => {
      const command = rules === "boggle" ? ["boggle"] : ["scrabble", "moves", ...(rack ? [] : ["--rack", "AEINRST"])];
      const args = [...command, path, ...(list === "english" ? [] : ["--words", list])];
      const [ours, node] = medians(5, () => seconds(() => tilewise(context.build, args)), bare);
      return { ours, node, ratio: ours / node };
    });
    times.sort((one, other) => one.ratio - other.ratio);
    for (const [which, { ours, node, ratio }] of [
      ["median", times[times.length >> 1]],
      ["slowest", times[times.length - 1]],
    ] as const) {
      context.add({
        job: `From a picture to the best move, ${kind}, ${which}`,
        ours: { seconds: ours },
        beside: { label: "node -e 0", seconds: node },
        ratio,
        must: 25,
        aim: 10,
        atMost: true,
      });
    }
  }
}
