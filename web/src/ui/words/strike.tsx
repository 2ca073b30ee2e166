import type { VNode } from "preact";
import type { TileSet } from "tilewise";
import { strike } from "../../state/lists/struck.js";
import { fail } from "../../state/messages.js";

interface StrikeProps {
  list: string;
  words: readonly string[];
  tiles: TileSet | string | undefined;
  onStrike?(): void;
}

/** A button for each of some words, which strikes it from a list. */
export function StrikeButtons({ list, words, tiles, onStrike }: StrikeProps): VNode {
  const run = (word: string): void => {
    onStrike?.();
    strike(list, word, tiles).catch(fail);
  };
  return (
    <div class="words strikes">
      <small>Refused by your game?</small>
      {[...new Set(words)].map((word) => (
        <button key={word} type="button" class="quiet" onClick={() => run(word)}>
          Strike {word}
        </button>
      ))}
    </div>
  );
}
