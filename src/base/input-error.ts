import { type Advice, type Notice, type Place, worded } from "./notice.js";

export type InputErrorCode =
  | "file"
  | "encoding"
  | "word-list"
  | "tiles"
  | "board"
  | "rack"
  | "layout"
  | "position"
  | "move"
  | "game"
  | "leaves"
  | "pattern"
  | "picture"
  | "option"
  | "limit";

/** Input that cannot be used. The message is one line: the place, the cause, and what to do about it. */
export class InputError extends Error implements Notice {
  override readonly name: string = "InputError";
  readonly code: InputErrorCode;
  /** The message without its place and its advice. */
  readonly reason: string;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly advice: readonly Advice[];

  constructor(code: InputErrorCode, reason: string, { file, line, advice = [] }: Omit<Notice, "reason"> = {}) {
    super(worded({ reason, file, line, advice }));
    this.code = code;
    this.reason = reason;
    this.file = file;
    this.line = line;
    this.advice = advice;
  }
}

/** Runs a reader, and gives its errors a place if they have none. */
export function placing<Value>(place: Place, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.file !== undefined) throw error;
    throw new InputError(error.code, error.reason, { ...error, file: place.file, line: error.line ?? place.line });
  }
}

/** Throws unless an option is a whole number in its range. */
export function checkWhole(name: string, value: number, least: number, most: number = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  const given = typeof value === "number" ? value : `a value of the type ${typeof value}`;
  throw new InputError("option", `${name} must be a whole number ${range}, not ${given}`);
}

/** A count of results to keep: 1 or more, or Infinity for all. */
export function checkTop(top: number): number {
  return top === Number.POSITIVE_INFINITY ? top : checkWhole("top", top, 1);
}

/** A time limit: above 0, or undefined for none. */
export function checkSeconds(seconds: number | undefined): number | undefined {
  if (seconds === undefined || seconds > 0) return seconds;
  throw new InputError("option", `seconds must be above 0, not ${seconds}`);
}
