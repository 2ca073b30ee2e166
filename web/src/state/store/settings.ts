// The choices that hold for the whole device. The theme must be known before the first paint, so it is in localStorage,
// with the list in use.

import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { Words } from "../../base/words.js";
import { keep, kept } from "./store.js";

/** A choice that all tabs share. If storage is blocked, it holds until the page closes. */
function preference(name: string, usual: string): Signal<string> {
  const key = `tilewise-${name}`;
  const choice = signal(usual);
  try {
    choice.value = localStorage.getItem(key) ?? usual;
  } catch {
    // The store says that storage is blocked.
  }
  choice.subscribe((value) => {
    try {
      if (value !== (localStorage.getItem(key) ?? usual)) localStorage.setItem(key, value);
    } catch {
      // The choice still holds for this page.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) choice.value = localStorage.getItem(key) ?? usual;
  });
  return choice;
}

export const chosenTheme: Signal<string> = preference("theme", "auto");
export const chosenList: Signal<string> = preference("list", "english");

export const hidesOffensive = (): boolean => kept("setting", "offensive") !== "shown";

export const setHidesOffensive = (hides: boolean): void => keep("setting", "offensive", hides ? "hidden" : "shown");

/** A list as games and rounds use it. */
export const wordsInPlay = (list: string): Words => ({ list, isClean: hidesOffensive() });
