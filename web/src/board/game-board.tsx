import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import type { LaidTile } from "tilewise/scrabble";
import { LocaleOfTiles } from "../parts/locale.js";
import { Tile } from "../parts/tile.js";
import type { Equipment } from "./engine.js";
import { faceOf, isBlank, type Squares } from "./squares.js";

interface BoardProps {
  squares: Squares;
  equipment: Equipment | undefined;
  /** A move to show on top. */
  preview: readonly LaidTile[];
  /** Laid over the squares. */
  children?: ComponentChildren;
}

export const PREMIUMS: Readonly<Record<string, string>> = { d: "2L", t: "3L", q: "4L", D: "2W", T: "3W", Q: "4W" };

export const columnName = (column: number): string => String.fromCharCode(65 + column);

/** The words on a board, for those who cannot see it. */
function wordsOn(squares: Squares): string {
  const columns = squares.map((_, column) => squares.map((row) => row[column]));
  const runs = (line: readonly string[], name: (at: number) => string): string[] =>
    line.flatMap((tile, at) => {
      const length = [...line.slice(at), ""].indexOf("");
      return tile && !line[at - 1] && length > 1 ? `${name(at)} ${line.slice(at, at + length).join("")}` : [];
    });
  const across = squares.flatMap((line, row) => runs(line, (column) => `${row + 1}${columnName(column)}`));
  const down = columns.flatMap((line, column) => runs(line, (row) => `${columnName(column)}${row + 1}`));
  return [...across, ...down].join(", ") || "no words";
}

export function GameBoard({ squares, equipment, preview, children }: BoardProps): VNode {
  const locale = useContext(LocaleOfTiles);
  const middle = squares.length >> 1;
  const square = (text: string, row: number, column: number): VNode => {
    const laid = preview.find((tile) => tile.row === row && tile.column === column);
    const tile = laid ?? (text ? { face: faceOf(text, locale), isBlank: isBlank(text) } : undefined);
    return (
      <div
        key={`${row} ${column}`}
        class={laid ? "square laid" : row === middle && column === middle ? "square centre" : "square"}
        data-at={`${columnName(column)}${row + 1}`}
        data-premium={PREMIUMS[equipment?.premiums[row]?.[column] ?? ""]}
      >
        {tile && <Tile {...tile} points={tile.isBlank ? undefined : equipment?.points[tile.face]} />}
      </div>
    );
  };
  return (
    <div
      class={preview.length > 0 ? "game-board previewing" : "game-board"}
      style={{ "--count": String(squares.length) }}
    >
      <div class="columns" aria-hidden="true">
        {squares.map((_, at) => (
          <span key={at} data-name={columnName(at)} />
        ))}
      </div>
      <div class="rows" aria-hidden="true">
        {squares.map((_, at) => (
          <span key={at} data-name={at + 1} />
        ))}
      </div>
      <div class="field">
        <div class="squares" role="img" aria-label={`Board with ${wordsOn(squares)}`}>
          {squares.flatMap((tiles, row) => tiles.map((text, column) => square(text, row, column)))}
        </div>
        {children}
      </div>
    </div>
  );
}
