// Reads a file or a paste: a game, a position, a layout or tiles.

import { parseTileSet, readText } from "tilewise";
import type { EditionOptions, Game, Position } from "tilewise/scrabble";
import { otherList, parseLayout, parsePosition, readGcg, scrabbleRules } from "tilewise/scrabble";
import { listWith, tilesOfList } from "../../base/built-in.js";
import type { Edition } from "../../base/layouts.js";
import { editionIn, editionOf, rulesWith } from "../../base/layouts.js";
import { asBuiltIn, layoutOf, layoutText, tilesOfText, tilesText } from "../../base/spelled.js";
import { notingIn } from "../advice.js";
import { lexiconFor } from "../lists/lexicons.js";
import { review } from "./review.js";

const MAX_BYTES = 1_000_000;

/**
 * A position decides its own rules. One that names none is Scrabble, in the language of the list. If it cannot be that, it is
 * English Scrabble, or else has the rules on the screen. Each way to read it comes with its own notes.
 */
function positionIn(text: string, file: string | undefined, list: string, now: Edition): [Position, string[]] {
  const read = (options: EditionOptions): [Position, string[]] => {
    const notes: string[] = [];
    return [parsePosition(text, { ...options, file, onWarning: notingIn(notes) }), notes];
  };
  if (/\b(?:ld|lex|l1|bdn|var) /.test(text)) return read({});
  const tiles = scrabbleRules("classic", { language: tilesOfList(list) ?? asBuiltIn(now.tiles) }).tileSet.name;
  const ways = [
    tiles === "english" ? {} : { tiles },
    {},
    { rules: now.rules, layout: layoutOf(now.layout), tiles: tilesOfText(now.tiles) },
  ];
  const refusals: unknown[] = [];
  for (const way of ways) {
    try {
      const [position, notes] = read(way);
      return [
        position,
        refusals.length > 0
          ? [...notes, `it names no rules, and is read by those that fit it: ${editionOf(position)}`]
          : notes,
      ];
    } catch (refusal) {
      refusals.push(refusal);
    }
  }
  throw refusals[0];
}

/** A layout file or a tile file, as a link spells it out. */
export async function readPart(part: "layout" | "tiles", file: File): Promise<{ spelled: string; note?: string }> {
  const notes: string[] = [];
  const options = { file: file.name, onWarning: notingIn(notes) };
  const text = await readText(file, { maxBytes: MAX_BYTES, onWarning: options.onWarning });
  // A file may be called as a built-in one is.
  const name = "custom";
  const spelled =
    part === "layout"
      ? layoutText({ ...parseLayout(text, options), name })
      : tilesText({ ...parseTileSet(text, options), name });
  return { spelled, note: notes[0] };
}

/** A game record, or else a position. */
export async function readOnBoard(
  given: File | string,
  list: string,
  now: Edition,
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
  const [position, noted] = positionIn(text, file, list, now);
  notes.push(...noted);
  const edition = editionIn(position);
  const lexicon =
    (position.items.lex ?? position.items.l1)
      ? await lexiconFor(listWith(list, asBuiltIn(edition.tiles))).catch(() => undefined)
      : undefined;
  const other = lexicon && otherList(lexicon, position);
  if (other) notes.push(`its word list is ${other}, but another is in use here`);
  const { bingo } = rulesWith(edition, edition.tiles);
  if (bingo !== position.bingo) notes.push(`its bonus for seven tiles is ${position.bingo}, but here it is ${bingo}`);
  return notes.length > 0 ? { position, note: `The position is open; ${notes.join("; ")}.` } : { position };
}
