// One row of a board as text: tiles with separators between them, or a run of letters with none.
// These scan by index, since a row may hold millions of tiles.

const SEPARATOR = /[\s,;"'|\cZ]/;
const IS_ASCII_SEPARATOR = Array.from({ length: 128 }, (_, code) => SEPARATOR.test(String.fromCharCode(code)));
/** A tile in a run: anything in brackets, the Catalan L·L, or a letter with its marks. */
const TILE = /\[[^\]]{0,64}\]|l·l|.\p{M}*/suy;

export interface RowShape {
  /** The parts between separators, and how many of them are three characters or longer. */
  readonly tokens: number;
  readonly longTokens: number;
  /** The tiles if each letter is one, and if each "qu" is one too. */
  readonly letters: number;
  readonly merged: number;
}

function isSeparator(text: string, at: number): boolean {
  return IS_ASCII_SEPARATOR[text.charCodeAt(at)] ?? SEPARATOR.test(text[at]);
}

function tileEnd(text: string, at: number): number {
  if (text.charCodeAt(at) < 128 && text[at] !== "[" && !(text.charCodeAt(at + 1) > 127)) return at + 1;
  TILE.lastIndex = at;
  TILE.test(text);
  return TILE.lastIndex;
}

export function eachToken(row: string, visit: (token: string) => void): void {
  for (let start = 0; start < row.length; start++) {
    let end = start;
    while (end < row.length && !isSeparator(row, end)) end++;
    if (end > start) visit(row.slice(start, end));
    start = end;
  }
}

export function tokensOf(row: string): string[] {
  const tokens: string[] = [];
  eachToken(row, (token) => tokens.push(token));
  return tokens;
}

/** The tiles of a lower-case run of letters. */
export function eachLetter(run: string, mergesQu: boolean, visit: (tile: string) => void): void {
  for (let start = 0; start < run.length; ) {
    const end = mergesQu && run.startsWith("qu", start) ? start + 2 : tileEnd(run, start);
    visit(run.slice(start, end));
    start = end;
  }
}

/** The usual row of a huge board, which needs no scan for separators or marks. */
export function isPlainRun(row: string): boolean {
  return row.length > 2 && /^[a-z]*$/.test(row);
}

export function shapeOf(row: string): RowShape {
  if (isPlainRun(row))
    return { tokens: 1, longTokens: 1, letters: row.length, merged: row.replaceAll("qu", "q").length };
  let [tokens, longTokens, letters, merged] = [0, 0, 0, 0];
  eachToken(row, (token) => {
    const before = letters;
    for (let at = 0; at < token.length; at = tileEnd(token, at)) {
      letters++;
      if (!token.startsWith("qu", at)) merged++;
    }
    tokens++;
    if (letters - before > 2) longTokens++;
  });
  return { tokens, longTokens, letters, merged };
}

/** The numbers of tiles that a row can be read as, the likeliest first. */
export function widthsOf({ tokens, letters, merged }: RowShape): number[] {
  return tokens > 1 ? [tokens] : letters === merged ? [letters] : [letters, merged];
}
