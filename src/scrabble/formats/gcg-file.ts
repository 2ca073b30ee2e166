import { placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { checkSecondOptions } from "../../base/options.js";
import { checkEncoding } from "../../text/decode.js";
import {
  checkSource,
  nameOf,
  READ_OPTIONS,
  type ReadOptions,
  readBytes,
  readText,
  type Source,
} from "../../text/source.js";
import { isMostlyUtf8 } from "../../text/transcoder.js";
import type { Game } from "./game.js";
import { parseGcg } from "./gcg.js";

/**
 * A game from a GCG file. Editors change between Unicode and Latin-1 and leave the `#character-encoding` line as it was,
 * so a line that names either gives way to the bytes.
 */
export async function readGcg(source: Source, asked?: ReadOptions): Promise<Game> {
  const options = checkSecondOptions(READ_OPTIONS, asked);
  const file = nameOf(checkSource(source));
  const bytes = await readBytes(source, options, LIMITS.smallFileBytes);
  const label = options.encoding
    ? undefined
    : /^#character-encoding[ \t]+(\S+)/.exec(new TextDecoder().decode(bytes))?.[1];
  const named = placing({ file, line: 1 }, () => checkEncoding(label ?? "utf-8"));
  const isObeyed = named === "windows-1252" ? !isMostlyUtf8(bytes) : !named.startsWith("utf-");
  const reading = { encoding: isObeyed ? named : options.encoding, onWarning: options.onWarning };
  return parseGcg(await readText({ name: file, chunks: [bytes] }, reading), { file });
}
