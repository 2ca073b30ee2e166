// Adding and removing a user's own lists. One that a game needs keeps its words for as long as that is so.

import type { Reading } from "../../engine/lists/own.js";
import { engine } from "../engine.js";
import { catalogue, catalogueChanged, chooseList, comingList, nameOfList } from "../lists/catalogue.js";
import { say, warn } from "../messages.js";
import { chosenList } from "../store/settings.js";
import { allKept, askToPersist, loadEverything, newId } from "../store/store.js";

/** The lists of all games, rounds and decks, and of an open review. Undefined if they cannot be read. */
async function listsInPlay(): Promise<Set<string | undefined> | undefined> {
  if (!(await loadEverything())) return undefined;
  const played = [...allKept("game"), ...allKept("round"), ...allKept("deck")].map(([, { list }]) => list);
  return new Set([...played, ...allKept("input").map(([, { now }]) => now.playedWith)]);
}

export async function addOwnList(files: readonly File[], reading: Reading): Promise<void> {
  const coming = `own-${newId()}`;
  comingList.value = coming;
  try {
    const { id, isNew, notes } = await engine.own.addList(coming, files, reading);
    await catalogueChanged();
    if (comingList.value === coming) chooseList(id);
    if (isNew) warn(notes.join(" "));
    else say(`${nameOfList(id)} is here already.`);
    askToPersist();
  } finally {
    if (comingList.value === coming) comingList.value = undefined;
  }
}

/** Returns the way to bring it back. */
export async function removeOwnList(id: string): Promise<() => Promise<void>> {
  const wasChosen = id === chosenList.value;
  const list = await engine.own.removeList(id, (await listsInPlay())?.has(id) ?? true);
  if (wasChosen) chooseList("english");
  await catalogueChanged();
  return async () => {
    if (list) warn((await engine.own.putList(list)).join(" "));
    await catalogueChanged();
    if (wasChosen && chosenList.value === "english") chooseList(id);
  };
}

/** Deletes the removed lists that no game needs any more. */
export async function dropUnneededLists(): Promise<void> {
  const removed = catalogue.value?.lists.filter(({ isRemoved }) => isRemoved) ?? [];
  const needed = removed.length > 0 && (await listsInPlay());
  if (!needed) return;
  for (const { id } of removed) if (!needed.has(id)) await engine.own.removeList(id, false);
  await catalogueChanged();
}
