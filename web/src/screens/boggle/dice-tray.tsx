import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Grid } from "../../base/grid.js";
import { placeOf } from "../../base/grid.js";
import { printed } from "../../base/locale.js";
import { LocaleOfTiles } from "../../ui/tiles/tile.js";
import "./dice-tray.css";

export interface TrayProps {
  grid: Grid;
  /** Cells, by their place in the grid. */
  path?: readonly number[] | undefined;
  through?: number | undefined;
  heat?: readonly number[] | undefined;
  /** Those that a picture left in doubt. */
  unsure?: readonly number[];
  /** Makes each die a button. It hears the die get the focus, and then the tap itself. */
  onTap?: (cell: number, isTap: boolean) => void;
  /** Laid over the dice. */
  children?: ComponentChildren;
}

function PathLine({ path, rows, columns }: { path: readonly number[]; rows: number; columns: number }): VNode {
  const points = path.map((cell) => `${(cell % columns) + 0.5},${Math.floor(cell / columns) + 0.5}`);
  return (
    <svg class="path" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <polyline key={points.join()} points={points.join(" ")} pathLength={1} />
    </svg>
  );
}

export function DiceTray({ grid, path = [], through, heat, unsure = [], onTap, children }: TrayProps): VNode {
  const [rows, columns] = [grid.length, grid[0].length];
  const locale = useContext(LocaleOfTiles);
  const hottest = Math.max(1, ...(heat ?? []));
  const coolest = Math.min(hottest - 1, ...(heat ?? []));
  const die = (face: string, cell: number): VNode => {
    const kinds = [
      "die",
      face === "" && "empty",
      face === "#" && "block",
      face.length > 1 && "long",
      path.includes(cell) && "on-path",
      cell === through && "chosen",
    ];
    const shown = {
      class: kinds.filter(Boolean).join(" "),
      "aria-label": `${placeOf(cell, columns)}: ${printed(face, locale) || "empty"}${heat ? `, earns ${heat[cell]} points` : ""}${unsure.includes(cell) ? ", in doubt" : ""}`,
      "data-step": path.includes(cell) ? path.indexOf(cell) + 1 : undefined,
      "data-heat": heat?.[cell],
      style: { "--heat": heat ? String(((heat[cell] ?? coolest) - coolest) / (hottest - coolest)) : "0" },
    };
    const letters = (
      <>
        <span data-face={printed(face, locale)} />
        {unsure.includes(cell) && <i class="unsure" />}
      </>
    );
    return onTap ? (
      <button
        key={cell}
        type="button"
        tabIndex={-1}
        onFocus={() => onTap(cell, false)}
        onClick={() => onTap(cell, true)}
        {...shown}
      >
        {letters}
      </button>
    ) : (
      <div key={cell} role="img" {...shown}>
        {letters}
      </div>
    );
  };
  return (
    <div class="tray">
      <fieldset class="dice" aria-label="Dice" style={{ "--columns": String(columns), "--rows": String(rows) }}>
        {grid.flat().map(die)}
        {path.length > 0 && <PathLine path={path} rows={rows} columns={columns} />}
        {children}
      </fieldset>
      <p class="unseen" role="status">
        {path.map((cell) => placeOf(cell, columns)).join("; ")}
      </p>
    </div>
  );
}
