import { isArrayOf, unexpected } from "../../base/given.js";
import { checkOptions } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { BLOCKED, type Board, type Cell, cellAt, cellIndex, neighboursOf, Q_OR_QU } from "../board.js";
import type { GivenBoard } from "../formats/given-board.js";
import { rulesFor, spelledFor } from "../rules.js";
import type { CheckOptions } from "../solve/check.js";
import { CHECK_OPTIONS } from "../solve/check.js";
import { type Reading, startOf, stepBy } from "../solve/readings.js";
import { boardFor } from "../solve/solve.js";

export type StepFault = "off the board" | "blocked" | "already used" | "not adjacent";

/** All but `fault` tell of the steps before the fault, so a game can pass over a slip of the finger. */
export interface PathCheck {
  /** The faces' letters. Where they are a word, it is spelled as the list has it, with its wildcards filled in. */
  readonly word: string;
  /** Whether that is a word of the list, and long enough. */
  readonly valid: boolean;
  readonly points: number;
  /** Whether the list has a longer word that starts so, on this board or not. */
  readonly isPrefix: boolean;
  /** The cells by which some word of this board goes on. Empty at a dead end. */
  readonly next: readonly Cell[];
  /** The first step that is not allowed, counted from 0, if there is one. */
  readonly fault?: { readonly step: number; readonly reason: StepFault };
}

const isCell = (value: unknown): boolean => isArrayOf(value, Number.isInteger) && value.length === 2;

function faultOf(board: Board, taken: readonly number[], [row, column]: Cell): StepFault | undefined {
  if (row < 0 || row >= board.rows || column < 0 || column >= board.columns) return "off the board";
  const cell = cellIndex(board, [row, column]);
  if (board.faces[board.cells[cell]] === BLOCKED) return "blocked";
  if (taken.includes(cell)) return "already used";
  return taken.length === 0 || neighboursOf(board, cell).includes(taken[taken.length - 1]) ? undefined : "not adjacent";
}

/** Judges a path as a player traces it. Call it after each step; the empty path gives the cells that words start from. */
export function checkPath(lexicon: Lexicon, given: GivenBoard, path: readonly Cell[], asked?: CheckOptions): PathCheck {
  const options = checkOptions(CHECK_OPTIONS, asked);
  const board = boardFor(lexicon, given, options);
  if (!isArrayOf(path, isCell)) throw unexpected("option", "a path as an array of [row, column]", path);
  const [spelled, rules] = [spelledFor(lexicon, options), rulesFor(options)];
  const steps = board.faces.map((face) => stepBy(face, spelled));

  const taken: number[] = [];
  let readings = [startOf(spelled)];
  let fault: PathCheck["fault"];
  for (const [step, cell] of path.entries()) {
    const reason = faultOf(board, taken, cell);
    fault = reason && { step, reason };
    if (fault) break;
    taken.push(cellIndex(board, cell));
    readings = readings.flatMap(steps[board.cells[taken[step]]]);
  }

  const isWord = ({ node, length }: Reading): boolean => length >= rules.minLength && spelled.trie.isWord(node);
  const leadsToWord = (from: Reading, cell: number, used: readonly number[]): boolean =>
    !used.includes(cell) &&
    steps[board.cells[cell]](from).some(
      (reading) =>
        isWord(reading) || neighboursOf(board, cell).some((next) => leadsToWord(reading, next, [...used, cell])),
    );
  const around = taken.length > 0 ? neighboursOf(board, taken[taken.length - 1]) : [...board.cells.keys()];
  const next = around.filter((cell) => readings.some((from) => leadsToWord(from, cell, taken))).sort((a, b) => a - b);
  const [found] = readings.filter(isWord).sort((a, b) => rules.pointsFor(b.length) - rules.pointsFor(a.length));
  const letters = taken.map((cell) => board.faces[board.cells[cell]].replace(Q_OR_QU, "qu")).join("");
  return {
    word: found ? spelled.wordsFor(found.text)[0] : letters,
    valid: found !== undefined,
    points: found ? rules.pointsFor(found.length) : 0,
    isPrefix: readings.some(({ node }) => spelled.trie.lettersAfter(node).length > 0),
    next: next.map((cell) => cellAt(board, cell)),
    ...(fault && { fault }),
  };
}
