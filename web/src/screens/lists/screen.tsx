import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TILE_SET_NAMES } from "tilewise";
import { isBuiltIn } from "../../base/built-in.js";
import { editionLabel, listed } from "../../base/phrases.js";
import { saveFile } from "../../state/device.js";
import { catalogue, comingList, openAndChoose, readCatalogue } from "../../state/lists/catalogue.js";
import { fail, hush } from "../../state/messages.js";
import { chosenList } from "../../state/store/settings.js";
import { storeTrouble } from "../../state/store/store.js";
import { formatBackup, importBackup, isBackup } from "../../state/work/backup.js";
import { addOwnList, dropUnneededLists, removeOwnList } from "../../state/work/own-lists.js";
import { Button, Choice, Toggle } from "../../ui/controls/controls.js";
import { FileButton } from "../../ui/controls/files.js";
import { Removables } from "../../ui/controls/removables.js";
import { Notice } from "../../ui/notice.js";
import { useScene } from "../../ui/use-scene.js";
import { StruckWords } from "./struck-words.js";

const LANGUAGES = [
  ["", "Not named"] as const,
  ...TILE_SET_NAMES.filter((name) => !/^(?:wwf|super|letras|crossplay|wordfeud)/.test(name)).map(
    (name) => [name, editionLabel(name)] as const,
  ),
];

export function Screen(): VNode {
  useScene({});
  const { lists = [], trouble } = catalogue.value ?? {};
  const shown = lists.filter(({ isRemoved }) => !isRemoved);
  const held = lists.flatMap(({ name, isRemoved }) => (isRemoved ? name : []));
  const coming = comingList.value;
  const workTrouble = storeTrouble.value;
  const [busy, setBusy] = useState<string>();
  const [language, setLanguage] = useState("");
  const [keepNames, setKeepNames] = useState(false);
  // A link or a game may have downloaded a list.
  useEffect(() => void readCatalogue().then(dropUnneededLists).catch(fail), []);

  const attempt = (label: string, work: () => Promise<void>): Promise<void> => {
    hush();
    setBusy(label);
    return work()
      .catch(fail)
      .finally(() => setBusy(undefined));
  };
  const add = (files: readonly File[]): Promise<void> =>
    attempt(`Reading ${listed(files.map(({ name }) => name))}…`, async () => {
      const isExported = (await Promise.all(files.map(isBackup))).includes(true);
      if (!isExported) return addOwnList(files, { tiles: language || undefined, keepNames });
      if (files.length > 1) throw new Error("Give an exported file by itself. Nothing was added.");
      return importBackup(files[0]);
    });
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
        items={shown}
        canRemove={({ id }) => !isBuiltIn(id)}
        onRemove={({ id }) => removeOwnList(id)}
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
      {held.length > 0 && (
        <p class="hint">
          The words of {listed(held)} stay on this device for the games and decks that use them, until you remove those.
        </p>
      )}
      <div class="controls">
        <FileButton onFile={(_, files) => add(files)} takesSeveral>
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
        A list may be plain text, CSV, JSON or a KWG, gzipped or not. Choose Hunspell's .dic and .aff together. Choose
        its language first: that brings the tiles, gives a KWG its letters, and keeps German nouns. Definitions beside
        the words are kept.
      </p>
      <StruckWords lists={shown} />
      <h2>Your work</h2>
      <p class="hint">
        Your games, results, positions, decks, lists and struck words stay on this device: Tilewise sends nothing
        anywhere. Export them as one file, to keep a copy or to move them. An import adds to what is here, and leaves
        your settings as they are.
      </p>
      <Notice>{workTrouble}</Notice>
      <div class="controls">
        <Button onClick={() => attempt("Exporting…", exportAll)}>Export everything</Button>
        <FileButton onFile={(file) => attempt("Importing…", () => importBackup(file))} takesDrops={false}>
          Import
        </FileButton>
        <a class="more" href="licences.txt">
          Licences
        </a>
      </div>
    </div>
  );
}
