import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardTile, LaidTile, Layout, Position, Square } from "tilewise/scrabble";
import { boardWords } from "tilewise/scrabble";
import type { Cursor } from "../../base/board.js";
import { columnName, isSameSquare, nameOf, tileAt } from "../../base/board.js";
import { pointsOfFace } from "../../base/tile-points.js";
import { keepFocus } from "../../ui/controls/controls.js";
import { Tile } from "../../ui/tiles/tile.js";
import { capitalsOf, writtenAs } from "./faces.js";
import "./game-board.css";

interface BoardProps {
  position: Position;
  /** A move to show on top. */
  preview?: readonly LaidTile[];
  /** Tiles of the board to pick out, such as the last move's. */
  marked?: readonly Square[];
  /** Tiles of words that are not in the list. */
  doubted?: readonly Square[];
  /** Squares that a picture left in doubt. */
  unsure?: readonly Square[];
  /** What must be in view when the board is zoomed, if there is no preview. */
  focus?: readonly Square[];
  isZoomed: boolean;
  onTap?(place: Square, event: MouseEvent): void;
  /** Laid over the squares. */
  children?: ComponentChildren;
}

/** By their sign in a layout's rows. */
export const PREMIUMS: Readonly<Record<string, string>> = {
  d: "2L",
  t: "3L",
  D: "2W",
  T: "3W",
  q: "4L",
  Q: "4W",
  ".": "Plain",
};

const premiumAt = ({ rows }: Layout, { row, column }: Square): string | undefined =>
  rows[row][column] === "." ? undefined : PREMIUMS[rows[row][column]];

/** The words on a board, for those who cannot see it. */
function described({ board, tileSet }: Position): string {
  const words = boardWords(board).map(
    ({ at, tiles }) => `${at} ${tiles.map((tile) => writtenAs(tile, tileSet)).join("")}`,
  );
  return `Board with ${words.join(", ") || "no words"}`;
}

/** The cursor in words, such as "H8, empty 2W, typing down". */
export function describeCursor({ board, layout, tileSet }: Position, cursor: Cursor): string {
  const tile = tileAt(board, cursor);
  const content = tile
    ? `${tile.isBlank ? "blank " : ""}${capitalsOf(tile.face, tileSet)}`
    : `empty ${premiumAt(layout, cursor) ?? ""}`;
  return `${nameOf(cursor)}, ${content.trim()}, typing ${cursor.isDown ? "down" : "across"}`;
}

/** The square under a point of the screen, unless it is scrolled out of the board's frame. */
export function placeUnder({ clientX, clientY }: MouseEvent, side: number): Square | undefined {
  const cover = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".touch"));
  if (!cover) return undefined;
  const { top, left, width, height } = cover.getBoundingClientRect();
  const [row, column] = [(clientY - top) / height, (clientX - left) / width].map((part) =>
    Math.max(0, Math.min(side - 1, Math.floor(part * side))),
  );
  return { row, column };
}

export const placed = ({ row, column }: Square): Record<string, string> => ({
  "--row": String(row),
  "--column": String(column),
});

export function BoardCursor({
  cursor,
  isShown,
  children,
}: {
  cursor: Cursor;
  isShown: boolean;
  children: VNode;
}): VNode {
  return (
    <div
      class={["on-square cursor", cursor.isDown && "down", isShown && "shown"].filter(Boolean).join(" ")}
      style={placed(cursor)}
    >
      {children}
    </div>
  );
}

/** Scrolls a frame by as little as brings the squares from `first` to `last` into it. */
function reveal(frame: HTMLElement, first: Square, last: Square): void {
  const [from, to] = [first, last].map((place) =>
    frame.querySelector(`[data-at=${nameOf(place)}]`)?.getBoundingClientRect(),
  );
  if (!from || !to) return;
  const { top, left, bottom, right } = frame.getBoundingClientRect();
  const shift = (before: number, after: number): number =>
    Math.min(before - from.width, Math.max(0, after + from.width));
  frame.scrollBy(shift(from.left - left, to.right - right), shift(from.top - top, to.bottom - bottom));
}

export function GameBoard({
  position,
  preview = [],
  marked = [],
  doubted = [],
  unsure = [],
  focus = [],
  isZoomed,
  onTap,
  children,
}: BoardProps): VNode {
  const { board, layout, tileSet } = position;
  const middle = board.length >> 1;
  const frame = useRef<HTMLElement>(null);
  const wanted = [preview, focus, marked].find(({ length }) => length > 0) ?? [{ row: middle, column: middle }];
  useLayoutEffect(() => {
    if (isZoomed && frame.current) reveal(frame.current, wanted[0], wanted[wanted.length - 1]);
  }, [isZoomed, wanted.map(nameOf).join()]);

  const square = (own: BoardTile | undefined, place: Square): VNode => {
    const laid = preview.find((tile) => isSameSquare(tile, place));
    const tile = laid ?? own;
    const kinds = [
      "square",
      laid && "laid",
      marked.some((each) => isSameSquare(each, place)) && "marked",
      doubted.some((each) => isSameSquare(each, place)) && "doubted",
      place.row === middle && place.column === middle && "centre",
    ];
    return (
      <div
        key={nameOf(place)}
        class={kinds.filter(Boolean).join(" ")}
        data-at={nameOf(place)}
        data-premium={premiumAt(layout, place)}
      >
        {tile && <Tile {...tile} points={tile.isBlank ? undefined : pointsOfFace(tile.face, tileSet)} />}
      </div>
    );
  };
  const tap = (event: MouseEvent): void => {
    const place = placeUnder(event, board.length);
    if (place) onTap?.(place, event);
  };
  return (
    <section
      ref={frame}
      class={isZoomed ? "board-frame zoomed" : "board-frame"}
      aria-label="Squares"
      tabIndex={isZoomed ? 0 : undefined}
    >
      <div class="game-board" style={{ "--count": String(board.length) }}>
        <div class="columns" aria-hidden="true">
          {board.map((_, at) => (
            <span key={at} data-name={columnName(at)} />
          ))}
        </div>
        <div class="rows" aria-hidden="true">
          {board.map((_, at) => (
            <span key={at} data-name={at + 1} />
          ))}
        </div>
        <div class="field">
          <div class="squares" role="img" aria-label={described(position)}>
            {board.flatMap((tiles, row) => tiles.map((tile, column) => square(tile, { row, column })))}
          </div>
          {unsure.map((place, at) => (
            <div key={at} class="on-square" style={placed(place)} data-unsure={nameOf(place)}>
              <i class="unsure" />
            </div>
          ))}
          {onTap && <div class="touch" aria-hidden="true" onMouseDown={keepFocus} onClick={tap} />}
          {children}
        </div>
      </div>
    </section>
  );
}
