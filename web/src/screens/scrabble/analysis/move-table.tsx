import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOfPlay } from "../../../base/board.js";
import type { ShownMove } from "../../../engine/scrabble/analysis.js";
import { Button, IconButton } from "../../../ui/controls/controls.js";
import "./move-table.css";

/** An endgame may have the same play twice, so a move of one is known by how much came before it too. */
export const keyOf = (move: ShownMove): string =>
  `${nameOfPlay(move)} ${move.before ? `${move.before.length} ${move.figures}` : ""}`;

interface MovesProps {
  moves: readonly ShownMove[];
  chosen: ShownMove | undefined;
  onChoose(move: ShownMove): void;
  onExplain(move: ShownMove): void;
  onPlay(move: ShownMove): void;
  /** It is shown under the chosen move. */
  children: ComponentChildren;
}

export function MoveTable({ moves, chosen, onChoose, onExplain, onPlay, children }: MovesProps): VNode {
  const table = useRef<HTMLOListElement>(null);
  // On a phone the board now stays in sight, and must not cover the move that is on it.
  useLayoutEffect(() => {
    table.current?.querySelector("li:has([aria-pressed=true])")?.scrollIntoView({ block: "nearest" });
  }, [chosen && keyOf(chosen)]);
  return (
    <ol class="moves" ref={table}>
      {moves.map((move) => (
        <li key={keyOf(move)}>
          <button type="button" class="move" aria-pressed={move === chosen} onClick={() => onChoose(move)}>
            <small>{move.at}</small> <strong>{move.kind === "move" ? move.word : nameOfPlay(move)}</strong>{" "}
            <small>{move.leave ? `keeps ${move.leave}` : ""}</small>{" "}
            <b>
              {move.points}
              <span class="unseen"> points</span>
            </b>
            {move.figures && <small class="figures"> {move.figures}</small>}
          </button>
          {move === chosen && (
            <>
              {move.kind === "move" && (
                <IconButton icon="meaning" label={`Meaning of ${move.word}`} onClick={() => onExplain(move)} />
              )}
              {move.canPlay !== false && (
                <Button isMain onClick={() => onPlay(move)}>
                  Play
                </Button>
              )}
              {children}
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
