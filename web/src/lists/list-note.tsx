import type { VNode } from "preact";
import type { Editor } from "../history/input.js";
import { Notice } from "../messages/notice.js";
import { badLink } from "../parts/phrases.js";
import { chosenList } from "../storage/preference.js";
import { isBuiltIn } from "./built-in.js";
import { nameOfList } from "./catalogue.js";
import { SENDERS_OWN } from "./choice.js";

/** Says so if a link has named a list that is not the device's. */
export function ListNote({ input }: { input: Editor }): VNode | null {
  const { list } = input.now;
  const own = nameOfList(chosenList.value);
  if (list === undefined) return null;
  if (list !== SENDERS_OWN && !isBuiltIn(list)) return <Notice>{badLink("word list", `${own} is used`)}</Notice>;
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
