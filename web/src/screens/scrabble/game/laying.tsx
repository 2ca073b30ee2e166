// Laying tiles: by dragging them, by tapping a tile and then a square, by tapping a square and then tiles, or by typing.
// The tile that was tapped last goes to the square that is tapped next, even if a chosen square has taken it meanwhile.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Position, Square } from "tilewise/scrabble";
import type { Cursor } from "../../../base/board.js";
import { isSameSquare, moved, nameOf, tileAt, withTiles, wordsThrough } from "../../../base/board.js";
import { pointsOfFace } from "../../../base/tile-points.js";
import { hush, warn } from "../../../state/messages.js";
import { Tile } from "../../../ui/tiles/tile.js";
import { arrowKeys, useTileEntry } from "../../../ui/typing/tile-entry.js";
import { showMeanings } from "../../../ui/words/meanings.js";
import { BoardCursor, describeCursor, placed, placeUnder } from "../game-board.js";
import { BlankDialog, labelOf, RackTile } from "./dialogs.js";
import {
  BLANK,
  type Draft,
  type DraftTyping,
  draftTypist,
  isFree,
  laidIn,
  nextFree,
  reordered,
  withLaid,
  withLifted,
} from "./draft.js";
import { useDragging } from "./dragging.js";

interface LayingOptions {
  readonly position: Position;
  readonly draft: Draft;
  /** It changes with each turn. */
  readonly turn: number;
  onChange(draft: Draft): void;
  onEnter(): void;
}

interface Laying {
  /** Undefined unless a square has been chosen. */
  readonly cursor: Cursor | undefined;
  /** What lies over the board. */
  readonly cover: VNode;
  readonly rack: VNode;
  onTap(place: Square, event: MouseEvent): void;
  /** Lets go of the chosen square and the chosen tile. */
  release(): void;
}

export function useLaying({ position, draft, turn, onChange, onEnter }: LayingOptions): Laying {
  const { board, tileSet } = position;
  const side = board.length;
  const [cursor, setCursor] = useState<Cursor>({ row: side >> 1, column: side >> 1, isDown: false });
  const [isAimed, setIsAimed] = useState(false);
  const [picked, setPicked] = useState<number>();
  const [blank, setBlank] = useState<{ index: number; place: Square }>();
  const order = draft.map(({ face }) => face).join();
  useLayoutEffect(() => setIsAimed(false), [turn]);
  useLayoutEffect(() => {
    setPicked(undefined);
    setBlank(undefined);
  }, [turn, order]);

  const release = (): void => {
    setIsAimed(false);
    setPicked(undefined);
  };
  const put = (index: number, place: Square, letter = draft[index].laid?.face ?? draft[index].face): void => {
    setBlank(letter === BLANK ? { index, place } : undefined);
    if (letter === BLANK) return;
    const next = withLaid(draft, index, place, letter);
    onChange(next);
    setCursor(nextFree(board, next, { ...cursor, ...place }) ?? { ...cursor, ...place });
  };
  const aim = (to: Cursor): void => {
    entry.restart();
    setCursor(to);
    setIsAimed(true);
  };
  const turnCursor = (): void => aim({ ...cursor, isDown: !cursor.isDown });
  const tapSquare = (place: Square, event: MouseEvent): void => {
    if (tileAt(board, place)) showMeanings(wordsThrough(board, [place]));
    else if (!isFree(board, draft, place)) return;
    else if (picked !== undefined) {
      release();
      put(picked, place);
    } else if (isAimed && isSameSquare(place, cursor)) turnCursor();
    else aim({ ...cursor, ...place });
    // On a phone, the keyboard would cover the rack.
    if ((event as PointerEvent).pointerType !== "touch" && !tileAt(board, place)) entry.focus();
  };
  const tapTile = (index: number): void => {
    const free = isAimed ? nextFree(board, draft, cursor) : undefined;
    const { laid } = draft[index];
    if (laid) {
      setPicked(undefined);
      onChange(withLifted(draft, index));
      setCursor({ ...cursor, row: laid.row, column: laid.column });
    } else if (free) {
      setPicked(index);
      put(index, free);
    } else setPicked(index === picked ? undefined : index);
  };
  const drop = (index: number, event: PointerEvent): void => {
    const place = placeUnder(event, side);
    const slot = document
      .elementsFromPoint(event.clientX, event.clientY)
      .find((element) => element.matches("[data-slot]"));
    release();
    if (place && isFree(board, draft, place)) put(index, place);
    else if (!place) onChange(reordered(draft, index, Number(slot?.getAttribute("data-slot") ?? index)));
  };
  const { held, handlersOf } = useDragging(tapTile, drop);
  const entry = useTileEntry<DraftTyping>({
    ...draftTypist(board, tileSet),
    label: "Type your move on the board",
    here: describeCursor({ ...position, board: withTiles(board, laidIn(draft)) }, cursor),
    now: { draft, cursor },
    signature: (state) => JSON.stringify([state.draft, nameOf(state.cursor), state.cursor.isDown]),
    onChange(state): void {
      hush();
      onChange(state.draft);
      setCursor(state.cursor);
      setIsAimed(true);
      setPicked(undefined);
      warn(state.refusal);
    },
    keys: {
      ...arrowKeys((down, across) => aim(moved(cursor, down + across, side, down !== 0))),
      " ": turnCursor,
      Enter: onEnter,
    },
  });

  const cover = (
    <>
      {draft.map(
        ({ face, laid }, index) =>
          laid && (
            <div
              key={index}
              class={held?.index === index ? "on-square drafted held" : "on-square drafted"}
              data-at={nameOf(laid)}
              aria-hidden="true"
              style={placed(laid)}
              {...handlersOf(index)}
            >
              <Tile face={laid.face} isBlank={face === BLANK} points={pointsOfFace(face, tileSet)} />
            </div>
          ),
      )}
      <BoardCursor cursor={cursor} isShown={isAimed}>
        {entry.field}
      </BoardCursor>
    </>
  );
  const rack = (
    <fieldset class="tile-buttons own-rack" aria-label="Your rack">
      {draft.map(({ face, laid }, index) => (
        <button
          key={index}
          type="button"
          class={laid || held?.index === index ? "held" : undefined}
          data-slot={index}
          aria-label={labelOf(face, tileSet) + (laid ? `, on ${nameOf(laid)}` : "")}
          aria-pressed={index === picked && !laid}
          {...handlersOf(index)}
        >
          <RackTile face={face} tileSet={tileSet} />
        </button>
      ))}
      {held && draft[held.index] && (
        <div class="ghost" style={{ left: `${held.x}px`, top: `${held.y}px` }}>
          <RackTile face={draft[held.index].face} tileSet={tileSet} />
        </div>
      )}
    </fieldset>
  );
  const asking = blank && (
    <BlankDialog
      tileSet={tileSet}
      onChoose={(letter) => put(blank.index, blank.place, letter)}
      onClose={() => {
        setBlank(undefined);
        setPicked(undefined);
      }}
    />
  );
  return {
    cursor: isAimed ? cursor : undefined,
    cover,
    rack: (
      <>
        {rack}
        {asking}
      </>
    ),
    onTap: tapSquare,
    release,
  };
}
