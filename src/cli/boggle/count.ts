import { countPaths } from "../../boggle/paths/count.js";
import type { Command } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { printJson, printLines } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { parseGivenBoard, readBoardArgument, sizeIn } from "./board-argument.js";

export const command: Command = {
  usage: ["SIZE", "BOARD"],
  about:
    "Prints the exact number of paths on a board, which is how many strings it spells. No path uses a blocked cell.",
  flags: { json: FLAGS.json, encoding: FLAGS.encoding },
  examples: ["5x5", "'abc/d#e/fgh'"],
  async run(args) {
    const [text] = args.expect("a size such as 5x5, or a board", 1);
    const size = sizeIn(text);
    const given = await readBoardArgument(args, text, { isNoPath: size !== undefined });
    const board = (given.kind === "typed" && size) || parseGivenBoard(args, given);
    const paths = String(
      await withProgress("Counting", (show) => countPaths(board, { onProgress: (done) => show(done, 1) })),
    );
    if (args.has("json")) printJson({ rows: board.rows, columns: board.columns, paths });
    else printLines([paths]);
    return 0;
  },
};
