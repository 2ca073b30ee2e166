import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { engine, messageOf } from "../answer.js";
import { FileButton, Notice } from "../parts/controls.js";
import type { ScreenProps } from "../screen.js";

export function ListsScreen({ list, lists, storageTrouble, chooseList }: ScreenProps): VNode {
  const [busy, setBusy] = useState<string>();
  const [notes, setNotes] = useState<readonly string[]>([]);
  const [removing, setRemoving] = useState<string>();

  /** Does one change, which gives the list to use afterwards. If it fails, the list in use stays. */
  const attempt = async (label: string, work: () => Promise<string>): Promise<void> => {
    setBusy(label);
    setNotes([]);
    try {
      chooseList(await work());
    } catch (error) {
      setNotes([messageOf(error)]);
    }
    setBusy(undefined);
    setRemoving(undefined);
  };
  const add = (file: File): Promise<void> =>
    attempt(`Reading ${file.name}…`, async () => {
      const added = await engine.addList(file);
      setNotes(added.notes);
      // Asks the browser not to clear the lists when it is short of room.
      if (added.isSaved) navigator.storage?.persist?.().catch(() => undefined);
      return added.id;
    });
  const open = (id: string, name: string): Promise<void> =>
    attempt(`Loading ${name}…`, () => engine.openList(id).then(() => id));
  const remove = (id: string): Promise<void> =>
    attempt("Removing…", () => engine.removeList(id).then(() => (id === list ? "english" : list)));

  return (
    <section class="shelf" aria-label="Word lists">
      <h2>Word lists</h2>
      <p class="hint">Rack, Board and Boggle use the list that you choose here.</p>
      <Notice>{storageTrouble}</Notice>
      {notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <ul class="cards">
        {lists.map(({ id, name, detail, isOwn, isUsable }) => (
          <li key={id}>
            <button
              type="button"
              class="card"
              aria-pressed={id === list}
              disabled={!isUsable}
              onClick={() => busy || open(id, name)}
            >
              <strong>{name}</strong>
              <small>{detail}</small>
            </button>
            {isOwn && (
              <button
                type="button"
                class="quiet"
                aria-label={`${removing === id ? "Really remove" : "Remove"} ${name}`}
                onBlur={() => setRemoving(undefined)}
                onClick={() => (removing === id ? remove(id) : setRemoving(id))}
              >
                {removing === id ? "Really remove" : "Remove"}
              </button>
            )}
          </li>
        ))}
      </ul>
      <div class="controls">
        <FileButton onFile={add}>Add your own list</FileButton>
        <span class="hint" role="status">
          {busy}
        </span>
      </div>
      <p class="hint">
        A list may be plain text, CSV or JSON, gzipped or not. It stays on this device: Tilewise sends nothing anywhere.{" "}
        <a href="licences.txt">Licences</a>
      </p>
    </section>
  );
}
