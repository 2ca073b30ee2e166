// CGP: a position on one line. docs/formats.md gives its fields.

import { checkString, isArrayOf } from "../../base/given.js";
import { checkWhole, InputError, placing } from "../../base/input-error.js";
import type { Place } from "../../base/notice.js";
import { checkSecondOptions, FILE, NUMBER, type OptionsOf, option, text } from "../../base/options.js";
import { counted, quoted } from "../../base/phrases.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { turnsLeftIn } from "../rules/ending.js";
import type { Layout } from "../rules/layout.js";
import { type BoardTile, formatFaces, formatTile, noSuchTile, readRack, readTiles } from "../rules/notation.js";
import { checkForm, checkPosition, type Position, playerCount } from "../rules/position.js";
import { checkLettersArePlain, namesOf, RULES_OPTIONS, rulesFor } from "../rules/rules.js";
import { findScores, scoresFor } from "../rules/scores.js";
import { squareName } from "../rules/square.js";

export const POSITION_OPTIONS = {
  ...RULES_OPTIONS,
  /** The tiles of the player to move, in place of the text's racks. */
  rack: text(),
  /** Each player's score, the mover's first, in place of the text's. */
  scores: option<readonly number[]>("an array of whole numbers", (value) => isArrayOf(value, Number.isInteger)),
  /** In Crossplay's last round: 2 if the other player has a turn to come, and 1 if not. */
  turnsLeft: NUMBER,
  /** The file's name, for messages. */
  file: FILE,
};

export type PositionOptions = OptionsOf<typeof POSITION_OPTIONS>;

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
  // The last plays may be given one by one, the latest first.
  const latest = items.find(([name]) => name === "lm");
  return Object.fromEntries(latest ? [...items, latest] : items);
}

/** The word list that some items name. MAGPIE has l1 and l2 where the players' lists differ. */
export function listNamedIn(items: Position["items"]): string | undefined {
  return items.lex ?? items.l1;
}

/** Refuses a count of turns for a position that is in no last round. */
export function withTurnsLeft(position: Position, turnsLeft: number | undefined): Position {
  if (turnsLeft === undefined) return position;
  const { variant, racks } = position;
  checkWhole("the turns left", turnsLeft, 1, playerCount(racks));
  if (Number.isFinite(turnsLeftIn(position))) return { ...position, turnsLeft };
  const cause = variant.hasLastRound ? "this bag is not empty" : `the ${variant.name} rules have none`;
  throw refusal(`the turns left are counted only in a last round, and ${cause}`);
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
  const { ld, bdn, bb, var: variant, passes, turns, ...items } = readItems(fields.join(" "));
  const rows = rowsText.split("/");
  const named = { layout: bdn, tiles: ld, lexicon: listNamedIn(items), rules: variant, bingo: bb, rows: rows.length };
  const rules = rulesFor(options, named);
  const { layout, tileSet } = rules;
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
  const position = checkPosition({
    ...rules,
    board,
    racks,
    scores,
    scoreless,
    ...(passes !== undefined && { passes: Number(passes || undefined) }),
    ...(turns !== undefined && rules.variant.hasLastRound && { turnsLeft: Number(turns || undefined) }),
    items,
  });
  return withTurnsLeft(withTurnsLeft(position, position.turnsLeft || undefined), options.turnsLeft);
}

export function parseCgpAt(place: Place, text: string, options: PositionOptions): Position {
  return placing(place, () => readCgp(text, options));
}

/** A position from its CGP. The fields after the board may be left off. */
export function parseCgp(text: string, options?: PositionOptions): Position {
  const checked = checkSecondOptions(POSITION_OPTIONS, options);
  return parseCgpAt({ file: checked.file }, checkString(text, "position", "a CGP"), checked);
}

/** A position as `parseCgp` reads it. It spells out a layout or a tile set that is not built in. */
export function formatCgp(position: Position): string {
  const checked = checkForm(position);
  const { board, racks, scores, scoreless, passes, turnsLeft, items, tileSet } = checked;
  const rows = board.map((row) =>
    row
      .map((tile) => (tile ? formatTile(tile, tileSet) : " "))
      .join("")
      .replace(/ +/g, (run) => String(run.length)),
  );
  const { rules, layout, tiles = listNamedIn(items) && tileSet.name, bingo } = namesOf(checked);
  const all = {
    bdn: layout && (BOARD_NAMES[layout] ?? layout),
    ld: tiles === "super" ? "english_super" : tiles,
    bb: bingo,
    var: rules,
    passes,
    turns: turnsLeft,
    ...items,
  };
  return [
    rows.join("/"),
    racks.map((rack) => formatFaces(rack, tileSet)).join("/"),
    ...(scores.length > 0 || scoreless > 0 ? [scores.join("/") || "/", scoreless] : []),
    ...Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : `${`${name} ${value}`.trimEnd()};`)),
  ].join(" ");
}
