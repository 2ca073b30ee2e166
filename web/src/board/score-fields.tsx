import type { VNode } from "preact";

const MOST = 9999;

/** The two scores, which a simulation needs for the chance of winning. */
export function ScoreFields({
  scores,
  onChange,
}: {
  scores: string;
  onChange(scores: string | undefined): void;
}): VNode {
  const both = scores.split("/").map(Number);
  const set = (seat: number, typed: number): void => {
    const next = both.with(seat, Math.max(-MOST, Math.min(MOST, Math.round(typed) || 0))).join("/");
    onChange(next === "0/0" ? undefined : next);
  };
  return (
    <>
      {["Your score", "Their score"].map((label, seat) => (
        <label key={label} class="choice number">
          <span>{label}</span>
          <input
            type="number"
            placeholder="0"
            value={both[seat] || ""}
            onInput={({ currentTarget: field }) => field.validity.badInput || set(seat, field.valueAsNumber)}
          />
        </label>
      ))}
    </>
  );
}
