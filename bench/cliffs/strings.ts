import { boardStringChunks } from "tilewise/boggle";
import type { Context } from "../measure.js";
import { type Case, compare } from "./compare.js";
import { packingCliffs } from "./packings.js";

/** The strings of a 5×5 board would fill any disk, so every side stops after this much output. */
const BYTES = 100e6;

/** The job takes neither a list nor a tile set, and refuses `--q either`, so only the board can vary. */
const BOARDS = {
  "tiles of several letters": "a[ch]cd/ef[ll]h/ijkl/mqop",
  "Russian letters": "абвг/дежз/иклм/нопр",
  wildcards: "abcd/e?gh/ijkl/mn?p",
  "5×5": "abcde/fghij/klmno/prstu/vwxyz",
  "6×6": "abcdef/ghijkl/mnoprs/tuvwxy/zabcde/fghijk",
};

const listing = (board: string) => (): Case => ({
  run(): void {
    let bytes = 0;
    for (const chunk of boardStringChunks(board)) {
      bytes += chunk.length;
      if (bytes >= BYTES) return;
    }
    throw new Error(`the strings of ${board} end too soon`);
  },
});

export async function stringsCliffs(context: Context): Promise<void> {
  const plain = listing("abcd/efgh/ijkl/mnop");
  const boards = Object.entries(BOARDS).map(([name, board]) => ({ name, plain, variant: listing(board) }));
  await compare(context, "100 MB of strings", boards);
  const packed = packingCliffs(
    context,
    "the board",
    () => "abcd\nefgh\nijkl\n",
    (file) => ["boggle", "strings", file],
  );
  await compare(context, "Strings of 3×4", packed);
}
