import type { WordQuery } from "tilewise";
import { agree, type Context, quantile, seconds, steadyRandom } from "./measure.js";

/** One question, for `findWords` and as the source of a regular expression. */
type Question = readonly [query: WordQuery, form: string];

const QUESTIONS = 100;
const ROUNDS = 5;

const withEach = (letters: readonly string[]): string => letters.map((letter) => `(?=.*${letter})`).join("");
const distinct = (word: string): string[] => [...new Set(word)];

/** The letters of a pangram, with one of them in the centre. */
function bee(pangram: string, pick: (below: number) => number): Question {
  const only = distinct(pangram).join("");
  const has = only[pick(only.length)];
  return [{ only, has, minLength: 4 }, `(?=[${only}]{4,}$).*${has}.*`];
}

/** What one guess tells of an answer. */
function wordle(answer: string, guess: string): Question {
  const pattern = [...guess].map((letter, at) => (letter === answer[at] ? letter : `[^${letter}]`)).join("");
  const has = distinct(guess).filter((letter) => answer.includes(letter));
  const without = distinct(guess).filter((letter) => !answer.includes(letter));
  const form = `(?=${pattern.replaceAll("[^", `[^\\n${without.join("")}`)}$)${withEach(has)}.*`;
  return [{ pattern, has: has.join(""), without: without.join("") }, form];
}

/** Six letters and a blank. */
function stem(six: string): Question {
  const counts = distinct(six).map((letter) => `(?=(?:.*${letter}){${six.split(letter).length - 1}})`);
  return [{ anagram: `${six}?` }, `(?=.{7}$)${counts.join("")}.*`];
}

/** Word searches, beside a regular expression over the same list: on an array of words or on one text, whichever is faster. */
export async function find(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the find rows", "--against does not time them");
  const { englishLexicon, findWords, namedLexicon } = context.build.main;
  const lexicon = await englishLexicon();
  const words = [...lexicon].join("\n").split("\n");
  const text = words.join("\n");
  const common = [...(await namedLexicon("common"))];
  const pick = steadyRandom(29);
  const drawn = (holds: (word: string) => boolean): string[] => {
    const fitting = common.filter(holds);
    return Array.from({ length: QUESTIONS }, () => fitting[pick(fitting.length)]);
  };
  const guesses = drawn(({ length }) => length === 5);
  const sevens: Question = [{ minLength: 7, maxLength: 7, sort: "probability", top: 1000 }, ".{7}"];
  const jobs: [string, Question[], must: number][] = [
    ["A Spelling Bee", drawn((word) => distinct(word).length === 7).map((word) => bee(word, pick)), 10],
    ["A Wordle, after one guess", drawn(({ length }) => length === 5).map((word, at) => wordle(word, guesses[at])), 10],
    [
      "A stem of six letters and a blank",
      drawn(({ length }) => length === 7).map((word) => stem(word.slice(0, 6))),
      10,
    ],
    ["The likeliest 1,000 sevens, beside all sevens in no order", Array(QUESTIONS / 5).fill(sevens), 1],
  ];

  for (const [job, questions, must] of jobs.filter(([name]) => context.wants(name))) {
    const onArray = (form: string): string[] => {
      const expression = new RegExp(`^${form}$`);
      return words.filter((word) => expression.test(word));
    };
    const onText = (form: string): string[] => text.match(new RegExp(`^${form}$`, "gm")) ?? [];
    for (const [query, form] of questions) {
      const all = await findWords(lexicon, { ...query, top: undefined });
      agree(form, all.map(({ word }) => word).sort(), onText(form));
    }
    const times: number[][] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      for (const [query] of questions) await findWords(lexicon, query);
      times[0].push((performance.now() - start) / 1000);
      for (const [at, scan] of [onArray, onText].entries())
        times[at + 1].push(seconds(() => questions.map(([, form]) => scan(form).length)));
    }
    const [ours, ...theirs] = times.map((taken) => quantile(taken, 0.5) / questions.length);
    const beside = Math.min(...theirs);
    context.add({
      job,
      ours: { seconds: ours },
      beside: { label: "RegExp", seconds: beside },
      ratio: beside / ours,
      must,
    });
  }
}
