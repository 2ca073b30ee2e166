import { counted, grouped, lasting } from "../../base/phrases.js";
import { checkQ } from "../../boggle/formats/tile-reader.js";
import type { ProofEstimate } from "../../boggle/proof/estimate.js";
import type { Proof } from "../../boggle/proof/prove.js";
import { checkProofSize, type ProofRules } from "../../boggle/proof/question.js";
import { estimateProofInThreads, proveBoardsInThreads } from "../../node/threads/proof-threads.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, secondsOf, seedOf, threadsOf } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { QUEUE_FLAG, queueOf } from "../arguments/queue.js";
import { lexiconOf } from "../arguments/word-lists.js";
import { printJson, printLines, report, warn } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { BOARD_FLAGS, boggleOptionsOf } from "./board-argument.js";
import { boardLine, GOAL_FLAG, goalOf, sizeOf } from "./goal.js";

const FAILED = 3;

const classesOf = (count: number): string => counted(count, "class", "classes");

function thresholdOf(minPoints: number, { goal }: ProofRules): string {
  return `${counted(minPoints, goal === "words" ? "word" : "point")} or more`;
}

/** Only a run that has covered every class may use the word "proved". */
function verdictOf({ isComplete, boards, classes, done, minPoints }: Proof, rules: ProofRules): string {
  const threshold = thresholdOf(minPoints, rules);
  if (!isComplete)
    return `stopped after ${grouped(done)} of ${classesOf(classes)}: other boards may have ${threshold} too`;
  const scope = rules.within === undefined ? "" : " in this class";
  if (boards.length === 0) return `proved: no board${scope} has ${threshold}`;
  return `proved: ${boards.length === 1 ? "only this board" : `only these ${grouped(boards.length)} boards`}${scope} ${boards.length === 1 ? "has" : "have"} ${threshold}, rotations and mirrors aside`;
}

function hoursOf(hours: number): string {
  const rounded = Number(hours.toPrecision(2));
  return rounded >= 100 ? grouped(rounded) : rounded.toFixed(Math.max(0, 1 - Math.floor(Math.log10(rounded || 1))));
}

function describeEstimate(
  { cpuHours, low, high, classes, sampled, minPoints }: ProofEstimate,
  rules: ProofRules,
): string[] {
  const plainly = cpuHours < 2 ? `, which is ${lasting(Math.max(3600 * cpuHours, 1))}` : "";
  return [
    `Listing every board of ${thresholdOf(minPoints, rules)} takes about ${hoursOf(cpuHours)} CPU hours${plainly}.`,
    `The 95% interval is ${hoursOf(low)} to ${hoursOf(high)}, from a sample of ${grouped(sampled)} of ${classesOf(classes)}.`,
  ];
}

function checkFlags(args: Arguments): void {
  args.refuseBoth("estimate", "log");
  const stray = ["seconds", "seed"].find((name) => args.has(name) && !args.has("estimate"));
  if (stray) throw usageError(`--${stray} is for --estimate; a proof is the same every time, and Ctrl-C stops it`);
}

export const command: Command = {
  usage: ["SIZE"],
  about: [
    "Lists every board of a size that reaches some points, and proves that there is no other. It takes up to 16 cells.",
    "A 3x3 takes seconds, a 3x4 under an hour, and a 4x4 a cluster. Ctrl-C prints the boards so far.",
  ].join("\n"),
  flags: {
    "min-points": { value: "N", help: "list the boards from here up (default: the best that a quick search finds)" },
    goal: { ...GOAL_FLAG, help: "with words, every word is one point (default: points)" },
    within: { value: "CLASS", help: "each cell's letters, row by row, between spaces; ? is any letter" },
    log: { value: "FILE", help: "record each finished class there, and go on from it when run again" },
    estimate: { help: "only tell the CPU hours, from a sample of the classes" },
    seconds: { value: "N", help: "how long to sample for the estimate (default: 30)" },
    seed: { ...FLAGS.seed, help: "which sample to take (default: 1)" },
    json: FLAGS.json,
    threads: FLAGS.threads,
    queue: QUEUE_FLAG,
    ...BOARD_FLAGS,
    q: { ...BOARD_FLAGS.q, help: "what the Q tile spells (default: qu)" },
    ...LEXICON_FLAGS,
  },
  examples: ["2x3", "2x2 --within 'st aeiou aeiou ?' --min-points 20", "4x4 --min-points 3500 --estimate"],
  async run(args) {
    const queue = queueOf(args);
    const size = checkProofSize(sizeOf(args));
    checkFlags(args);
    const options = {
      ...(await boggleOptionsOf(args)),
      goal: goalOf(args),
      minPoints: args.whole("min-points", 0),
      q: checkQ(args.text("q")),
      within: args.text("within"),
      threads: threadsOf(args),
      queue,
      onWarning: warn,
    };
    const sample = { seconds: secondsOf(args), seed: seedOf(args) };
    const lexicon = await lexiconOf(args, options.tiles);
    const signal = interruption();

    if (args.has("estimate")) {
      const estimate = await withProgress("Sampling", (show) =>
        estimateProofInThreads(lexicon, size, {
          ...options,
          ...sample,
          signal,
          onProgress: ({ sampled, cpuHours }) =>
            show(sampled, 0, `${classesOf(sampled)}: ${hoursOf(cpuHours)} CPU hours`),
        }),
      ).catch((error: unknown) => (error === signal.reason ? undefined : Promise.reject(error)));
      if (!estimate) report("stopped before any class was timed");
      else if (args.has("json")) printJson(estimate);
      else printLines(describeEstimate(estimate, options));
      return signal.aborted ? INTERRUPTED : 0;
    }

    const proof = await withProgress("Searching", (show) =>
      proveBoardsInThreads(lexicon, size, {
        ...options,
        log: args.text("log"),
        signal,
        onProgress: ({ done, classes, found, secondsLeft }) =>
          show(
            done,
            classes,
            `${counted(found, "board")}${secondsLeft === undefined ? "" : `, ${lasting(secondsLeft)} left`}`,
          ),
      }),
    );
    const { isComplete, boards, classes, done, failure } = proof;
    if (args.has("json")) printJson({ isComplete, boards, classes, done });
    else printLines(boards.map(boardLine));
    if (failure) report(failure);
    report(verdictOf(proof, options));
    return isComplete ? 0 : failure ? FAILED : INTERRUPTED;
  },
};
