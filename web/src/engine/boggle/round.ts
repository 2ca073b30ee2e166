import { commonness } from "tilewise";
import { boardScorer, checkPath, type RulesName, rollBoards, scoreRound, type Verdict } from "tilewise/boggle";
import { mayBeEnglish } from "../../base/built-in.js";
import type { Grid } from "../../base/grid.js";
import { messageOf } from "../../base/phrases.js";
import type { Words } from "../../base/words.js";
import { lexiconFor, shownLexicon } from "../lists/lexicons.js";
import type { FoundWord } from "./boards.js";
import { boardOf, foundWord, gridOf } from "./boards.js";
import type { Puzzle } from "./solver.js";

export interface Judged {
  readonly word: string;
  readonly verdict: Verdict;
  readonly points: number;
}

export interface Missed {
  readonly groups: readonly { readonly title: string; readonly words: readonly FoundWord[] }[];
  /** Why they are not in order of how common they are. */
  readonly note: string | undefined;
}

/** A round is played on the richest of so many rolls, since a bare board is no fun. */
const ROLLS = 4;
const DAILY_WORDS = 150;
/** Each with the least level of commonness that it holds. */
const GROUPS = [
  ["Everyday words", 4],
  ["Less common", 2],
  ["Rare", 0],
] as const;

export async function roll(words: Words, rules: RulesName): Promise<Grid> {
  const [lexicon, options] = [await shownLexicon(words), { rules }];
  const [rolls, score] = [rollBoards({ ...options, lexicon }), boardScorer(lexicon, options)];
  const boards = Array.from({ length: ROLLS }, () => rolls.next().value);
  return gridOf(boards.reduce((best, board) => (score(board) > score(best) ? board : best)));
}

/** It depends on nothing but the date: not on the list in use, nor on the setting. */
export async function daily(date: string): Promise<Grid> {
  const lexicon = await shownLexicon({ list: "english", isClean: true });
  return gridOf(rollBoards({ seed: date, lexicon, minWords: DAILY_WORDS }).next().value);
}

/** Settles once a round can be judged with no wait. */
export async function prepare(puzzle: Puzzle): Promise<void> {
  await judge(puzzle, [], "");
}

/** The verdict on a word that is typed, or on the cells of one that is traced. A hidden word counts, if a player finds it. */
export async function judge(
  puzzle: Puzzle,
  found: readonly string[],
  attempt: string | readonly number[],
): Promise<Judged> {
  const [lexicon, board, options] = [await lexiconFor(puzzle.list), boardOf(puzzle.grid), { rules: puzzle.rules }];
  const cellOf = (cell: number): [number, number] => [Math.floor(cell / board.columns), cell % board.columns];
  const word = typeof attempt === "string" ? attempt : checkPath(lexicon, board, attempt.map(cellOf), options).word;
  return scoreRound(lexicon, board, [{ name: "", words: [...found, word] }], options).players[0].entries[found.length];
}

async function byCommonness(list: string, words: readonly FoundWord[]): Promise<Missed> {
  const ungrouped = (note?: string): Missed => ({
    groups: words.length > 0 ? [{ title: "Longest first", words }] : [],
    note,
  });
  if (!mayBeEnglish(list)) return ungrouped();
  const levels = new Map<FoundWord, number>();
  try {
    for (const found of words) levels.set(found, await commonness(found.word));
  } catch (error) {
    return ungrouped(messageOf(error));
  }
  const groupOf = (found: FoundWord): string | undefined =>
    GROUPS.find(([, least]) => (levels.get(found) ?? 0) >= least)?.[0];
  const groups = GROUPS.map(([title]) => ({ title, words: words.filter((found) => groupOf(found) === title) }));
  return groups[groups.length - 1].words.length === words.length
    ? ungrouped()
    : { groups: groups.filter((group) => group.words.length > 0), note: undefined };
}

/** The words that are not among `found`: the common ones first where the list is English, and then the longest. */
export async function missed(puzzle: Puzzle, isClean: boolean, found: readonly string[]): Promise<Missed> {
  const lexicon = await shownLexicon({ list: puzzle.list, isClean });
  const round = scoreRound(lexicon, boardOf(puzzle.grid), [{ name: "", words: found }], { rules: puzzle.rules });
  const words = round.missed.map((each) => foundWord(each, puzzle.grid[0].length)).sort((a, b) => b.length - a.length);
  return byCommonness(puzzle.list, words);
}
