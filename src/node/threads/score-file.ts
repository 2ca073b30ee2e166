import { checkOptions, type OptionsOf } from "../../base/options.js";
import { BOGGLE_OPTIONS } from "../../boggle/rules.js";
import { type ScoredBlock, scoreBlock } from "../../boggle/solve/batch.js";
import { boardBlocks } from "../../boggle/solve/batch-head.js";
import { boardScorer, SCORE_OPTIONS } from "../../boggle/solve/score.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { READ_OPTIONS, type TextBlock, textBlocks } from "../../text/source.js";
import { checkPath, fileSource } from "../files/files.js";
import { mapInOrder, type Pool, startPool } from "./pool.js";
import { checkThreads, THREAD_OPTIONS, threadCount } from "./thread-count.js";

const SCORE_FILE_OPTIONS = {
  ...BOGGLE_OPTIONS,
  q: SCORE_OPTIONS.q,
  casing: SCORE_OPTIONS.casing,
  ...READ_OPTIONS,
  ...THREAD_OPTIONS,
};

export type ScoreFileOptions = OptionsOf<typeof SCORE_FILE_OPTIONS>;

/** By default, workers start once the job has run about as long as they take to start. */
const ALONE_MS = 100;

/** Scores a file of typed boards, one a line, in flat memory. The blocks come in input order. */
export async function* scoreBoardFile(
  lexicon: Lexicon,
  path: string,
  asked?: ScoreFileOptions,
): AsyncGenerator<ScoredBlock> {
  const options = checkOptions(SCORE_FILE_OPTIONS, asked);
  const file = checkPath(path);
  const { rules, minLength, pointsTable, tiles, q, casing, signal } = options;
  const scoring = { rules, minLength, pointsTable, tiles, q, casing };
  const threads = checkThreads(options.threads);
  const score = boardScorer(lexicon, scoring);
  let helpers: number | undefined;
  const aloneUntil = threads ? 0 : performance.now() + ALONE_MS;
  let pool: Pool<TextBlock, ScoredBlock> | undefined;
  const poolFor = async ({ line }: TextBlock): Promise<typeof pool> => {
    if (helpers === undefined && line > 1 && performance.now() > aloneUntil) {
      helpers = (await threadCount(options)) - 1;
      if (helpers > 0) pool = await startPool(helpers, "score", { list: lexicon.portable(), options: scoring });
    }
    return pool;
  };
  try {
    const blocks = boardBlocks(textBlocks(fileSource(file), options), file, options.onWarning);
    yield* mapInOrder(blocks, (block) => scoreBlock(score, block), poolFor, signal);
  } finally {
    await pool?.close();
  }
}
