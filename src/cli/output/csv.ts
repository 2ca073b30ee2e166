import { escapeControls } from "../../base/phrases.js";

/**
 * A spreadsheet runs a cell that starts with = + - or @, so such a sign gets an apostrophe before it. That holds after a
 * semicolon or a comma too, where a spreadsheet that is set to another separator would start a cell.
 */
function textCell(text: string): string {
  const inert = escapeControls(text)
    .replaceAll("\t", "\\t")
    .replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function csvLine(cells: readonly (string | number)[]): string {
  return cells.map((cell) => (typeof cell === "number" ? cell : textCell(cell))).join(",");
}
