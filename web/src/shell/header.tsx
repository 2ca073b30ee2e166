import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { scene } from "../state/inputs/scene.js";
import { share } from "../state/inputs/share.js";
import { nameOfList } from "../state/lists/catalogue.js";
import { chosenList } from "../state/store/settings.js";
import { IconButton } from "../ui/controls/controls.js";
import { Icon } from "../ui/controls/icon.js";
import { SCREENS } from "./screens.js";
import { ThemeButton } from "./theme-button.js";
import "./header.css";

/** Ctrl-Z, Ctrl-Shift-Z and Ctrl-Y. A field that is no part of the screen's history keeps the browser's own. */
function onHistoryKey(event: KeyboardEvent): void {
  const { input } = scene.value;
  const key = event.key?.toLowerCase();
  if (!input || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  if ((event.target as Element).matches("dialog *, [type=search]")) return;
  event.preventDefault();
  if (key === "z" && !event.shiftKey) input.undo();
  else input.redo();
}

export function Header({ tab }: { tab: string }): VNode {
  const { input, link, list = chosenList.value } = scene.value;
  useLayoutEffect(() => {
    addEventListener("keydown", onHistoryKey);
    return () => removeEventListener("keydown", onHistoryKey);
  }, []);
  return (
    <header>
      <h1>Tilewise</h1>
      <nav aria-label="Screens">
        {Object.entries(SCREENS).map(
          ([name, listing]) =>
            listing.tab === name && (
              <a key={name} href={`#/${name}`} aria-current={name === tab ? "page" : undefined}>
                <Icon name={listing.tab} />
                {listing.title}
              </a>
            ),
        )}
      </nav>
      <a class="in-use" href="#/lists">
        <span class="unseen">Words in use: </span>
        {nameOfList(list)}
      </a>
      {input && (
        <IconButton icon="undo" label="Undo" isDisabled={input.history.past.length === 0} onClick={input.undo} />
      )}
      {input && (
        <IconButton icon="redo" label="Redo" isDisabled={input.history.future.length === 0} onClick={input.redo} />
      )}
      {link && <IconButton icon="share" label="Share" onClick={() => share(link)} />}
      <ThemeButton />
    </header>
  );
}
