// The tile files of other programs. They have no header, so each is told by the row of its blank.

import type { Column } from "./tile-columns.js";
import { isWhole, type Row } from "./tile-rows.js";

export interface ToolFormat {
  readonly name: string;
  readonly columns: readonly Column[];
  /** Those of the blank's row, where it is shorter. */
  readonly blankColumns?: readonly Column[];
  /** Whether the blank's row is this format's. */
  fits(blank: readonly string[]): boolean;
}

/** A letter distribution: `A,9,1,1` is the tile, its count, its points, and whether it is a vowel. */
const MACONDO: ToolFormat = {
  name: "Macondo",
  columns: ["tile", "count", "points", "other"],
  fits: ([face, ...numbers]) => face === "?" && numbers.length === 3 && numbers.every(isWhole),
};

/** A letter distribution: `A,a,9,1,1` has the tile as a blank too. Two more columns may follow, as they do for wolges. */
const MAGPIE: ToolFormat = {
  name: "MAGPIE",
  columns: ["tile", "other", "count", "points", "other"],
  fits: ([face, asBlank, ...rest]) => face === "?" && asBlank === "?" && (rest.length === 3 || rest.length === 5),
};

/** An alphabet: `A a 1 9 1` is like MAGPIE's row, but with the points before the count. The blank is `blank 0 2`. */
const QUACKLE: ToolFormat = {
  name: "Quackle",
  columns: ["tile", "other", "points", "count", "other"],
  blankColumns: ["tile", "points", "count"],
  fits: ([face, ...numbers]) => /^blank/i.test(face) && numbers.length === 2,
};

/** Whether rows have a tile, the same as a blank, and three numbers. Only the blank tells whose those are. */
export function hasBothCases(rows: readonly Row[]): boolean {
  return rows.some(({ cells }) => cells.length >= 5 && !isWhole(cells[1]) && cells.slice(2, 5).every(isWhole));
}

export function toolFormatOf(rows: readonly Row[], file: string | undefined): ToolFormat | undefined {
  const formats = hasBothCases(rows) ? [MAGPIE, QUACKLE] : [MACONDO];
  const byBlank = formats.find((format) => rows.some(({ cells }) => format.fits(cells)));
  return byBlank ?? (formats.includes(QUACKLE) && /\.quackle_alphabet$/i.test(file ?? "") ? QUACKLE : undefined);
}
