import type { VNode } from "preact";
import type { Hooks } from "tilewise";
import { MeaningLink } from "../../ui/words/meanings.js";

function HookLetters({ label, letters }: { label: string; letters: readonly string[] }): VNode | null {
  if (letters.length === 0) return null;
  return (
    <small>
      <span class="unseen">{label} hooks: </span>
      {letters.join(" ")}
    </small>
  );
}

/** A word between its hooks, as word lists print it. */
export function HookedWord({ spellings, front, back }: Hooks & { spellings: readonly string[] }): VNode {
  return (
    <span class="hooked">
      <HookLetters label="Front" letters={front} />
      <MeaningLink words={spellings.slice(0, 1)}>{spellings.join(", ")}</MeaningLink>
      <HookLetters label="Back" letters={back} />
    </span>
  );
}
