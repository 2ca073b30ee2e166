// The two choices in localStorage. The theme must be known before the first paint, and released versions read both there.

import { Watched } from "../watched.js";

/** A choice that all tabs share. If storage is blocked, it holds until the page closes. */
function preference(name: string, usual: string): Watched<string> {
  const key = `tilewise-${name}`;
  const choice = new Watched(usual);
  try {
    choice.set(localStorage.getItem(key) ?? usual);
  } catch {
    // The store says that storage is blocked.
  }
  choice.watch((value) => {
    try {
      localStorage.setItem(key, value);
    } catch {
      // The choice still holds for this page.
    }
  });
  addEventListener("storage", (event) => event.key === key && choice.set(localStorage.getItem(key) ?? usual));
  return choice;
}

export const chosenTheme: Watched<string> = preference("theme", "auto");
export const chosenList: Watched<string> = preference("list", "english");
