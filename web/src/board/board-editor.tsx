import type { VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { LaidTile } from "tilewise/scrabble";
import { LocaleOfTiles } from "../parts/locale.js";
import type { Equipment } from "./engine.js";
import { columnName, GameBoard, PREMIUMS } from "./game-board.js";
import { type Cursor, faceOf, faceTyped, isBlank, moved, type Squares, tileText, withTile } from "./squares.js";

interface EditorProps {
  squares: Squares;
  equipment: Equipment | undefined;
  preview: readonly LaidTile[];
  canUndo: boolean;
  onChange(squares: Squares): void;
  onUndo(): void;
  onClear(): void;
  onPaste(text: string): void;
}

/** A phone's keyboard sends no key for Backspace in an empty field, so the field holds this. */
const FILLER = "\u200b";
const ARROWS: Readonly<Record<string, readonly [steps: number, isDown: boolean]>> = {
  ArrowLeft: [-1, false],
  ArrowRight: [1, false],
  ArrowUp: [-1, true],
  ArrowDown: [1, true],
};

/** The board with one field, which moves from square to square. */
export function BoardEditor(props: EditorProps): VNode {
  const { squares, equipment, preview, canUndo, onChange, onUndo, onClear, onPaste } = props;
  const side = squares.length;
  const locale = useContext(LocaleOfTiles);
  const field = useRef<HTMLInputElement>(null);
  const [placed, setCursor] = useState<Cursor>({ row: side >> 1, column: side >> 1, isDown: false });
  const cursor = moved(moved(placed, 0, side, false), 0, side, true);
  /** The square that was typed last, and its keys. */
  const last = useRef<{ at: Cursor; keys: string } | undefined>(undefined);
  const tileAt = ({ row, column }: Cursor): string => squares[row]?.[column] ?? "";

  const moveTo = (to: Cursor): void => {
    last.current = undefined;
    setCursor(to);
    field.current?.focus({ preventScroll: true });
  };
  const turn = (): void => moveTo({ ...cursor, isDown: !cursor.isDown });
  const erase = (): void => {
    const at = last.current?.at ?? (tileAt(cursor) ? cursor : moved(cursor, -1, side));
    onChange(withTile(squares, at, ""));
    moveTo(at);
  };
  const markBlank = (): void => {
    const at = last.current?.at ?? cursor;
    const tile = tileAt(at);
    if (tile) onChange(withTile(squares, at, tileText(faceOf(tile, locale), !isBlank(tile), locale)));
    field.current?.focus({ preventScroll: true });
  };
  const type = (keys: string): void => {
    let [board, at] = [squares, cursor];
    for (const key of keys.normalize().toLocaleLowerCase(locale)) {
      const typed = faceTyped(key, last.current?.keys ?? "", Object.keys(equipment?.points ?? {}));
      if (!typed) continue;
      const target = typed.keys.length > 1 && last.current ? last.current.at : at;
      // Typing a word through a blank leaves it a blank.
      if (faceOf(tileAt(target), locale) !== typed.face)
        board = withTile(board, target, tileText(typed.face, false, locale));
      last.current = { at: target, keys: typed.keys };
      at = moved(target, 1, side);
    }
    if (board !== squares) onChange(board);
    setCursor(at);
  };
  const onInput = (event: InputEvent, input: HTMLInputElement): void => {
    // A dead key's accent is not a letter yet.
    if (event.isComposing && !/\p{L}$/u.test(event.data ?? "")) return;
    const text = (event.data ?? input.value).replaceAll(FILLER, "");
    input.value = FILLER;
    if (event.inputType?.startsWith("delete")) erase();
    else if (text === "?") markBlank();
    else if (text === " ") turn();
    else type(event.isComposing ? text.slice(-1) : text);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) moveTo(moved(cursor, arrow[0], side, arrow[1]));
    else if (event.key === "Enter") turn();
    else if (event.key === "Backspace") erase();
    else if (event.key === "Delete") onChange(withTile(squares, cursor, ""));
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) onUndo();
    else return;
    event.preventDefault();
  };
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text") ?? "";
    if (/^\p{L}+$/u.test(text.trim())) type(text.trim());
    else onPaste(text);
  };
  const point = ({ offsetX, offsetY, currentTarget }: MouseEvent): void => {
    const { clientWidth, clientHeight } = currentTarget as HTMLElement;
    const [row, column] = [offsetY / clientHeight, offsetX / clientWidth].map((part) =>
      Math.max(0, Math.min(side - 1, Math.floor(part * side))),
    );
    if (row === cursor.row && column === cursor.column && document.activeElement === field.current) turn();
    else moveTo({ ...cursor, row, column });
  };

  const here = tileAt(cursor);
  const premium = PREMIUMS[equipment?.premiums[cursor.row]?.[cursor.column] ?? ""];
  const content = here
    ? `${isBlank(here) ? "blank " : ""}${faceOf(here, locale).toLocaleUpperCase(locale)}`
    : `empty ${premium ?? ""}`;
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
  return (
    <>
      <GameBoard squares={squares} equipment={equipment} preview={preview}>
        <div class="touch" aria-hidden="true" onMouseDown={keepFocus} onClick={point} />
        <div
          class={cursor.isDown ? "cursor down" : "cursor"}
          style={{ "--row": String(cursor.row), "--column": String(cursor.column) }}
        >
          <input
            ref={field}
            type="text"
            aria-label="Type tiles on the board"
            aria-describedby="square-here"
            value={FILLER}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => onInput(event as InputEvent, event.currentTarget)}
            onKeyDown={onKeyDown}
            onPaste={paste}
          />
        </div>
      </GameBoard>
      <p id="square-here" class="unseen" aria-live="polite">
        {`${columnName(cursor.column)}${cursor.row + 1}, ${content.trim()}, typing ${cursor.isDown ? "down" : "across"}`}
      </p>
      <div class="controls keys">
        <button type="button" class="quiet" onMouseDown={keepFocus} onClick={turn}>
          {cursor.isDown ? "Down ↓" : "Across →"}
        </button>
        <button type="button" class="quiet" onMouseDown={keepFocus} onClick={markBlank}>
          Mark blank
        </button>
        <button type="button" class="quiet" disabled={!canUndo} onClick={onUndo}>
          Undo
        </button>
        <button type="button" class="quiet" onClick={onClear}>
          Clear
        </button>
      </div>
    </>
  );
}
