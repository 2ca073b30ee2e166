import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Run } from "../../../state/inputs/input.js";
import { Choice } from "../../../ui/controls/controls.js";
import { useTypingRun } from "../../../ui/typing/typing-run.js";
import type { PositionValues } from "../input.js";
import { MAX_RACK } from "../input.js";

const MOST = 9999;
const MOVERS = [
  ["you", "You"],
  ["they", "They"],
] as const;

interface TurnProps {
  now: PositionValues;
  onChange(values: PositionValues, run?: Run): void;
}

/** The same position with the other player to move. */
export const withTurnPassed = ({ rack, other = "", scores, theirs }: PositionValues): PositionValues => ({
  rack: other,
  other: rack || undefined,
  scores: scores && [scores[1], scores[0]],
  theirs: !theirs || undefined,
});

/** Who is to move, what is known of the waiting rack, and the scores, which a simulation needs for the chance of winning. */
export function TurnFields({ now, onChange }: TurnProps): VNode {
  const { scores = [undefined, undefined], theirs } = now;
  const [scoring, typing] = [useRef<Run>({}).current, useTypingRun()];
  const set = (seat: number, typed: number): void => {
    const [own, other] = scores.with(
      seat,
      Number.isNaN(typed) ? undefined : Math.max(-MOST, Math.min(MOST, Math.round(typed))),
    );
    onChange({ scores: own === undefined && other === undefined ? undefined : [own, other] }, scoring);
  };
  return (
    <>
      <Choice
        label="To move"
        value={theirs ? "they" : "you"}
        options={MOVERS}
        onChange={() => onChange(withTurnPassed(now))}
      />
      <label class="choice">
        <span>{theirs ? "You hold" : "They hold"}</span>
        <input
          type="text"
          placeholder="unknown"
          maxLength={MAX_RACK}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={now.other ?? ""}
          onBeforeInput={typing.onBeforeInput}
          onInput={(event) => onChange({ other: event.currentTarget.value || undefined }, typing.run())}
        />
      </label>
      {(
        [
          ["Your score", theirs ? 1 : 0],
          ["Their score", theirs ? 0 : 1],
        ] as const
      ).map(([label, seat]) => (
        <label key={label} class="choice">
          <span>{label}</span>
          <input
            type="number"
            placeholder="?"
            value={scores[seat] ?? ""}
            onInput={({ currentTarget: field }) => field.validity.badInput || set(seat, field.valueAsNumber)}
          />
        </label>
      ))}
    </>
  );
}
