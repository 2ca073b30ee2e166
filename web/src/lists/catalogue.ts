// The page's view of the lists on this device, and the choice among them.

import { editorOf } from "../history/input.js";
import { Watched } from "../parts/watched.js";
import { chosenList } from "../storage/preference.js";
import { allKept } from "../storage/store.js";
import { engine } from "../work/answer.js";
import { BUILT_IN, isBuiltIn } from "./built-in.js";
import type { Catalogue } from "./engine.js";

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
  for (const [name] of allKept("input")) editorOf(name).amend({ list: undefined });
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
