import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LaidTile } from "tilewise/scrabble";
import type { Equipment } from "../../base/equipment.js";
import {
  type Cursor,
  columnName,
  faceOf,
  isBlank,
  isSamePlace,
  nameOf,
  type Place,
  type Squares,
  wordsOn,
} from "../../base/squares.js";
import { keepFocus } from "../../ui/controls/controls.js";
import { Tile } from "../../ui/tiles/tile.js";
import "./game-board.css";

interface BoardProps {
  squares: Squares;
  equipment: Equipment;
  /** A move to show on top. */
  preview?: readonly LaidTile[];
  /** Tiles of the board to pick out, such as the last move's. */
  marked?: readonly Place[];
  /** What must be in view when the board is zoomed, if there is no preview. */
  cursor?: Place | undefined;
  isZoomed: boolean;
  onTap?(place: Place, event: MouseEvent): void;
  /** Laid over the squares. */
  children?: ComponentChildren;
}

/** The words on a board, for those who cannot see it. */
function described(squares: Squares): string {
  const words = wordsOn(squares).map(
    (word) => `${word.isDown ? nameOf(word) : `${word.row + 1}${columnName(word.column)}`} ${word.tiles.join("")}`,
  );
  return `Board with ${words.join(", ") || "no words"}`;
}

/** The square under a point of the screen, unless it is scrolled out of the board's frame. */
export function placeUnder({ clientX, clientY }: MouseEvent, side: number): Place | undefined {
  const cover = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".touch"));
  if (!cover) return undefined;
  const { top, left, width, height } = cover.getBoundingClientRect();
  const [row, column] = [(clientY - top) / height, (clientX - left) / width].map((part) =>
    Math.max(0, Math.min(side - 1, Math.floor(part * side))),
  );
  return { row, column };
}

export const placed = ({ row, column }: Place): Record<string, string> => ({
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
      class={["cursor", cursor.isDown && "down", isShown && "shown"].filter(Boolean).join(" ")}
      style={placed(cursor)}
    >
      {children}
    </div>
  );
}

/** Scrolls a frame by as little as brings the squares from `first` to `last` into it. */
function reveal(frame: HTMLElement, first: Place, last: Place): void {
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
  squares,
  equipment,
  preview = [],
  marked = [],
  cursor,
  isZoomed,
  onTap,
  children,
}: BoardProps): VNode {
  const { locale, premiumAt, pointsOf } = equipment;
  const middle = squares.length >> 1;
  const frame = useRef<HTMLElement>(null);
  const wanted =
    preview.length > 0 ? preview : cursor ? [cursor] : marked.length > 0 ? marked : [{ row: middle, column: middle }];
  useLayoutEffect(() => {
    if (isZoomed && frame.current) reveal(frame.current, wanted[0], wanted[wanted.length - 1]);
  }, [isZoomed, wanted.map(nameOf).join()]);

  const square = (text: string, place: Place): VNode => {
    const laid = preview.find((tile) => isSamePlace(tile, place));
    const tile = laid ?? (text ? { face: faceOf(text, locale), isBlank: isBlank(text) } : undefined);
    const kinds = [
      "square",
      laid && "laid",
      marked.some((each) => isSamePlace(each, place)) && "marked",
      place.row === middle && place.column === middle && "centre",
    ];
    return (
      <div
        key={nameOf(place)}
        class={kinds.filter(Boolean).join(" ")}
        data-at={nameOf(place)}
        data-premium={premiumAt(place)}
      >
        {tile && <Tile {...tile} points={tile.isBlank ? undefined : pointsOf(tile.face)} />}
      </div>
    );
  };
  const tap = (event: MouseEvent): void => {
    const place = placeUnder(event, squares.length);
    if (place) onTap?.(place, event);
  };
  return (
    <section
      ref={frame}
      class={isZoomed ? "board-frame zoomed" : "board-frame"}
      aria-label="Squares"
      tabIndex={isZoomed ? 0 : undefined}
    >
      <div class="game-board" style={{ "--count": String(squares.length) }}>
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
          <div class="squares" role="img" aria-label={described(squares)}>
            {squares.flatMap((tiles, row) => tiles.map((text, column) => square(text, { row, column })))}
          </div>
          {onTap && <div class="touch" aria-hidden="true" onMouseDown={keepFocus} onClick={tap} />}
          {children}
        </div>
      </div>
    </section>
  );
}
