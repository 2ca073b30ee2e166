import { isArrayOf, isRecord, isString, unexpected } from "./given.js";
import { type Advice, type Notice, worded } from "./notice.js";

const isAdvice = (value: unknown): boolean =>
  isRecord(value) && [value.action, value.option ?? "", value.call ?? ""].every(isString);

/** An error or a warning in one line. `means` words how to follow a piece of advice, as in "under Tiles", or gives undefined to leave it out. */
export function formatNotice(notice: Notice, means?: (advice: Advice) => string | undefined): string {
  const isPlace = isRecord(notice) && isString(notice.file ?? "") && typeof (notice.line ?? 0) === "number";
  if (!isPlace || !isString(notice.reason) || !isArrayOf(notice.advice ?? [], isAdvice))
    throw unexpected("option", "an InputError, or the notice of a warning", notice);
  if (means !== undefined && typeof means !== "function") throw unexpected("option", "a function for the means", means);
  return worded(notice, means);
}
