// Names the bugs with which a search would print just the strings that a program has printed.

import { BLOCKED, type Board } from "../board.js";
import { BLIND_SPOTS, type Bugs, type LikelyBug, namesOf, routesOf, WRAPPINGS } from "./bugs.js";

type Strings = ReadonlyMap<string, unknown>;

const SUSPECTS: readonly Bugs[] = [...BLIND_SPOTS, ...WRAPPINGS, ...[2, 3, 4].map((minLength) => ({ minLength }))];
const OTHER_Q: Readonly<Record<string, string>> = { q: "qu", qu: "q" };
/** Where letters repeat, a few strings may stand for more paths than could be tried. */
const MOST_STEPS = 5_000_000;

/**
 * Whether a search with these bugs prints those strings and no others. One that reuses cells never ends, so it need only
 * be able to print each.
 */
function wouldPrint(board: Board, bugs: Bugs, printed: Strings): boolean {
  const { starts, around } = routesOf(board, bugs);
  const isUsed = Uint8Array.from(board.cells, (face) => Number(board.faces[face] === BLOCKED));
  const reached = new Set<string>();
  let steps = 0;
  const visit = (before: string, cell: number): boolean => {
    if (isUsed[cell]) return true;
    const string = before + board.faces[board.cells[cell]];
    if (string.length >= (bugs.minLength ?? 0)) {
      if (!printed.has(string)) return bugs.reusesCells === true;
      reached.add(string);
    }
    isUsed[cell] = Number(!bugs.reusesCells);
    const fits = ++steps < MOST_STEPS && around[cell].every((next) => visit(string, next));
    isUsed[cell] = 0;
    return fits;
  };
  return starts.every((cell) => visit("", cell)) && reached.size === printed.size;
}

export function bugsInStrings(board: Board, wanted: Strings, printed: Strings): LikelyBug[] {
  let extra = 0;
  for (const string of printed.keys()) extra += Number(!wanted.has(string));
  if (printed.size === 0 || (extra === 0 && printed.size === wanted.size)) return [];
  const fitting = SUSPECTS.filter((bugs) => wouldPrint(board, bugs, printed));
  const misread = { ...board, faces: board.faces.map((face) => OTHER_Q[face] ?? face) };
  const names: LikelyBug[] = [...(wouldPrint(misread, {}, printed) ? (["qu"] as const) : []), ...namesOf(fitting)];
  // A search that reuses cells prints mostly wrong strings, so a few of them do not show it.
  const isReusing =
    names.length === 0 && 2 * extra >= printed.size && wouldPrint(board, { reusesCells: true }, printed);
  return isReusing ? ["cell-reused"] : names;
}
