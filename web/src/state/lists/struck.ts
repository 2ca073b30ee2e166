// The words that a game has refused, which the player has struck from a list. The solvers leave them out.

import type { TileSet } from "tilewise";
import { listed } from "../../base/phrases.js";
import { idWithout } from "../../base/struck.js";
import { engine } from "../engine.js";
import { offer, say } from "../messages.js";
import { askToPersist, keep, kept } from "../store/store.js";
import { nameOfList } from "./catalogue.js";

export const struckFrom = (list: string): readonly string[] => kept("struck", list) ?? [];

/** The id under which the worker has a list without its struck words. */
export const withoutStruck = (list: string): string => idWithout(list, struckFrom(list));

/** Returns how many of the words were not struck before. */
export function addStruck(list: string, words: readonly string[]): number {
  const before = struckFrom(list);
  const all = [...new Set([...before, ...words])].sort();
  if (all.length > before.length) keep("struck", list, all);
  return all.length - before.length;
}

function removeStruck(list: string, words: readonly string[]): void {
  const left = struckFrom(list).filter((word) => !words.includes(word));
  keep("struck", list, left.length > 0 ? left : undefined);
}

/** Strikes every word that the same tiles spell, since a game that refuses COTE refuses côte and coté. */
export async function strike(list: string, word: string, tiles: TileSet | string | undefined): Promise<void> {
  const found = await engine.lists.spellingsIn(list, word, tiles);
  const [words, name] = [found.filter((each) => !struckFrom(list).includes(each)), nameOfList(list)];
  if (addStruck(list, words) === 0) return say(`${name} does not have "${word}".`);
  askToPersist();
  const undo = (): void => {
    removeStruck(list, words);
    say(`${name} has ${listed(words)} again.`);
  };
  offer(`Struck ${listed(words)} from ${name}.`, { label: "Undo", run: undo });
}

export function restore(list: string, word: string): void {
  removeStruck(list, [word]);
  const undo = (): void => {
    addStruck(list, [word]);
    say(`Struck ${word} from ${nameOfList(list)}.`);
  };
  offer(`${nameOfList(list)} has ${word} again.`, { label: "Undo", run: undo });
}
