import type { VNode } from "preact";
import type { Input } from "../../state/inputs/input.js";
import { nameOfList } from "../../state/lists/catalogue.js";
import { SENDERS_OWN } from "../../state/lists/choice.js";
import { chosenList } from "../../state/store/settings.js";

/** Says so if a link has named a list that is not the device's. */
export function ListNote({ input }: { input: Input<{ readonly list?: string }> }): VNode | null {
  const { list } = input.now;
  const own = nameOfList(chosenList.value);
  if (list === undefined) return null;
  return (
    <p class="hint list-note">
      {list === SENDERS_OWN
        ? `The sender's own list is not here, so ${own} is used.`
        : `${nameOfList(list)}, from the link.`}{" "}
      <button type="button" class="more" onClick={() => input.change({ list: undefined })}>
        {list === SENDERS_OWN ? "Got it" : `Use ${own}`}
      </button>
    </p>
  );
}
