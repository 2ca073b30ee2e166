// What the `words` commands share.

import type { Lexicon } from "../../lexicon/lexicon.js";
import { rulesOf } from "../../tiles/tile-set.js";
import type { QueryOptions } from "../../words/queries.js";
import type { Arguments } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, lexiconOf, tilesOf, warnIfUnplayable } from "../arguments/inputs.js";
import { printJson, printLines } from "../output/output.js";

export const QUERY_FLAGS = { json: FLAGS.json, ...LEXICON_FLAGS };

export async function queryOf(args: Arguments): Promise<[Lexicon, QueryOptions]> {
  const tiles = await tilesOf(args);
  const lexicon = await lexiconOf(args);
  if (tiles) warnIfUnplayable(lexicon, tiles, rulesOf(tiles).byTile);
  return [lexicon, { tiles }];
}

export function printWords(args: Arguments, words: readonly string[]): undefined {
  if (args.has("json")) printJson({ words });
  else printLines(words);
}
