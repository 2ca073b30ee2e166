// The page's view of the lists on this device, and the choice among them.

import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import { BUILT_IN, isBuiltIn } from "../../base/built-in.js";
import { splitId } from "../../base/struck.js";
import type { Catalogue } from "../../engine/lists/catalogue.js";
import { engine } from "../engine.js";
import { revise } from "../store/histories.js";
import { amended } from "../store/history.js";
import { chosenList } from "../store/settings.js";
import { allKept } from "../store/store.js";
import { following } from "./choice.js";

const otherTabs = new BroadcastChannel("tilewise-lists");

export const catalogue: Signal<Catalogue | undefined> = signal();
/** The list that is being opened, to be chosen once it is. */
export const comingList: Signal<string | undefined> = signal();

export async function readCatalogue(): Promise<void> {
  catalogue.value = await engine.lists.allLists();
}
otherTabs.onmessage = readCatalogue;

export function catalogueChanged(): Promise<void> {
  otherTabs.postMessage("");
  return readCatalogue();
}

export function nameOfList(given: string): string {
  const { list: id } = splitId(given);
  if (isBuiltIn(id)) return BUILT_IN[id].name;
  return catalogue.value ? (catalogue.value.lists.find((list) => list.id === id)?.name ?? "No list") : "";
}

/** It replaces the lists that links have brought. */
export function chooseList(id: string): void {
  dropComingList();
  chosenList.value = id;
  for (const [name] of allKept("input"))
    revise(name, (history) => amended(history, following({ ...history.now, list: undefined })));
}

function dropComingList(): void {
  if (comingList.value !== undefined) void engine.downloads.cancelDownload(comingList.value);
  comingList.value = undefined;
}
// The last choice holds, from whichever tab.
chosenList.subscribe(dropComingList);

/** Chooses a list once it has opened. If it fails, or another is chosen meanwhile, the choice stays as it is. */
export async function openAndChoose(id: string): Promise<void> {
  if (comingList.value === id) return;
  dropComingList();
  comingList.value = id;
  try {
    await engine.lists.openList(id);
    await catalogueChanged();
    if (comingList.value === id) chooseList(id);
  } finally {
    if (comingList.value === id) comingList.value = undefined;
  }
}

/** Whether a list that some game was played with cannot be opened here. */
export const isListGone = (id: string): boolean =>
  catalogue.value !== undefined && !catalogue.value.lists.some((list) => list.id === id && list.isUsable);
