import type { VNode } from "preact";
import { editionOf } from "../../../base/layouts.js";
import { counted, sentence } from "../../../base/phrases.js";
import type { Judged, ShownReview } from "../../../engine/scrabble/review.js";
import { Figures } from "../../../ui/controls/figures.js";

const MAX_PROBLEMS = 10;

export function Summary({ review, judged }: { review: ShownReview; judged: Judged | undefined }): VNode {
  const { players, problems, positions, isGuessed, list } = review;
  const rows = players.map(({ name, total, bestTurns, turns, missed, bingos }, seat) => [
    name,
    total,
    list === null ? "–" : `${bestTurns} of ${turns}`,
    list === null ? "–" : missed,
    judged?.players[seat].judged ? Math.round(judged.players[seat].loss) : "–",
    bingos,
  ]);
  return (
    <>
      <Figures titles={["Player", "Total", "Highest", "Missed", "Loss", "Bingos"]} rows={rows} />
      <p class="hint">
        Highest and Missed go by points, not by strategy. Loss also weighs the tiles that are kept, and how the game may
        end. {editionOf(positions[0])}
        {isGuessed && ", as the record's letters and points suggest"}.
      </p>
      {problems.length > 0 && (
        <ul class="notice">
          {problems.slice(0, MAX_PROBLEMS).map(({ line, message }) => (
            <li key={`${line} ${message}`}>{line ? `Line ${line}: ${message}.` : sentence(message)}</li>
          ))}
          {problems.length > MAX_PROBLEMS && <li>{counted(problems.length - MAX_PROBLEMS, "more problem")}.</li>}
        </ul>
      )}
    </>
  );
}
