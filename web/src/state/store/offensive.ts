import type { Words } from "../../base/words.js";
import { keep, kept } from "./store.js";

export const hidesOffensive = (): boolean => kept("setting", "offensive") !== "shown";

export const setHidesOffensive = (hides: boolean): void => keep("setting", "offensive", hides ? "hidden" : "shown");

/** A list as games and rounds use it. */
export const wordsInPlay = (list: string): Words => ({ list, isClean: hidesOffensive() });
