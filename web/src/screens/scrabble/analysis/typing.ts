// What typing and pasting do to a Scrabble board.

import type { Equipment } from "../../../base/equipment.js";
import {
  type Cursor,
  faceOf,
  faceTyped,
  isBlank,
  isSamePlace,
  moved,
  nameOf,
  type Squares,
  tileAt,
  tileText,
  withTile,
} from "../../../base/squares.js";
import type { Typist } from "../../../ui/typing/keys.js";

export interface BoardTyping {
  readonly squares: Squares;
  readonly cursor: Cursor;
  /** The square that was typed last, and its keys. */
  readonly last?: { readonly at: Cursor; readonly keys: string } | undefined;
  /** Why the last key did nothing. */
  readonly refusal?: string;
}

type Tiles = Pick<Equipment, "faces" | "blanks" | "locale">;

function withMark({ squares, cursor, last }: BoardTyping, { locale }: Tiles): BoardTyping {
  const at = last?.at ?? cursor;
  const tile = tileAt(squares, at);
  if (!tile) return { squares, cursor, refusal: `${nameOf(at)} is empty. Choose a tile to mark as a blank.` };
  return { squares: withTile(squares, at, tileText(faceOf(tile, locale), !isBlank(tile), locale)), cursor, last };
}

export const boardTypist = (tiles: Tiles): Typist<BoardTyping> => ({
  typed(state, key): BoardTyping {
    const { squares, cursor, last } = state;
    const { faces, locale } = tiles;
    const refused = (refusal: string): BoardTyping => ({ squares, cursor, last, refusal });
    if (key === "?") return withMark(state, tiles);
    const typed = faceTyped(key.toLocaleLowerCase(locale), last?.keys ?? "", faces);
    if (!typed) return /\p{L}/u.test(key) ? refused(`These tiles have no ${key.toLocaleUpperCase(locale)}.`) : state;
    const isJoined = typed.keys.length > 1 && last !== undefined;
    if (!isJoined && last && isSamePlace(last.at, cursor)) return refused(`The board ends at ${nameOf(cursor)}.`);
    const at = isJoined ? last.at : cursor;
    // Typing a word through a blank leaves it a blank.
    const isThere = faceOf(tileAt(squares, at), locale) === typed.face;
    return {
      squares: isThere ? squares : withTile(squares, at, tileText(typed.face, false, locale)),
      cursor: moved(at, 1, squares.length),
      last: { at, keys: typed.keys },
    };
  },
  erased({ squares, cursor, last }): BoardTyping {
    const at = last?.at ?? (tileAt(squares, cursor) ? cursor : moved(cursor, -1, squares.length));
    return { squares: withTile(squares, at, ""), cursor: at };
  },
});

export const isWord = (text: string): boolean => /^(?:[\p{L}\p{M}·]|\[[\p{L}·]+\])+$/u.test(text);

/**
 * The board with a whole word laid from the cursor, or why it cannot be. As players write a move, lower case among capitals is
 * a blank, unless the set has too few blanks for that, as with "Quiz".
 */
export function pasted({ squares, cursor }: BoardTyping, word: string, tiles: Tiles): BoardTyping | string {
  const { faces, blanks, locale } = tiles;
  const pieces: { face: string; isSmall: boolean }[] = [];
  let before = "";
  for (const key of word.normalize()) {
    const small = key.toLocaleLowerCase(locale);
    const typed = faceTyped(small, before, faces);
    if (!typed && !"[]".includes(key))
      return `These tiles have no ${key.toLocaleUpperCase(locale)}. Nothing was changed.`;
    before = typed?.keys ?? "";
    if (typed && before.length > 1) pieces[pieces.length - 1].face = typed.face;
    else if (typed) pieces.push({ face: typed.face, isSmall: key === small });
  }
  const room = squares.length - (cursor.isDown ? cursor.row : cursor.column);
  if (pieces.length > room) {
    return `${word} is ${pieces.length} tiles, but from ${nameOf(cursor)} there is room for ${room}. Nothing was changed.`;
  }
  const small = pieces.filter(({ isSmall }) => isSmall).length;
  const hasBlanks = small < pieces.length && small <= blanks;
  const laid = pieces.reduce((board, { face, isSmall }, steps) => {
    const at = moved(cursor, steps, squares.length);
    const isKept = !hasBlanks && faceOf(tileAt(board, at), locale) === face;
    return isKept ? board : withTile(board, at, tileText(face, hasBlanks && isSmall, locale));
  }, squares);
  return { squares: laid, cursor: moved(cursor, pieces.length, squares.length) };
}
