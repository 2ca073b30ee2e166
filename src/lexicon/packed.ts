// A word list as it ships. The words are sorted, and each is written as the count of letters that it shares with the one
// before, then the rest: cat, catch, cod are "0cat3ch1od". That is a fifth of the size of plain lines after gzip.

import { codeOfLetter } from "../../kernels/trie/list.boundary.js";
import type { CodedList } from "./codes.js";

export interface PackedList {
  /** The alphabet, in order. Each letter is one UTF-16 unit. */
  readonly letters: string;
  readonly entries: number;
  /** Of all the words, with one more for the end of each. */
  readonly length: number;
  readonly text: string;
}

/** A count is the character so far after "0". The most is still before "a", so no count is a letter. */
const ZERO = 0x30;
const MOST_SHARED = 40;

export function packList(given: Iterable<string>): PackedList {
  const words = [...new Set(given)].sort();
  const entries = words.map((word, at) => {
    let shared = 0;
    while (at > 0 && shared < MOST_SHARED && word[shared] === words[at - 1][shared]) shared++;
    return String.fromCharCode(ZERO + shared) + word.slice(shared);
  });
  const all = words.join("");
  const letters = [...new Set(all)].sort().join("");
  return { letters, entries: words.length, length: all.length + words.length, text: entries.join("") };
}

export function unpackList({ letters, entries, length, text }: PackedList): CodedList {
  const codeOf = new Uint8Array(0x10000);
  for (const [number, letter] of [...letters].entries()) codeOf[letter.charCodeAt(0)] = codeOfLetter(number);
  // Shared letters are copied four at a time. What that writes past them is written over, or lies past the end.
  const codes = new Uint8Array(length + 4);
  const view = new DataView(codes.buffer);
  for (let at = 1, start = 0, end = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit > ZERO + MOST_SHARED) codes[end++] = codeOf[unit];
    else {
      const before = start;
      codes[end] = 0;
      start = end + 1;
      end = start + unit - ZERO;
      for (let to = start; to < end; to += 4) view.setInt32(to, view.getInt32(before + to - start, true), true);
    }
  }
  codes[length - 1] = 0;
  return { letters: [...letters], codes: codes.subarray(0, length), entries, casing: "plain", file: undefined };
}
