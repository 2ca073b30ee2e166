import type { VNode } from "preact";
import type { JudgedTurn, Review } from "tilewise/scrabble";

interface PlotProps {
  players: Review["players"];
  turns: readonly JudgedTurn[];
  /** From 1. */
  number: number;
  onChoose(number: number): void;
}

/** The scores take the upper part of the plot, and the losses hang below them. */
const SCORES_HEIGHT = 64;
const LOSS_TOP = 67;
const LOSS_HEIGHT = 33;

/** Each player's score after each turn, and each turn's loss. The slider and the worst turns do by keyboard what a tap does here. */
export function GamePlot({ players, turns, number, onChoose }: PlotProps): VNode {
  const totals = turns.map(({ total }) => total);
  const [lowest, highest] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  const worst = Math.max(1, ...turns.map(({ loss = 0 }) => loss));
  const heightOf = (total: number): number => 2 + ((SCORES_HEIGHT - 2) * (highest - total)) / (highest - lowest);
  const line = (nick: string): string =>
    `M0 ${heightOf(0)}${turns.map(({ player, total }, at) => (player === nick ? `L${at + 0.5} ${heightOf(total)}` : "")).join("")}`;
  const bars = (nick: string): string =>
    turns
      .map(({ player, loss }, at) =>
        player === nick && loss ? `M${at + 0.15} ${LOSS_TOP}v${(LOSS_HEIGHT * loss) / worst}h0.7V${LOSS_TOP}z` : "",
      )
      .join("");
  const choose = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onChoose(Math.floor(((clientX - left) / width) * turns.length) + 1);
  };
  const description = `Scores and losses over ${turns.length} turns. ${players.map(({ name, total }) => `${name} ends on ${total}`).join(", ")}.`;
  return (
    <figure class="plot game-plot">
      <svg
        viewBox={`0 0 ${turns.length} 100`}
        preserveAspectRatio="none"
        role="img"
        aria-label={description}
        onPointerUp={choose}
      >
        <rect class="now" x={number - 1} y={0} width={1} height={100} />
        <path class="axis" d={`M0 ${LOSS_TOP}H${turns.length}`} />
        {players.map(({ nick }, seat) => (
          <g key={nick} class={`seat-${seat}`}>
            <path class="score" d={line(nick)} />
            <path class="losses" d={bars(nick)} />
          </g>
        ))}
      </svg>
      <figcaption class="hint">
        {players.map(({ nick, name }, seat) => (
          <span key={nick} class={`key seat-${seat}`}>
            {name}
          </span>
        ))}
        <span>
          Lines: scores, to {highest}. Bars: losses, to {Math.round(worst)}.
        </span>
      </figcaption>
    </figure>
  );
}
