import type { VNode } from "preact";

const MOST = 9999;

/** The two scores, which a simulation needs for the chance of winning. An empty one is not known. */
export function ScoreFields({
  scores,
  onChange,
}: {
  scores: string;
  onChange(scores: string | undefined): void;
}): VNode {
  const both = scores.includes("/") ? scores.split("/") : ["", ""];
  const set = (seat: number, typed: number): void => {
    const next = both
      .with(seat, Number.isNaN(typed) ? "" : String(Math.max(-MOST, Math.min(MOST, Math.round(typed)))))
      .join("/");
    onChange(next === "/" ? undefined : next);
  };
  return (
    <>
      {["Your score", "Their score"].map((label, seat) => (
        <label key={label} class="choice number">
          <span>{label}</span>
          <input
            type="number"
            placeholder="?"
            value={both[seat]}
            onInput={({ currentTarget: field }) => field.validity.badInput || set(seat, field.valueAsNumber)}
          />
        </label>
      ))}
    </>
  );
}
