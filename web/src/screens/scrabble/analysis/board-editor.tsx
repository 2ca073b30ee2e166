import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LaidTile, Position, Square } from "tilewise/scrabble";
import type { Cursor } from "../../../base/board.js";
import { isSameSquare, moved, withTile } from "../../../base/board.js";
import type { Run } from "../../../state/inputs/input.js";
import { warn } from "../../../state/messages.js";
import { Button, Toggle } from "../../../ui/controls/controls.js";
import type { Checking } from "../../../ui/picture/checking.js";
import { PasteButton } from "../../../ui/typing/paste-button.js";
import { arrowKeys, useTileEntry } from "../../../ui/typing/tile-entry.js";
import { BoardCursor, describeCursor, GameBoard } from "../game-board.js";
import { formatRows } from "../position-fields.js";
import { type BoardTyping, boardTypist, isWord, pasted } from "./typing.js";

interface EditorOptions {
  readonly position: Position;
  readonly cursor: Cursor;
  onChange(state: BoardTyping, run?: Run): void;
  /** For a paste that is more than a word. */
  onOpen(text: string): void;
  /** The doubts of a picture, which may take a tap. */
  readonly checking: Checking;
}

interface BoardEditor {
  board(preview: readonly LaidTile[], doubted: readonly Square[]): VNode;
  /** The buttons that act on the board. */
  readonly keys: VNode;
}

export function useBoardEditor({ position, cursor, onChange, onOpen, checking }: EditorOptions): BoardEditor {
  const { board, tileSet } = position;
  const [isZoomed, setIsZoomed] = useState(false);
  const show = (state: BoardTyping, run?: Run): void => {
    onChange(state, run);
    warn(state.refusal);
  };
  const moveTo = (to: Cursor): void => {
    entry.restart();
    show({ board, cursor: to });
    entry.focus();
  };
  const turn = (): void => moveTo({ ...cursor, isDown: !cursor.isDown });
  const tap = (place: Square): void => {
    const spot = checking.spotAt(place.row, place.column);
    if (spot) {
      show({ board, cursor: { ...cursor, ...place } });
      checking.check(spot);
    } else if (isSameSquare(place, cursor) && entry.hasFocus()) turn();
    else moveTo({ ...cursor, ...place });
  };
  const paste = (text: string): void => {
    const result = isWord(text.trim()) ? pasted({ board, cursor }, text.trim(), tileSet) : undefined;
    if (result === undefined) onOpen(text);
    else if (typeof result === "string") warn(result);
    else show(result);
  };
  const entry = useTileEntry<BoardTyping>({
    ...boardTypist(tileSet),
    label: "Type tiles on the board",
    here: describeCursor(position, cursor),
    now: { board, cursor },
    signature: (state) =>
      [formatRows(state.board, tileSet), state.cursor.row, state.cursor.column, state.cursor.isDown].join(),
    onChange: show,
    onPaste: paste,
    keys: {
      ...arrowKeys((down, across) => moveTo(moved(cursor, down + across, board.length, down !== 0))),
      Enter: turn,
      " ": turn,
      Delete: () => show({ board: withTile(board, cursor, undefined), cursor }),
    },
  });

  return {
    board: (preview, doubted) => (
      <GameBoard
        position={position}
        preview={preview}
        doubted={doubted}
        unsure={checking.doubts.filter(({ part }) => part !== "rack")}
        focus={[cursor]}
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
        <PasteButton onPaste={paste} takesPictures />
      </>
    ),
  };
}
