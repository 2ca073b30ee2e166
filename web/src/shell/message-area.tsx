import { proxy } from "comlink";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Download } from "../engine/lists/downloads.js";
import { engine } from "../state/engine.js";
import { comingPicture, givePicture } from "../state/inputs/reading.js";
import { hush, type Message, message } from "../state/messages.js";
import { storeTrouble } from "../state/store/store.js";
import { Button, IconButton } from "../ui/controls/controls.js";
import "./message-area.css";

const LAST_ROW_PX = 80;

function Said({ text, isWarning, action, onClose }: Message & { onClose(): void }): VNode {
  return (
    <div class={isWarning ? "message notice" : "message"}>
      <span>{text}</span>
      {action && <Button onClick={action.run}>{action.label}</Button>}
      <IconButton icon="close" label="Close the message" onClick={onClose} />
    </div>
  );
}

/** The messages, the state of storage, and the downloads that are under way. */
export function MessageArea(): VNode {
  const said = message.value;
  const trouble = storeTrouble.value;
  const [closedTrouble, closeTrouble] = useState<string>();
  const [downloads, setDownloads] = useState<readonly Download[]>([]);
  useEffect(() => void engine.downloads.watchDownloads(proxy(setDownloads)).catch(() => undefined), []);
  useEffect(() => closeTrouble(undefined), [trouble]);
  const area = useRef<HTMLElement>(null);
  // Where the page's last controls are in view, they move up for it.
  useLayoutEffect(() => {
    const [below, height] = [
      document.documentElement.scrollHeight - innerHeight - scrollY,
      area.current?.offsetHeight ?? 0,
    ];
    if (height > 0 && below < height + LAST_ROW_PX) scrollBy(0, below);
  }, [said, trouble]);
  return (
    <aside ref={area} class="messages" aria-label="Messages">
      <div role="status">
        {downloads.map(({ name, title }) => (
          <div key={name} class="message">
            <span>{title} is downloading…</span>
            <Button onClick={() => engine.downloads.cancelDownload(name)}>Cancel</Button>
          </div>
        ))}
        {comingPicture.value && (
          <div class="message">
            <span>Reading the picture…</span>
            <Button onClick={() => givePicture(undefined)}>Cancel</Button>
          </div>
        )}
        {said && !said.isWarning && <Said {...said} onClose={hush} />}
      </div>
      <div role="alert">
        {trouble && trouble !== closedTrouble && (
          <Said text={trouble} isWarning onClose={() => closeTrouble(trouble)} />
        )}
        {said?.isWarning && <Said {...said} onClose={hush} />}
      </div>
    </aside>
  );
}
