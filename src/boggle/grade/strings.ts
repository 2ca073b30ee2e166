// Grades the first stage of a Boggle assignment, which prints every string of a board with no word list.

import { InputError } from "../../base/input-error.js";
import { grouped } from "../../base/phrases.js";
import { showsCrash } from "../../grading/crash.js";
import type { Verdict } from "../../grading/verdict.js";
import { casingIn, lowerCase } from "../../text/letters.js";
import type { Board } from "../board.js";
import { boardStrings } from "../paths/strings.js";
import type { LikelyBug } from "./bugs.js";
import { FaultLists } from "./faults.js";
import type { Grade, Listed } from "./grade.js";
import { readPrinted } from "./printed.js";
import { bugsInStrings } from "./strings-diagnosis.js";

export type StringsGrade = Omit<Grade, "outOfOrder" | "wrongCase"> & Verdict<LikelyBug>;

/** A 3×4 has 193,924. Those of a 4×4 are many times the size that an output may have. */
const MOST_STRINGS = 250_000;
/** Enough for a 3×3 that wraps at every edge. */
const MOST_REMEMBERED = 1_000_000;

/** How often the right output has each string. */
function countStrings(board: Board, unique: boolean): Map<string, number> {
  const counts = new Map<string, number>();
  let paths = 0;
  for (const string of boardStrings(board)) {
    if (++paths > MOST_STRINGS) {
      const limit = `strings are graded on boards of up to ${grouped(MOST_STRINGS)} paths, such as a 3×4`;
      throw new InputError("limit", `${limit}, and this one has more`);
    }
    counts.set(string, unique ? 1 : (counts.get(string) ?? 0) + 1);
  }
  return counts;
}

/** The right output has the string of each path, or with `unique` each distinct string, in any order and case. */
export function stringsGrader(board: Board, unique: boolean): (output: string) => StringsGrade {
  const wanted = countStrings(board, unique);
  const casing = casingIn(board.faces.join(""));
  const spelling = { lower: (text: string): string => lowerCase(text, casing) };

  return (output) => {
    const faults = new FaultLists<Listed<"extra" | "duplicates" | "stray">>({ extra: [], duplicates: [], stray: [] });
    const printed = new Map<string, number>();
    let [found, strayLine, isInside] = [0, 0, false];
    for (const { line, text, word } of readPrinted(output, spelling, (string) => wanted.has(string))) {
      if (word === undefined) {
        faults.note("stray", () => ({ line, text }));
        strayLine = line;
        continue;
      }
      isInside ||= line === strayLine;
      const [count, most] = [(printed.get(word) ?? 0) + 1, wanted.get(word) ?? 0];
      // Wrong strings past the limit are not remembered, so a repeat of one is extra again.
      if (most > 0 || printed.size < MOST_REMEMBERED) printed.set(word, count);
      if (count <= most) found++;
      else if (count === most + 1 && most > 0) faults.note("duplicates", () => word);
      else if (count === 1) faults.note("extra", () => ({ word, reason: "not on the board" }));
    }
    const missing: string[] = [];
    for (const [string, most] of wanted)
      for (let count = printed.get(string) ?? 0; count < most; count++) missing.push(string);

    const hasNoOthers = faults.listed.extra.length + faults.listed.duplicates.length === 0;
    const isRight = hasNoOthers && missing.length === 0;
    const isDistinct = hasNoOthers && found === wanted.size && printed.size === found;
    const unclear = isRight
      ? isInside && "it has every string, but in lines with other text, which may hold wrong ones"
      : isDistinct && "it has each distinct string once, though some are spelled by several paths";
    const hasCrashed = !isRight && showsCrash(output);
    return {
      matches: isRight && !unclear,
      ...(unclear && { unclear }),
      found,
      missing,
      ...faults.fields(),
      bugs: [...bugsInStrings(board, wanted, printed), ...(hasCrashed ? (["crash"] as const) : [])],
    };
  };
}
