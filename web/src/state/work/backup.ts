// Everything as one file, and back. An import adds to what is here, and takes nothing away.

import * as v from "valibot";
import { counted, listed } from "../../base/phrases.js";
import { engine } from "../engine.js";
import { catalogueChanged, chooseList, isListGone, nameOfList } from "../lists/catalogue.js";
import type { Action } from "../messages.js";
import { offer, say, warn } from "../messages.js";
import { FORMAT, isKnownFormat, migrated } from "../store/migrations.js";
import type { Kind } from "../store/records.js";
import { isSound } from "../store/records.js";
import { chosenList, chosenTheme, hidesOffensive, setHidesOffensive } from "../store/settings.js";
import { allKept, loadEverything } from "../store/store.js";
import { mergeRecords } from "./merge.js";

const NAME = "tilewise-backup";
const MAX_MB = 200;
const KINDS: readonly Kind[] = ["input", "game", "round", "setting", "struck", "deck"];

const Heading = v.object({ format: v.literal(NAME), version: v.number() });
const BackupFile = v.object({
  theme: v.string(),
  list: v.string(),
  records: v.record(v.string(), v.unknown()),
  lists: v.array(
    v.object({
      id: v.pipe(v.string(), v.startsWith("own-")),
      name: v.string(),
      words: v.string(),
      definitions: v.optional(v.array(v.object({ word: v.string(), definitions: v.array(v.string()) }))),
      isRemoved: v.optional(v.boolean()),
    }),
  ),
});

type Backup = v.InferOutput<typeof BackupFile>;

export async function formatBackup(): Promise<string> {
  await loadEverything();
  const records = KINDS.flatMap((kind) => allKept(kind).map(([id, value]) => [`${kind}/${id}`, value]));
  return JSON.stringify({
    format: NAME,
    version: FORMAT,
    theme: chosenTheme.value,
    list: chosenList.value,
    records: Object.fromEntries(records),
    lists: await engine.own.exportLists(),
  });
}

export async function isBackup(file: File): Promise<boolean> {
  return (await file.slice(0, 100).text()).includes(`"${NAME}"`);
}

/** The whole file is checked before anything is changed. */
async function readBackup(file: File): Promise<Backup> {
  const refusal = (cause: string): Error => new Error(`${file.name}: ${cause}. Nothing was imported.`);
  if (file.size > MAX_MB * 1e6) throw refusal(`it is past the limit of ${MAX_MB} MB`);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await engine.own.textIn(file));
  if (!json.success && (await isBackup(file))) throw refusal("it is cut short or damaged");
  const heading = v.safeParse(Heading, json.output);
  if (!heading.success) throw refusal("it is not a file that Tilewise exported");
  const { version } = heading.output;
  if (!isKnownFormat(version)) throw refusal(`it has format ${version}, and this Tilewise reads up to ${FORMAT}`);
  const backup = v.safeParse(BackupFile, json.output);
  if (!backup.success) throw refusal(`its ${v.getDotPath(backup.issues[0])} is damaged`);
  const records = Object.entries(backup.output.records).map(
    ([key, value]) => [key, migrated(key, value, version)] as const,
  );
  const [damaged] = records.find(([key, value]) => !isSound(key, value)) ?? [];
  if (damaged !== undefined) throw refusal(`its record ${damaged.slice(0, 60)} is damaged`);
  return { ...backup.output, records: Object.fromEntries(records) };
}

/** It is applied only if the user asks. Undefined if the settings here are the same. */
function settingsIn({ theme, list, records }: Backup, idHere: (list: string) => string): Action | undefined {
  const hides = records["setting/offensive"] !== "shown";
  const chosen = isListGone(idHere(list)) ? chosenList.value : idHere(list);
  if (theme === chosenTheme.value && chosen === chosenList.value && hides === hidesOffensive()) return undefined;
  const run = (): void => {
    chosenTheme.value = theme;
    chooseList(chosen);
    setHidesOffensive(hides);
    say(
      `The theme is ${theme}, the list is ${nameOfList(chosen)}, and offensive words are ${hides ? "hidden" : "shown"}.`,
    );
  };
  return { label: "Use its settings", run };
}

/** It says what it has added. */
export async function importBackup(file: File): Promise<void> {
  const backup = await readBackup(file);
  await loadEverything();
  const lists = await engine.own.importLists(backup.lists, file.name);
  await catalogueChanged();
  const idHere = (list: string): string => lists[backup.lists.findIndex(({ id }) => id === list)]?.id ?? list;
  const { game, round, input, struck, deck } = mergeRecords(backup.records, idHere);
  const counts = [
    [game, "game"],
    [round, "round"],
    [deck, "deck"],
    [lists.filter(({ isNew }) => isNew).length, "list"],
    [struck, "struck word"],
  ] as const;
  const parts = counts.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : []));
  if (input > 0) parts.push(`the input of ${counted(input, "screen")}`);
  const done = parts.length > 0 ? `Imported ${listed(parts)}.` : `All the work in ${file.name} is here already.`;
  const [notes, settings] = [lists.flatMap((list) => list.notes), settingsIn(backup, idHere)];
  if (notes.length > 0) warn([done, ...notes].join(" "), settings);
  else if (settings) offer(done, settings);
  else say(done);
}
