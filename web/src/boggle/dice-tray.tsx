import type { VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { LocaleOfTiles } from "../parts/locale.js";
import { printed } from "../parts/tile.js";
import { type Grid, isFace, withFace } from "./grid.js";

interface TrayProps {
  grid: Grid;
  /** One character a cell. */
  path: string;
  through: number | undefined;
  heat: readonly number[] | undefined;
  isLocked: boolean;
  onChange(grid: Grid): void;
  onChoose(cell: number): void;
  onPaste(text: string): void;
}

/** A phone's keyboard sends no key for Backspace in an empty field, so an empty cell holds this. */
const EMPTY = "\u200b";

function PathLine({ path, rows, columns }: { path: readonly number[]; rows: number; columns: number }): VNode {
  const points = path.map((cell) => `${(cell % columns) + 0.5},${Math.floor(cell / columns) + 0.5}`);
  return (
    <svg class="path" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <polyline key={points.join()} points={points.join(" ")} pathLength={1} />
    </svg>
  );
}

/** The board, as a field for each cell. Typing moves on by itself. */
export function DiceTray({ grid, path, through, heat, isLocked, onChange, onChoose, onPaste }: TrayProps): VNode {
  const [rows, columns] = [grid.length, grid[0].length];
  const faces = grid.flat();
  const locale = useContext(LocaleOfTiles);
  const tray = useRef<HTMLFieldSetElement>(null);
  const [current, setCurrent] = useState(0);
  const cells = Array.from(path, (cell) => cell.charCodeAt(0));
  const hottest = Math.max(1, ...(heat ?? []));
  const coolest = Math.min(hottest - 1, ...(heat ?? []));

  const focus = (cell: number): void => {
    const field = tray.current?.querySelectorAll("input")[cell];
    field?.focus();
    field?.select();
  };
  const erase = (cell: number): void => {
    const target = faces[cell] === "" && cell > 0 ? cell - 1 : cell;
    onChange(withFace(grid, target, ""));
    focus(target);
  };
  const onInput = (cell: number, field: HTMLInputElement, event: InputEvent): void => {
    // A dead key's accent is not a letter yet.
    if (event.isComposing && !/\p{L}$/u.test(event.data ?? "")) return;
    const typed = (event.data ?? field.value).normalize().toLocaleLowerCase(locale).replaceAll(EMPTY, "");
    const letter = [...typed].at(-1) ?? "";
    const face = letter === "q" ? "qu" : letter === "." ? "#" : letter;
    field.value = printed(faces[cell], locale) || EMPTY;
    if (event.inputType?.startsWith("delete")) erase(cell);
    else if (!event.isComposing && [...typed].length > 3) onPaste(typed);
    else if (isFace(face)) {
      onChange(withFace(grid, cell, face));
      focus(Math.min(cell + 1, faces.length - 1));
    }
  };
  const onKeyDown = (cell: number, event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step) focus(cell + step);
    else if (event.key === "Enter" || event.key === " ") onChoose(cell);
    else if (event.key === "Backspace" && !isLocked) erase(cell);
    else if (event.key === "Delete" && !isLocked) onChange(withFace(grid, cell, ""));
    else return;
    event.preventDefault();
  };
  const paste = (cell: number, event: ClipboardEvent): void => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text").trim() ?? "";
    // A paste of up to three letters is one face, such as Th.
    if (text.length < 4 && isFace(text)) onChange(withFace(grid, cell, text.toLocaleLowerCase(locale)));
    else onPaste(text);
  };

  return (
    <div class="tray">
      <fieldset
        class="dice"
        ref={tray}
        aria-label="Board"
        style={{ "--columns": String(columns), "--rows": String(rows) }}
      >
        {faces.map((face, cell) => {
          const place = `Row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
          const kinds = [
            "die",
            face === "" && "empty",
            face === "#" && "block",
            face.length > 1 && "long",
            cells.includes(cell) && "on-path",
            cell === through && "chosen",
          ];
          return (
            <div
              key={place}
              class={kinds.filter(Boolean).join(" ")}
              data-step={cells.includes(cell) ? cells.indexOf(cell) + 1 : undefined}
              data-heat={heat?.[cell]}
              style={{ "--heat": heat ? String(((heat[cell] ?? coolest) - coolest) / (hottest - coolest)) : "0" }}
            >
              <input
                type="text"
                aria-label={heat ? `${place}, earns ${heat[cell]} points` : place}
                value={printed(face, locale) || EMPTY}
                tabIndex={cell === Math.min(current, faces.length - 1) ? 0 : -1}
                readOnly={isLocked}
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
                onFocus={(event) => {
                  setCurrent(cell);
                  event.currentTarget.select();
                }}
                onClick={(event) => {
                  event.currentTarget.select();
                  onChoose(cell);
                }}
                onInput={(event) => onInput(cell, event.currentTarget, event as InputEvent)}
                onKeyDown={(event) => onKeyDown(cell, event)}
                onPaste={(event) => isLocked || paste(cell, event)}
              />
            </div>
          );
        })}
        {cells.length > 0 && <PathLine path={cells} rows={rows} columns={columns} />}
      </fieldset>
    </div>
  );
}
