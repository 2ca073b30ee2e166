import type { VNode } from "preact";
import type { Scores } from "../input.js";

const MOST = 9999;

/** The two scores, which a simulation needs for the chance of winning. An empty one is not known. */
export function ScoreFields({
  scores = [undefined, undefined],
  onChange,
}: {
  scores: Scores | undefined;
  onChange(scores: Scores | undefined): void;
}): VNode {
  const set = (seat: number, typed: number): void => {
    const [own, other] = scores.with(
      seat,
      Number.isNaN(typed) ? undefined : Math.max(-MOST, Math.min(MOST, Math.round(typed))),
    );
    onChange(own === undefined && other === undefined ? undefined : [own, other]);
  };
  return (
    <>
      {["Your score", "Their score"].map((label, seat) => (
        <label key={label} class="choice number">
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
