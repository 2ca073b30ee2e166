import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fail } from "../../state/messages.js";
import { Button } from "./controls.js";
import "./removables.css";

type Restore = () => void | Promise<void>;

interface RemovablesProps<Item> {
  items: readonly Item[];
  show(item: Item): VNode;
  canRemove?(item: Item): boolean;
  /** Removes an item, and gives the way to bring it back. */
  onRemove(item: Item): Restore | Promise<Restore>;
}

interface Removed<Item> {
  readonly item: Item;
  readonly place: number;
  readonly height: number;
  readonly restore: Promise<Restore>;
}

/** A row that is removed keeps its place, with Undo at its other end. So the second tap of a double tap meets nothing. */
export function Removables<Item extends { readonly id: string; readonly name: string }>(
  props: RemovablesProps<Item>,
): VNode {
  const { items, show, canRemove = () => true, onRemove } = props;
  const [removed, setRemoved] = useState<readonly Removed<Item>[]>([]);
  const goneAs = (item: Item): Removed<Item> | undefined => removed.find((each) => each.item.id === item.id);
  const rows = removed
    .toSorted((a, b) => a.place - b.place)
    .reduce(
      (all, { item, place }) => all.toSpliced(place, 0, item),
      items.filter((item) => !goneAs(item)),
    );

  const unmark = (item: Item): void => setRemoved((all) => all.filter((each) => each.item.id !== item.id));
  const remove = (item: Item, place: number, button: HTMLElement): void => {
    if (goneAs(item)) return;
    const restore = Promise.resolve(onRemove(item));
    setRemoved([...removed, { item, place, height: button.closest("li")?.offsetHeight ?? 0, restore }]);
    restore.catch((error) => {
      unmark(item);
      fail(error);
    });
  };
  const undo = ({ item, restore }: Removed<Item>): Promise<void> =>
    restore.then((run) => run()).then(() => unmark(item), fail);

  return (
    <ul class="cards">
      {rows.map((item, place) => {
        const gone = goneAs(item);
        return (
          <li key={item.id} style={{ minHeight: `${gone?.height ?? 0}px` }}>
            {gone ? (
              <div class="gone" role="alert">
                <Button onClick={() => undo(gone)}>Undo</Button>
                <span>{item.name} is removed.</span>
              </div>
            ) : (
              show(item)
            )}
            {canRemove(item) && (
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${item.name}`}
                aria-disabled={gone !== undefined}
                onClick={(event) => remove(item, place, event.currentTarget)}
              >
                Remove
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
