// Reads the text files of this folder.

import { readFileSync } from "node:fs";

/** A file's lines, without its comments. */
export const linesIn = (name: string): string[] =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"));

export const wordsIn = (name: string): string[] => linesIn(name).flatMap((line) => line.split(" "));
