// A line ends with LF, CRLF or CR.

import { CR, LF } from "../../kernels/ascii.boundary.js";

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  for (let at = text.indexOf("\r"); at >= 0; at = text.indexOf("\r", at + 1)) count += Number(text[at + 1] !== "\n");
  return count;
}

/** The lines of a text, one at a time and without their ends. A final line end starts no further line. */
export function* linesOf(text: string): Generator<string> {
  let feed = text.indexOf("\n");
  let back = text.indexOf("\r");
  for (let start = 0; start < text.length; ) {
    if (feed >= 0 && feed < start) feed = text.indexOf("\n", start);
    if (back >= 0 && back < start) back = text.indexOf("\r", start);
    const end = Math.min(feed < 0 ? text.length : feed, back < 0 ? text.length : back);
    yield text.slice(start, end);
    start = end + (end === back && feed === end + 1 ? 2 : 1);
  }
}

/** Where the last whole line of some bytes ends. A CR at the very end may yet be half of a CRLF, so it ends none. */
export function endOfLines(bytes: Uint8Array): number {
  let end = bytes.length - Number(bytes[bytes.length - 1] === CR);
  while (end > 0 && bytes[end - 1] !== LF && bytes[end - 1] !== CR) end--;
  return end;
}

/** A text without what copying leaves around it: a byte-order mark, a fence of Markdown, comments of `//` on top. Lines keep their numbers. */
export function withoutWrapping(text: string): string {
  const inside = text.replace(/^\ufeff/, "");
  const top = /^(?:\s*(?:```|\/\/ ).*)+/.exec(inside)?.[0];
  return top ? top.replace(/[^\r\n]/g, "") + inside.slice(top.length).replace(/```\s*$/, "") : inside;
}

export const endsLine = (bytes: Uint8Array | undefined): boolean => bytes?.at(-1) === LF;

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
