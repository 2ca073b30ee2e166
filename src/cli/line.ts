import { InputError } from "../base/input-error.js";
import { counted, grouped } from "../base/phrases.js";
import { bestLines } from "../line/best.js";
import type { ScanOptions, ScoredLine } from "../line/scanner.js";
import { explainLine, type LineOptions } from "../line/score.js";
import { STDIN, sizeOf } from "../node/files/files.js";
import { bestLinesInFiles } from "../node/threads/line-files.js";
import { type Arguments, type Command, usageError } from "./arguments/command.js";
import { FLAGS, readOptionsOf, TILE_FLAGS, threadsOf, tilesOf, topOf } from "./arguments/inputs.js";
import { isTerminal, printJson, printLines, report, shown, styled, table, warn } from "./output/output.js";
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

async function find(args: Arguments, options: ScanOptions): Promise<ScoredLine[]> {
  const text = args.text("text");
  if (text !== undefined) {
    if (args.positionals.length > 0) throw usageError("give files or --text, not both");
    return bestLines(text || "\n", options).map((found) => ({ ...found, file: TYPED }));
  }
  const files =
    args.positionals.length > 0 || isTerminal(0)
      ? args.expect("a file, or --text", 1, Number.POSITIVE_INFINITY)
      : [STDIN];
  const size = files.includes(STDIN) ? 0 : files.reduce((sum, file) => sum + sizeOf(file), 0);
  const reading = { ...options, ...readOptionsOf(args), threads: threadsOf(args) };
  return withProgress("Reading", (show) =>
    bestLinesInFiles(files, { ...reading, onProgress: (bytes) => show(bytes, size, `${Math.round(bytes / 1e6)} MB`) }),
  );
}

export const command: Command = {
  usage: ["FILE…", "--text TEXT"],
  about:
    "Prints the highest-scoring line of some files, by Scrabble letter values. A letter at a position " +
    "divisible by 4 counts double, else at one divisible by 9 triple. - is standard input.",
  flags: {
    text: { value: "TEXT", help: "score this text, not a file" },
    explain: { help: "show each letter's share of the points" },
    top: FLAGS.top,
    json: FLAGS.json,
    ...TILE_FLAGS,
    encoding: FLAGS.encoding,
    threads: FLAGS.threads,
  },
  examples: ["novel.txt --top 3", '--text "now is the time" --explain'],
  async run(args) {
    const [top, options] = [topOf(args, 1), { tiles: await tilesOf(args) }];
    const lines = await find(args, { ...options, top });
    const unscored = lines[0]?.points === 0 ? /[^\P{L}a-zA-Z]/u.exec(lines[0].text)?.[0] : undefined;
    if (unscored)
      warn(`no line scores, since letters such as ${unscored} have no value; choose tiles for them with --tiles`);
    const isExplained = args.has("explain");
    const tooLong = isExplained && lines.find(({ text }) => text.length > LONGEST_EXPLAINED);
    if (tooLong)
      throw new InputError("limit", `--explain takes lines of up to ${grouped(LONGEST_EXPLAINED)} characters`, tooLong);

    if (args.has("json")) {
      printJson({
        lines: lines.map((found) => (isExplained ? { ...found, shares: explainLine(found.text, options) } : found)),
      });
    } else if (lines.length === 0) {
      report("there are no lines to score");
    } else {
      printLines(lines.flatMap((found) => [describe(found), ...(isExplained ? explanation(found, options) : [])]));
    }
    return 0;
  },
};
