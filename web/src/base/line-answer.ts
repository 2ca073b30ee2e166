import * as v from "valibot";

/** It is stored in place of a file, which may be of any size, so it is a part of the store's format. */
export const LineAnswerRecord = v.object({
  top: v.array(v.object({ line: v.number(), points: v.number(), text: v.string(), isCut: v.boolean() })),
  shares: v.array(v.object({ position: v.number(), text: v.string(), value: v.number(), multiplier: v.number() })),
  lines: v.number(),
  /** The best points in each run of `linesInBar` lines. */
  bars: v.array(v.number()),
  linesInBar: v.number(),
  /** Absent for the English tiles. */
  tiles: v.optional(v.string()),
  warning: v.optional(v.string()),
});

export type LineAnswer = v.InferOutput<typeof LineAnswerRecord>;
