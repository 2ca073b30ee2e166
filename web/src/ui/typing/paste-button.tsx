import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { comingPicture, givePicture } from "../../state/inputs/reading.js";
import { openIfLink } from "../../state/inputs/route.js";
import { warn } from "../../state/messages.js";
import { Button } from "../controls/controls.js";
import { Dialog } from "../controls/dialog.js";

async function copiedPicture(): Promise<File | undefined> {
  const item = (await navigator.clipboard.read()).find(({ types }) => types.includes("image/png"));
  return item && new File([await item.getType("image/png")], "The pasted picture");
}

/** Where the browser does not let the page read the clipboard, it offers a field to paste into. */
export function PasteButton({
  onPaste,
  takesPictures,
}: {
  onPaste(text: string): void;
  takesPictures?: boolean;
}): VNode {
  const [isAsking, setIsAsking] = useState(false);
  // A picture may be pasted into the field.
  useEffect(() => setIsAsking(false), [comingPicture.value]);
  const take = (text: string): void => {
    setIsAsking(false);
    if (text.trim() === "") warn("The clipboard holds no text.");
    else if (!openIfLink(text)) onPaste(text);
  };
  const read = async (): Promise<void> => {
    const text = await navigator.clipboard.readText();
    const picture = takesPictures && text === "" ? await copiedPicture() : undefined;
    if (picture) givePicture(picture);
    else take(text);
  };
  return (
    <>
      <Button keepsFocus onClick={() => read().catch(() => setIsAsking(true))}>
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
