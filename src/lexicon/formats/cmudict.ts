// The CMU Pronouncing Dictionary: a word, then its sounds, as in "ship SH IH1 P". A vowel ends in its stress.
// "read(2)" is another way to say a word, and ";;;" starts a comment.

const ENTRY = /^\S+(?:\s+[A-Z]{1,2}[012]?)+$/;

const isComment = (line: string): boolean => line.startsWith(";;;");

export function isCmudict(lines: readonly string[]): boolean {
  const entries = lines.filter((line) => !isComment(line));
  return entries.filter((line) => ENTRY.test(line) && /\s[A-Z]{2}[012]\b/.test(line)).length > 0.6 * entries.length;
}

export function cmudictWord(line: string): string {
  return isComment(line) ? "" : line.split(/\s/, 1)[0].replace(/\(\d+\)$/, "");
}
