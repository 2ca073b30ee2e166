import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../base/phrases.js";
import type { ListedWord } from "../../base/words.js";
import { showMeanings, WordButtons } from "./meanings.js";
import "./word-list.css";

export interface WordChoice<Word> {
  chosen?: string | undefined;
  /** Without it, a word opens its meaning at once. With it, the chosen word has a button for that. */
  onChoose?: ((word: Word) => void) | undefined;
}

/** A list starts with few words and grows on request, so that the page stays light however many there are. */
const FIRST_WORDS = 48;
const MORE_WORDS = 400;
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const spellingsOf = ({ word, also = [] }: Pick<ListedWord, "word" | "also">): string[] => [word, ...also];

/** Tab stops once in a list, and the arrows move within it. */
function stepThroughWords(event: KeyboardEvent): void {
  const button = event.currentTarget as HTMLElement;
  const buttons = [...(button.closest("ul")?.querySelectorAll<HTMLElement>(".word") ?? [])];
  const next = buttons[buttons.indexOf(button) + ARROWS[event.key]];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function WordList<Word extends ListedWord>(props: WordChoice<Word> & { words: readonly Word[] }): VNode {
  const { words, chosen, onChoose } = props;
  const [shown, setShown] = useState(FIRST_WORDS);
  const tapped = useRef<HTMLElement | undefined>(undefined);
  // On a phone the board now sticks to the top, and must not cover the word.
  useLayoutEffect(() => {
    tapped.current?.scrollIntoView({ block: "nearest" });
    tapped.current = undefined;
  }, [chosen]);
  return (
    <>
      <ul class="words">
        {words.slice(0, shown).map((found, at) => (
          <li key={at}>
            <button
              type="button"
              class={found.fault ? "word void" : "word"}
              tabIndex={at ? -1 : 0}
              aria-pressed={onChoose && found.word === chosen}
              onClick={(event) => {
                tapped.current = event.currentTarget;
                if (onChoose) onChoose(found);
                else showMeanings([found.word]);
              }}
              onKeyDown={stepThroughWords}
            >
              <span>{spellingsOf(found).join(", ")}</span> <small>{found.fault ?? found.points}</small>
            </button>
            {onChoose && found.word === chosen && <WordButtons word={found.word} />}
          </li>
        ))}
      </ul>
      {words.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown + MORE_WORDS)}>
          Show {Math.min(MORE_WORDS, words.length - shown)} more
        </button>
      )}
    </>
  );
}

interface GroupProps<Word> extends WordChoice<Word> {
  title: string;
  words: readonly Word[];
}

export function WordGroup<Word extends ListedWord>({ title, ...list }: GroupProps<Word>): VNode {
  return (
    <div class="group">
      <h3>
        {title} <small>{counted(list.words.length, "word")}</small>
      </h3>
      <WordList {...list} />
    </div>
  );
}
