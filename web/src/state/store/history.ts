// A screen's input, with the steps before and after it.

import type { Kept, Texts } from "./records.js";

export type History = Kept<"input">;

export const NO_HISTORY: History = { past: [], now: {}, future: [], at: 0 };

const MOST_STEPS = 200;
/** The whole history is written at each change, so long texts get fewer steps. */
const MOST_CHARACTERS = 2_000_000;

const defined = (input: Texts): History["now"] =>
  Object.fromEntries(Object.entries(input).filter((entry): entry is [string, string] => entry[1] !== undefined));

export const isSameInput = (one: Texts, other: Texts): boolean =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);

/** The latest steps that fit, and always the last. */
function trimmed(past: History["past"]): History["past"] {
  let characters = 0;
  const over = past.findLastIndex((input) => {
    for (const value of Object.values(input)) characters += value.length;
    return characters > MOST_CHARACTERS;
  });
  return past.slice(Math.min(over + 1, past.length - 1)).slice(-MOST_STEPS);
}

/** Another input in place of the present one, with no step between them. */
export function amended(history: History, input: Texts): History {
  return isSameInput(history.now, input) ? history : { ...history, now: defined(input), at: Date.now() };
}

export function withStep(history: History, input: Texts): History {
  if (isSameInput(history.now, input)) return history;
  return { past: trimmed([...history.past, history.now]), now: defined(input), future: [], at: Date.now() };
}

export function undone(history: History): History {
  const { past, now, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future], at: Date.now() };
}

export function redone(history: History): History {
  const { past, now, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, now], now: future[0], future: future.slice(1), at: Date.now() };
}
