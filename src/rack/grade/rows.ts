// Cuts the lines of a rack program's output into words, numbers and unused letters, before it is known whose they are.

import { showsCrash } from "../../grading/crash.js";
import { cutShort, type PrintedLine } from "../../grading/verdict.js";
import { numbersIn, type PrintedNumber, plainText } from "../../grading/wording.js";
import { linesOf } from "../../text/lines.js";
import type { Spelling } from "../../text/spelling.js";

/** A run of letters or of digits, or a blank. */
export interface Token {
  /** In lower case, and with its accents folded as the tiles do. */
  readonly text: string;
  readonly at: number;
}

export interface Row extends PrintedLine {
  /** These three leave out a label of unused letters, and what follows it. */
  readonly tokens: readonly Token[];
  readonly numbers: readonly PrintedNumber[];
  readonly saysNoWord: boolean;
  /** What follows such a label, if there is one. */
  readonly unused: readonly Token[] | undefined;
}

// The puzzle was set in Portuguese, so its programs speak that as often as English.
const UNUSED_LABEL =
  /(?<!\p{L})(?:(?:letters?|tiles?|letras?) )?(?:unused|not used|unplayed|left(?:[ _-]?overs?)?|remain(?:s|ing|der)?|leav(?:es|ing|e(?="?:))|sobr(?:aram|ou|as?)|restantes?)(?!\p{L})/gu;
const NEXT_LABEL = /(?<!\p{L})(?:word|points|score|palavra|pontos)["']? ?[:=]|$/u;
const NO_WORD =
  /(?<!\p{L})(?:no (?:\p{L}+ )?(?:words?|match|answer|solution|result)|none|nothing|null|undefined|n\/a|not found|impossible|cannot|can't|could(?: not|n't)|nenhuma|sem palavras?)(?!\p{L})|(?:^|[ :,])-[ ,;]*$/u;
const BONUS_PROMPT = /(?:position|posição bônus) ?[:=] ?$/;
const HEADING = /(?:\b(?:test|case|rack|round|turn|jogada|rodada) ?|#)$/;
const TIMING = /^\D*(?:time|took|elapsed| in)\W+[\d.,]+ ?(?:ms|s|secs?|(?:milli)?seconds?)\W*$/i;
const LONGEST_ROW = 10_000;

const isNoPoints = (before: string, after: string): boolean =>
  BONUS_PROMPT.test(before) ||
  (HEADING.test(before) && after.startsWith(":")) ||
  /^ (?:letters|letras)(?!:)/.test(after);

export const isLabel = (word: string): boolean => word.search(UNUSED_LABEL) >= 0 || NO_WORD.test(word);

export function tokensOf(lower: string, spelling: Spelling): Token[] {
  return Array.from(lower.matchAll(/[\p{L}\p{M}]+|\d+|\?/gu), ({ 0: text, index }) => ({
    text: spelling.fold(text) ?? text,
    at: index,
  }));
}

/** Splits off the unused letters. A label such as "left" may be a rack's word too, and then comes before its points. */
function splitUnused(row: string, words: ReadonlySet<string>): [rest: string, unused?: string] {
  for (const { 0: label, index } of row.matchAll(UNUSED_LABEL)) {
    const [before, after] = [row.slice(0, index), row.slice(index + label.length)];
    if (words.has(label) && !/\d ?(?:points?|pts)?\W*$/.test(before) && /^\W*(?:\p{L}+\W+){0,3}\d/u.test(after))
      continue;
    const end = after.search(NEXT_LABEL);
    return [before + after.slice(end), after.slice(0, end)];
  }
  return [row];
}

/** The lines that are not blank, a timing or part of a stack trace. `words` are the racks and their right words. */
export function* rowsOf(output: string, spelling: Spelling, words: ReadonlySet<string>): Generator<Row> {
  let line = 0;
  for (const printed of linesOf(plainText(output))) {
    line++;
    const text = printed.slice(0, LONGEST_ROW).trim();
    if (text === "" || TIMING.test(text) || showsCrash(text)) continue;
    const [rest, unused] = splitUnused(spelling.lower(text), words);
    yield {
      line,
      text: cutShort(text),
      tokens: tokensOf(rest, spelling),
      numbers: numbersIn(rest, isNoPoints),
      saysNoWord: NO_WORD.test(rest),
      unused: unused === undefined ? undefined : tokensOf(unused, spelling),
    };
  }
}
