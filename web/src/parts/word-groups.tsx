import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Choice, counted } from "./controls.js";

export interface ListedWord {
  readonly word: string;
  readonly points: number;
  readonly length: number;
}

interface GroupsProps<Word> {
  words: readonly Word[];
  chosen?: string | undefined;
  /** Makes each word a button. */
  onChoose?: (word: Word) => void;
}

/** A group starts with few words and grows on request, so that the page stays light however many there are. */
const FIRST_WORDS = 48;
const MORE_WORDS = 400;
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const bare = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Tab stops once in a group, and the arrows move within it. */
function stepThroughWords(event: KeyboardEvent): void {
  const button = event.currentTarget as HTMLElement;
  const buttons = [...(button.closest("ul")?.querySelectorAll("button") ?? [])];
  const next = buttons[buttons.indexOf(button as HTMLButtonElement) + ARROWS[event.key]];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function Group<Word extends ListedWord>({
  title,
  words,
  chosen,
  onChoose,
}: GroupsProps<Word> & { title: string }): VNode {
  const [shown, setShown] = useState(FIRST_WORDS);
  return (
    <div class="group">
      <h3>
        {title} <small>{counted(words.length, "word")}</small>
      </h3>
      <ul class="words">
        {words.slice(0, shown).map((found, at) => {
          const label = (
            <>
              {found.word} <small>{found.points}</small>
            </>
          );
          return (
            <li key={found.word}>
              {onChoose ? (
                <button
                  type="button"
                  class="word"
                  tabIndex={at ? -1 : 0}
                  aria-pressed={found.word === chosen}
                  onClick={(event) => {
                    onChoose(found);
                    // On a phone the board now sticks to the top, and must not cover the word.
                    event.currentTarget.scrollIntoView({ block: "nearest" });
                  }}
                  onKeyDown={stepThroughWords}
                >
                  {label}
                </button>
              ) : (
                <span class="word">{label}</span>
              )}
            </li>
          );
        })}
      </ul>
      {words.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown + MORE_WORDS)}>
          Show {Math.min(MORE_WORDS, words.length - shown)} more
        </button>
      )}
    </div>
  );
}

export function WordGroups<Word extends ListedWord>({ words, chosen, onChoose }: GroupsProps<Word>): VNode {
  const [by, setBy] = useState<"length" | "points">("length");
  const [filter, setFilter] = useState("");
  const groups = useMemo(() => {
    const wanted = bare(filter.trim());
    const byKey = new Map<number, Word[]>();
    for (const found of words) {
      if (wanted && !found.word.includes(wanted) && !bare(found.word).includes(wanted)) continue;
      if (!byKey.get(found[by])?.push(found)) byKey.set(found[by], [found]);
    }
    return [...byKey].sort(([a], [b]) => b - a);
  }, [words, by, filter]);
  const matches = groups.flatMap(([, group]) => (filter ? group : []));
  return (
    <>
      <div class="controls">
        <input
          class="filter"
          type="search"
          aria-label="Filter the words"
          placeholder="Filter"
          autocapitalize="none"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <Choice
          label="Group by"
          value={by}
          options={[
            ["length", "Length"],
            ["points", "Points"],
          ]}
          onChange={(value) => setBy(value as typeof by)}
        />
      </div>
      {filter && (
        <p class="hint" role="status">
          The filter leaves {counted(matches.length, "word")} and{" "}
          {counted(
            matches.reduce((sum, { points }) => sum + points, 0),
            "point",
          )}
          .
        </p>
      )}
      {groups.map(([key, group]) => (
        <Group
          key={`${by} ${key}`}
          title={counted(key, by === "length" ? "letter" : "point")}
          words={group}
          chosen={chosen}
          onChoose={onChoose}
        />
      ))}
    </>
  );
}
