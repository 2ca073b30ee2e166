import type { VNode } from "preact";
import type { FoundWord } from "../../engine/boggle/boards.js";
import type { Missed } from "../../engine/boggle/round.js";
import type { Answer } from "../../ui/answer.js";
import { Notice } from "../../ui/notice.js";
import { type WordChoice, WordGroup } from "../../ui/words/word-list.js";

export function MissedWords({
  missed: { value, error },
  ...choice
}: WordChoice<FoundWord> & { missed: Answer<Missed> }): VNode {
  return (
    <section class="results missed" aria-label="Missed words">
      <h2>{value?.groups.length === 0 ? "Nothing was missed" : "What was missed"}</h2>
      <Notice>{error ?? value?.note}</Notice>
      {value?.groups.map((group) => (
        <WordGroup key={group.title} {...group} {...choice} />
      ))}
    </section>
  );
}
