// Finds the table in a tile file: its rows of tiles, and what each column holds.

import { isArrayOf, isString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { type Advice, warnOf } from "../../base/notice.js";
import { FILE, type OptionsOf, option, WARN } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { hasBothCases, type ToolFormat, toolFormatOf } from "./other-tools.js";
import { askColumns, askedColumns, type Column, columnsByBlank, headerColumns, isBlank } from "./tile-columns.js";
import { isWhole, type Row, withoutEmptyColumns } from "./tile-rows.js";

export const PARSE_TILE_SET_OPTIONS = {
  /** The file's name, for messages. */
  file: FILE,
  /** What each column holds, if the file does not say: "tile", "count", "points", or any other name to skip it. */
  columns: option<readonly string[]>("an array of names", (value) => isArrayOf(value, isString)),
  onWarning: WARN,
};

export type ParseTileSetOptions = OptionsOf<typeof PARSE_TILE_SET_OPTIONS>;

export interface TileTable {
  readonly rows: readonly Row[];
  readonly columns: readonly Column[];
  readonly tool?: ToolFormat | undefined;
}

const TITLE_WORD =
  /:$|^(?!letter|tile)\S+ (?:tiles|letters)$|\b(?:set|my|our|the|for|scrabble|edition|distribution|game|version)\b/i;

/** Whether a face is too long to be a tile unless it is in brackets: "Total", or a blank in another language. */
export function isLabel(face: string): boolean {
  return /^\p{L}{4}/u.test(face) && !isBlank(face);
}

/** Whether a row is the first of the table, and no title such as "Scrabble 2019". */
function startsTable({ cells }: Row, next: Row | undefined): boolean {
  const texts = cells.filter((cell) => cell !== "" && !isWhole(cell));
  if (!cells.some((cell) => /\d/.test(cell))) return cells.length === 1 && !isLabel(cells[0]) && !/\s/.test(cells[0]);
  const isLikeNext = cells.length > 2 && cells.length === next?.cells.length && texts.length === 1;
  return !isLabel(texts[0] ?? "") || isLikeNext;
}

/** Whether a line above the table is laid out as its rows are, so that it names the columns in some language. */
function isLikeHeader({ cells, text }: Row, first: Row): boolean {
  if (!/[,;\t|]/.test(text)) return cells.length === first.cells.length && !TITLE_WORD.test(text);
  return cells.length >= first.cells.length && !cells.some(isWhole);
}

export function tableIn(all: readonly Row[], { file, columns: asked, onWarning }: ParseTileSetOptions): TileTable {
  const content = withoutEmptyColumns(all.filter(({ isComment }) => !isComment));
  const start = content.findIndex(
    (row, at) => startsTable(row, content[at + 1]) && (at > 0 || content.length < 2 || row.cells.length > 1),
  );
  const rows = start < 0 ? [] : content.slice(start);
  if (asked || rows.length === 0) return { rows, columns: asked ? askedColumns(asked) : [] };

  const [first] = rows;
  const above = content.slice(0, start).reverse();
  const tool = toolFormatOf(rows, file);
  const comments = all.filter(({ isComment, line }) => isComment && line < first.line).reverse();
  const headers = [...above, ...(tool ? [] : comments.filter(({ cells }) => cells.length === first.cells.length))];
  const named = tool?.blankColumns ? undefined : headers.map((row) => headerColumns(row, first)).find(Boolean);
  if (named) return { rows, columns: named };

  const refuse = (reason: string, { line }: Row, advice: Advice): never => {
    throw new InputError("tiles", reason, { file, line, advice: [advice] });
  };
  const header = above.find((row) => isLikeHeader(row, first));
  if (tool && (!header || hasBothCases(rows))) return { rows, columns: tool.columns, tool };
  const byBlank = above.length > 0 ? columnsByBlank(rows) : undefined;
  if (byBlank) return { rows, columns: byBlank };
  if (header)
    refuse(
      `cannot tell from ${quoted(header.text)} which column is which; name them "tile", "count" and "points" there`,
      header,
      askColumns("or give their order, as", "tile,points,count"),
    );
  if (hasBothCases(rows)) {
    const advice = askColumns("add the blank's row, or give the order, as", "tile,skip,count,points,skip");
    refuse(`this may be MAGPIE's row, with the count first, or Quackle's, with the points first`, first, advice);
  }
  const columns: Column[] = first.cells.length === 2 ? ["tile", "points"] : ["tile", "count", "points"];
  // A title of many words could be a header whose names have several.
  if (above[0]?.cells.length > columns.length && !TITLE_WORD.test(above[0].text)) {
    const reason = `took ${quoted(above[0].text)} as a title, and the columns as ${columns.join()}`;
    warnOf(onWarning, { file, line: above[0].line, reason, advice: [askColumns("give another order")] });
  }
  return { rows, columns };
}
