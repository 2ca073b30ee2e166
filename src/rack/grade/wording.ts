// Tells an output's wording from its answers. With a large list, nearly all of the wording is words too.

import { type Answer, rowsAround } from "./answers.js";
import { type Question, sortedLetters } from "./question.js";
import { isLabel } from "./rows.js";
import { tally } from "./tally.js";

/** The wording that is known before an output shows its own. */
const USUAL = new Set(
  `and answer are as at be best blank can enter for found from gives has highest in input is it letter letters made no none
  nothing null of or over point points pts rack result score scored scores scoring the tile tiles to total used value was with
  word words worth you your com da de digite letra letras nenhuma palavra ponto pontos que sem`.split(/\s+/),
);

/** Whether programs print a word anyway, so that it may be misread as an answer. */
export const isUsualWording = (word: string): boolean => USUAL.has(word) || isLabel(word);

export class Wording {
  /** What many of the output's answers have, beyond those in which it is right. */
  readonly repeated: ReadonlySet<string>;

  constructor(questions: readonly Question[], answers: readonly Answer[]) {
    const printed = tally(
      answers.flatMap((answer) => {
        const tokens = rowsAround(answer).flatMap((row) => [...row.tokens, ...(row.unused ?? [])]);
        return [...new Set(tokens.map(({ text }) => text))];
      }),
    );
    const [words, unused] = [tally(questions.map(({ word }) => word)), tally(questions.map((each) => each.unused))];
    const isRepeated = (text: string): boolean =>
      printed.of(text) - words.of(text) - unused.of(sortedLetters(text)) > Math.max(1, answers.length / 3) &&
      text.length > 1 &&
      !questions.every((question) => question.hasLettersOf(text));
    this.repeated = new Set(printed.texts.filter(isRepeated));
  }

  has(text: string): boolean {
    return USUAL.has(text) || this.repeated.has(text);
  }
}
