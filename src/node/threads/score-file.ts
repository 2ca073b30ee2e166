import { type ScoredBlock, scoreBlock } from "../../boggle/solve/batch.js";
import { boardScorer, type ScoreOptions } from "../../boggle/solve/score.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { type ReadOptions, type TextBlock, textBlocks } from "../../text/source.js";
import { fileSource } from "../files/files.js";
import { checkThreads, coreCount, mapInOrder, type Pool, startPool, type ThreadOptions } from "./pool.js";

export interface ScoreFileOptions extends ScoreOptions, ReadOptions, ThreadOptions {}

/** By default, workers start once the job has run about as long as they take to start. */
const ALONE_MS = 100;

/** Scores a file of typed boards, one a line, in flat memory. The blocks come in input order. */
export async function* scoreBoardFile(
  lexicon: Lexicon,
  path: string,
  options: ScoreFileOptions = {},
): AsyncGenerator<ScoredBlock> {
  const { rules, minLength, tiles, q, signal } = options;
  const threads = checkThreads(options.threads);
  const score = boardScorer(lexicon, options);
  const helpers = (threads ?? (await coreCount())) - 1;
  const aloneUntil = threads ? 0 : performance.now() + ALONE_MS;
  let pool: Pool<TextBlock, ScoredBlock> | undefined;
  const poolFor = async ({ line }: TextBlock): Promise<typeof pool> => {
    if (!pool && helpers > 0 && line > 1 && performance.now() > aloneUntil) {
      pool = await startPool(helpers, "score", { list: lexicon.portable(), options: { rules, minLength, tiles, q } });
    }
    return pool;
  };
  try {
    yield* mapInOrder(textBlocks(fileSource(path), options), (block) => scoreBlock(score, block), poolFor, signal);
  } finally {
    await pool?.close();
  }
}
