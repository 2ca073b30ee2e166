// The page's view of the lists on this device, and the choice among them.

import { BUILT_IN, isBuiltIn } from "../../base/built-in.js";
import type { Catalogue } from "../../engine/lists/catalogue.js";
import { engine } from "../engine.js";
import { amended, revise } from "../store/history.js";
import { chosenList } from "../store/preference.js";
import { allKept } from "../store/store.js";
import { Watched } from "../watched.js";
import { following } from "./choice.js";

const otherTabs = new BroadcastChannel("tilewise-lists");

export const catalogue = new Watched<Catalogue | undefined>(undefined);
/** The list that is being opened, to be chosen once it is. */
export const comingList = new Watched<string | undefined>(undefined);

export async function readCatalogue(): Promise<void> {
  catalogue.set(await engine.lists.catalogue());
}
otherTabs.onmessage = readCatalogue;

export function catalogueChanged(): Promise<void> {
  otherTabs.postMessage("");
  return readCatalogue();
}

export function nameOfList(id: string): string {
  if (isBuiltIn(id)) return BUILT_IN[id].name;
  return catalogue.value ? (catalogue.value.lists.find((list) => list.id === id)?.name ?? "No list") : "";
}

/** It replaces the lists that links have brought. */
export function chooseList(id: string): void {
  chosenList.set(id);
  for (const [name] of allKept("input"))
    revise(name, (history) => amended(history, following({ ...history.now, list: undefined })));
}

function dropComingList(): void {
  if (comingList.value !== undefined) void engine.downloads.cancelDownload(comingList.value);
  comingList.set(undefined);
}
// The last choice holds, from whichever tab.
chosenList.watch(dropComingList);

/** Chooses a list once it has opened. If it fails, or another is chosen meanwhile, the choice stays as it is. */
export async function openAndChoose(id: string): Promise<void> {
  if (comingList.value === id) return;
  dropComingList();
  comingList.set(id);
  try {
    await engine.lists.openList(id);
    await catalogueChanged();
    if (comingList.value === id) chooseList(id);
  } finally {
    if (comingList.value === id) comingList.set(undefined);
  }
}
