import type { VNode } from "preact";
import type { ListInfo } from "../../engine/lists/catalogue.js";
import { restore, struckFrom } from "../../state/lists/struck.js";

/** The struck words of each list. A tap puts one back. */
export function StruckWords({ lists }: { lists: readonly ListInfo[] }): VNode {
  const changed = lists.filter(({ id }) => struckFrom(id).length > 0);
  return (
    <>
      <h2>Struck words</h2>
      <p class="hint">
        No list here is a game's own, so your game may refuse a word. Choose that move or word, and strike it: the
        solvers then leave it out. {changed.length > 0 && "Tap a word here to restore it."}
      </p>
      {changed.map(({ id, name }) => (
        <section key={id} class="group" aria-label={`Struck from ${name}`}>
          <h3>{name}</h3>
          <div class="words">
            {struckFrom(id).map((word) => (
              <button
                key={word}
                type="button"
                class="word void"
                aria-label={`Restore ${word}`}
                onClick={() => restore(id, word)}
              >
                <span>{word}</span>
              </button>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
