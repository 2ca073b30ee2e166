// Checks the unused letters of an answer whose word and points are right. Their order and their signs do not count.

import type { Answer } from "./answers.js";
import { lettersOf, type Question } from "./question.js";
import type { Token } from "./rows.js";
import type { Wording } from "./wording.js";

/** Where an answer has its word and its points. */
export interface Places {
  readonly word: Token | undefined;
  readonly pointsAt: number;
}

const isLetters = ({ text }: Token): boolean => /^\p{L}/u.test(text);

/** Letters with no label: those after the points, or between the word and the points, or at the end of the next row. */
function unlabelled(
  question: Question,
  { row, below: [next] }: Answer,
  { word, pointsAt }: Places,
  wording: Wording,
): Token[] {
  const wordAt = word && row.tokens.includes(word) ? word.at : pointsAt;
  const letters = row.tokens.filter((token) => isLetters(token) && token.at > wordAt);
  const after = letters.filter(({ at }) => at > pointsAt);
  // Two unused letters may spell "at" by chance.
  const isPair = ({ text }: Token): boolean =>
    text.length === 2 && question.hasLettersOf(text) && !wording.repeated.has(text);
  if (after.some(({ text }) => !wording.has(text)) || (after.length === 1 && isPair(after[0]))) return after;

  const nextLetters = next?.tokens.filter(isLetters) ?? [];
  const under = nextLetters.slice(nextLetters.findLastIndex((token) => token === word || wording.has(token.text)) + 1);
  const areTiles = (tokens: readonly Token[]): boolean =>
    tokens.length > 0 && tokens.every(({ text }) => question.hasLettersOf(text) && !wording.has(text));
  return [letters.filter(({ at }) => at < pointsAt), under].find(areTiles) ?? [];
}

/** True if they are right or not given. Undefined if what stands in their place may be wording. */
export function hasRightUnused(
  question: Question,
  answer: Answer,
  places: Places,
  wording: Wording,
): boolean | undefined {
  const labelled = [answer.row, ...answer.below].find(({ unused }) => unused)?.unused;
  const given = labelled?.some(isLetters) ? labelled.filter(isLetters) : unlabelled(question, answer, places, wording);
  const plain = given.filter(({ text }) => !wording.has(text));
  // They may be one run that spells wording by chance, as in "unused: to".
  const readings = [given, plain, ...(plain.length === 0 ? [given.slice(-1)] : [])];
  if (readings.some((tokens) => lettersOf(tokens) === question.unused)) return true;
  if (labelled) {
    // "2 letters left" gives only their count.
    const counts = answer.row.numbers.flatMap(({ at, value }) => (at === places.pointsAt ? [] : value));
    return (
      plain.length === 0 && [...counts, ...labelled.map(({ text }) => Number(text))].includes(question.unused.length)
    );
  }
  if (given.length === 0) return true;
  const areTiles = plain.every(({ text }) => question.hasLettersOf(text) && !question.spells(text));
  return areTiles && plain.at(-1) === given.at(-1) ? false : undefined;
}
