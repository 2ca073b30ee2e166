import { checkOptions, type OptionsOf } from "../../base/options.js";
import { boardBlocks } from "../../boggle/formats/batch-head.js";
import { BOGGLE_OPTIONS } from "../../boggle/rules.js";
import { BOARDS, type ScoredBlock } from "../../boggle/solve/batch.js";
import { SCORE_OPTIONS } from "../../boggle/solve/score.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { READ_OPTIONS, textBlocks } from "../../text/source.js";
import { Crew } from "../../work/crew.js";
import { checkPath, fileSource } from "../files/files.js";
import { localThreadsFor } from "./crew-threads.js";
import { THREAD_OPTIONS } from "./thread-count.js";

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
  // A bad option is refused before the file is read, even an empty one.
  const runner = BOARDS.start(lexicon, scoring);
  const crew = new Crew(
    { ...BOARDS, start: () => runner },
    lexicon,
    scoring,
    { signal },
    localThreadsFor(options, ALONE_MS),
  );
  try {
    yield* crew.inOrder(boardBlocks(textBlocks(fileSource(file), options), file, options.onWarning));
    signal?.throwIfAborted();
  } finally {
    await crew.close(false);
  }
}
