import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Grid } from "../../../base/grid.js";
import { keepFocus } from "../../../ui/controls/controls.js";
import { cellAt, stepped } from "./tracing.js";

interface CoverProps {
  grid: Grid;
  path: readonly number[];
  onChange(path: readonly number[]): void;
  onDone(path: readonly number[]): void;
}

interface Drag {
  readonly x: number;
  readonly y: number;
  /** From the die that the finger came down on. */
  readonly path: readonly number[];
  readonly hasMoved: boolean;
  /** Whether it came down on the last die of the tapped word. */
  readonly isOnLast: boolean;
}

/** A quick finger reports few points, so the line between them is followed in steps of this share of a die. */
const STRIDE = 0.2;

/** Lies over the dice. A drag is a word once it is let go, whatever was tapped before. Taps spell one too, and a second tap on its last die ends it. */
export function TracingCover({ grid, path, onChange, onDone }: CoverProps): VNode {
  const columns = grid[0].length;
  const drag = useRef<Drag | undefined>(undefined);
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): { x: number; y: number } => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    return { x: ((clientX - left) / width) * columns, y: ((clientY - top) / width) * columns };
  };
  const down = (event: PointerEvent): void => {
    const point = pointOf(event);
    const cell = cellAt(grid, point.x, point.y, false);
    if (cell === undefined || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const isOnLast = cell === path.at(-1);
    const next = stepped(path, cell, columns);
    drag.current = { ...point, path: [cell], hasMoved: false, isOnLast };
    onChange(next === path && !isOnLast ? [cell] : next);
  };
  const move = (event: PointerEvent): void => {
    const from = drag.current;
    if (!from || !event.isPrimary) return;
    const to = pointOf(event);
    const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
    let next = from.path;
    for (let stride = 1; stride <= strides; stride++) {
      const share = stride / strides;
      const cell = cellAt(grid, from.x + share * (to.x - from.x), from.y + share * (to.y - from.y), true);
      if (cell !== undefined) next = stepped(next, cell, columns);
    }
    drag.current = { ...from, ...to, path: next, hasMoved: from.hasMoved || next !== from.path };
    if (next !== from.path) onChange(next);
  };
  const up = ({ isPrimary, type }: PointerEvent): void => {
    const ended = drag.current;
    if (!ended || !isPrimary) return;
    drag.current = undefined;
    if (!ended.hasMoved && !ended.isOnLast) return;
    const word = ended.hasMoved ? ended.path : path;
    if (type === "pointerup" && word.length > 1) onDone(word);
    else onChange([]);
  };
  return (
    <div
      class="cover"
      aria-hidden="true"
      onMouseDown={keepFocus}
      onPointerDown={down}
      onPointerMove={move}
      onPointerUp={up}
      onPointerCancel={up}
    />
  );
}
