import { readFileSync } from "node:fs";
import { resolve } from "node:path";

export const hasData = Boolean(process.env.TILEWISE_DATA);

export const dataFile = (path) => resolve(process.env.TILEWISE_DATA ?? "", path);
export const dataText = (path) => readFileSync(dataFile(path), "utf8");

/** The rows of a TSV file, by the names in its header. */
export function dataRows(path) {
  const [header, ...rows] = dataText(path)
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}
