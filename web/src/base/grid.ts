/** A board as it is being typed: rows of lower-case faces, where "" is a cell not yet filled. */
export type Grid = readonly (readonly string[])[];

export const MAX_SIDE = 20;

export function isFace(face: string): boolean {
  return /^(?:[#?]|\p{L}[\p{L}\p{M}·]{0,15})$/u.test(face);
}

/** A grid for a link: a typed board, with "." for an empty cell. */
export function formatGrid(grid: Grid): string {
  const typed = (face: string): string =>
    face === "qu" ? "q" : face === "q" || face.length > 1 ? `[${face}]` : face || ".";
  return grid.map((row) => row.map(typed).join("")).join("/") + (grid.length === 1 ? "/" : "");
}

/** Undefined if the text is no grid that the app can show. */
export function parseGrid(text: string): Grid | undefined {
  const faceOf = (tile: string): string => (tile === "q" ? "qu" : tile === "." ? "" : tile.replace(/^\[(.+)\]$/, "$1"));
  const lines = text.normalize().toLowerCase().replace(/\/$/, "").split("/");
  let rows = lines.map((line) => (line.match(/\[[^\]]+\]|./gsu) ?? []).map(faceOf));
  if (!text.includes("/")) {
    const [faces] = rows;
    const side = Math.ceil(Math.sqrt(faces.length));
    rows = Array.from({ length: side }, (_, row) => faces.slice(row * side, (row + 1) * side));
  }
  const fits = (size: number): boolean => size > 0 && size <= MAX_SIDE;
  const isGood = (row: readonly string[]): boolean =>
    row.length === rows[0].length && row.every((face) => face === "" || isFace(face));
  return fits(rows.length) && fits(rows[0].length) && rows.every(isGood) ? rows : undefined;
}

export function resized(grid: Grid, rows: number, columns: number): Grid {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => grid[row]?.[column] ?? ""),
  );
}

export function withFace(grid: Grid, cell: number, face: string): Grid {
  return grid.map((faces, row) => faces.map((old, column) => (row * faces.length + column === cell ? face : old)));
}

/** The cells of a found word's path. */
export const cellsOn = (path = ""): number[] => Array.from(path, (cell) => cell.charCodeAt(0));

export const placeOf = (cell: number, columns: number): string =>
  `Row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
