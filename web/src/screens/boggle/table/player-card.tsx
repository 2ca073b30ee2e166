import type { VNode } from "preact";
import type { RoundEntry, RulesName } from "tilewise/boggle";
import { listed } from "../../../base/phrases.js";
import type { ListedWord } from "../../../base/words.js";
import type { Run } from "../../../state/inputs/input.js";
import { IconButton } from "../../../ui/controls/controls.js";
import { useTypingRun } from "../../../ui/typing/typing-run.js";
import type { WordChoice } from "../../../ui/words/word-list.js";
import { WordList } from "../../../ui/words/word-list.js";
import { reasonOf } from "../phrases.js";
import type { TablePlayer } from "./input.js";

interface CardProps extends WordChoice<ListedWord> {
  player: TablePlayer;
  /** The name that the scores use. */
  name: string;
  seat: number;
  rules: RulesName;
  entries: readonly RoundEntry[];
  onChange(player: TablePlayer, run: Run): void;
  onRemove: (() => void) | undefined;
}

const MAX_NAME = 20;

const faultOf = ({ verdict, sharedWith = [] }: RoundEntry, rules: RulesName): string | undefined =>
  verdict === "counts"
    ? undefined
    : verdict === "shared"
      ? `shared with ${listed(sharedWith)}`
      : reasonOf(verdict, rules);

export function PlayerCard({ player, name, seat, rules, entries, onChange, onRemove, ...choice }: CardProps): VNode {
  const [naming, writing] = [useTypingRun(), useTypingRun()];
  return (
    <div class="group">
      <div class="controls">
        <input
          class="filter"
          aria-label={`Name of player ${seat + 1}`}
          placeholder={name}
          maxLength={MAX_NAME}
          value={player.name}
          onBeforeInput={naming.onBeforeInput}
          onInput={(event) => onChange({ ...player, name: event.currentTarget.value }, naming.run())}
        />
        {onRemove && <IconButton icon="close" label={`Remove ${name}`} onClick={onRemove} />}
      </div>
      <textarea
        aria-label={`Words of player ${seat + 1}`}
        placeholder="Their words, with spaces, commas or lines between"
        rows={2}
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        value={player.words}
        onBeforeInput={writing.onBeforeInput}
        onInput={(event) => onChange({ ...player, words: event.currentTarget.value }, writing.run())}
      />
      <WordList words={entries.map((entry) => ({ ...entry, fault: faultOf(entry, rules) }))} {...choice} />
    </div>
  );
}
