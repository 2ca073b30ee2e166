// Finds the lines of a text where an output quotes them.

import { plainText } from "../../grading/wording.js";
import { lowerCase } from "../../text/letters.js";

/** What stands in an output for each character of a quoted line, so that the line's own words and digits count for nothing. */
const MASK = "\0";

/** Text as it is compared: in any case and spacing, and with its quotation marks escaped or not. */
export const comparable = (text: string): string => lowerCase(plainText(text)).replace(/\\(?=["'])/g, "");

/**
 * Whether a line that is found at some place is not part of a longer word or number. One of three words is itself even where a
 * program has left out the space before or after it.
 */
function isWhole(output: string, line: string, at: number): boolean {
  const joined = / .* /.test(line) ? /^\d\d$/ : /^(?:\d\d|\p{L}\p{L})$/u;
  const end = at + line.length;
  return !(at > 0 && joined.test(output.slice(at - 1, at + 1))) && !joined.test(output.slice(end - 1, end + 1));
}

/** The start and the end of the output's line that has some place. */
export function rowAround(output: string, at: number): [start: number, end: number] {
  const end = output.indexOf("\n", at);
  return [output.lastIndexOf("\n", at) + 1, end < 0 ? output.length : end];
}

/** The first run of an output's rows that quotes all the lines in their order, a row each. */
function listingIn(output: string, lines: readonly string[]): [start: number, end: number] | undefined {
  let end = 0;
  for (const line of lines) {
    let at = output.indexOf(line, end);
    while (at >= 0 && !isWhole(output, line, at)) at = output.indexOf(line, at + 1);
    if (at < 0) return undefined;
    [, end] = rowAround(output, at);
  }
  // Going back again leaves out a winner that is printed first and is also the first line.
  let start = end;
  for (const line of lines.toReversed()) [start] = rowAround(output, output.lastIndexOf(line, start - line.length));
  return [start, end];
}

/** An output without its echo of the whole text, and without its list of every line with a score. */
export function withoutListings(output: string, lines: readonly string[]): string {
  const listing = (text: string): string => {
    const [start, end] = listingIn(text, lines) ?? [0, 0];
    return text.slice(0, start) + text.slice(end);
  };
  return listing(listing(output));
}

export interface Quote {
  readonly line: string;
  readonly at: number;
}

/** The quotes in their order, and the output with each masked. `lines` come longest first, so that none is found inside another. */
export function findQuotes(
  output: string,
  lines: readonly string[],
  isMeant: (quote: Quote) => boolean,
): { quotes: Quote[]; wording: string } {
  const quotes: Quote[] = [];
  let wording = output;
  for (const line of lines) {
    wording = wording.replaceAll(line, (_, at: number) => {
      if (!isWhole(wording, line, at) || !isMeant({ line, at })) return line;
      quotes.push({ line, at });
      return MASK.repeat(line.length);
    });
  }
  return { quotes: quotes.sort((a, b) => a.at - b.at), wording };
}
