// Everything as one file, and back. An import adds to what is here, and takes nothing away.

import * as v from "valibot";
import { counted, listed } from "../../base/phrases.js";
import { engine } from "../engine.js";
import { catalogueChanged, chooseList } from "../lists/catalogue.js";
import { withStep } from "../store/history.js";
import { FORMAT, isKnownFormat, migrated } from "../store/migrations.js";
import type { Kept, Kind } from "../store/records.js";
import { isSound, splitKey } from "../store/records.js";
import { chosenList, chosenTheme } from "../store/settings.js";
import { allKept, keep, kept, loadAll, newId } from "../store/store.js";

const NAME = "tilewise-backup";
const MAX_MB = 200;
const KINDS: readonly Kind[] = ["input", "game", "round", "setting"];

const Heading = v.object({ format: v.literal(NAME), version: v.number() });
const Backup = v.object({
  theme: v.string(),
  list: v.string(),
  records: v.record(v.string(), v.unknown()),
  lists: v.array(v.object({ id: v.pipe(v.string(), v.startsWith("own-")), name: v.string(), words: v.string() })),
});

const loadWhole = (): Promise<unknown> => Promise.all([loadAll("game"), loadAll("round")]);

export async function formatBackup(): Promise<string> {
  await loadWhole();
  const records = KINDS.flatMap((kind) => allKept(kind).map(([id, value]) => [`${kind}/${id}`, value]));
  return JSON.stringify({
    format: NAME,
    version: FORMAT,
    theme: chosenTheme.value,
    list: chosenList.value,
    records: Object.fromEntries(records),
    lists: await engine.lists.ownLists(),
  });
}

export async function isBackup(file: File): Promise<boolean> {
  return (await file.slice(0, 100).text()).includes(`"${NAME}"`);
}

/** The whole file is checked before anything is changed. */
async function readBackup(file: File): Promise<v.InferOutput<typeof Backup>> {
  const refusal = (cause: string): Error => new Error(`${file.name}: ${cause}. Nothing was imported.`);
  if (file.size > MAX_MB * 1e6) throw refusal(`it is past the limit of ${MAX_MB} MB`);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await engine.lists.textOf(file));
  if (!json.success && (await isBackup(file))) throw refusal("it is cut short or damaged");
  const heading = v.safeParse(Heading, json.output);
  if (!heading.success) throw refusal("it is not a file that Tilewise exported");
  const { version } = heading.output;
  if (!isKnownFormat(version)) throw refusal(`it has format ${version}, and this Tilewise reads up to ${FORMAT}`);
  const backup = v.safeParse(Backup, json.output);
  if (!backup.success) throw refusal(`its ${v.getDotPath(backup.issues[0])} is damaged`);
  const records = Object.entries(backup.output.records).map(
    ([key, value]) => [key, migrated(key, value, version)] as const,
  );
  const [damaged] = records.find(([key, value]) => !isSound(key, value)) ?? [];
  if (damaged !== undefined) throw refusal(`its record ${damaged.slice(0, 60)} is damaged`);
  return { ...backup.output, records: Object.fromEntries(records) };
}

/** Whether one game has all the acts of another, and has ended if that has. */
function includes(whole: Kept<"game">, part: Kept<"game">): boolean {
  const start = { ...whole.game, acts: whole.game.acts.slice(0, part.game.acts.length) };
  return JSON.stringify(start) === JSON.stringify(part.game) && (whole.isOver || !part.isOver);
}

/** The further of two states of a game stays. If they have parted ways, both do. */
function addGame(id: string, game: Kept<"game">): void {
  if (allKept("game").some(([, own]) => includes(own, game))) return;
  const own = kept("game", id);
  keep("game", own && !includes(game, own) ? newId(game.started) : id, game);
}

function addRound(id: string, round: Kept<"round">): void {
  if (round.msLeft < (kept("round", id)?.msLeft ?? Number.POSITIVE_INFINITY)) keep("round", id, round);
}

/** On a screen that has been used, the imported input is a step, which Undo takes back. */
function addInput(id: string, history: Kept<"input">): void {
  const own = kept("input", id);
  keep("input", id, own ? withStep(own, history.now) : history);
}

/** Returns what it did, in a sentence. */
export async function importBackup(file: File): Promise<string> {
  const { theme, list, records, lists } = await readBackup(file);
  await loadWhole();
  const notes = await engine.lists.addOwnLists(lists, file.name);
  catalogueChanged();
  chosenTheme.value = theme;
  chooseList(list);
  for (const [key, value] of Object.entries(records)) {
    const [kind, id] = splitKey(key);
    if (kind === "game") addGame(id, value as Kept<"game">);
    else if (kind === "round") addRound(id, value as Kept<"round">);
    else if (kind === "input") addInput(id, value as Kept<"input">);
    else keep(kind, id, value as string);
  }
  const count = (kind: Kind): string =>
    counted(Object.keys(records).filter((key) => splitKey(key)[0] === kind).length, kind);
  const parts = [count("game"), count("round"), counted(lists.length, "list"), "each screen's input"];
  return [`Imported ${listed(parts)}.`, ...notes].join(" ");
}
