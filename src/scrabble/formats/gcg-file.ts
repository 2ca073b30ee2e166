import { placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { checkEncoding } from "../../text/file-kind.js";
import { nameOf, type ReadOptions, readText, type Source } from "../../text/source.js";
import { type Game, parseGcg } from "./gcg.js";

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
 * A game from a GCG file. UTF-8, UTF-16 and Latin-1 are told from the bytes, since editors change those and leave the
 * `#character-encoding` line as it was. That line is obeyed for any other encoding.
 */
export async function readGcg(source: Source, options: ReadOptions = {}): Promise<Game> {
  const file = nameOf(source);
  const limited = { ...options, maxBytes: LIMITS.smallFileBytes };
  const [first, again] = kept(source);
  const text = await readText(first, limited);
  const label = options.encoding === undefined ? /^#character-encoding[ \t]+(\S+)/.exec(text)?.[1] : undefined;
  const encoding = placing({ file, line: 1 }, () => checkEncoding(label ?? "utf-8"));
  const isDetected = /^(?:utf-|windows-1252)/.test(encoding);
  return parseGcg(isDetected ? text : await readText(again, { ...limited, encoding }), { file });
}
