// A play as a person types it.

import { checkString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { checkOptions } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { asPosition } from "../formats/given-position.js";
import type { ParsePositionOptions } from "../formats/grid.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import { readRack } from "../rules/notation.js";
import { checkPlay, PASS, type Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { findStart } from "../rules/square.js";
import { layTyped } from "./score.js";

/** "8D KRONA", "exchange QV" or "pass"; or as a record has those two, "-QV" and "-". Its words are not looked up. */
export function parsePlay(text: string, given: Position | string, options?: ParsePositionOptions): Play {
  const typed = checkString(text, "move", "a play").trim();
  const position = asPosition(given, checkOptions(PARSE_POSITION_OPTIONS, options));
  if (/^(?:pass|-)$/i.test(typed)) return PASS;
  const exchanged = /^(?:exchange\s|-)(.*)$/is.exec(typed)?.[1];
  if (exchanged !== undefined)
    return checkPlay(position, { kind: "exchange", tiles: readRack(exchanged, position.tileSet) });
  const [, at = "", word] = /^(\S+)\s+(.*)$/s.exec(typed) ?? [];
  const start = findStart(at);
  if (!start)
    throw new InputError("move", `cannot read ${quoted(typed)}; a play is such as 8D KRONA, exchange QV or pass`);
  const tiles = layTyped(position, start, word);
  if (typeof tiles === "string") throw new InputError("move", `${quoted(typed)}: ${tiles}`);
  return { kind: "move", tiles, isDown: start.isDown };
}
