import { checkString } from "../base/given.js";
import { checkSecondOptions, type OptionsOf } from "../base/options.js";
import { checkSource, nameOf, READ_OPTIONS, type ReadOptions, type Source, textChunks } from "../text/source.js";
import { LineScanner, SCAN_OPTIONS, type ScanOptions, type ScoredLine } from "./scanner.js";

const READ_LINES_OPTIONS = {
  ...SCAN_OPTIONS,
  ...READ_OPTIONS,
};

export type ReadLinesOptions = OptionsOf<typeof READ_LINES_OPTIONS>;

/** The highest-scoring lines of a text, best first; of equals, the first. */
export function bestLines(text: string, options?: ScanOptions): ScoredLine[] {
  const scanner = new LineScanner(checkSecondOptions(SCAN_OPTIONS, options));
  scanner.push(new TextEncoder().encode(checkString(text, "file", "a text")));
  scanner.end();
  return scanner.best();
}

/** Feeds one file to a scanner. */
export async function scanSource(scanner: LineScanner, source: Source, options: ReadOptions): Promise<void> {
  scanner.begin(nameOf(source) ?? "-");
  for await (const chunk of textChunks(source, options)) scanner.push(chunk);
  scanner.end();
}

/** The highest-scoring lines of a file of any size, in any encoding that Tilewise reads, gzipped or not. */
export async function readBestLines(source: Source, asked?: ReadLinesOptions): Promise<ScoredLine[]> {
  const options = checkSecondOptions(READ_LINES_OPTIONS, asked);
  const scanner = new LineScanner(options);
  await scanSource(scanner, checkSource(source), options);
  return scanner.best();
}
