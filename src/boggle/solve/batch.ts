import { InputError } from "../../base/input-error.js";
import { linesOf } from "../../text/lines.js";
import type { TextBlock } from "../../text/source.js";
import type { Job } from "../../work/job.js";
import { boardIn } from "../formats/batch-head.js";
import { boardScorer, type ScoreOptions } from "./score.js";

export interface ScoredBlock {
  /** `board<TAB>points` for each good line, in order. */
  readonly output: string;
  readonly faults: readonly { readonly line: number; readonly reason: string }[];
}

/** Scores typed boards, one a line. It ignores blank lines and what follows a tab, and goes on past a bad line. */
function scoreBlock(score: (board: string) => number, block: TextBlock): ScoredBlock {
  const faults: { line: number; reason: string }[] = [];
  let output = "";
  let line = block.line;
  for (const text of linesOf(block.text)) {
    const board = boardIn(text);
    try {
      if (board !== "" || /[^\s,;"\cZ]/.test(text)) output += `${board}\t${score(board)}\n`;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ line, reason: error.reason });
    }
    line++;
  }
  return { output, faults };
}

export const BOARDS: Job<ScoreOptions, TextBlock, ScoredBlock> = {
  name: "boards",
  tasksInHand: () => 3,
  start(lexicon, options) {
    const score = boardScorer(lexicon, options);
    return { run: (block) => scoreBlock(score, block) };
  },
};
