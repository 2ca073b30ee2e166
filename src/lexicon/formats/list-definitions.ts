// Finds the definition that stands beside a word in a list.

import { type Fields, isRecord, isString } from "../../base/given.js";
import { cellsOf } from "../../text/cells.js";
import { hasSpace, isNumber, share } from "./list-cells.js";

const HEADER =
  /^(?:def(?:inition)?s?|meanings?|gloss|senses?|description|translation|clue|hint|définition|definición|bedeutung)$/i;
const PART_HEADER = /^(?:pos|part.?of.?speech)$/i;

/** What follows the word on a line such as "ZO a yak hybrid", "zo: a yak hybrid" or "zo - a yak hybrid". A count is none. */
export function definitionAfter(row: string, word: string): string {
  const rest = row.slice(word.length).replace(/^\s*(?:[,;:=|]|[-–—](?=\s))?\s*/, "");
  const [text] = cellsOf(rest.replace(/[,;\t]+$/, ""), "");
  return isNumber(text) ? "" : text;
}

/** Gives the definition in a table's row: from the column that is named so, or else from the first column of phrases. */
export function definitionInRows(
  header: readonly string[],
  sample: readonly (readonly string[])[],
  wordColumn: number,
): (row: readonly string[]) => string {
  const named = header.findIndex((cell) => HEADER.test(cell));
  const part = header.findIndex((cell) => PART_HEADER.test(cell));
  const isPhrases = (_: string, at: number): boolean =>
    at !== wordColumn &&
    share(
      sample.flatMap((row) => row[at] || []),
      hasSpace,
    ) >= 0.5;
  const widest = sample.reduce((one, other) => (other.length > one.length ? other : one), []);
  const column = named >= 0 ? named : widest.findIndex(isPhrases);
  return (row) => (row[column] && row[part] ? `${row[column]} [${row[part]}]` : (row[column] ?? ""));
}

/** The definitions in a JSON value that belongs to a word: a phrase, an array of phrases, or a record with such a field. */
export function definitionsInJson(value: unknown, isNamed: boolean = false): string[] {
  if (isString(value)) return isNamed || hasSpace(value.trim()) ? [value] : [];
  if (Array.isArray(value))
    return value.flatMap((item) => (Array.isArray(item) ? [] : definitionsInJson(item, isNamed)));
  const key = isRecord(value) ? Object.keys(value).find((name) => HEADER.test(name)) : undefined;
  return key === undefined ? [] : [(value as Fields)[key]].flat().filter(isString);
}
