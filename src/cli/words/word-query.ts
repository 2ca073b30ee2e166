// What the `words` commands share.

import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Spelling } from "../../text/spelling.js";
import { rulesOf } from "../../tiles/tile-set.js";
import type { QueryOptions } from "../../words/queries.js";
import type { Arguments } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, lexiconOf, tilesOf } from "../arguments/inputs.js";
import { checkLanguages, type ExplainNoWord } from "../arguments/mismatch.js";
import { printJson, printLines } from "../output/output.js";

export const QUERY_FLAGS = { json: FLAGS.json, ...LEXICON_FLAGS };

export interface Query {
  readonly lexicon: Lexicon;
  readonly options: QueryOptions;
  readonly spelling: Spelling;
  readonly explain: ExplainNoWord;
}

export async function queryOf(args: Arguments): Promise<Query> {
  const tiles = await tilesOf(args);
  const lexicon = await lexiconOf(args, tiles);
  const spelling = tiles ? rulesOf(tiles).byTile : lexicon.asWritten;
  return { lexicon, options: { tiles }, spelling, explain: checkLanguages(lexicon, tiles, spelling) };
}

/** Prints the words that a query finds for some text. */
export async function printWords(
  args: Arguments,
  find: (lexicon: Lexicon, typed: string, options: QueryOptions) => string[],
  typed: string,
): Promise<undefined> {
  const { lexicon, options, explain } = await queryOf(args);
  const words = find(lexicon, typed, options);
  if (words.length === 0) explain(typed);
  if (args.has("json")) printJson({ words });
  else printLines(words);
}
