// CGP: a position on one line. docs/formats.md gives its fields.

import { checkString, isArrayOf } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import type { Place } from "../../base/notice.js";
import { checkSecondOptions, FILE, type OptionsOf, option, text } from "../../base/options.js";
import { counted, quoted } from "../../base/phrases.js";
import { findTileSet, type TileSet } from "../../tiles/tile-set.js";
import { checkLettersArePlain, EDITION_OPTIONS, editionOf } from "../rules/edition.js";
import { findLayout, type Layout } from "../rules/layout.js";
import { type BoardTile, formatFaces, formatTile, noSuchTile, readRack, readTiles } from "../rules/notation.js";
import { checkForm, checkPosition, type Position } from "../rules/position.js";
import { findScores, scoresFor } from "../rules/scores.js";
import { squareName } from "../rules/square.js";

export const POSITION_OPTIONS = {
  ...EDITION_OPTIONS,
  /** The tiles of the player to move, in place of the text's racks. */
  rack: text(),
  /** Each player's score, the mover's first, in place of the text's. */
  scores: option<readonly number[]>("an array of whole numbers", (value) => isArrayOf(value, Number.isInteger)),
  /** The file's name, for messages. */
  file: FILE,
};

export type PositionOptions = OptionsOf<typeof POSITION_OPTIONS>;

const CGP_BINGO = 50;
const BOARD_NAMES: Readonly<Record<string, string>> = { super: "SuperCrosswordGame", standard: "CrosswordGame" };

const refusal = (reason: string): InputError => new InputError("position", reason);

function readRow(text: string, row: number, layout: Layout, set: TileSet): (BoardTile | undefined)[] {
  const width = layout.rows[0].length;
  const squares: (BoardTile | undefined)[] = new Array(width).fill(undefined);
  let length = 0;
  for (const piece of readTiles(text, set, false)) {
    if (typeof piece !== "string") squares[length++] = piece;
    else if (piece.length < 4 && piece[0] >= "0" && piece[0] <= "9") length += Number(piece);
    else if (length >= width) length++;
    else throw refusal(`square ${squareName({ row, column: length })}: ${noSuchTile(set, piece)}`);
  }
  if (length === width) return squares;
  const isJoinable = length > width && readTiles(text, set, true).length < readTiles(text, set, false).length;
  const advice = isJoinable ? "; a tile of several letters goes in brackets" : "";
  throw refusal(`row ${row + 1} has ${counted(length, "square")}, but the ${layout.name} layout has ${width}${advice}`);
}

function readItems(text: string): Record<string, string> {
  // MAGPIE gives its items as flags, with no semicolon between them: "-lex CSW24 -bb 50".
  const parts = text.split(";").flatMap((part) => (/^\s*-[a-z]/.test(part) ? part.split(/(?:^|\s)-(?=[a-z])/) : part));
  const items = parts.flatMap((item): [string, string][] => {
    const [name, ...value] = item.trim().split(/\s+/);
    if (/^(?:[a-z]\w*)?$/.test(name)) return name ? [[name, value.join(" ")]] : [];
    throw refusal(
      `cannot read ${quoted(item.trim())}; a CGP is BOARD RACK/RACK SCORE/SCORE 0, then items such as "bb 50;"`,
    );
  });
  return Object.fromEntries(items);
}

/** The word list that some items name. MAGPIE has l1 and l2 where the players' lists differ. */
export function listNamedIn(items: Position["items"]): string | undefined {
  return items.lex ?? items.l1;
}

function readCgp(text: string, options: PositionOptions): Position {
  const [rowsText, ...fields] = text
    .trim()
    .replace(/^cgp\s+/, "")
    .split(/\s+/);
  const next = (form: RegExp): string | undefined => (form.test(fields[0] ?? " ") ? fields.shift() : undefined);
  const racksText = next(/^(?!-[a-z]|lex$|ld$|bdn$|bb$)[^\s\d]+$/) ?? "/";
  const scoresText = next(/^(?:-?\d{1,9}(?:\/-?\d{1,9})*|\/)$/);
  const scoreless = Number(next(/^\d{1,9}$/) ?? 0);
  const { ld, bdn, bb, ...items } = readItems(fields.join(" "));
  const rows = rowsText.split("/");
  const named = { layout: bdn, tiles: ld, lexicon: listNamedIn(items), variant: items.var, rows: rows.length };
  const edition = editionOf(options, named);
  const { layout, tileSet } = edition;
  if (rows.length !== layout.rows.length) {
    throw refusal(
      `the board has ${counted(rows.length, "row")}, but the ${layout.name} layout has ${layout.rows.length}`,
    );
  }
  checkLettersArePlain(rowsText + (options.rack ?? racksText), options, named);
  const typed = racksText.includes("/") ? racksText.split("/") : [racksText, ""];
  const board = rows.map((row, at) => readRow(row, at, layout, tileSet));
  const racks = typed.map((rack, at) => readRack(options.rack === undefined ? rack : at ? "" : options.rack, tileSet));
  // One score alone does not say who leads.
  const scores = scoresFor({ board, racks }, options.scores ?? findScores(scoresText ?? ""));
  return checkPosition({
    ...edition,
    bingo: bb === undefined ? edition.bingo : /^\d+$/.test(bb) ? Number(bb) : Number.NaN,
    board,
    racks,
    scores,
    scoreless,
    items,
  });
}

export function parseCgpAt(place: Place, text: string, options: PositionOptions): Position {
  return placing(place, () => readCgp(text, options));
}

/** A position from its CGP. The fields after the board may be left off. */
export function parseCgp(text: string, options?: PositionOptions): Position {
  const checked = checkSecondOptions(POSITION_OPTIONS, options);
  return parseCgpAt({ file: checked.file }, checkString(text, "position", "a CGP"), checked);
}

/** A position as `parseCgp` reads it. It names a layout or a tile set only if that is built in. */
export function formatCgp(position: Position): string {
  const { board, racks, scores, scoreless, items, layout, tileSet, bingo } = checkForm(position);
  const rows = board.map((row) =>
    row
      .map((tile) => (tile ? formatTile(tile, tileSet) : " "))
      .join("")
      .replace(/ +/g, (run) => String(run.length)),
  );
  const isUsual = layout.name === "standard" && tileSet.name === "english";
  const isNamed = !isUsual || listNamedIn(items) !== undefined;
  const all = {
    ...(!isUsual && findLayout(layout.name) === layout ? { bdn: BOARD_NAMES[layout.name] ?? layout.name } : {}),
    ...(isNamed && findTileSet(tileSet.name) === tileSet ? { ld: tileSet.name.replace("super", "english_super") } : {}),
    ...(bingo === CGP_BINGO && bingo === (layout.bingo ?? tileSet.bingo) ? {} : { bb: String(bingo) }),
    ...items,
  };
  return [
    rows.join("/"),
    racks.map((rack) => formatFaces(rack, tileSet)).join("/"),
    ...(scores.length > 0 || scoreless > 0 ? [scores.join("/") || "/", scoreless] : []),
    ...Object.entries(all).map(([name, value]) => `${`${name} ${value}`.trimEnd()};`),
  ].join(" ");
}
