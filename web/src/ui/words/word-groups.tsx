import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../base/phrases.js";
import type { ListedWord } from "../../base/words.js";
import { soughtIn } from "../../base/words.js";
import type { ValuesOf, WORD_SEARCH } from "../../state/inputs/fields.js";
import type { Input } from "../../state/inputs/input.js";
import { Choice } from "../controls/controls.js";
import type { WordChoice } from "./word-list.js";
import { spellingsOf, WordGroup } from "./word-list.js";

interface GroupsProps<Word> extends WordChoice<Word> {
  words: readonly Word[];
  /** Holds the search, as `find`, and the grouping. */
  input: Input<ValuesOf<typeof WORD_SEARCH>>;
  label: string;
  /** A word that is shown above, and is not among these. */
  best?: ListedWord | undefined;
  /** Shown under the search. */
  children?: ComponentChildren;
}

const MAX_SEARCH = 60;
const GROUPINGS = [
  ["length", "By length"],
  ["points", "By points"],
] as const;

const bare = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function WordGroups<Word extends ListedWord & { readonly length: number }>(props: GroupsProps<Word>): VNode {
  const { words, input, label, best, children, ...choice } = props;
  const { find = "", group: by = "length" } = input.now;
  const sought = soughtIn(find);
  const wanted = bare(sought);
  const fits = (found: ListedWord): boolean =>
    spellingsOf(found).some((word) => word.includes(wanted) || bare(word).includes(wanted));
  const groups = useMemo(() => {
    const byKey = new Map<number, Word[]>();
    for (const found of words) {
      if (wanted && !fits(found)) continue;
      if (!byKey.get(found[by])?.push(found)) byKey.set(found[by], [found]);
    }
    return [...byKey].sort(([a], [b]) => b - a);
  }, [words, by, wanted]);
  const matches = groups.reduce((sum, [, group]) => sum + group.length, 0);
  return (
    <>
      <div class="controls">
        <input
          class="filter"
          type="search"
          aria-label={label}
          placeholder={label}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          maxLength={MAX_SEARCH}
          value={find}
          onInput={(event) => input.amend({ find: event.currentTarget.value || undefined })}
        />
        <Choice label="Group" hidesLabel value={by} options={GROUPINGS} onChange={(group) => input.amend({ group })} />
      </div>
      {children}
      {wanted && (
        <p class="hint" role="status">
          {matches > 0
            ? `Only the words with “${sought}” in them are shown.`
            : `${best && fits(best) ? "Only the best word" : "No word here"} has “${sought}” in it.`}
        </p>
      )}
      {groups.map(([key, group]) => (
        <WordGroup
          key={`${by} ${key}`}
          title={counted(key, by === "length" ? "letter" : "point")}
          words={group}
          {...choice}
        />
      ))}
    </>
  );
}
