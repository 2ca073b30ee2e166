// How a screen reads and changes its input. Every change goes through here, and so is kept and can be undone.

import { following } from "../lists/choice.js";
import { hush } from "../messages.js";
import { amended, type History, historyOf, redone, revise, undone, withStep } from "../store/history.js";
import type { Input } from "../store/records.js";
import { Watched } from "../watched.js";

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
