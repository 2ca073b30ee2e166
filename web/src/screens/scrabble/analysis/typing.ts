// What typing and pasting do to a Scrabble board.

import type { TileSet } from "tilewise";
import type { Board } from "tilewise/scrabble";
import type { Cursor } from "../../../base/board.js";
import { isSameSquare, moved, nameOf, tileAt, withTile } from "../../../base/board.js";
import type { Typist } from "../../../ui/typing/keys.js";
import { capitalsOf, facesOf, faceTyped, lowerCaseOf } from "../faces.js";

export interface BoardTyping {
  readonly board: Board;
  readonly cursor: Cursor;
  /** The square that was typed last, and its keys. */
  readonly last?: { readonly at: Cursor; readonly keys: string } | undefined;
  /** Why the last key did nothing. */
  readonly refusal?: string;
}

function withMark({ board, cursor, last }: BoardTyping): BoardTyping {
  const at = last?.at ?? cursor;
  const tile = tileAt(board, at);
  if (!tile) return { board, cursor, refusal: `${nameOf(at)} is empty. Choose a tile to mark as a blank.` };
  return { board: withTile(board, at, { ...tile, isBlank: !tile.isBlank }), cursor, last };
}

export const boardTypist = (set: TileSet): Typist<BoardTyping> => ({
  typed(state, key): BoardTyping {
    const { board, cursor, last } = state;
    const refused = (refusal: string): BoardTyping => ({ board, cursor, last, refusal });
    if (key === "?") return withMark(state);
    const typed = faceTyped(lowerCaseOf(key, set), last?.keys ?? "", facesOf(set));
    if (!typed) return /\p{L}/u.test(key) ? refused(`These tiles have no ${capitalsOf(key, set)}.`) : state;
    const isJoined = typed.keys.length > 1 && last !== undefined;
    if (!isJoined && last && isSameSquare(last.at, cursor)) return refused(`The board ends at ${nameOf(cursor)}.`);
    const at = isJoined ? last.at : cursor;
    // Typing a word through a blank leaves it a blank.
    const isThere = tileAt(board, at)?.face === typed.face;
    return {
      board: isThere ? board : withTile(board, at, { face: typed.face, isBlank: false }),
      cursor: moved(at, 1, board.length),
      last: { at, keys: typed.keys },
    };
  },
  erased({ board, cursor, last }): BoardTyping {
    const at = last?.at ?? (tileAt(board, cursor) ? cursor : moved(cursor, -1, board.length));
    return { board: withTile(board, at, undefined), cursor: at };
  },
});

export const isWord = (text: string): boolean => /^(?:[\p{L}\p{M}·]|\[[\p{L}·]+\])+$/u.test(text);

/**
 * The board with a whole word laid from the cursor, or why it cannot be. As players write a move, lower case among capitals is
 * a blank, unless the set has too few blanks for that, as with "Quiz".
 */
export function pasted({ board, cursor }: BoardTyping, word: string, set: TileSet): BoardTyping | string {
  const pieces: { face: string; isSmall: boolean }[] = [];
  let before = "";
  for (const key of word.normalize()) {
    const small = lowerCaseOf(key, set);
    const typed = faceTyped(small, before, facesOf(set));
    if (!typed && !"[]".includes(key)) return `These tiles have no ${capitalsOf(key, set)}. Nothing was changed.`;
    before = typed?.keys ?? "";
    if (typed && before.length > 1) pieces[pieces.length - 1].face = typed.face;
    else if (typed) pieces.push({ face: typed.face, isSmall: key === small });
  }
  const room = board.length - (cursor.isDown ? cursor.row : cursor.column);
  if (pieces.length > room) {
    return `${word} is ${pieces.length} tiles, but from ${nameOf(cursor)} there is room for ${room}. Nothing was changed.`;
  }
  const small = pieces.filter(({ isSmall }) => isSmall).length;
  const hasBlanks = small < pieces.length && small <= set.blanks;
  const laid = pieces.reduce((next, { face, isSmall }, steps) => {
    const at = moved(cursor, steps, board.length);
    const isKept = !hasBlanks && tileAt(board, at)?.face === face;
    return isKept ? next : withTile(next, at, { face, isBlank: hasBlanks && isSmall });
  }, board);
  return { board: laid, cursor: moved(cursor, pieces.length, board.length) };
}
