// Reads a file or a paste for the Board screen.

import { readText } from "tilewise";
import type { Game, Position } from "tilewise/scrabble";
import { otherList, parsePosition, readGcg, scrabbleRules } from "tilewise/scrabble";
import { listWith } from "../../base/built-in.js";
import { layoutOnPage } from "../../base/layouts.js";
import { notingIn } from "../advice.js";
import { lexiconFor } from "../lists/lexicons.js";
import { review } from "./review.js";

const MAX_BYTES = 1_000_000;

/** A game record, or else a position. What the text does not name is as on the screen now. */
export async function readOnBoard(
  given: File | string,
  list: string,
  now: Record<"rules" | "layout" | "tiles", string>,
): Promise<({ game: Game } | { position: Position }) & { note?: string }> {
  const source = typeof given === "string" ? new TextEncoder().encode(given) : given;
  const file = typeof given === "string" ? undefined : given.name;
  const notes: string[] = [];
  const onWarning = notingIn(notes);
  const text = await readText(source, { maxBytes: MAX_BYTES, onWarning });
  if (/^\s*(?:#player\d|>.*:)/m.test(text) || /\.gcg$/i.test(file ?? "")) {
    // A record may name its encoding, so its own reader decides whether to warn.
    notes.length = 0;
    const game = await readGcg(source, { onWarning });
    // A game that cannot be replayed is refused now, while the screen is as it was.
    await review({ list, isClean: false }, game, false);
    return { game, note: notes[0] };
  }
  // Scrabble's two boards are told by their size.
  const isScrabble = now.rules === "classic" || now.rules === "super";
  const usual = isScrabble ? { tiles: now.tiles === "english" || now.tiles === "super" ? undefined : now.tiles } : now;
  const position = parsePosition(text, { file, onWarning, ...(!/\b(?:ld|lex|bdn|var) /.test(text) && usual) });
  const [layout, tiles] = [layoutOnPage(position), position.tileSet.name];
  const lexicon =
    (position.items.lex ?? position.items.l1)
      ? await lexiconFor(listWith(list, tiles)).catch(() => undefined)
      : undefined;
  const other = lexicon && otherList(lexicon, position);
  if (other) notes.push(`its word list is ${other}, but another is in use here`);
  const { bingo } = scrabbleRules(position.variant.name, { layout, tiles });
  if (bingo !== position.bingo) notes.push(`its bonus for seven tiles is ${position.bingo}, but here it is ${bingo}`);
  return notes.length > 0 ? { position, note: `The position is open; ${notes.join("; ")}.` } : { position };
}
