import { explainLine, readBestLines, readLinePoints } from "tilewise/line";
import type { LineAnswer } from "../base/line-answer.js";
import { notingIn } from "./advice.js";
import { type JobLine, runJob } from "./jobs.js";

const TOP = 10;
const SHOWN_CHARACTERS = 240;
const MOST_BARS = 120;
/** The share of the time that finding the best lines takes; the plot takes the rest. */
const FIRST_PASS = 0.1;

async function answerFor(
  file: Blob,
  name: string,
  signal?: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<LineAnswer> {
  // With no tiles named, the English values count for a to z alone, as in the command.
  const tiles = name === "english" ? undefined : name;
  const warnings: string[] = [];
  const best = await readBestLines(file, {
    top: TOP,
    tiles,
    onWarning: notingIn(warnings),
    signal,
    onProgress: (bytes) => onProgress?.((FIRST_PASS * bytes) / file.size),
  });

  let [bars, linesInBar, lines] = [[] as number[], 1, 0];
  const plotting = (bytes: number): void => onProgress?.(FIRST_PASS + ((1 - FIRST_PASS) * bytes) / file.size);
  for await (const block of readLinePoints(file, { tiles, signal, onProgress: plotting })) {
    for (const points of block) {
      if (lines === MOST_BARS * linesInBar) {
        bars = Array.from({ length: MOST_BARS / 2 }, (_, at) => Math.max(bars[2 * at], bars[2 * at + 1]));
        linesInBar *= 2;
      }
      const bar = Math.floor(lines++ / linesInBar);
      bars[bar] = Math.max(bars[bar] ?? 0, points);
    }
  }
  const top = best.map((found) => ({
    ...found,
    text: found.text.slice(0, SHOWN_CHARACTERS),
    isCut: found.text.length > SHOWN_CHARACTERS,
  }));
  return {
    top,
    shares: explainLine(top[0]?.text ?? "", { tiles }),
    tiles,
    lines,
    bars,
    linesInBar,
    warning: warnings[0],
  };
}

export const ofText = (text: string, tiles: string): Promise<LineAnswer> => answerFor(new Blob([text]), tiles);

export const ofFile = (file: File, tiles: string, ...line: JobLine<number>): Promise<LineAnswer> =>
  runJob(line, (signal, tell) => answerFor(file, tiles, signal, tell));
