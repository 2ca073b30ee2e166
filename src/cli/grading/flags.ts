// All that a command knows of grading until it is asked to grade.

import { type Arguments, type Flag, usageError } from "../arguments/command.js";

export const GRADE_FLAGS = {
  // The dots have commander take every argument up to the next flag, so an output is never taken for the input.
  grade: { value: "FILE...", isRepeatable: true, help: "compare these students' outputs with the right answer" },
  csv: { help: "print the grades as CSV, for a spreadsheet" },
} as const satisfies Record<string, Flag>;

/** The files of --grade, if it is given. Some flags have a meaning only with it, and some only without it. */
export function outputsOf(
  args: Arguments,
  onlyWith: readonly string[],
  onlyWithout: readonly string[] = [],
): readonly string[] | undefined {
  if (!args.has("grade")) {
    const idle = onlyWith.find((flag) => args.has(flag));
    if (idle) throw usageError(`--${idle} goes with --grade; see tilewise ${args.command} --help`);
    return undefined;
  }
  args.refuseBoth("json", "csv");
  for (const flag of onlyWithout) args.refuseBoth("grade", flag);
  return args.all("grade");
}
