import { placing } from "../base/input-error.js";
import { checkSecondOptions } from "../base/options.js";
import { linesOf } from "../text/lines.js";
import { checkSource, nameOf, type ReadOptions, type Source, textBlocks } from "../text/source.js";
import { tilesIn } from "../tiles/tile-set.js";
import { type LineOptions, scoreLine } from "./score.js";

/** The points of every line of a file, in order, a block of lines at a time. To find only the best is far faster. */
export async function* readLinePoints(source: Source, asked?: LineOptions & ReadOptions): AsyncGenerator<number[]> {
  const options = checkSecondOptions(asked);
  const scoring = { tiles: tilesIn(options) };
  for await (const { text, line } of textBlocks(checkSource(source), options)) {
    const file = nameOf(source);
    yield Array.from(linesOf(text), (each, at) => placing({ file, line: line + at }, () => scoreLine(each, scoring)));
  }
}
