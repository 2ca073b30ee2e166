// What a proof is about: the boards, and how they are valued.

import { PROOF_CELLS } from "../../../kernels/boggle/proof/proof.boundary.js";
import { InputError } from "../../base/input-error.js";
import { NUMBER, type OptionsOf, text } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { type BestBoard, climbRulesOf } from "../best/best.js";
import type { ClimbRules } from "../best/climb.js";
import { asSize, type Size } from "../board.js";
import { checkQ, faceOfQ, type QMeaning } from "../formats/tile-reader.js";
import { facesOfLetters } from "../letter-faces.js";
import { BOGGLE_OPTIONS, type Rules, rulesFor, spelledFor } from "../rules.js";
import { wordCounting } from "../solve/score.js";
import { solveBoard } from "../solve/solve.js";
import { type BoardClass, letterOf, parseClass } from "./classes.js";

export const PROOF_RULES = {
  ...BOGGLE_OPTIONS,
  /** With "words", every word is worth one point. */
  goal: text<"points" | "words">(),
  /** The fewest points of a board that is listed. By default, those of the best board that a climb finds. */
  minPoints: NUMBER,
  /** What the Q tile spells. By default, "qu". */
  q: text<QMeaning>(),
  /** Each cell's letters, row by row, between spaces; `?` is any letter. A board counts if any of its forms fits. */
  within: text(),
};

export type ProofRules = OptionsOf<typeof PROOF_RULES>;

/** Plain data, which a thread or a queue can be sent. */
export interface Question extends ClimbRules {
  readonly faces: readonly string[];
  readonly within: BoardClass;
}

/** A question, and the value from which a board is listed. */
export interface ProofSetup extends Question {
  readonly minPoints: number;
}

export function checkProofSize(size: Size): Size {
  const { rows, columns } = asSize(size);
  if (rows * columns <= PROOF_CELLS) return { rows, columns };
  throw new InputError("limit", `a proof takes boards of up to ${PROOF_CELLS} cells, and ${rows}×${columns} has more`);
}

/** Boards are made of the list's letters, and of any others that `within` names. */
export function questionOf(lexicon: Lexicon, given: Size, options: ProofRules): Question {
  const size = checkProofSize(given);
  const rules = climbRulesOf(size, options);
  rulesFor(rules);
  const q = checkQ(options.q);
  const { trie, spelling } = spelledFor(lexicon, rules);
  const own = facesOfLetters(trie.letters);
  if (own.length === 0) throw new InputError("word-list", "the word list has no words that can be played");
  const any = own.map(letterOf);
  const text = options.within;
  const cells =
    text === undefined
      ? Array.from({ length: size.rows * size.columns }, () => any)
      : parseClass(text, size, spelling, any);
  const letters = [...new Set([...any, ...cells.flat()])];
  const faces = letters.map((letter, face) =>
    letter === "q" && (q || !own[face]) ? faceOfQ(q ?? "qu") : (own[face] ?? letter),
  );
  const within = cells.map((cell) => [...letters.keys()].filter((face) => cell.includes(letters[face])));
  return { ...rules, faces, within };
}

/** The rules by which the goal is a number of points. */
export function valuing(question: Question): Rules {
  return question.goal === "words" ? wordCounting(rulesFor(question)) : rulesFor(question);
}

export function valueOfBoard(board: BestBoard, { goal }: Question): number {
  return goal === "words" ? board.words : board.points;
}

/** A board as the ordinary solver scores it, which shares no search with the proof or its scorer. */
export function solved(lexicon: Lexicon, { rules, minLength, pointsTable, tiles }: Question, board: string): BestBoard {
  const { points, words } = solveBoard(lexicon, board, { rules, minLength, pointsTable, tiles });
  return { board, points, words: words.length };
}
