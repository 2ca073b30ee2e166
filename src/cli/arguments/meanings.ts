// What --define adds to a table.

import type { Lexicon } from "../../lexicon/lexicon.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { definer, hasEnglishMeanings } from "../../words/meanings/define.js";
import type { Sense } from "../../words/meanings/sense.js";
import { warn } from "../output/output.js";
import type { Arguments } from "./command.js";

/** A short meaning of a word, or "" if it has none. */
export type Meaning = (word: string) => string;

const LONGEST = 60;

/** A definer, with a warning if it can find no meaning at all. */
export async function definerOf(lexicon: Lexicon, tiles: TileSet | undefined): Promise<(word: string) => Sense[]> {
  if (!lexicon.extras.definitions?.size && !(await hasEnglishMeanings(lexicon, { tiles }))) {
    warn(
      "the built-in meanings are English, and this word list is not; give one with definitions of its own with --words",
    );
  }
  return definer(lexicon, { tiles });
}

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST
    ? `${letters
        .slice(0, LONGEST)
        .join("")
        .replace(/[\s,;(]+\S*$/, "")}…`
    : text;
}

/** Undefined without --define. */
export async function meaningOf(
  args: Arguments,
  lexicon: Lexicon,
  tiles: TileSet | undefined,
): Promise<Meaning | undefined> {
  if (!args.has("define")) return undefined;
  const define = await definerOf(lexicon, tiles);
  return (word) => {
    const [sense] = define(word);
    if (!sense) return "";
    const isOwn = sense.base === lexicon.asWritten.typed(word);
    return shortened(isOwn ? sense.text : `${sense.base}: ${sense.text}`);
  };
}

/** For --json: each item with its `meaning`, if meanings are asked for. */
export function withMeanings<Item extends { readonly word: string }>(
  items: readonly Item[],
  meaning: Meaning | undefined,
): readonly (Item & { readonly meaning?: string })[] {
  return meaning ? items.map((item) => ({ ...item, meaning: meaning(item.word) })) : items;
}
