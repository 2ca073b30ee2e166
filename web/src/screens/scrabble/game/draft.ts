// A player's rack while they make a move: its tiles in the order that they have put them, some of them laid on the board.

import type { TileSet } from "tilewise";
import type { Board, LaidTile, Square } from "tilewise/scrabble";
import type { Cursor } from "../../../base/board.js";
import { isSameSquare, moved, tileAt } from "../../../base/board.js";
import type { DraftTile } from "../../../state/store/records.js";
import type { Typist } from "../../../ui/typing/keys.js";
import { capitalsOf, facesOf, faceTyped, lowerCaseOf } from "../faces.js";

export type Draft = readonly DraftTile[];

export const BLANK = "?";

export const laidIn = (draft: Draft): LaidTile[] =>
  draft.flatMap(({ face, laid }) => (laid ? { ...laid, isBlank: face === BLANK } : []));

const indexAt = (draft: Draft, place: Square): number =>
  draft.findIndex(({ laid }) => laid && isSameSquare(laid, place));

export const isFree = (board: Board, draft: Draft, place: Square): boolean =>
  !tileAt(board, place) && indexAt(draft, place) < 0;

/** `letter` is what a blank stands for. */
export const withLaid = (
  draft: Draft,
  index: number,
  { row, column }: Square,
  letter: string = draft[index].face,
): Draft => draft.with(index, { face: draft[index].face, laid: { row, column, face: letter } });

export const withLifted = (draft: Draft, index: number): Draft => draft.with(index, { face: draft[index].face });

export const recalled = (draft: Draft): Draft => draft.map(({ face }) => ({ face }));

/** A tile lifted, and put where another is in the rack. */
export const reordered = (draft: Draft, index: number, to: number): Draft =>
  draft.toSpliced(index, 1).toSpliced(to, 0, { face: draft[index].face });

export const shuffled = (draft: Draft): Draft =>
  draft
    .map((tile) => ({ tile, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ tile }) => tile);

/** The draft for a rack. Of an earlier one it keeps the order, and if `isSameTurn` the laid tiles too. */
export function draftFor(rack: readonly string[], earlier: Draft, isSameTurn: boolean): Draft {
  const left = [...rack];
  const stays = earlier.filter(
    ({ face, laid }) => (isSameTurn || !laid) && left.includes(face) && left.splice(left.indexOf(face), 1),
  );
  return [...stays, ...left.map((face) => ({ face }))];
}

export const withMove = (draft: Draft, tiles: readonly LaidTile[]): Draft =>
  tiles.reduce((next, tile) => {
    const index = next.findIndex(({ face, laid }) => !laid && face === (tile.isBlank ? BLANK : tile.face));
    return withLaid(next, index, tile, tile.face);
  }, recalled(draft));

/** The first free square from the cursor on, or undefined if the board ends first. */
export function nextFree(board: Board, draft: Draft, cursor: Cursor): Cursor | undefined {
  return board.map((_, steps) => moved(cursor, steps, board.length)).find((place) => isFree(board, draft, place));
}

export interface DraftTyping {
  readonly draft: Draft;
  readonly cursor: Cursor;
  /** The square that was typed last, and its keys. */
  readonly last?: { readonly at: Cursor; readonly keys: string } | undefined;
  /** Why the last key did nothing. */
  readonly refusal?: string;
}

/** A letter lays its tile on the next free square, or a blank if the rack has no such tile. */
export const draftTypist = (board: Board, set: TileSet): Typist<DraftTyping> => {
  const faces = facesOf(set);
  const lay = (
    { draft, cursor }: DraftTyping,
    face: string,
    keys: string,
    mayBeBlank: boolean,
  ): DraftTyping | undefined => {
    const find = (wanted: string): number => draft.findIndex((tile) => !tile.laid && tile.face === wanted);
    const index = find(face) < 0 && mayBeBlank ? find(BLANK) : find(face);
    const at = nextFree(board, draft, cursor);
    if (index < 0 || !at) return undefined;
    const next = withLaid(draft, index, at, face);
    return { draft: next, cursor: nextFree(board, next, at) ?? at, last: { at, keys } };
  };
  const erased = ({ draft, cursor }: DraftTyping): DraftTyping => {
    const at = board.map((_, steps) => moved(cursor, -steps, board.length)).find((place) => indexAt(draft, place) >= 0);
    return at ? { draft: withLifted(draft, indexAt(draft, at)), cursor: at } : { draft, cursor };
  };
  return {
    erased,
    typed(state, pressed): DraftTyping {
      const { draft, cursor, last } = state;
      const key = lowerCaseOf(pressed, set);
      const [long, single] = [faceTyped(key, last?.keys ?? "", faces), faceTyped(key, "", faces)];
      // C and then H are the tile CH only if the rack has it.
      if (long && last && long.keys.length > 1) {
        const index = indexAt(draft, last.at);
        const joined = lay(
          { draft: index < 0 ? draft : withLifted(draft, index), cursor: last.at },
          long.face,
          long.keys,
          false,
        );
        if (joined) return joined;
      }
      if (!single) return state;
      const refusal = nextFree(board, draft, cursor)
        ? `Your rack has no ${capitalsOf(single.face, set)}.`
        : "The board ends here.";
      return (
        lay(state, single.face, single.keys, true) ?? {
          draft,
          cursor,
          last: { at: cursor, keys: single.keys },
          refusal,
        }
      );
    },
  };
};
