import { placing } from "../base/input-error.js";
import { checkSecondOptions, type OptionsOf } from "../base/options.js";
import { linesOf } from "../text/lines.js";
import { checkSource, nameOf, READ_OPTIONS, type Source, textBlocks } from "../text/source.js";
import { tilesIn } from "../tiles/tile-set.js";
import { LINE_OPTIONS, scoreLine } from "./score.js";

const LINE_POINTS_OPTIONS = { ...LINE_OPTIONS, ...READ_OPTIONS };

/** The points of every line of a file, in order, a block of lines at a time. To find only the best is far faster. */
export async function* readLinePoints(
  source: Source,
  asked?: OptionsOf<typeof LINE_POINTS_OPTIONS>,
): AsyncGenerator<number[]> {
  const options = checkSecondOptions(LINE_POINTS_OPTIONS, asked);
  const scoring = { tiles: tilesIn(options) };
  for await (const { text, line } of textBlocks(checkSource(source), options)) {
    const file = nameOf(source);
    yield Array.from(linesOf(text), (each, at) => placing({ file, line: line + at }, () => scoreLine(each, scoring)));
  }
}
