import { BLOCKED, type Board, createBoard, faceAt } from "../../boggle/board.js";
import { countPaths } from "../../boggle/paths/count.js";
import { boardStringChunks } from "../../boggle/paths/strings.js";
import type { Command } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { GRADE_FLAGS, outputsOf } from "../grading/flags.js";
import { isTerminal, report, STDERR, STDOUT, write } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { BOARD_FLAGS, boardOf } from "./board-argument.js";

/** Strings that would fill a disk. No board of up to SAFE_CELLS has so many. */
const HOPELESS = 1_000_000_000n;
const SAFE_CELLS = 20;
/** By its narrow side, the most cells of a board that is counted in a few seconds. Of a larger one, a corner is. */
const COUNTED_CELLS = [0, 65_535, 4000, 2000, 1000, 500, 200, 100, 64];
const CORNER_SIDE = 6;
const CORNER_CELLS = 100;

function pathsOf(board: Board): { paths: bigint; isExact: boolean } {
  const { rows, columns } = board;
  const narrow = Math.min(rows, columns);
  if (rows * columns <= COUNTED_CELLS[narrow]) return { paths: countPaths(board), isExact: true };
  const short = Math.min(narrow, CORNER_SIDE);
  const long = Math.min(Math.max(rows, columns), Math.floor(CORNER_CELLS / short));
  const [height, width] = rows <= columns ? [short, long] : [long, short];
  const corner = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => faceAt(board, row, column)),
  );
  return { paths: countPaths(createBoard(corner)), isExact: false };
}

function linesIn(chunk: Uint8Array): number {
  let lines = 0;
  for (let at = 0; at < chunk.length; at++) lines += Number(chunk[at] === 10);
  return lines;
}

export const command: Command = {
  usage: ["BOARD", "BOARD --grade FILE…"],
  about:
    "Prints every string that a board spells, depth first: start cells row by row, then N, NE, E, SE, S, SW, W, NW.",
  flags: {
    unique: { help: "print the distinct strings, sorted" },
    ...GRADE_FLAGS,
    json: { help: "print the grades as JSON" },
    q: BOARD_FLAGS.q,
    encoding: FLAGS.encoding,
  },
  examples: ["ab/cd", "board.txt --unique > strings.txt", "board.txt --grade outputs/*.txt"],
  async run(args) {
    const outputs = outputsOf(args, ["csv", "json"]);
    const { board } = await boardOf(args, args.expect(outputs ? "one board before --grade" : "one board", 1)[0]);
    const unique = args.has("unique");
    if (outputs) return (await import("../grading/strings.js")).gradeStrings(args, outputs, board);
    const chunks = boardStringChunks(board, { unique });
    const isLarge = board.cells.filter((face) => board.faces[face] !== BLOCKED).length > SAFE_CELLS;
    const count = isLarge ? pathsOf(board) : undefined;
    if (count && count.paths >= HOPELESS) {
      const paths = `${count.isExact ? "" : "more than "}${count.paths}`;
      report(
        `this board spells ${paths} strings${unique ? ", repeats included" : ""}, too many to store; Ctrl-C stops`,
      );
    }
    // Counting the lines for a bar costs more than making them, so it is done only where there is one.
    if ((board.cells.length <= 16 && !unique) || !isTerminal(STDERR) || isTerminal(STDOUT)) {
      for (const chunk of chunks) write(chunk);
      return 0;
    }
    const { paths, isExact } = count ?? pathsOf(board);
    await withProgress("Writing", (show) => {
      let lines = 0;
      for (const chunk of chunks) {
        write(chunk);
        lines += linesIn(chunk);
        show(lines, isExact && !unique ? Number(paths) : 0, `${Math.floor(lines / 1e6)} million strings`);
      }
    });
    return 0;
  },
};
