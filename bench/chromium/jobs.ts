// The kernels' main jobs. This file is bundled, and the same bundle runs in Chromium and in Node.

import { parseLexicon } from "tilewise";
import { boardScorer, solveBoard } from "tilewise/boggle";
import { readBestLines } from "tilewise/line";
import { bestWord } from "tilewise/rack";
import { bestMove, moveList, parseCgp } from "tilewise/scrabble";

export interface Inputs {
  readonly list: string;
  readonly boards: readonly string[];
  readonly racks: readonly string[];
  readonly racksWithBlanks: readonly string[];
  readonly positions: readonly string[];
  readonly novel: string;
}

/** Runs a job once, and gives the seconds that each of its items took, with the answers as JSON. */
export type Job = () => Promise<{ seconds: number; answers: string }>;

const SOLVED_BOARDS = 1000;
const TEXT_BYTES = 50e6;

/** A browser's clock is coarse, so the items are timed all together. */
function each<Item>(items: readonly Item[], answer: (item: Item) => unknown): Job {
  return async () => {
    const start = performance.now();
    const answers = items.map(answer);
    // Only the line job gives a promise, and it has a single item.
    answers[0] = await answers[0];
    return { seconds: (performance.now() - start) / 1000 / items.length, answers: JSON.stringify(answers) };
  };
}

export function jobsOf({ list, boards, racks, racksWithBlanks, positions: cgps, novel }: Inputs): Record<string, Job> {
  const lexicon = parseLexicon(list);
  const positions = cgps.map((cgp) => parseCgp(cgp));
  const text = new TextEncoder().encode(novel.repeat(TEXT_BYTES / novel.length));
  const wordOf = (rack: string): string | undefined => bestWord(lexicon, rack)?.word;
  return {
    "Score a 4×4 board, dice": each(boards, boardScorer(lexicon)),
    "Solve a 4×4 board": each(boards.slice(0, SOLVED_BOARDS), (board) => solveBoard(lexicon, board).points),
    "Best word, 7 tiles, no blank": each(racks, wordOf),
    "Best word, 7 tiles, two blanks": each(racksWithBlanks, wordOf),
    "Best Scrabble move": each(positions, (position) => bestMove(lexicon, position)),
    "All Scrabble moves, packed": each(positions, (position) => moveList(lexicon, position).length),
    "Best line in 50 MB": each([text], (bytes) => readBestLines(bytes)),
  };
}
