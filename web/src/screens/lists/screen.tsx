import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TILE_SET_NAMES } from "tilewise";
import { isBuiltIn } from "../../base/built-in.js";
import { editionLabel } from "../../base/phrases.js";
import type { Reading } from "../../engine/lists/catalogue.js";
import { engine } from "../../state/engine.js";
import {
  catalogue,
  catalogueChanged,
  chooseList,
  comingList,
  openAndChoose,
  readCatalogue,
} from "../../state/lists/catalogue.js";
import { fail, hush, say, warn } from "../../state/messages.js";
import { chosenList } from "../../state/store/settings.js";
import { askToPersist, newId, storeTrouble } from "../../state/store/store.js";
import { formatBackup, importBackup, isBackup } from "../../state/work/backup.js";
import { Button, Choice, Toggle } from "../../ui/controls/controls.js";
import { FileButton, saveFile } from "../../ui/controls/files.js";
import { Removables } from "../../ui/controls/removables.js";
import { Notice } from "../../ui/notice.js";
import { useScene } from "../../ui/use-scene.js";

const LANGUAGES = [
  ["", "Not named"] as const,
  ...TILE_SET_NAMES.filter((name) => !/^(?:wwf|super|letras|crossplay|wordfeud)/.test(name)).map(
    (name) => [name, editionLabel(name)] as const,
  ),
];

async function addList(files: readonly File[], reading: Reading): Promise<void> {
  const id = `own-${newId()}`;
  comingList.value = id;
  try {
    const notes = await engine.lists.addList(id, files, reading);
    await catalogueChanged();
    if (comingList.value === id) chooseList(id);
    warn(notes.join(" "));
    askToPersist();
  } finally {
    if (comingList.value === id) comingList.value = undefined;
  }
}

/** Returns the way to bring it back. */
async function removeList(id: string): Promise<() => Promise<void>> {
  const wasChosen = id === chosenList.value;
  const list = await engine.lists.removeList(id);
  if (wasChosen) chooseList("english");
  await catalogueChanged();
  return async () => {
    if (list) warn((await engine.lists.putList(list)).join(" "));
    await catalogueChanged();
    if (wasChosen && chosenList.value === "english") chooseList(id);
  };
}

export function Screen(): VNode {
  useScene({});
  const { lists = [], trouble } = catalogue.value ?? {};
  const coming = comingList.value;
  const workTrouble = storeTrouble.value;
  const [busy, setBusy] = useState<string>();
  const [language, setLanguage] = useState("");
  const [keepNames, setKeepNames] = useState(false);
  // A link or a game may have downloaded a list.
  useEffect(() => void readCatalogue().catch(fail), []);

  const attempt = (label: string, work: () => Promise<void>): Promise<void> => {
    hush();
    setBusy(label);
    return work()
      .catch(fail)
      .finally(() => setBusy(undefined));
  };
  const restore = async (file: File): Promise<void> => say(await importBackup(file));
  const add = (file: File, files: readonly File[]): Promise<void> =>
    attempt(`Reading ${file.name}…`, async () =>
      (await isBackup(file)) ? restore(file) : addList(files, { tiles: language || undefined, keepNames }),
    );
  const exportAll = async (): Promise<void> =>
    saveFile(`tilewise-${new Date().toISOString().slice(0, 10)}.json`, await formatBackup());
  const open = (id: string): void => {
    hush();
    openAndChoose(id).catch(fail);
  };

  return (
    <div class="catalogue">
      <h2>Word lists</h2>
      <p class="hint">The solvers, and each new game, use the list that you choose here.</p>
      <Notice>{trouble}</Notice>
      <Removables
        items={lists}
        canRemove={({ id }) => !isBuiltIn(id)}
        onRemove={({ id }) => removeList(id)}
        show={({ id, name, detail, isUsable }) => (
          <button
            type="button"
            class="card"
            aria-pressed={id === chosenList.value}
            disabled={!isUsable}
            onClick={() => open(id)}
          >
            <strong>{name}</strong>
            <small>{id === coming ? "Opening…" : detail}</small>
          </button>
        )}
      />
      <div class="controls">
        <FileButton onFile={add} takesSeveral>
          Add your own list
        </FileButton>
        <Choice label="Its language" value={language} options={LANGUAGES} onChange={setLanguage} />
        <Toggle isOn={keepNames} onChange={setKeepNames}>
          Keep names
        </Toggle>
        <span class="hint" role="status">
          {busy}
        </span>
      </div>
      <p class="hint">
        A list may be plain text, CSV, JSON or a KWG, gzipped or not. Choose Hunspell's .dic and .aff together. Its
        language gives a KWG its letters, and keeps German nouns.
      </p>
      <h2>Your work</h2>
      <p class="hint">
        Your games, results, positions and lists stay on this device: Tilewise sends nothing anywhere. Export them as
        one file, to keep a copy or to move them. An import adds to what is here.
      </p>
      <Notice>{workTrouble}</Notice>
      <div class="controls">
        <Button onClick={() => attempt("Exporting…", exportAll)}>Export everything</Button>
        <FileButton onFile={(file) => attempt("Importing…", () => restore(file))} takesDrops={false}>
          Import
        </FileButton>
        <a class="more" href="licences.txt">
          Licences
        </a>
      </div>
    </div>
  );
}
