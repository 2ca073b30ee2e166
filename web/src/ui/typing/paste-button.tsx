import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openIfLink } from "../../state/inputs/route.js";
import { warn } from "../../state/messages.js";
import { Button } from "../controls/controls.js";
import { Dialog } from "../controls/dialog.js";

/** Where the browser does not let the page read the clipboard, it offers a field to paste into. */
export function PasteButton({ onPaste }: { onPaste(text: string): void }): VNode {
  const [isAsking, setIsAsking] = useState(false);
  const take = (text: string): void => {
    setIsAsking(false);
    if (text.trim() === "") warn("The clipboard holds no text.");
    else if (!openIfLink(text)) onPaste(text);
  };
  const read = async (): Promise<string> => navigator.clipboard.readText();
  return (
    <>
      <Button keepsFocus onClick={() => read().then(take, () => setIsAsking(true))}>
        Paste
      </Button>
      {isAsking && (
        <Dialog title="Paste" onClose={() => setIsAsking(false)}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              take(String(new FormData(event.currentTarget).get("text")));
            }}
          >
            <p class="hint">This browser keeps the clipboard from the page, so paste into this field.</p>
            <textarea name="text" aria-label="Text to paste" rows={3} spellcheck={false} />
            <button type="submit">Use this</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
