/** A cell in quotes, with the spaces around it. Inside, a doubled quote stands for one. */
const QUOTED = /[ \u00a0]*"([^"]*(?:""[^"]*)*)"[ \u00a0]*/y;

/** The cells of a line as a spreadsheet writes it, cut at any of `separators`, without their quotes and outer spaces. */
export function* cellsOf(line: string, separators: string): Generator<string> {
  for (let start = 0; start <= line.length; ) {
    QUOTED.lastIndex = start;
    const match = line[start] === '"' || line[start + 1] === '"' ? QUOTED.exec(line) : null;
    let end = match ? QUOTED.lastIndex : start;
    if (match && (end === line.length || separators.includes(line[end]))) {
      yield match[1].replaceAll('""', '"').trim();
    } else {
      for (end = start; end < line.length && !separators.includes(line[end]); ) end++;
      yield line.slice(start, end).trim();
    }
    start = end + 1;
  }
}

/** Whether a line stops inside a quoted cell, which then goes on in the next line. */
export function endsInQuotes(line: string): boolean {
  if (!/(?:^|[,;\t])"/.test(line)) return false;
  let quotes = 0;
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) quotes++;
  return quotes % 2 === 1;
}

/** Excel's note of a file's separator, on its first line. */
export function isSeparatorHint(line: string): boolean {
  return /^"?sep=.?"?$/i.test(line);
}
