import { InputError } from "../base/input-error.js";
import { counted, grouped } from "../base/phrases.js";
import { bestLines } from "../line/best.js";
import { mapScoredLines } from "../line/points.js";
import type { ScanOptions, ScoredLine } from "../line/scanner.js";
import { explainLine, type LineOptions } from "../line/score.js";
import { fileSource, STDIN, sizeOf } from "../node/files/files.js";
import { bestLinesInFiles } from "../node/threads/line-files.js";
import { composed } from "../text/letters.js";
import { type Arguments, type Command, usageError } from "./arguments/command.js";
import { FLAGS, readOptionsOf, TILE_FLAGS, threadsOf, tilesOf, topOf } from "./arguments/inputs.js";
import { GRADE_FLAGS, outputsOf } from "./grading/flags.js";
import { isTerminal, jsonOf, printLines, report, shown, styled, table, warn, write } from "./output/output.js";
import { withProgress } from "./output/progress.js";

const TYPED = "--text";
const LONGEST_EXPLAINED = 100_000;

function explanation({ text, points }: ScoredLine, options: LineOptions): string[] {
  const rows = explainLine(text, options)
    .filter(({ value }) => value > 0)
    .map((share) => [
      String(share.position),
      share.text,
      String(share.value),
      share.multiplier > 1 ? `×${share.multiplier}` : "",
      String(share.points),
    ]);
  return table(
    ["position", "letter", "value", "bonus", "points"],
    [...rows, ["total", "", "", "", String(points)]],
    "rlrrr",
  );
}

function describe(found: ScoredLine): string {
  const place = found.file === TYPED ? `line ${found.line}` : `${shown(found.file)}:${found.line}`;
  return `${styled("bold", counted(found.points, "point").replaceAll(",", ""))}  ${styled("dim", place)}  ${shown(found.text)}`;
}

function filesOf(args: Arguments): readonly string[] {
  return args.positionals.length > 0 || isTerminal(0)
    ? args.expect("a file, or --text", 1, Number.POSITIVE_INFINITY)
    : [STDIN];
}

async function find(args: Arguments, options: ScanOptions): Promise<ScoredLine[]> {
  const text = args.text("text");
  if (text !== undefined) return bestLines(text || "\n", options).map((found) => ({ ...found, file: TYPED }));
  const files = filesOf(args);
  const size = files.includes(STDIN) ? 0 : files.reduce((sum, file) => sum + sizeOf(file), 0);
  const reading = { ...options, ...readOptionsOf(args), threads: threadsOf(args) };
  return withProgress("Reading", (show) =>
    bestLinesInFiles(files, { ...reading, onProgress: (bytes) => show(bytes, size, `${Math.round(bytes / 1e6)} MB`) }),
  );
}

/** Every line in its order, a block at a time. */
async function* everyLine(args: Arguments, options: LineOptions): AsyncGenerator<ScoredLine[]> {
  const typed = args.text("text");
  const files = typed === undefined ? filesOf(args) : [TYPED];
  // A missing file is named before the others are printed.
  if (typed === undefined) files.forEach(sizeOf);
  for (const file of files) {
    const source = typed === undefined ? fileSource(file) : Buffer.from(typed || "\n");
    const make = (points: number, text: string, line: number): ScoredLine => ({
      file,
      line,
      points,
      text: composed(text),
    });
    yield* mapScoredLines(source, { ...options, ...readOptionsOf(args) }, make);
  }
}

async function print(
  args: Arguments,
  blocks: AsyncIterable<ScoredLine[]> | Iterable<ScoredLine[]>,
  options: LineOptions,
): Promise<void> {
  const [isJson, isExplained] = [args.has("json"), args.has("explain")];
  const asJson = (found: ScoredLine): string =>
    jsonOf(isExplained ? { ...found, shares: explainLine(found.text, options) } : found);
  let isFirst = true;
  for await (const lines of blocks) {
    const tooLong = isExplained && lines.find(({ text }) => text.length > LONGEST_EXPLAINED);
    if (tooLong)
      throw new InputError("limit", `--explain takes lines of up to ${grouped(LONGEST_EXPLAINED)} characters`, tooLong);
    if (lines.length === 0) continue;
    if (isJson) write(`${isFirst ? '{"lines":[' : ","}${lines.map(asJson).join(",")}`);
    else printLines(lines.flatMap((found) => [describe(found), ...(isExplained ? explanation(found, options) : [])]));
    isFirst = false;
  }
  if (isJson) printLines([isFirst ? '{"lines":[]}' : "]}"]);
  else if (isFirst) report("there are no lines to score");
}

export const command: Command = {
  usage: ["FILE…", "--text TEXT", "FILE --grade FILE…"],
  about:
    "Prints the highest-scoring line of some files, by Scrabble letter values. A letter at a position " +
    "divisible by 4 counts double, else at one divisible by 9 triple. - is standard input.",
  flags: {
    text: { value: "TEXT", help: "score this text, not a file" },
    explain: { help: "show each letter's share of the points" },
    top: FLAGS.top,
    all: { help: "list every line with its points, in the order of the text" },
    ...GRADE_FLAGS,
    json: FLAGS.json,
    ...TILE_FLAGS,
    encoding: FLAGS.encoding,
    threads: FLAGS.threads,
  },
  examples: ["novel.txt --top 3", '--text "now is the time" --explain', "novel.txt --grade outputs/*.txt"],
  async run(args) {
    const outputs = outputsOf(args, ["csv"], ["top", "all", "explain", "threads"]);
    args.refuseBoth("all", "threads");
    if (args.has("text") && args.positionals.length > 0) throw usageError("give files or --text, not both");
    const [top, options] = [topOf(args, 1), { tiles: await tilesOf(args) }];
    if (outputs) return (await import("./grading/line.js")).gradeLines(args, outputs, options);
    if (args.has("all")) return void (await print(args, everyLine(args, options), options));
    const lines = await find(args, { ...options, top });
    const unscored = lines[0]?.points === 0 ? /[^\P{L}a-zA-Z]/u.exec(lines[0].text)?.[0] : undefined;
    if (unscored)
      warn(`no line scores, since letters such as ${unscored} have no value; choose tiles for them with --tiles`);
    await print(args, [lines], options);
    return 0;
  },
};
