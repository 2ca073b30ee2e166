import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Run } from "../../state/inputs/input.js";
import { openIfLink } from "../../state/inputs/route.js";
import { retyped, startTrail, stateOf, type Trail, type Typist } from "./keys.js";
import "./tile-entry.css";

interface EntryOptions<State> extends Typist<State> {
  readonly label: string;
  /** Where the cursor is, and what is there, for those who cannot see it. */
  readonly here: string;
  readonly now: State;
  /** The tiles and the cursor as text. When it changes by other means, typing starts afresh. */
  signature(state: State): string;
  onChange(state: State, run: Run): void;
  /** What keys other than letters and Backspace do, by their name. */
  readonly keys: Readonly<Record<string, () => void>>;
  onPaste?(text: string): void;
}

export interface TileEntry {
  /** An unseen field, to be laid over the cursor. */
  readonly field: VNode;
  /** Call it after the cursor is moved. */
  restart(): void;
  focus(): void;
  hasFocus(): boolean;
  /** As if a key were typed. */
  press(key: string): void;
}

/** A phone's keyboard sends nothing for Backspace in an empty field, so the field starts with this. */
const FILLER = "\u200b";
/** The caret must stay at the end of the field. */
const CARET_KEYS = /^(?:Arrow|Home$|End$|Page)/;

/** The one way that letters get onto any board: a single field, which stays put while a word is composed in it. */
export function useTileEntry<State>(options: EntryOptions<State>): TileEntry {
  const { label, here, now, signature, onChange, keys, onPaste } = options;
  const input = useRef<HTMLInputElement>(null);
  const trail = useRef<Trail<State> | undefined>(undefined);
  const composition = useRef<Run | undefined>(undefined);
  const current = (): Trail<State> => trail.current ?? startTrail(now);

  /** Empties the field. `state` remembers what was typed last. */
  const settle = (state?: State): void => {
    trail.current = state && startTrail(state);
    composition.current = undefined;
    if (input.current && input.current.value !== FILLER) input.current.value = FILLER;
  };
  const show = (state: State): void => {
    settle(state);
    onChange(state, {});
  };
  const erase = (): void => show(options.erased(stateOf(current())));
  useLayoutEffect(() => {
    if (!trail.current || signature(stateOf(trail.current)) !== signature(now)) settle();
  }, [signature(now)]);

  const onInput = ({ isComposing, inputType = "" }: InputEvent, { value }: HTMLInputElement): void => {
    const text = value.replaceAll(FILLER, "");
    const isWhole = value.includes(FILLER);
    const gone = current().keys.length - [...text.normalize()].length;
    if (!isComposing && inputType.startsWith("delete") && (gone === 1 || !isWhole)) {
      erase();
      return;
    }
    // Without its filler, all of the field was replaced, and the text is new.
    trail.current = retyped(isWhole || isComposing ? current() : startTrail(stateOf(current())), text, options);
    const state = stateOf(trail.current);
    onChange(state, composition.current ?? {});
    if (!isWhole && !isComposing) settle(state);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || event.altKey) return;
    const act = event.key === "Backspace" ? erase : Object.hasOwn(keys, event.key) ? keys[event.key] : undefined;
    if (act || CARET_KEYS.test(event.key)) event.preventDefault();
    act?.();
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (openIfLink(text)) event.preventDefault();
    else if (onPaste) {
      event.preventDefault();
      onPaste(text);
    }
  };

  const field = (
    <>
      <input
        ref={input}
        type="text"
        aria-label={label}
        aria-describedby="cursor-here"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="characters"
        spellcheck={false}
        onFocus={({ currentTarget: element }) => element.setSelectionRange(element.value.length, element.value.length)}
        onBlur={() => settle(trail.current && stateOf(trail.current))}
        onCompositionStart={() => {
          composition.current = {};
        }}
        onCompositionEnd={() => {
          composition.current = undefined;
        }}
        onInput={(event) => onInput(event as InputEvent, event.currentTarget)}
        onKeyDown={onKeyDown}
        onPaste={paste}
      />
      <span id="cursor-here" class="unseen" aria-live="polite">
        {here}
      </span>
    </>
  );
  return {
    field,
    restart: () => settle(),
    focus: () => input.current?.focus({ preventScroll: true }),
    hasFocus: () => document.activeElement === input.current,
    press: (key) => show(options.typed(stateOf(current()), key)),
  };
}

/** Arrow keys, for a function that takes the step in rows and columns. */
export const arrowKeys = (step: (rows: number, columns: number) => void): Record<string, () => void> => ({
  ArrowLeft: () => step(0, -1),
  ArrowRight: () => step(0, 1),
  ArrowUp: () => step(-1, 0),
  ArrowDown: () => step(1, 0),
});
