// Where no encoding is named, a line that is not UTF-8 is read as Windows-1252. The first release promised that.
// It is the only guess at an encoding, and it must not grow: any other encoding is named by the user.

import { CR, LF } from "../../kernels/ascii.boundary.js";
import { atPlace } from "../base/input-error.js";

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
let windows1252: TextDecoder | undefined;

function asUtf8(bytes: Uint8Array): string | undefined {
  // A decoder takes 20 times as long to throw as to read a line, so it is spared an accent that is plainly one byte.
  const end = Math.min(bytes.length, 1000);
  let at = 0;
  while (at < end && bytes[at] < 0x80) at++;
  if (at < end && (bytes[at + 1] & 0xc0) !== 0x80) return undefined;
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * The text of whole lines. Each is judged alone, so the result does not depend on how a file is cut into chunks.
 * `onGuess` gets the text up to the first line that is not UTF-8, which tells the number of that line.
 */
export function decodeLines(bytes: Uint8Array, onGuess?: (before: string) => void): string {
  const whole = asUtf8(bytes);
  if (whole !== undefined) return whole;
  windows1252 ??= new TextDecoder("windows-1252");
  let [text, start, isAscii, isGuessed] = ["", 0, true, false];
  for (let at = 0; at < bytes.length; at++) {
    isAscii &&= bytes[at] < 0x80;
    if (at + 1 < bytes.length && (isAscii || (bytes[at] !== LF && bytes[at] !== CR))) continue;
    // This is one line that is not ASCII, with the ASCII lines before it, which read the same either way.
    const part = bytes.subarray(start, at + 1);
    const valid = asUtf8(part);
    // Without `stream`, some Node releases read this encoding as ISO-8859-1 and lose its curly quotes.
    const read = valid ?? windows1252.decode(part, { stream: true });
    if (valid === undefined && !isGuessed) onGuess?.(text + read.slice(0, read.search(/[^\0-\x7f]/)));
    isGuessed ||= valid === undefined;
    text += read;
    start = at + 1;
    isAscii = true;
  }
  return text;
}

/** The warning for a file's first line that was read as Windows-1252. */
export function notUtf8(file: string | undefined, line: number): string {
  const advice = "if its letters look wrong, save it as UTF-8, or name its encoding to the command with --encoding";
  return atPlace({ file, line }, `is not UTF-8, so it was read as Windows-1252; ${advice}`);
}
