// The Boggle jobs that search given boards: solving small ones, scoring a batch, and solving a large one.

import type { Lexicon } from "tilewise";
import { boardScorer, diceSet, parseBoard, type QMeaning, type ScoreOptions, solveBoard } from "tilewise/boggle";
import { type Context, dataFile, steadyRandom } from "../measure.js";
import { type Case, type Cliff, compare, lazy, sumOf } from "./compare.js";
import { type Edition, editionCliffs, PLAIN } from "./editions.js";
import { listCliffs, packingCliffs } from "./packings.js";

type Job = (lexicon: Lexicon, boards: readonly string[], options: ScoreOptions) => Case;

interface Deal {
  readonly count: number;
  readonly side: number;
  /** A tile that each board holds at least once, and once for every hundred cells. */
  readonly planted?: string;
  /** By default a plain q, which every edition can respell as one tile. */
  readonly q?: QMeaning;
}

const WORDS = "words found";
const CELLS_TO_A_PLANTED_TILE = 100;
const ONE_POINT_A_WORD = { 3: 1 };

/** Typed boards, with letters as frequent as on the modern dice. */
function boardsOf({ count, side, planted }: Deal, { spell }: Edition = PLAIN): string[] {
  const tiles = diceSet("modern-4x4")
    .flat()
    .map((face) => spell(face[0]).replace(/..+/, "[$&]"));
  // Planting has its own numbers, so that the rest of a board stays as it is in the plain case.
  const [random, place] = [steadyRandom(1), steadyRandom(2)];
  return Array.from({ length: count }, () => {
    const cells = Array.from({ length: side * side }, () => tiles[random(tiles.length)]);
    for (let at = 0; planted && at < cells.length; at += CELLS_TO_A_PLANTED_TILE) cells[place(cells.length)] = planted;
    return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join("")).join("/");
  });
}

function dealtCliffs(job: Job, deal: Deal, otherSides: readonly number[]): Cliff[] {
  const caseOf = async (changes: Partial<Deal>, edition: Edition = PLAIN): Promise<Case> => {
    const options = { q: changes.q ?? "q", tiles: edition.boggleTiles };
    return job(await edition.lexicon(), boardsOf({ ...deal, ...changes }, edition), options);
  };
  const plain = lazy(() => caseOf({}));
  const withQ = (q: QMeaning) => (): Promise<Case> => caseOf({ planted: "q", q });
  return [
    ...editionCliffs((edition) => caseOf({}, edition)),
    { name: "wildcards", plain, variant: () => caseOf({ planted: "?" }), per: WORDS },
    { name: "--q either", plain: withQ("qu"), variant: withQ("either"), per: WORDS },
    ...otherSides.map((side) => ({ name: `${side}×${side}`, plain, variant: () => caseOf({ side }), per: WORDS })),
  ];
}

const solving: Job = (lexicon, typed, options) => {
  const boards = typed.map((board) => parseBoard(board, { q: options.q }));
  const run = (): number =>
    sumOf(boards, (board) => solveBoard(lexicon, board, { ...options, paths: false }).words.length);
  return { run, work: run };
};

const scoring: Job = (lexicon, boards, options) => {
  const score = boardScorer(lexicon, options);
  return {
    run: () => sumOf(boards, score),
    work: () => sumOf(boards, boardScorer(lexicon, { ...options, pointsTable: ONE_POINT_A_WORD })),
  };
};

function fileCliffs(context: Context, input: string, text: () => string, command: readonly string[]): Cliff[] {
  const flags = ["--words", dataFile("words/enable2k.txt"), "--threads", "1"];
  return packingCliffs(context, input, text, (file) => [...command, file, ...flags]);
}

export function solveCliffs(context: Context): Promise<void> {
  return compare(context, "Solve small boards", [
    ...dealtCliffs(solving, { count: 200, side: 4 }, [5, 6]),
    ...listCliffs(context, ["boggle", "pers/latg/sine/ters"]),
  ]);
}

export function scoreCliffs(context: Context): Promise<void> {
  const batch = (): string => boardsOf({ count: 50_000, side: 4 }).join("\n");
  return compare(context, "Score boards", [
    ...dealtCliffs(scoring, { count: 2000, side: 4 }, [5, 6]),
    ...fileCliffs(context, "the boards", batch, ["boggle", "score"]),
  ]);
}

export function largeCliffs(context: Context): Promise<void> {
  const deal = { count: 1, side: 300 };
  return compare(context, "Solve 300×300", [
    ...dealtCliffs(solving, deal, []),
    ...fileCliffs(context, "the board", () => boardsOf(deal)[0].replaceAll("/", "\n"), ["boggle"]),
  ]);
}
