import { readText, tileSet } from "tilewise";
import {
  boardLayout,
  formatCgp,
  type Game,
  type LaidTile,
  type Move,
  moveList,
  parseCgp,
  parsePosition,
  type Review,
  readGcg,
  reviewGame,
  scoreMove,
  type Turn,
  unseenTiles,
} from "tilewise/scrabble";
import { lexiconFor } from "../lists/engine.js";

/** A position as the link holds it. */
export interface Table {
  /** The rows of a CGP. */
  readonly board: string;
  readonly rack: string;
  readonly layout: string;
  readonly tiles: string;
}

export interface Equipment {
  readonly premiums: readonly string[];
  readonly points: Readonly<Record<string, number>>;
}

export interface ShownMove extends Move {
  readonly tiles: readonly LaidTile[];
}

export interface MovesAnswer {
  readonly count: number;
  readonly moves: readonly ShownMove[];
  readonly unseen: readonly { readonly face: string; readonly count: number }[];
}

export interface ShownReview extends Review {
  readonly turns: readonly (Turn & { readonly bestTiles: readonly LaidTile[] })[];
}

const MAX_BYTES = 1_000_000;

export function equipment(layout: string, tiles: string): Equipment {
  return {
    premiums: boardLayout(layout).rows,
    points: Object.fromEntries(tileSet(tiles).tiles.map(({ face, points }) => [face, points])),
  };
}

export async function moves(list: string, { board, rack, layout, tiles }: Table, top: number): Promise<MovesAnswer> {
  const position = parseCgp(board, { rack, layout: boardLayout(layout), tiles: tileSet(tiles) });
  const lexicon = await lexiconFor(list);
  const all = moveList(lexicon, position);
  const shown = Array.from({ length: Math.min(top, all.length) }, (_, index): ShownMove => {
    const move = all.at(index) as Move;
    return { ...move, tiles: scoreMove(lexicon, position, move.at, move.word).tiles };
  });
  return { count: all.length, moves: shown, unseen: unseenTiles(position) };
}

export async function review(list: string, game: Game): Promise<ShownReview> {
  const lexicon = await lexiconFor(list);
  const found = reviewGame(lexicon, game);
  const bestTiles = ({ best, cgp }: Turn): readonly LaidTile[] => {
    try {
      return best ? scoreMove(lexicon, parseCgp(cgp), best.at, best.word).tiles : [];
    } catch {
      // The record's position is impossible, which the review reports.
      return [];
    }
  };
  return { ...found, turns: found.turns.map((turn) => ({ ...turn, bestTiles: bestTiles(turn) })) };
}

/** A game record, or else a position. What the text does not name is as on the table now. */
export async function readTable(
  given: File | string,
  now: Table,
): Promise<({ game: Game } | { table: Table }) & { note?: string }> {
  const source = typeof given === "string" ? new TextEncoder().encode(given) : given;
  const file = typeof given === "string" ? undefined : given.name;
  const notes: string[] = [];
  const onWarning = (note: string): void => void notes.push(note);
  const text = await readText(source, { maxBytes: MAX_BYTES, onWarning });
  if (/^\s*(?:#player\d|>.*:)/m.test(text) || /\.gcg$/i.test(file ?? "")) {
    // A record may name its encoding, so its own reader decides whether to warn.
    notes.length = 0;
    return { game: await readGcg(source, { onWarning }), note: notes[0] };
  }
  const isOwn = !/\b(?:ld|lex|bdn) /.test(text) && now.tiles !== "english" && now.tiles !== "super";
  const tiles = isOwn ? tileSet(now.tiles) : undefined;
  const position = parsePosition(text, { file, tiles, onWarning });
  const [board, racks] = formatCgp(position).split(" ");
  const table = { board, rack: racks.split("/")[0], layout: position.layout.name, tiles: position.tileSet.name };
  const { bingo = position.tileSet.bingo } = position.layout;
  if (bingo !== position.bingo) notes.push(`its bonus for seven tiles is ${position.bingo}, but here it is ${bingo}`);
  return notes.length > 0 ? { table, note: `The position is open; ${notes.join("; ")}.` } : { table };
}
