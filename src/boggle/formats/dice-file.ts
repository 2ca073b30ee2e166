// A set of dice, a die to a line. docs/formats.md lists the ways to write one.

import { checkString } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import { checkSecondOptions } from "../../base/options.js";
import { counted, quoted } from "../../base/phrases.js";
import { isSeparatorHint } from "../../text/cells.js";
import { type Casing, casingIn, isCapitalized, lowerCase, visible } from "../../text/letters.js";
import { linesOf, withoutWrapping } from "../../text/lines.js";
import { BLOCKED, isFace } from "../board.js";
import type { ParseBoardOptions } from "./board-text.js";
import { PARSE_BOARD_OPTIONS } from "./board-text.js";
import { checkQ, faceOfQ } from "./tile-reader.js";

interface WrittenDie {
  readonly line: number;
  /** "Values" has the form of a word, "AAEEGN" is a run, and "A A E E G N" has its faces apart. */
  readonly form: "word" | "run" | "apart";
  /** Its faces as they are written: one reading, or two where "qu" may be one face or two. */
  readonly readings: readonly (readonly string[])[];
}

/** A face has at most this many letters, unless it is in brackets. Anything longer is a whole die. */
const FACE_LETTERS = 3;
const ONE_FACE = /\[[^\]]*\]|\P{M}\p{M}*/gu;
const QU_OR_FACE = /\[[^\]]*\]|qu|\P{M}\p{M}*/giu;
const CAPITAL_FACE = /\[[^\]]*\]|\P{Ll}[\p{Ll}\p{M}]*|./gu;

const isRun = (token: string): boolean => (token.match(ONE_FACE)?.length ?? 0) > FACE_LETTERS;

/** In "HIMNQuU" a capital starts each face. In "Aaeegn" it only starts the line. */
function readingsOf(run: string): string[][] {
  const byCapitals = run.match(CAPITAL_FACE) ?? [];
  const isMixed = /\p{Lu}.*\p{Ll}/u.test(run) && byCapitals.length > 1;
  if (isMixed && byCapitals.every((face) => face.length <= FACE_LETTERS || face.startsWith("["))) return [byCapitals];
  return [run.match(ONE_FACE) ?? [], run.match(QU_OR_FACE) ?? []];
}

function diceOn(text: string, line: number): WrittenDie[] {
  const tokens = text.split(/[\s,;|"']+/).filter(Boolean);
  if (/^\d+[.):]?$/.test(tokens[0] ?? "")) tokens.shift();
  if (tokens.length > 1 && !tokens.every(isRun)) return [{ line, form: "apart", readings: [tokens] }];
  return tokens.map((run) => ({
    line,
    form: isCapitalized(run) ? "word" : "run",
    readings: readingsOf(run),
  }));
}

/** A title may have as many letters as a die has faces. It shows by being written unlike most of the dice below it. */
function startsWithTitle([first, ...others]: readonly WrittenDie[]): boolean {
  const below = others.filter(({ line }) => line !== first.line);
  const unlike = below.filter(({ form }) => form === "apart" || (first.form === "word" && form === "run"));
  return first.form !== "apart" && 2 * unlike.length > below.length;
}

/** The number of faces that the most dice can be read with. */
function usualFaces(dice: readonly WrittenDie[]): number {
  const votes = new Map<number, number>();
  for (const { readings } of dice) {
    for (const count of new Set(readings.map(({ length }) => length))) votes.set(count, (votes.get(count) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0][0];
}

const isSquare = (count: number): boolean => Number.isInteger(Math.sqrt(count));
const hasCapitals = ({ readings }: WrittenDie): boolean => /\p{Lu}.*\p{Lu}/u.test(readings[0].join(""));

/**
 * A # is a block too. A line that starts with one is a comment, unless it is written as the other dice are. A first line such
 * as "#FACES" may be either, so the reading counts that makes a square.
 */
function withoutComments(lines: readonly string[], file: string | undefined): WrittenDie[] {
  const all = lines.map((text, at) => (isSeparatorHint(text) ? [] : diceOn(text, at + 1)));
  const hashed = lines.map((text) => /^\s*"?#/.test(text));
  const sure = all.flatMap((dice, at) => (hashed[at] ? [] : dice));
  const count = sure.length > 0 ? usualFaces(sure) : undefined;
  const isDie = (die: WrittenDie): boolean => {
    const [faces] = die.readings;
    if (die.form === "apart")
      return !faces.some(isRun) && faces.filter(({ length }) => length > 1).length < faces.length / 2;
    const fits = die.readings.some(({ length }) => length === (count ?? length));
    const letters = faces.join("").replaceAll(BLOCKED, "");
    if (faces[1] === BLOCKED) return fits || /^\p{L}{1,3}$/u.test(letters);
    return fits && !isCapitalized(letters) && sure.some((other) => hasCapitals(other) === hasCapitals(die));
  };
  const dice = all.flatMap((own, at) => (!hashed[at] || own.every(isDie) ? own : []));
  const [first] = dice;
  const mayBeTitle =
    sure.length > 0 &&
    hashed[first.line - 1] &&
    /^#\p{L}+$/u.test(first.readings[0].join("")) &&
    first.form !== "apart";
  if (!mayBeTitle || isSquare(dice.length)) return dice;
  if (isSquare(dice.length - 1)) return dice.slice(1);
  const advice = "put a space after the # of a comment, or spaces between the faces of a die";
  throw new InputError("board", `this line may be a comment or a die; ${advice}`, { file, line: first.line });
}

function faceOf(written: string, casing: Casing, q: string): string {
  const lower = lowerCase(written, casing);
  const face = lower === "q" ? q : lower === "." ? BLOCKED : lower.replace(/^\[(.*)\]$/, "$1");
  if (isFace(face) && !isRun(written)) return face;
  const rule = `a face is 1 to ${FACE_LETTERS} letters, any letters in brackets, # or ?. Put # before a title or a header`;
  throw new InputError("board", `${quoted(written)} is no face; ${rule}`);
}

/** Dice for `rollBoards`, from a file's text. As on a board, a bare Q is Qu, unless `q` says otherwise. */
export function parseDice(text: string, options?: ParseBoardOptions): string[][] {
  const { file, q = "qu", casing: asked } = checkSecondOptions(PARSE_BOARD_OPTIONS, options);
  const whole = placing({ file }, () => visible(withoutWrapping(checkString(text, "board", "a set of dice"))));
  const dice = withoutComments([...linesOf(whole.replace("\x1a", ""))], file);
  if (dice.length === 0) throw new InputError("board", "there are no dice; write one die on each line", { file });
  if (startsWithTitle(dice)) {
    const advice = "put # before a title or a header, or write this die like the others";
    throw new InputError("board", `this line is written unlike the dice below it; ${advice}`, {
      file,
      line: dice[0].line,
    });
  }
  const [count, casing, qFace] = [usualFaces(dice), asked ?? casingIn(whole), faceOfQ(checkQ(q) ?? "qu")];
  return dice.map(({ line, readings }) =>
    placing({ file, line }, () => {
      const written = readings.find(({ length }) => length === count) ?? readings[0];
      const faces = written.map((face) => faceOf(face, casing, qFace));
      if (faces.length === count) return faces;
      const advice = "put spaces between the faces, or # before a title";
      throw new InputError(
        "board",
        `this die has ${counted(faces.length, "face")}, but others have ${count}; ${advice}`,
      );
    }),
  );
}
