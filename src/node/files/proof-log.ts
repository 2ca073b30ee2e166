// The log of a proof: a line of JSON for its job, and one more for each finished class. docs/proof.md gives the format.

import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { type Fields, isArrayOf, isRecord, isString } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import { listed } from "../../base/phrases.js";
import { letterOf } from "../../boggle/proof/classes.js";
import { Classes, MOST_GROUPS, type Plan } from "../../boggle/proof/plan.js";
import type { Course, Journal } from "../../boggle/proof/prove.js";
import { type Question, valuing } from "../../boggle/proof/question.js";
import type { Find } from "../../boggle/proof/tasks.js";
import { type BoggleOptions, spelledFor } from "../../boggle/rules.js";
import { Lexicon } from "../../lexicon/lexicon.js";
import { unpackList } from "../../lexicon/packed.js";
import { sieved } from "../../lexicon/sieve.js";
import { readText } from "../../text/source.js";
import { onFile, STDIN } from "./files.js";
import { checkWritable, isTaken, saveText, writing } from "./save.js";

const FORMAT = "tilewise-proof-log";
const VERSION = 1;
const OPENING = `{"format":"${FORMAT}"`;
const ADVICE = "it is left as it is; give the log another name";

/** Each field of a job, and what a user calls it. */
const JOB_FIELDS = {
  rows: "size",
  columns: "size",
  words: "word list",
  faces: "letters",
  within: "letters",
  goal: "goal",
  points: "rules",
  minPoints: "threshold",
} as const;

/** The words are hashed as they are played, so their file, order and case do not count. */
function hashOf(lexicon: Lexicon, options: BoggleOptions): string {
  const hash = createHash("sha256");
  for (const word of spelledFor(lexicon, options).trie.words()) hash.update(`${word}\n`);
  return hash.digest("hex");
}

/**
 * A log holds only for the words that it began with. If those are a lexicon's, less the words that the built-in English lists
 * have gained since 0.1.0, this gives that earlier lexicon.
 */
export async function earlierListOf(
  file: string,
  lexicon: Lexicon,
  options: BoggleOptions,
): Promise<Lexicon | undefined> {
  const logged = isTaken(file)
    ? /"words":"(\w+)"/.exec(onFile(file, () => readFileSync(file, "latin1")))?.[1]
    : undefined;
  if (!logged || !lexicon.list.isEnglish || logged === hashOf(lexicon, options)) return undefined;
  const added = new Lexicon(unpackList((await import("../../generated/added-words.js")).list));
  const earlier = new Lexicon(sieved(lexicon.list, added, "others"), lexicon.extras);
  return logged === hashOf(earlier, options) ? earlier : undefined;
}

/** All that settles the answer. */
function jobOf(
  lexicon: Lexicon,
  question: Question,
  minPoints: number | undefined,
): Record<keyof typeof JOB_FIELDS, unknown> {
  const { rows, columns, goal, faces, within } = question;
  // A cell holds two letters at most.
  const points = Array.from({ length: 2 * within.length }, (_, at) => valuing(question).pointsFor(at + 1));
  const letters = within.map((cell) => lettersOf(cell, faces));
  return {
    rows,
    columns,
    words: hashOf(lexicon, question),
    faces,
    within: letters,
    goal,
    points,
    minPoints: minPoints ?? null,
  };
}

function lettersOf(group: readonly number[], faces: readonly string[]): string {
  return group.map((face) => letterOf(faces[face])).join("");
}

/** In ASCII, so that a line which is cut short never ends inside a letter. */
function lineOf(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[^ -~]/g, escaped)}\n`;
}

function fieldsIn(line: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A stored plan, if it puts each face of each cell in exactly one group. Any other would leave boards out. */
function planIn(stored: unknown, { faces, within }: Question): Plan | undefined {
  const isCell = (cell: unknown): cell is string[] =>
    isArrayOf(cell, isString) && cell.length <= MOST_GROUPS && !cell.includes("");
  if (!isArrayOf(stored, isCell)) return undefined;
  const letters = faces.map(letterOf);
  const rising = (a: number, b: number): number => a - b;
  const plan = stored.map((cell) =>
    cell.map((group) => [...group].map((letter) => letters.indexOf(letter)).sort(rising)),
  );
  return JSON.stringify(plan.map((groups) => groups.flat().sort(rising))) === JSON.stringify(within) ? plan : undefined;
}

function courseIn(head: Fields | undefined, job: Fields, question: Question): Course {
  if (head?.format !== FORMAT) throw new InputError("file", `is not the log of a proof, so ${ADVICE}`);
  if (head.version !== VERSION) {
    const version = Number.isInteger(head.version) ? `format ${head.version}` : "an unknown format";
    throw new InputError("file", `is a log in ${version}, but this Tilewise reads format ${VERSION}; ${ADVICE}`);
  }
  const stored = isRecord(head.job) ? head.job : {};
  // A threshold that the climb has chosen may be given by its number too.
  const isSame = (name: string): boolean =>
    JSON.stringify(stored[name]) === JSON.stringify(job[name]) ||
    (name === "minPoints" && job[name] === head.minPoints);
  const differences = Object.entries(JOB_FIELDS).flatMap(([name, called]) => (isSame(name) ? [] : [called]));
  if (differences.length > 0) {
    const named = differences.includes("size") ? ["size"] : [...new Set(differences)];
    throw new InputError("file", `is the log of another job, which differs in its ${listed(named)}; ${ADVICE}`);
  }
  const plan = planIn(head.plan, question);
  const { minPoints } = head;
  if (plan && Number.isInteger(minPoints) && (job.minPoints ?? minPoints) === minPoints)
    return { plan, minPoints: minPoints as number };
  throw new InputError("file", `the first line of this log is damaged, so ${ADVICE}`, { line: 1 });
}

const isFind = (value: unknown): value is Find =>
  Array.isArray(value) && value.length === 2 && isString(value[0]) && Number.isInteger(value[1]);

/** The lines of a log, without a last one that was cut short. */
async function wholeLinesOf(name: string, bytes: Buffer): Promise<string[]> {
  // A loss of power can leave zeros where the last lines were to go.
  const end = bytes.indexOf(OPENING) === 0 ? bytes.findLastIndex(Boolean) + 1 : bytes.length;
  const lines = (await readText({ name, chunks: [bytes.subarray(0, end)] })).split("\n").map((line) => line.trim());
  const last = lines.pop() as string;
  const isOurs = lines.some(Boolean) || OPENING.startsWith(last) || last.startsWith(OPENING);
  return isOurs && !fieldsIn(last) ? lines : [...lines, last];
}

/** Reads a log, or readies a new one. Nothing is written until all of it has been found sound. */
export async function openProofLog(
  file: string,
  lexicon: Lexicon,
  question: Question,
  minPoints: number | undefined,
): Promise<Journal> {
  const isNew = !existsSync(file);
  if (file === STDIN || (!isNew && !statSync(file).isFile()))
    throw new InputError("file", "a log must be a plain file, since it is both read and written", { file });
  checkWritable(file);
  const job = jobOf(lexicon, question, minPoints);
  const bytes = isNew ? Buffer.alloc(0) : writing(file, () => readFileSync(file));
  const lines = await wholeLinesOf(file, bytes);
  const first = lines.findIndex(Boolean);
  const course = first < 0 ? undefined : placing({ file }, () => courseIn(fieldsIn(lines[first]), job, question));

  return {
    course,
    begin({ minPoints, plan }, onClass) {
      if (!course) {
        const groups = plan.map((cell) => cell.map((group) => lettersOf(group, question.faces)));
        return saveText(file, lineOf({ format: FORMAT, version: VERSION, job, minPoints, plan: groups }));
      }
      const classes = new Classes(question, plan);
      for (const [at, line] of lines.entries()) {
        // Logs of one job may have been joined, each with its first line.
        if (line === "" || line === lines[first]) continue;
        const { class: number, boards } = fieldsIn(line) ?? {};
        placing({ file, line: at + 1 }, () => {
          if (typeof number === "number" && classes.isSearched(number) && isArrayOf(boards, isFind))
            return onClass(number, boards);
          throw new InputError("file", "this line of the log is damaged; delete it, and its class is searched again");
        });
      }
      tidy(file, bytes, lines);
    },
    record: (number, boards) => writing(file, () => appendFileSync(file, lineOf({ class: number, boards }))),
  };
}

/** Lines can be added only after a line's end, and in UTF-8. The new text takes the old one's place in one step. */
function tidy(file: string, bytes: Buffer, lines: readonly string[]): void {
  const text = `${lines.filter(Boolean).join("\n")}\n`;
  if (!bytes.equals(Buffer.from(text))) saveText(file, text);
}
