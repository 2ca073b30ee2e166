// A proof on several threads, or on a queue. Unless it is cut short, it gives the same result on any number of them.

import { atPlace } from "../../base/notice.js";
import { checkOptions, type OptionsOf, text } from "../../base/options.js";
import { counted } from "../../base/phrases.js";
import type { Size } from "../../boggle/board.js";
import { ESTIMATE_OPTIONS, estimateWith, type ProofEstimate } from "../../boggle/proof/estimate.js";
import { checkMinPoints, PROVE_OPTIONS, type Proof, proveWith } from "../../boggle/proof/prove.js";
import { questionOf } from "../../boggle/proof/question.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { checkPath } from "../files/files.js";
import { earlierListOf, openProofLog } from "../files/proof-log.js";
import { QUEUE_OPTIONS, threadsFor } from "./crew-threads.js";
import { THREAD_OPTIONS, warnerOf } from "./thread-count.js";

const LOG_OPTIONS = {
  /** A file that records each finished class. With one from an earlier run of the same job, it goes on from there. */
  log: text(),
};

export type LogOptions = OptionsOf<typeof LOG_OPTIONS>;

const PROVE_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...QUEUE_OPTIONS, ...LOG_OPTIONS, ...PROVE_OPTIONS };
const ESTIMATE_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...QUEUE_OPTIONS, ...ESTIMATE_OPTIONS };

/** `proveBoards` on several threads, each of which stays under 500 MB. */
export async function proveBoardsInThreads(
  given: Lexicon,
  size: Size,
  asked?: OptionsOf<typeof PROVE_THREAD_OPTIONS>,
): Promise<Proof> {
  const options = checkOptions(PROVE_THREAD_OPTIONS, asked);
  const { log } = options;
  const earlier = log === undefined ? undefined : await earlierListOf(log, checkLexicon(given), options);
  const lexicon = earlier ?? checkLexicon(given);
  const question = questionOf(lexicon, size, options);
  const journal =
    log === undefined ? undefined : await openProofLog(checkPath(log), lexicon, question, checkMinPoints(options));
  if (earlier) {
    const note = `was begun with the ${counted(earlier.size, "word")} that the list had in Tilewise 0.1.0, so the proof is for those`;
    warnerOf(options)(atPlace({ file: log }, `${note}; for today's list, give the log another name`));
  }
  return proveWith(lexicon, question, options, await threadsFor(options), journal);
}

/** `estimateProof` on several threads, which take a larger sample in the same time. */
export async function estimateProofInThreads(
  lexicon: Lexicon,
  size: Size,
  asked?: OptionsOf<typeof ESTIMATE_THREAD_OPTIONS>,
): Promise<ProofEstimate> {
  const options = checkOptions(ESTIMATE_THREAD_OPTIONS, asked);
  return estimateWith(lexicon, questionOf(checkLexicon(lexicon), size, options), options, await threadsFor(options));
}
