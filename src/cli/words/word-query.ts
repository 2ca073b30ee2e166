// What the `words` commands share.

import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Spelling } from "../../text/spelling.js";
import { lookupOf, type TileSet } from "../../tiles/tile-set.js";
import type { QueryOptions } from "../../words/queries.js";
import type { Arguments } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS } from "../arguments/inputs.js";
import { checkLanguages, type ListArguments, lexiconOf, playedTilesOf } from "../arguments/word-lists.js";
import { printJson, printLines } from "../output/output.js";

export const QUERY_FLAGS = { json: FLAGS.json, ...LEXICON_FLAGS };

export interface Query {
  readonly lexicon: Lexicon;
  readonly options: { readonly tiles: TileSet | undefined };
  readonly spelling: Spelling;
  readonly explain: (letters: string) => void;
}

export async function queryOf(args: Arguments, lists?: ListArguments): Promise<Query> {
  const tiles = await playedTilesOf(args);
  const lexicon = await lexiconOf(args, tiles, lists);
  const spelling = tiles ? lookupOf(tiles).byTile : lexicon.asWritten;
  return { lexicon, options: { tiles }, spelling, explain: checkLanguages(args, lexicon, tiles) };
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
