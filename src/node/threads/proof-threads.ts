// A proof on several threads, or on a queue. Unless it is cut short, it gives the same result on any number of them.

import { checkOptions, type OptionsOf, text } from "../../base/options.js";
import type { Size } from "../../boggle/board.js";
import { ESTIMATE_OPTIONS, estimateWith, type ProofEstimate } from "../../boggle/proof/estimate.js";
import { checkMinPoints, PROVE_OPTIONS, type Proof, proveWith } from "../../boggle/proof/prove.js";
import { questionOf } from "../../boggle/proof/question.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { checkPath } from "../files/files.js";
import { openProofLog } from "../files/proof-log.js";
import { QUEUE_OPTIONS, threadsFor } from "./crew-threads.js";
import { THREAD_OPTIONS } from "./thread-count.js";

const LOG_OPTIONS = {
  /** A file that records each finished class. With one from an earlier run of the same job, it goes on from there. */
  log: text(),
};

export type LogOptions = OptionsOf<typeof LOG_OPTIONS>;

const PROVE_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...QUEUE_OPTIONS, ...LOG_OPTIONS, ...PROVE_OPTIONS };
const ESTIMATE_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...QUEUE_OPTIONS, ...ESTIMATE_OPTIONS };

/** `proveBoards` on several threads, each of which stays under 500 MB. */
export async function proveBoardsInThreads(
  lexicon: Lexicon,
  size: Size,
  asked?: OptionsOf<typeof PROVE_THREAD_OPTIONS>,
): Promise<Proof> {
  const options = checkOptions(PROVE_THREAD_OPTIONS, asked);
  const question = questionOf(checkLexicon(lexicon), size, options);
  const { log } = options;
  const journal =
    log === undefined ? undefined : await openProofLog(checkPath(log), lexicon, question, checkMinPoints(options));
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
