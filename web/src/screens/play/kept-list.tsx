import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Kept } from "../../state/store/records.js";
import { allKept, loadAll, remove } from "../../state/store/store.js";
import { useAnswer } from "../../ui/answer.js";
import { Removables } from "../../ui/controls/removables.js";

interface Card {
  readonly name: string;
  readonly detail: string;
  readonly link: string;
}

interface KeptProps<Of extends "game" | "round"> {
  kind: Of;
  title: string;
  cardOf(value: Kept<Of>, id: string): Card;
}

const PAGE = 5;

/** The kept games or rounds, the latest first. */
export function KeptList<Of extends "game" | "round">({ kind, title, cardOf }: KeptProps<Of>): VNode {
  const [shown, setShown] = useState(PAGE);
  const all = allKept(kind).sort(([, a], [, b]) => b.started - a.started);
  // The id of a round tells nothing of its time, but rounds are small.
  const last = kind === "game" ? shown : undefined;
  const { value: stored = 0 } = useAnswer(() => loadAll(kind, last), [shown, all.length < shown]);
  return (
    <>
      {all.length > 0 && <h3>{title}</h3>}
      <Removables<Card & { id: string }>
        items={all.slice(0, shown).map(([id, value]) => ({ id, ...cardOf(value, id) }))}
        onRemove={({ id }) => remove(kind, id)}
        show={({ name, detail, link }) => (
          <a class="button card" href={link}>
            <strong>{name}</strong>
            <small>{detail}</small>
          </a>
        )}
      />
      {Math.max(all.length, stored) > shown && (
        <button type="button" class="more" onClick={() => setShown(4 * shown)}>
          Show earlier ones
        </button>
      )}
    </>
  );
}
