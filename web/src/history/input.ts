// How a screen reads and changes its input. Every change goes through here, and so is kept and can be undone.

import { following } from "../lists/choice.js";
import { hush } from "../messages/messages.js";
import { Watched } from "../parts/watched.js";
import type { Input } from "../storage/records.js";
import { keep, kept } from "../storage/store.js";
import { amended, type History, NO_HISTORY, redone, undone, withStep } from "./history.js";

/** Typed changes that are one step share a run. It is any object, and only its identity counts. */
export type Run = object;

export interface Editor {
  readonly now: Input;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Changes some fields as one step. Undefined removes a field. */
  change(values: Input, run?: Run): void;
  /** The same with no step, for what only looks at the input: a cursor, a turn, a filter. */
  amend(values: Input): void;
  undo(): void;
  redo(): void;
}

/** Is set just before a step is kept. */
export const nextStep = new Watched({ name: "", isTyped: false });

let lastTyped: { readonly run: Run; readonly history: History } | undefined;

export const historyOf = (name: string): History => kept("input", name) ?? NO_HISTORY;

export function revise(name: string, revision: (history: History) => History): void {
  const next = revision(historyOf(name));
  if (next !== historyOf(name)) keep("input", name, next);
}

export function editorOf(name: string): Editor {
  const { now, past, future } = historyOf(name);
  const travel = (way: (history: History) => History) => (): void => {
    hush();
    revise(name, way);
  };
  return {
    now,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    change(values, run): void {
      hush();
      revise(name, (before) => {
        const goesOn = run !== undefined && lastTyped?.run === run && lastTyped.history === before;
        const history = (goesOn ? amended : withStep)(before, following({ ...before.now, ...values }));
        if (history === before) return before;
        lastTyped = run && { run, history };
        nextStep.set({ name, isTyped: run !== undefined });
        return history;
      });
    },
    amend: (values) => revise(name, (history) => amended(history, following({ ...history.now, ...values }))),
    undo: travel(undone),
    redo: travel(redone),
  };
}
