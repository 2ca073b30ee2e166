import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LaidTile } from "tilewise/scrabble";
import { describeSquare, type Equipment } from "../../../base/equipment.js";
import {
  type Cursor,
  formatSquares,
  isSamePlace,
  moved,
  type Place,
  type Squares,
  withTile,
} from "../../../base/squares.js";
import type { Run } from "../../../state/inputs/input.js";
import { warn } from "../../../state/messages.js";
import { Button, Toggle } from "../../../ui/controls/controls.js";
import { PasteButton } from "../../../ui/typing/paste-button.js";
import { arrowKeys, useTileEntry } from "../../../ui/typing/tile-entry.js";
import { BoardCursor, GameBoard } from "../game-board.js";
import { type BoardTyping, boardTypist, isWord, pasted } from "./typing.js";

interface EditorOptions {
  readonly squares: Squares;
  readonly cursor: Cursor;
  readonly equipment: Equipment;
  onChange(state: BoardTyping, run?: Run): void;
  /** For a paste that is more than a word. */
  onOpen(text: string): void;
}

interface BoardEditor {
  board(preview: readonly LaidTile[]): VNode;
  /** The buttons that act on the board. */
  readonly keys: VNode;
}

export function useBoardEditor({ squares, cursor, equipment, onChange, onOpen }: EditorOptions): BoardEditor {
  const [isZoomed, setIsZoomed] = useState(false);
  const show = (state: BoardTyping, run?: Run): void => {
    onChange(state, run);
    warn(state.refusal);
  };
  const moveTo = (to: Cursor): void => {
    entry.restart();
    show({ squares, cursor: to });
    entry.focus();
  };
  const turn = (): void => moveTo({ ...cursor, isDown: !cursor.isDown });
  const tap = (place: Place): void =>
    isSamePlace(place, cursor) && entry.hasFocus() ? turn() : moveTo({ ...cursor, ...place });
  const paste = (text: string): void => {
    const result = isWord(text.trim()) ? pasted({ squares, cursor }, text.trim(), equipment) : undefined;
    if (result === undefined) onOpen(text);
    else if (typeof result === "string") warn(result);
    else show(result);
  };
  const entry = useTileEntry<BoardTyping>({
    ...boardTypist(equipment),
    label: "Type tiles on the board",
    here: `${describeSquare(squares, cursor, equipment)}, typing ${cursor.isDown ? "down" : "across"}`,
    now: { squares, cursor },
    signature: (state) =>
      [formatSquares(state.squares), state.cursor.row, state.cursor.column, state.cursor.isDown].join(),
    onChange: show,
    onPaste: paste,
    keys: {
      ...arrowKeys((down, across) => moveTo(moved(cursor, down + across, squares.length, down !== 0))),
      Enter: turn,
      " ": turn,
      Delete: () => show({ squares: withTile(squares, cursor, ""), cursor }),
    },
  });

  return {
    board: (preview) => (
      <GameBoard
        squares={squares}
        equipment={equipment}
        preview={preview}
        cursor={cursor}
        isZoomed={isZoomed}
        onTap={tap}
      >
        <BoardCursor cursor={cursor} isShown={preview.length === 0}>
          {entry.field}
        </BoardCursor>
      </GameBoard>
    ),
    keys: (
      <>
        <Button keepsFocus onClick={turn}>
          {cursor.isDown ? "Down ↓" : "Across →"}
        </Button>
        <Toggle isOn={isZoomed} onChange={setIsZoomed}>
          Zoom
        </Toggle>
        <Button keepsFocus onClick={() => entry.press("?")}>
          Mark blank
        </Button>
        <PasteButton onPaste={paste} />
      </>
    ),
  };
}
