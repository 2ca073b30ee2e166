import type { VNode } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { counted } from "../parts/controls.js";
import { LocaleOfTiles } from "../parts/locale.js";
import { printed, Tile } from "../parts/tile.js";
import type { MovesAnswer, ShownMove } from "./engine.js";

export const keyOf = ({ at, word }: ShownMove): string => `${at} ${word}`;

interface MovesProps {
  moves: readonly ShownMove[];
  chosen: ShownMove | undefined;
  onChoose(move: ShownMove): void;
  onPlay(move: ShownMove): void;
}

export function MoveTable({ moves, chosen, onChoose, onPlay }: MovesProps): VNode {
  const table = useRef<HTMLOListElement>(null);
  // On a phone the board now stays in sight, and must not cover the move that is on it.
  useEffect(() => {
    table.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [chosen && keyOf(chosen)]);
  return (
    <ol class="moves" ref={table}>
      {moves.map((move) => (
        <li key={keyOf(move)}>
          <button type="button" class="move" aria-pressed={move === chosen} onClick={() => onChoose(move)}>
            <small>{move.at}</small> <strong>{move.word}</strong>{" "}
            <small>{move.leave ? `keeps ${move.leave}` : ""}</small>{" "}
            <b>
              {move.points}
              <span class="unseen"> points</span>
            </b>
          </button>
          {move === chosen && (
            <button type="button" onClick={() => onPlay(move)}>
              Play
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

export function UnseenTiles({ unseen }: Pick<MovesAnswer, "unseen">): VNode {
  const locale = useContext(LocaleOfTiles);
  const total = unseen.reduce((sum, { count }) => sum + count, 0);
  return (
    <details class="bag">
      <summary>{counted(total, "unseen tile")}</summary>
      <ul class="felt small">
        {unseen.map(({ face, count }) => (
          <li key={face}>
            <Tile face={face === "?" ? "" : face} />
            <span class="unseen">{face === "?" ? "Blank" : printed(face, locale)}: </span>
            {count}
          </li>
        ))}
      </ul>
    </details>
  );
}
