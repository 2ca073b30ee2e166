import { placing } from "../base/input-error.js";
import { checkSecondOptions, type OptionsOf } from "../base/options.js";
import { linesOf } from "../text/lines.js";
import { checkSource, nameOf, READ_OPTIONS, type Source, textBlocks } from "../text/source.js";
import { tilesIn } from "../tiles/tile-set.js";
import { LINE_OPTIONS, scoreLine } from "./score.js";

const LINE_POINTS_OPTIONS = { ...LINE_OPTIONS, ...READ_OPTIONS };

type PointsOptions = OptionsOf<typeof LINE_POINTS_OPTIONS>;

/** What `make` makes of every line of a file, in order, a block of lines at a time. */
export async function* mapScoredLines<Item>(
  source: Source,
  options: PointsOptions,
  make: (points: number, text: string, line: number) => Item,
): AsyncGenerator<Item[]> {
  const scoring = { tiles: tilesIn(options) };
  for await (const { text, line } of textBlocks(checkSource(source), options)) {
    const file = nameOf(source);
    yield Array.from(linesOf(text), (each, at) =>
      make(
        placing({ file, line: line + at }, () => scoreLine(each, scoring)),
        each,
        line + at,
      ),
    );
  }
}

/** The points of every line of a file, in order, a block of lines at a time. To find only the best is far faster. */
export async function* readLinePoints(
  source: Source,
  asked?: OptionsOf<typeof LINE_POINTS_OPTIONS>,
): AsyncGenerator<number[]> {
  yield* mapScoredLines(source, checkSecondOptions(LINE_POINTS_OPTIONS, asked), (points) => points);
}
