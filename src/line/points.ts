import { linesOf } from "../text/lines.js";
import { type ReadOptions, type Source, textBlocks } from "../text/source.js";
import { type LineOptions, scoreLine } from "./score.js";

/** The points of every line of a file, in order, a block of lines at a time. To find only the best is far faster. */
export async function* readLinePoints(
  source: Source,
  options: LineOptions & ReadOptions = {},
): AsyncGenerator<number[]> {
  for await (const { text } of textBlocks(source, options))
    yield Array.from(linesOf(text), (line) => scoreLine(line, options));
}
