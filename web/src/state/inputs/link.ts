// A link holds a screen and its input after the #, which no server ever sees. Released links must keep working.

import { isBuiltIn, usualTiles } from "../../base/built-in.js";
import { listOf, SENDERS_OWN } from "../lists/choice.js";
import type { Texts } from "../store/records.js";

/** Each linked field, present or not, so that it replaces that field of another input. */
export const linkedPart = (linked: readonly string[], texts: Texts): Texts =>
  Object.fromEntries(linked.map((name) => [name, texts[name]]));

export const listInLink = (list: string): string => (isBuiltIn(list) ? list : SENDERS_OWN);

export function formatLink(screen: string, fields: Texts = {}): string {
  const query = new URLSearchParams(
    Object.entries(fields).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
  return `#/${screen}${query.size > 0 ? `?${String(query).replaceAll("%2F", "/")}` : ""}`;
}

export function parseLink(hash: string): { screen: string; fields: Texts } {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { screen, fields: Object.fromEntries(new URLSearchParams(query)) };
}

/** The link that shows an input on another device. An own list does not travel, so its tiles are named. */
export function linkTo(screen: string, linked: readonly string[], texts: Texts, list: string = listOf(texts)): string {
  const tiles = texts.tiles ?? (isBuiltIn(list) ? undefined : usualTiles(list, texts));
  return formatLink(screen, linkedPart(linked, { ...texts, tiles, list: listInLink(list) }));
}

/** It stands before a link that has no host. */
export const TO_PASTE = "Paste this into Tilewise: ";
