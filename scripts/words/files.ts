// Reads the text files of this folder, and writes the modules of word data.

import { readFileSync, writeFileSync } from "node:fs";

/** A file's lines, without its comments. */
export const linesIn = (name: string): string[] =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"));

export const wordsIn = (name: string): string[] => linesIn(name).flatMap((line) => line.split(" "));

export const PACKED_LIST = 'import("../lexicon/packed.js").PackedList';

/** The source has the value's type, so that the type checker need not read the value. */
export function writeModule(generated: string, file: string, name: string, type: string, value: unknown): void {
  const json = JSON.stringify(value);
  writeFileSync(`${generated}/${file}-words.ts`, `export const ${name}: ${type} = ${json};\n`);
  writeFileSync(`dist/${file}-words.js`, `export const ${name} = ${json};\n`);
}
