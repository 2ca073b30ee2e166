// A word that is traced across the dice.

import type { Grid } from "../../../base/grid.js";

/** How far from its centre a die takes a finger that is moving, in dice. The corners are left, so that a diagonal can pass. */
const REACH = 0.42;

/** The die under a point, whose x and y count in dice. */
export function cellAt(grid: Grid, x: number, y: number, isMoving: boolean): number | undefined {
  const [row, column] = [Math.floor(y), Math.floor(x)];
  const face = grid[row]?.[column];
  if (!face || face === "#" || (isMoving && Math.hypot(x - column - 0.5, y - row - 0.5) > REACH)) return undefined;
  return row * grid[0].length + column;
}

/** The path after the finger reaches a cell: a step on, a step back, or the same if the cell is used or out of reach. */
export function stepped(path: readonly number[], cell: number, columns: number): readonly number[] {
  const last = path.at(-1);
  if (last === undefined) return [cell];
  if (cell === path.at(-2)) return path.slice(0, -1);
  const distance = Math.max(
    Math.abs((cell % columns) - (last % columns)),
    Math.abs(Math.floor(cell / columns) - Math.floor(last / columns)),
  );
  return distance === 1 && !path.includes(cell) ? [...path, cell] : path;
}
