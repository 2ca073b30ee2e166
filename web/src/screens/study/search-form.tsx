import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Choice, Toggle } from "../../ui/controls/controls.js";
import { TileSetChoice } from "../../ui/tiles/tile-set-choice.js";
import { useTypingRun } from "../../ui/typing/typing-run.js";
import { MAX_LENGTH, MAX_RANK, searchInput } from "./input.js";
import { LETTER_FIELDS } from "./query.js";

const MAX_TYPED = 100;
const ORDERS = [
  ["", "Alphabet"],
  ["points", "Points"],
  ["probability", "Probability"],
  ["commonness", "Commonness"],
] as const;

/** The fields that are always in sight. */
const FIRST = 2;

export function SearchForm({ isEmpty }: { isEmpty: boolean }): VNode {
  const { now, change, linked } = searchInput;
  const typing = useTypingRun();
  const { within, only, has, without, vowels, base, from, top, tiles } = now;
  const hasMore = [within, only, has, without, vowels, base, from, top, tiles].some((value) => value !== undefined);
  const [isOpen, setIsOpen] = useState(hasMore);
  // A condition that holds is never out of sight, and its field stays when it is emptied.
  useLayoutEffect(() => void (hasMore && setIsOpen(true)), [hasMore]);

  const letters = ([name, label, hint]: (typeof LETTER_FIELDS)[number]): VNode => (
    <label key={name}>
      {label}
      <input
        type="text"
        class="filter"
        placeholder={hint}
        value={now[name] ?? ""}
        maxLength={MAX_TYPED}
        autocomplete="off"
        autocorrect="off"
        autocapitalize="none"
        spellcheck={false}
        onBeforeInput={typing.onBeforeInput}
        onInput={(event) => change({ [name]: event.currentTarget.value || undefined }, typing.run())}
      />
    </label>
  );
  const rank = (name: "from" | "top", label: string, usual: string): VNode => (
    <label>
      {label}
      <input
        type="text"
        class="filter"
        inputMode="numeric"
        placeholder={usual}
        value={now[name] ?? ""}
        onBeforeInput={typing.onBeforeInput}
        onInput={({ currentTarget: field }) => {
          const value = Math.min(MAX_RANK, Number(field.value.replace(/\D/g, ""))) || undefined;
          field.value = String(value ?? "");
          change({ [name]: value }, typing.run());
        }}
      />
    </label>
  );
  const count = (name: "min" | "max" | "vowels", label: string, least: number): VNode => (
    <Choice
      label={label}
      value={String(now[name] ?? "")}
      options={[
        ["", "Any"],
        ...Array.from({ length: MAX_LENGTH + 1 - least }, (_, at) => [String(least + at), String(least + at)] as const),
      ]}
      onChange={(value) => change({ [name]: value === "" ? undefined : Number(value) })}
    />
  );
  const clear = (): void =>
    change(
      Object.fromEntries(linked.flatMap((name) => (name === "list" || name === "tiles" ? [] : [[name, undefined]]))),
    );

  return (
    <>
      <div class="conditions">{LETTER_FIELDS.slice(0, FIRST).map(letters)}</div>
      <div class="controls">
        {count("min", "Shortest", 2)}
        {count("max", "Longest", 2)}
        <Choice
          label="Order"
          value={now.sort ?? ""}
          options={ORDERS}
          onChange={(sort) => change({ sort: sort || undefined })}
        />
        {!hasMore && (
          <button type="button" class="more" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            {isOpen ? "Less" : "More"}
          </button>
        )}
        <button type="button" class="more" disabled={isEmpty} onClick={clear}>
          Clear
        </button>
      </div>
      {(isOpen || hasMore) && (
        <>
          <div class="conditions">
            {LETTER_FIELDS.slice(FIRST).map(letters)}
            {rank("from", "From rank", "1")}
            {rank("top", "How many", "All")}
          </div>
          <div class="controls">
            {count("vowels", "Vowels", 0)}
            <Toggle isOn={base ?? false} onChange={(isOn) => change({ base: isOn || undefined })}>
              Base forms
            </Toggle>
            <TileSetChoice input={now} onChange={(value) => change({ tiles: value })} />
          </div>
        </>
      )}
    </>
  );
}
