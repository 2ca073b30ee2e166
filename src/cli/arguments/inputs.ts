// The flags that several commands share, and what they load.

import { quoted } from "../../base/phrases.js";
import { seedNumber } from "../../base/random.js";
import { loadTileSet } from "../../node/files/load.js";
import { MAX_THREADS } from "../../node/threads/thread-count.js";
import { checkEncoding } from "../../text/decode.js";
import type { ReadOptions } from "../../text/source.js";
import { findTileSet, type TileSet } from "../../tiles/tile-set.js";
import { warn } from "../output/output.js";
import { type Arguments, type Flag, usageError } from "./command.js";

export const FLAGS = {
  words: {
    value: "NAME|FILE",
    isRepeatable: true,
    help: "the word list (see tilewise words lists); repeat it to join lists (default: english, or that of the tiles)",
  },
  exclude: { value: "NAME|FILE", isRepeatable: true, help: "leave out the words of this list" },
  clean: { help: "leave out offensive English words" },
  define: { help: "add a short meaning to each word" },
  "keep-names": { help: "keep the entries with a capital, which a large list in lower case would lose as names" },
  "word-column": { value: "N|all", help: "where the words are on a list's lines, if the guess is wrong" },
  tiles: { value: "NAME|FILE", help: "the tile set: its values, and which accents count (see tilewise tiles)" },
  "tile-columns": { value: "NAMES", help: "the order of a tile file's columns, such as tile,points,count" },
  encoding: {
    value: "NAME",
    help: "the encoding of the files, such as windows-1250 (default: UTF-8, or else a guess)",
  },
  json: { help: "print JSON" },
  force: { help: "replace what is saved there already" },
  top: { value: "N", help: "list the best N" },
  all: { help: "list them all" },
  threads: { value: "N", help: "threads to use (default: all cores, for a large job)" },
  seed: { value: "N|TEXT", help: "the same seed, such as a date, gives the same result (default: a random one)" },
} as const satisfies Record<string, Flag>;

export const TILE_FLAGS = { tiles: FLAGS.tiles, "tile-columns": FLAGS["tile-columns"] };

export const LEXICON_FLAGS = {
  words: FLAGS.words,
  exclude: FLAGS.exclude,
  clean: FLAGS.clean,
  "keep-names": FLAGS["keep-names"],
  "word-column": FLAGS["word-column"],
  ...TILE_FLAGS,
  encoding: FLAGS.encoding,
};

/** How every file of a command is read. */
export function readOptionsOf(args: Arguments): ReadOptions {
  const encoding = args.text("encoding");
  if (encoding !== undefined) checkEncoding(encoding);
  return { encoding, onWarning: warn };
}

export function threadsOf(args: Arguments): number | undefined {
  return args.whole("threads", 1, MAX_THREADS);
}

/** The number that --seed stands for. What looks like a number must be a whole one, since -1 or 1.5 is sooner a slip than a text. */
export function seedOf(args: Arguments): number | undefined {
  const text = args.text("seed");
  if (text === undefined) return undefined;
  return /^[-+]?\d*\.?\d*$/.test(text) ? args.whole("seed", 0) : seedNumber(text);
}

export function secondsOf(args: Arguments): number | undefined {
  const text = args.text("seconds");
  if (text === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw usageError(`--seconds must be a number above 0, not ${quoted(text)}`);
}

/** How many results --top or --all ask for. */
export function topOf(args: Arguments, usual: number): number {
  args.refuseBoth("top", "all");
  return args.has("all") ? Number.POSITIVE_INFINITY : (args.whole("top", 1) ?? usual);
}

export async function tilesOf(
  args: Arguments,
  name: string | undefined = args.text("tiles"),
): Promise<TileSet | undefined> {
  const columns = args.text("tile-columns")?.split(",");
  if (columns && (name === undefined || findTileSet(name))) throw usageError("--tile-columns is for a tile file");
  return name === undefined ? undefined : loadTileSet(name, { ...readOptionsOf(args), columns });
}
