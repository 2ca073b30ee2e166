import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { LocaleOfTiles } from "./locale.js";

interface EntryProps {
  label: string;
  letters: string;
  maxLength: number;
  onChange(letters: string, isTyped?: boolean): void;
}

export function RackEntry({ label, letters, maxLength, onChange }: EntryProps): VNode {
  return (
    <div class="entry">
      <input
        type="text"
        // The style sheet shows capitals, and the language decides the capital of i.
        lang={useContext(LocaleOfTiles)}
        aria-label={label}
        placeholder={label}
        value={letters}
        maxLength={maxLength}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value, true)}
      />
      <button
        type="button"
        class="quiet"
        disabled={letters.length >= maxLength}
        onClick={() => onChange(`${letters}?`)}
      >
        + Blank
      </button>
    </div>
  );
}
