import { readFileSync } from "node:fs";
import { loadLexicon } from "tilewise/node";
import { bestMove, legalMoves, moveList, type Position, parseCgp } from "tilewise/scrabble";
import { agree, type Context, dataFile, duration, medians, type Row, runPeer, seconds } from "./measure.js";

interface Job extends Pick<Row, "job" | "must" | "aim"> {
  readonly work: (position: Position) => unknown;
  readonly flag: string;
  readonly mode: "all" | "compact" | "best" | "best-map";
  readonly peer: string;
}

const summary = (points: readonly number[]): string =>
  [points.length, points.reduce((sum, each) => sum + each, 0), points[0] ?? 0].join(" ");

/** Moves on 1,000 positions, one thread. Both sides load each position just before its timed search. */
export async function scrabble(context: Context): Promise<void> {
  const [words, file] = [dataFile("words/enable2k.txt"), dataFile("scrabble/positions.tsv")];
  const lexicon = await loadLexicon(words);
  const rows = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
  const positions = rows.map(([cgp]) => parseCgp(cgp));
  const all = rows.map((row) => row.slice(1, 4).join(" "));
  const best = rows.map((row) => row[3]);
  const objects: Job["work"] = (position) => legalMoves(lexicon, position);
  const packed: Job["work"] = (position) => moveList(lexicon, position);
  const first: Job["work"] = (position) => bestMove(lexicon, position);
  agree(
    "all moves",
    positions.map((position) => summary(legalMoves(lexicon, position).map(({ points }) => points))),
    all,
  );
  agree(
    "the best move",
    positions.map((position) => String(bestMove(lexicon, position)?.points ?? 0)),
    best,
  );

  const jobs: readonly Job[] = [
    { job: "All moves, as objects", work: objects, flag: "solver", mode: "all", peer: "scrabble-solver", must: 10 },
    { job: "All moves, packed", work: packed, flag: "magpie", mode: "all", peer: "MAGPIE", must: 1 },
    { job: "All moves, packed", work: packed, flag: "magpie", mode: "compact", peer: "MAGPIE compact", aim: 2 },
    { job: "Best move", work: first, flag: "magpie", mode: "best", peer: "MAGPIE", must: 1 },
    { job: "Best move", work: first, flag: "magpie", mode: "best-map", peer: "MAGPIE word map", aim: 1 },
  ];
  for (const { work, flag, mode, peer, ...row } of jobs) {
    const timed = ([cgp]: readonly string[]): number => {
      const position = parseCgp(cgp);
      return seconds(() => work(position));
    };
    const ours = (): number => rows.reduce((sum, row) => sum + timed(row), 0) / rows.length;
    const program = context.peer(flag);
    if (!program) {
      context.leaveOut(
        `${row.job}, beside ${peer}`,
        `give --${flag} PATH (Tilewise takes ${duration(medians(7, ours)[0])})`,
      );
      continue;
    }
    const [our, their] = medians(7, ours, () => {
      const result = runPeer(program, [words, file, mode]);
      agree(`${row.job}, by ${peer}`, result.answers, mode.startsWith("best") ? best : all);
      return result.seconds / positions.length;
    });
    context.add({ ...row, ours: duration(our), beside: `${peer} ${duration(their)}`, ratio: their / our });
  }
}
