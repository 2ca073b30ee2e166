// What may stand above a board's tiles: a title, then a header with its size.

import { lowerCase } from "../../text/letters.js";
import { shapeOf, tokensOf, widthsOf } from "./board-row.js";

export interface Header {
  readonly rows: number;
  readonly columns: number;
  /** One number is Pitt's format, where a bare q is q. Two are Princeton's, where it is Qu. */
  readonly isOneNumber: boolean;
  /** What follows on the header's line. */
  readonly rest: string;
}

export interface BoardLine {
  readonly text: string;
  readonly line: number;
}

/** Lines longer than this are tiles, whatever else they look like. */
const LONGEST_TITLE = 200;
const HEADER = /^[\s,;"]*(\d+)(?:(?:[\s,;"]+|\s*[x×*]\s*)(\d+))?(?=$|[\s,;"/:])[:/]?/i;

export function headerOf(text: string): Header | undefined {
  const match = HEADER.exec(text);
  if (!match) return undefined;
  const [whole, rows, columns] = match;
  return {
    rows: Number(rows),
    columns: Number(columns ?? rows),
    isOneNumber: !columns,
    rest: text.slice(whole.length),
  };
}

const hasMixedCase = (text: string): boolean => /\p{Lu}\p{Ll}/u.test(text.replaceAll("Qu", "Q"));

/** Whether a line is a title, given the lines below it. A first row with a slip in it must not pass for one. */
export function isTitle({ text, line }: BoardLine, below: readonly BoardLine[]): boolean {
  if (below.length === 0 || text.length > LONGEST_TITLE) return false;
  if (/^"?sep=/i.test(text)) return true;
  const shape = shapeOf(lowerCase(text));
  const header = headerOf(text);
  if (header) {
    const rest = shapeOf(lowerCase(header.rest));
    if (rest.longTokens === 0 || (rest.tokens === 1 && widthsOf(rest).includes(header.columns))) return false;
  }
  if (shape.longTokens === 0) return false;
  if (below.slice(0, 4).some((other) => headerOf(other.text))) return true;

  const last = shapeOf(lowerCase(below[below.length - 1].text.split("/")[0]));
  const widths = widthsOf(last);
  const fits = widthsOf(shape).some((width) => widths.includes(width));
  if (/:[\s,;]*$/.test(text)) return true;
  if (shape.tokens > 1) {
    const isWords = tokensOf(text).filter((token) => token.length > 1).length > shape.tokens / 2;
    return !(last.tokens > 1 && last.longTokens > last.tokens / 2) && (!fits || isWords);
  }
  const isSetOff = below[0].line > line + 1 && (below.length < 2 || below[1].line === below[0].line + 1);
  const standsOut = hasMixedCase(text) && !below.some((other) => hasMixedCase(other.text));
  const isSquareBelow = widths.includes(below.length) || below[0].text.includes("/");
  if (last.tokens > 1) return standsOut || (isSquareBelow && !fits);
  return isSquareBelow && (standsOut || (isSetOff && !fits));
}
