import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isFace } from "../../base/grid.js";
import { Button } from "../../ui/controls/controls.js";
import { Dialog } from "../../ui/controls/dialog.js";
import { Notice } from "../../ui/notice.js";

/** The faces of the official dice that no single key gives. */
const FACES = { Qu: "qu", Th: "th", He: "he", In: "in", Er: "er", An: "an", "Q alone": "q", Block: "#", Wildcard: "?" };

interface FaceProps {
  place: string;
  onFace(face: string): void;
  onClose(): void;
}

export function FaceDialog({ place, onFace, onClose }: FaceProps): VNode {
  const [isBad, setIsBad] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const face = String(new FormData(event.currentTarget as HTMLFormElement).get("face"))
      .trim()
      .normalize();
    if (isFace(face)) onFace(face);
    else setIsBad(true);
  };
  return (
    <Dialog title={`Face for ${place.toLowerCase()}`} onClose={onClose}>
      <div class="controls">
        {Object.entries(FACES).map(([label, face]) => (
          <Button key={face} onClick={() => onFace(face)}>
            {label}
          </Button>
        ))}
      </div>
      <form class="controls" onSubmit={submit}>
        <input class="filter" name="face" aria-label="Any letters" placeholder="Any letters" autocomplete="off" />
        <button type="submit">Set</button>
      </form>
      <Notice>{isBad && "A face is 1 to 16 letters, # or ?."}</Notice>
    </Dialog>
  );
}
