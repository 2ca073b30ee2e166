// A link holds a screen and its input after the #, which no server ever sees. Released links must keep working.

import { isBuiltIn, usualTiles } from "../../base/built-in.js";
import { listOf, SENDERS_OWN } from "../lists/choice.js";
import type { Input } from "../store/records.js";

/** The fields of an input that its screen's link holds. */
export const LINKED: Readonly<Record<string, readonly string[]>> = {
  rack: ["letters", "tiles", "bonus", "bingo", "pattern", "min", "max", "list"],
  board: ["board", "rack", "rules", "layout", "tiles", "scores", "left", "by", "turn", "explore", "list"],
  boggle: ["board", "rules", "list"],
  table: ["board", "rules", "list"],
};

export const hasLink = (screen: string): boolean => Object.hasOwn(LINKED, screen);

/** Each linked field, present or not, so that it replaces that field of another input. */
export const linkedPart = (screen: string, input: Input): Input =>
  Object.fromEntries(LINKED[screen].map((name) => [name, input[name]]));

export const listInLink = (list: string): string => (isBuiltIn(list) ? list : SENDERS_OWN);

export function formatLink(screen: string, fields: Input = {}): string {
  const query = new URLSearchParams(
    Object.entries(fields).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
  return `#/${screen}${query.size > 0 ? `?${String(query).replaceAll("%2F", "/")}` : ""}`;
}

export function parseLink(hash: string): { screen: string; fields: Input } {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { screen, fields: Object.fromEntries(new URLSearchParams(query)) };
}

/** The link that shows an input on another device. An own list does not travel, so its tiles are named. */
export function linkTo(screen: string, input: Input): string {
  const list = listOf(input);
  const namesTiles = !isBuiltIn(list) && LINKED[screen].includes("tiles");
  const tiles = input.tiles ?? (namesTiles ? usualTiles(list, input) : undefined);
  return formatLink(screen, linkedPart(screen, { ...input, tiles, list: listInLink(list) }));
}
