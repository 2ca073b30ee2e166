// The flags that the commands of strategy share.

import { listed, quoted } from "../../base/phrases.js";
import { randomSeed } from "../../base/random.js";
import { loadLeaves } from "../../node/files/load-scrabble.js";
import type { Leaves } from "../../scrabble/leaves/leaves.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { type Arguments, type Flag, usageError } from "../arguments/command.js";
import { FLAGS, readOptionsOf, secondsOf, seedOf, threadsOf } from "../arguments/inputs.js";
import { warn } from "../output/output.js";

export const LEAVES_FLAG: Flag = {
  value: "FILE",
  help: "what the tiles kept are worth: a model from scrabble train, or a LEAVE,VALUE table (default: built in)",
};

export const SEARCH_FLAGS = {
  top: { ...FLAGS.top, help: "try and list the best N by equity (default: try more, and list 10)" },
  plies: { value: "N", help: "how many turns follow each candidate (default: 2)" },
  iterations: { value: "N", help: "how often to play each candidate out, at most (default: 1,000)" },
} as const satisfies Record<string, Flag>;

export const WORK_FLAGS = { seed: FLAGS.seed, threads: FLAGS.threads } as const satisfies Record<string, Flag>;

export async function leavesOf(
  args: Arguments,
  tiles: TileSet,
  path: string | undefined = args.text("leaves"),
): Promise<Leaves | undefined> {
  return path === undefined ? undefined : loadLeaves(path, { ...readOptionsOf(args), tiles });
}

export function measureOf<Measure extends string>(
  args: Arguments,
  measures: readonly Measure[],
  usual: Measure,
): Measure {
  const by = args.text("by") ?? usual;
  if (measures.includes(by as Measure)) return by as Measure;
  throw usageError(`--by must be ${listed(measures).replace(" and ", " or ")}, not ${quoted(by)}`);
}

/** Refuses flags that would do nothing, and says what they need. */
export function refuseFlags(args: Arguments, names: readonly string[], needed: string): void {
  const given = names.find((name) => args.has(name));
  if (given) throw usageError(`--${given} is for ${needed}`);
}

export function searchOptionsOf(args: Arguments): Record<keyof typeof SEARCH_FLAGS, number | undefined> {
  return { top: args.whole("top", 1), plies: args.whole("plies", 1), iterations: args.whole("iterations", 1) };
}

export function workOptionsOf(args: Arguments): {
  seed: number;
  seconds: number | undefined;
  threads: number | undefined;
  onWarning: typeof warn;
} {
  return {
    seed: seedOf(args) ?? randomSeed(),
    seconds: secondsOf(args),
    threads: threadsOf(args),
    onWarning: warn,
  };
}
