// The models of leave values that do not come with the app. In the app, the library reads them from here: see web/word-files.ts.

import { wordData } from "./downloads.js";

const LANGUAGES = ["dutch", "swedish", "danish"];

export const MORE_MODELS: Record<string, unknown> = {};

/** It never fails, since a list that is on the device must open offline. The library then makes a rough model. */
export async function fetchModels(language: string | undefined): Promise<void> {
  if (!LANGUAGES.includes(language ?? "")) return;
  const data = (await wordData("leaves").catch(() => undefined)) as { models: object } | undefined;
  Object.assign(MORE_MODELS, data?.models);
}
