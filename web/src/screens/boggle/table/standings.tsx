import type { VNode } from "preact";
import type { RulesName } from "tilewise/boggle";
import type { Grid } from "../../../base/grid.js";
import { doing, listed } from "../../../base/phrases.js";
import type { TableScore } from "../../../engine/boggle/table.js";
import { Figures } from "../../../ui/controls/figures.js";
import { emptyDiceOn, RULES_LABELS } from "../phrases.js";
import type { TablePlayer } from "./input.js";

interface StandingsProps {
  grid: Grid;
  rules: RulesName;
  score: TableScore | undefined;
  players: readonly TablePlayer[];
  /** How many are in the totals. */
  rounds: number;
}

/** The points of this round, and with those of the rounds before. While a die is empty, nobody wins. */
export function Standings({ grid, rules, score, players, rounds }: StandingsProps): VNode {
  const { winners = [], players: scored = [] } = score ?? {};
  const empty = emptyDiceOn(grid);
  const isBegun = scored.some(({ entries }) => entries.length > 0);
  const outcome = `${winners.length > 1 ? `${listed(winners)} tie` : doing(winners[0], "win")}${rounds > 0 ? ` round ${rounds + 1}` : ""}`;
  const heading = empty ? "Type the dice" : winners.length > 0 ? outcome : "Enter each player's words";
  return (
    <>
      <h2 aria-live="polite">{heading}</h2>
      {empty && grid.flat().some(Boolean) && <p class="hint unlisted">{empty}, so the points are not final.</p>}
      {(isBegun || rounds > 0) && (
        <Figures
          titles={["Player", "Words that count", "Points", ...(rounds > 0 ? ["Total"] : [])]}
          rows={scored.map(({ name, entries, points }, seat) => [
            name,
            entries.filter(({ verdict }) => verdict === "counts").length,
            points,
            ...(rounds > 0 ? [points + (players[seat]?.total ?? 0)] : []),
          ])}
        />
      )}
      <p class="hint">{RULES_LABELS[rules]} rules. A word that two players have counts for neither.</p>
    </>
  );
}
