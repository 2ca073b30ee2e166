import { placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { checkSecondOptions } from "../../base/options.js";
import { checkEncoding } from "../../text/decode.js";
import { checkSource, nameOf, READ_OPTIONS, type ReadOptions, readText, type Source } from "../../text/source.js";
import type { Game } from "./game.js";
import { parseGcg } from "./gcg.js";

/** A source that can be read twice, once it has been read to its end. */
function kept(source: Source): [Source, Source] {
  if (!("chunks" in source)) return [source, source];
  const copies: Uint8Array[] = [];
  async function* copying(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      copies.push(chunk);
      yield chunk;
    }
  }
  return [
    { ...source, chunks: copying(source.chunks) },
    { ...source, chunks: copies },
  ];
}

/**
 * A game from a GCG file. Editors change between Unicode and Latin-1 and leave the `#character-encoding` line as it was,
 * so that line is obeyed only where it names some other encoding.
 */
export async function readGcg(source: Source, asked?: ReadOptions): Promise<Game> {
  const options = checkSecondOptions(READ_OPTIONS, asked);
  const file = nameOf(checkSource(source));
  const limited = { ...options, maxBytes: LIMITS.smallFileBytes };
  const [first, again] = kept(source);
  let warning: string | undefined;
  const text = await readText(first, {
    ...limited,
    onWarning: (message) => {
      warning = message;
    },
  });
  const label = options.encoding === undefined ? /^#character-encoding[ \t]+(\S+)/.exec(text)?.[1] : undefined;
  const encoding = placing({ file, line: 1 }, () => checkEncoding(label ?? "utf-8"));
  // Latin-1 is read as Windows-1252, so in a record that names it, that reading is no guess.
  if (warning && encoding.startsWith("utf-")) options.onWarning?.(warning);
  const isRead = /^(?:utf-|windows-1252)/.test(encoding);
  return parseGcg(isRead ? text : await readText(again, { ...limited, encoding }), { file });
}
