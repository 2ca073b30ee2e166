// The screens' histories in the store, by name.

import type { History } from "./history.js";
import { NO_HISTORY } from "./history.js";
import { keep, kept } from "./store.js";

export const historyOf = (name: string): History => kept("input", name) ?? NO_HISTORY;

export function revise(name: string, revision: (history: History) => History): void {
  const next = revision(historyOf(name));
  if (next !== historyOf(name)) keep("input", name, next);
}
