import { useRef } from "preact/hooks";
import type { Run } from "../../state/inputs/input.js";

const PAUSE_MS = 3000;
const WHOLESALE = /Paste|Drop|Cut/;

interface TypingRun {
  /** For the field. */
  onBeforeInput(event: InputEvent): void;
  /** The run of the change that is being made. */
  run(): Run;
}

/** Cuts the typing in a text field into steps. A pause ends one, typing over a selection starts one, and a paste is its own. */
export function useTypingRun(): TypingRun {
  const last = useRef({ run: {}, at: 0, isClosed: false });
  return {
    onBeforeInput({ currentTarget, inputType, timeStamp }): void {
      const { selectionStart, selectionEnd } = currentTarget as HTMLInputElement;
      const { run, at, isClosed } = last.current;
      const isWholesale = WHOLESALE.test(inputType);
      // A keyboard selects the word that it is composing, each time that it replaces it.
      const replaces = selectionStart !== selectionEnd && inputType !== "insertCompositionText";
      const isNew = isClosed || isWholesale || replaces || timeStamp - at > PAUSE_MS;
      last.current = { run: isNew ? {} : run, at: timeStamp, isClosed: isWholesale };
    },
    run: () => last.current.run,
  };
}
