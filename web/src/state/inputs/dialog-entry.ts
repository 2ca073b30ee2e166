// An open dialog has an entry of its own in the browser's history, so that Back closes it and leaves the screen as it is.

import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";

/** While it is true, the address must not change, since the entry is about to be left. */
export const isInDialog: Signal<boolean> = signal(false);

/** How to close each open dialog. */
const open = new Set<() => void>();
let isLeaving = false;

const hasEntry = (): boolean => history.state?.isDialog === true;

/** Going back takes a while, and another dialog may open meanwhile. */
function keepInStep(): void {
  if (isLeaving) return;
  if (open.size === 0 && hasEntry()) {
    isLeaving = true;
    history.back();
  } else if (open.size > 0 && !hasEntry()) {
    try {
      history.pushState({ ...history.state, isDialog: true }, "");
    } catch {
      // Safari limits how often the address may change. The dialog's button still closes it.
    }
  }
  isInDialog.value = hasEntry();
}

export function followDialogs(): void {
  addEventListener("popstate", () => {
    const closing = isLeaving ? [] : [...open];
    isLeaving = false;
    for (const close of closing) {
      open.delete(close);
      close();
    }
    keepInStep();
  });
  // A reload finds the entry, and no dialog.
  keepInStep();
}

/** Returns what to call once the dialog has gone. */
export function enterDialog(close: () => void): () => void {
  open.add(close);
  keepInStep();
  return () => {
    open.delete(close);
    keepInStep();
  };
}
