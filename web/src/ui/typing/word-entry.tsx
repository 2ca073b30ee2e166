import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wordsIn } from "../../base/words.js";
import { keepFocus } from "../controls/controls.js";

const MAX_TYPED = 60;

interface WordEntryProps {
  placeholder: string;
  /** Gets no words if the field is empty. */
  onEnter(words: string[]): void;
  /** Gets the words that are still in the field when it goes. */
  onLeave?(words: string[]): void;
}

/** A field for one word after another. */
export function WordEntry({ placeholder, onEnter, onLeave }: WordEntryProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const enter = (): void => {
    const input = field.current as HTMLInputElement;
    const words = wordsIn(input.value);
    input.value = "";
    onEnter(words);
  };
  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    // On a phone, the keyboard would cover the dice or the tiles.
    if (matchMedia("(pointer: fine)").matches) input.focus();
    return () => onLeave?.(wordsIn(input.value));
  }, []);
  /** A space ends a word too, as a swipe on a phone's keyboard does. */
  const enterIfEnded = ({ isComposing }: { isComposing?: boolean }): void => {
    if (!isComposing && /\S[\s,]$/.test(field.current?.value ?? "")) enter();
  };
  return (
    <form
      class="entry"
      onSubmit={(event) => {
        event.preventDefault();
        enter();
      }}
    >
      <input
        ref={field}
        type="text"
        aria-label="Type a word"
        placeholder={placeholder}
        maxLength={MAX_TYPED}
        enterKeyHint="go"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="none"
        spellcheck={false}
        onInput={(event) => enterIfEnded(event as InputEvent)}
        onCompositionEnd={() => enterIfEnded({})}
      />
      <button type="submit" onMouseDown={keepFocus}>
        Enter
      </button>
    </form>
  );
}
