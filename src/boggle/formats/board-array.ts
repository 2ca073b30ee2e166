// A board as a program writes it: an array of rows in JSON, Python, Java or the like.

import { type Fields, isRecord } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { listed, quoted } from "../../base/phrases.js";
import { parseJson } from "../../text/json.js";
import { countLineEnds } from "../../text/lines.js";
import type { BoardLine } from "./board-heading.js";

/** Perhaps an assignment, then a bracket with a bracket, a quote or a list inside. A tile such as [th] has none of them. */
const ARRAY =
  /^\s*(?:[\w\s:[\]<>]{1,80}=\s*(?:[\w.\s]{1,40}(?:\(|\[\]\[\]))?\s*)?(?=[[({]\s*(?:[[({"']|[^\s\d,[\]]{1,2}\s*,))/;
const PIECE = /"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|(?:\/\/|# ).*|[[\](){}]|[^\s,;[\](){}]+/g;
const NO_TILE = /^(?:null|None|nil)$/;

export function isObject(text: string): boolean {
  return /^\s*\{\s*"[^"\n]*"\s*:/.test(text);
}

/** What a JSON object holds: a `Board` that was saved, or an array under one of its keys. */
export function boardInObject(text: string, file: string | undefined): Fields | string {
  const object = parseJson(text, "board", file);
  if (!isRecord(object) || ("faces" in object && "cells" in object)) return object as Fields;
  const keys = Object.keys(object);
  const named = keys.filter((key) => /^(?:board|grid)$/i.test(key));
  const arrays = named.length > 0 ? named : keys.filter((key) => Array.isArray(object[key]));
  const value = object[arrays[0]];
  if (arrays.length === 1 && typeof value === "string") return value;
  if (arrays.length === 1 && Array.isArray(value)) return JSON.stringify(value);
  const found = arrays.length > 1 ? `${listed(arrays.slice(0, 5).map(quoted))} could each be it` : "none is an array";
  throw new InputError("board", `give the JSON's board the key "board": ${found}`, { file });
}

/** An array's rows as lines of tiles, or undefined if the text is no array. An empty string or null is an empty cell. */
export function rowsOfArray(text: string, file: string | undefined): BoardLine[] | undefined {
  const start = ARRAY.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  let [line, counted] = [1, 0];
  const lineAt = (at: number): number => {
    line += countLineEnds(text.slice(counted, at));
    counted = at;
    return line;
  };
  const refuse = (reason: string, at: number): never => {
    throw new InputError("board", reason, { file, line: lineAt(at) });
  };

  const rows: BoardLine[] = [];
  const loose: BoardLine[] = [];
  let cells: string[] = [];
  let [depth, isClosed] = [0, false];
  for (const { 0: piece, 1: double, 2: single, index } of text.slice(start).matchAll(PIECE)) {
    const at = start + index;
    if (/^(?:\/\/|# )/.test(piece) || (isClosed && piece === ")")) continue;
    if (isClosed) refuse(`${quoted(piece)} follows the board's array; give one board at a time`, at);
    if ("[({".includes(piece)) {
      if (++depth > 2) refuse("the array has boards inside, not rows; give one board at a time", at);
    } else if ("])}".includes(piece)) {
      if (depth === 2) rows.push({ text: `${rowOf(cells)}/`, line: lineAt(at) });
      cells = [];
      isClosed = --depth === 0;
    } else {
      const cell = double?.includes("\\")
        ? String(parseJson(piece, "board", file))
        : (double ?? single ?? piece.replace(NO_TILE, ""));
      if (depth === 2) cells.push(cell.trim());
      else loose.push({ text: cell.trim(), line: lineAt(at) });
    }
  }
  if (!isClosed) refuse("the board's array is not closed", text.trimEnd().length);
  if (rows.length > 0 && loose.length > 0) refuse("the array has both rows and single tiles", start);
  if (rows.length > 0) return rows;
  // Single tiles make a square, and longer strings are rows.
  const isTiles = loose.some((cell) => [...cell.text].length < 2);
  return isTiles
    ? [{ text: rowOf(loose.map((cell) => cell.text)), line: loose[0].line }]
    : loose.map((row) => ({ ...row, text: `${row.text}/` }));
}

/** Each cell is one tile, however many letters it has. */
function rowOf(cells: readonly string[]): string {
  return cells.map((cell) => (cell === "" ? "#" : /^\p{L}{2,}$/u.test(cell) ? `[${cell}]` : cell)).join(" ");
}
