import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { localeOf } from "../../base/locale.js";
import type { Run } from "../../state/inputs/input.js";
import { openIfLink } from "../../state/inputs/route.js";
import { warn } from "../../state/messages.js";
import { Button, keepFocus } from "../controls/controls.js";
import { Tile } from "../tiles/tile.js";
import { piecesOf } from "./rack-pieces.js";
import { useTypingRun } from "./typing-run.js";
import "./rack-entry.css";

interface EntryProps {
  label: string;
  letters: string;
  tiles: string;
  maxLength: number;
  onChange(letters: string, run?: Run): void;
}

function Pieces({ letters, tiles, onChange }: Pick<EntryProps, "letters" | "tiles" | "onChange">): VNode | null {
  const pieces = piecesOf(letters, tiles);
  if (pieces.length === 0) return null;
  return (
    <div class="tiles small pieces">
      {pieces.map(({ faces, swapped }, at) => {
        const shown = faces.map((face, place) => <Tile key={place} face={face === "?" ? "" : face} />);
        if (swapped === undefined) return shown;
        const verb = faces.length > 1 ? "Join" : "Split";
        return (
          <button
            key={at}
            type="button"
            class="quiet"
            aria-label={`${verb} ${faces.join(" and ").toUpperCase().replace(" AND ", " and ")}`}
            onMouseDown={keepFocus}
            onClick={() => onChange(swapped)}
          >
            {shown}
            {verb}
          </button>
        );
      })}
    </div>
  );
}

export function RackEntry({ label, letters, tiles, maxLength, onChange }: EntryProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const isComposing = useRef(false);
  const { onBeforeInput, run } = useTypingRun();
  /** A keyboard may compose past the limit, and must be left to finish before its text is cut. */
  const isOverrun = (text: string): boolean => isComposing.current && text.slice(0, maxLength) === letters;
  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    if (input.value !== letters && !isOverrun(input.value)) input.value = letters;
  });

  const take = ({ value }: HTMLInputElement): void => {
    onChange(value.slice(0, maxLength), run());
    if (value.length > maxLength) warn(`A rack holds up to ${maxLength} characters, so it stops there.`);
  };
  const addBlank = (): void => {
    const input = field.current as HTMLInputElement;
    const at = (document.activeElement === input && input.selectionEnd) || input.value.length;
    input.focus();
    input.setRangeText("?", at, at, "end");
    take(input);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const input = event.currentTarget as HTMLInputElement;
    const text = event.clipboardData?.getData("text") ?? "";
    const room = maxLength - input.value.length + (input.selectionEnd ?? 0) - (input.selectionStart ?? 0);
    if (openIfLink(text)) event.preventDefault();
    else if (text.trim().length > room) {
      event.preventDefault();
      warn(`That is too long for a rack, which holds up to ${maxLength} characters.`);
    }
  };

  return (
    <>
      <div class="entry">
        <input
          ref={field}
          type="text"
          // The style sheet shows small capitals, and the language decides the capital of i.
          lang={localeOf(tiles)}
          aria-label={label}
          placeholder={label}
          maxLength={maxLength}
          autocomplete="off"
          autocorrect="off"
          autocapitalize="characters"
          spellcheck={false}
          onBeforeInput={onBeforeInput}
          onInput={(event) => take(event.currentTarget)}
          onCompositionStart={() => {
            isComposing.current = true;
          }}
          onCompositionEnd={({ currentTarget: input }) => {
            isComposing.current = false;
            if (input.value.length > maxLength) input.value = input.value.slice(0, maxLength);
          }}
          onPaste={onPaste}
        />
        <Button keepsFocus isDisabled={letters.length >= maxLength} onClick={addBlank}>
          + Blank
        </Button>
      </div>
      <Pieces letters={letters} tiles={tiles} onChange={onChange} />
    </>
  );
}
