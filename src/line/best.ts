import { nameOf, type ReadOptions, type Source, textChunks } from "../text/source.js";
import { LineScanner, type ScanOptions, type ScoredLine } from "./scanner.js";

export interface ReadLinesOptions extends ScanOptions, ReadOptions {}

/** The highest-scoring lines of a text, best first; of equals, the first. */
export function bestLines(text: string, options: ScanOptions = {}): ScoredLine[] {
  const scanner = new LineScanner(options);
  scanner.push(new TextEncoder().encode(text));
  scanner.end();
  return scanner.best();
}

/** Feeds one file to a scanner, and returns how many lines it has. */
export async function scanSource(scanner: LineScanner, source: Source, options: ReadOptions): Promise<number> {
  scanner.begin(nameOf(source) ?? "-");
  for await (const chunk of textChunks(source, options)) scanner.push(chunk);
  return scanner.end();
}

/** The highest-scoring lines of a file of any size, in any encoding that Tilewise reads, gzipped or not. */
export async function readBestLines(source: Source, options: ReadLinesOptions = {}): Promise<ScoredLine[]> {
  const scanner = new LineScanner(options);
  await scanSource(scanner, source, options);
  return scanner.best();
}
