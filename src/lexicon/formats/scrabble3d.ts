// Scrabble3D's dictionaries, as its dictionary.cpp reads them. They have sections, as an INI file does:
//
//   [Header]   Key=…      if it is not empty, the words are encrypted
//   [Replace]  1=CH       a sign that stands for a tile of several letters in the words
//   [Words]    1OZA=hut;2 a word, then perhaps its meaning and its category

import { InputError } from "../../base/input-error.js";
import type { Place } from "../../base/notice.js";

const SECTION = /^\[(Header|Categories|Replace|Words)\]$/i;

export function isScrabble3d(firstLine: string): boolean {
  return SECTION.test(firstLine.trim());
}

/** Gives the word on each line in turn, or "" for a line that has none. Words of every category are read. */
export function scrabble3dReader(): (line: string, place: Place) => string {
  const replaced = new Map<string, string>();
  let section = "";
  return (line, place) => {
    const text = line.trim();
    const named = text.startsWith("[") ? SECTION.exec(text)?.[1] : undefined;
    if (named) {
      section = named.toLowerCase();
      return "";
    }
    const [name, value = ""] = text.split("=", 2).map((part) => part.trim());
    if (section === "words") return replaced.size ? [...name].map((sign) => replaced.get(sign) ?? sign).join("") : name;
    if (section === "replace" && value !== "") replaced.set(name, value);
    if (section === "header" && name === "Key" && value !== "") {
      throw new InputError("word-list", "this Scrabble3D dictionary is encrypted; give a list in plain text", place);
    }
    return "";
  };
}

/** The meaning on a word's line, without its category. */
export function scrabble3dMeaning(line: string): string {
  return /=([^;]*)/.exec(line)?.[1] ?? "";
}
