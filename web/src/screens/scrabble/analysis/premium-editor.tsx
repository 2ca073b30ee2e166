// Sets the premiums of a board square by square, as a random board of Wordfeud needs.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Position, Square } from "tilewise/scrabble";
import type { Cursor } from "../../../base/board.js";
import { moved, nameOf, withPremium } from "../../../base/board.js";
import type { Run } from "../../../state/inputs/input.js";
import { Button, Toggle } from "../../../ui/controls/controls.js";
import { FileButton } from "../../../ui/controls/files.js";
import { arrowKeys, useTileEntry } from "../../../ui/typing/tile-entry.js";
import { BoardCursor, GameBoard, PREMIUMS } from "../game-board.js";
import { openOnBoard } from "../opening.js";

export interface Premiums {
  readonly rows: readonly string[];
  readonly cursor: Cursor;
}

interface EditorProps {
  readonly position: Position;
  readonly cursor: Cursor;
  onChange(state: Premiums, run?: Run): void;
  onDone(): void;
}

export function PremiumEditor({ position, cursor, onChange, onDone }: EditorProps): VNode {
  const { rows } = position.layout;
  const [brush, setBrush] = useState("d");
  const [isZoomed, setIsZoomed] = useState(false);
  const put = (at: Square, premium: string): void =>
    onChange({ rows: withPremium(rows, at, premium), cursor: { ...cursor, ...at } });
  const paint = (at: Square): void => put(at, rows[at.row][at.column] === brush ? "." : brush);
  /** Typing goes on with the next row, so that a whole layout can be typed. */
  const stepped = ({ row, column, isDown }: Cursor, steps: number): Cursor => {
    const at = Math.max(0, Math.min(rows.length ** 2 - 1, row * rows.length + column + steps));
    return { row: Math.floor(at / rows.length), column: at % rows.length, isDown };
  };
  const entry = useTileEntry<Premiums>({
    label: "Type premiums on the board",
    here: `${nameOf(cursor)}, ${PREMIUMS[rows[cursor.row][cursor.column]]}`,
    now: { rows, cursor },
    signature: (state) => [state.rows, nameOf(state.cursor)].join(),
    typed: (state, key) =>
      Object.hasOwn(PREMIUMS, key)
        ? { rows: withPremium(state.rows, state.cursor, key), cursor: stepped(state.cursor, 1) }
        : state,
    erased(state): Premiums {
      const at = stepped(state.cursor, -1);
      return { rows: withPremium(state.rows, at, "."), cursor: at };
    },
    onChange,
    keys: {
      ...arrowKeys((down, across) => onChange({ rows, cursor: moved(cursor, down + across, rows.length, down !== 0) })),
      Enter: () => paint(cursor),
      " ": () => paint(cursor),
      Delete: () => put(cursor, "."),
      Escape: onDone,
    },
  });
  /** A finger needs no keyboard over the board. */
  const focus = (): void => {
    if (matchMedia("(pointer: fine)").matches) entry.focus();
  };
  const tap = (at: Square): void => {
    paint(at);
    focus();
  };
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focus();
  }, []);

  return (
    <div class="panes scrabble premiums">
      <div class="stage">
        <GameBoard position={position} focus={[cursor]} isZoomed={isZoomed} onTap={tap}>
          <BoardCursor cursor={{ ...cursor, isDown: false }} isShown>
            {entry.field}
          </BoardCursor>
        </GameBoard>
      </div>
      <section class="side" aria-label="Premiums">
        <div class="controls">
          {Object.entries(PREMIUMS).map(([premium, label]) => (
            <Toggle key={premium} isOn={premium === brush} onChange={() => setBrush(premium)}>
              {label}
            </Toggle>
          ))}
        </div>
        <div class="controls">
          <Button isMain onClick={onDone}>
            Done
          </Button>
          <Toggle isOn={isZoomed} onChange={setIsZoomed}>
            Zoom
          </Toggle>
          <Button onClick={() => onChange({ rows: rows.map((row) => ".".repeat(row.length)), cursor })}>
            All plain
          </Button>
          <FileButton
            onFile={(file) => {
              onDone();
              void openOnBoard(file);
            }}
          >
            Open a game
          </FileButton>
        </div>
        <p class="hint">
          Choose a premium, and tap its squares. A second tap takes it off. Or type d, t or q for a letter's, D, T or Q
          for a word's, and a dot for none.
        </p>
      </section>
    </div>
  );
}
