import type { Build } from "./build.js";
import {
  agree,
  type Context,
  dataFile,
  duration,
  type Job,
  medians,
  type Row,
  rowsOf,
  runPeer,
  seconds,
} from "./measure.js";

interface Peer extends Pick<Row, "must" | "aim"> {
  readonly name: string;
  readonly flag: string;
  readonly mode: "all" | "compact" | "best" | "best-map";
}

const JOBS: readonly (readonly [job: string, call: "legalMoves" | "moveList" | "bestMove", peers: readonly Peer[]])[] =
  [
    ["All moves, as objects", "legalMoves", [{ name: "scrabble-solver", flag: "solver", mode: "all", must: 10 }]],
    [
      "All moves, packed",
      "moveList",
      [
        { name: "MAGPIE", flag: "magpie", mode: "all", must: 1 },
        { name: "MAGPIE compact", flag: "magpie", mode: "compact", aim: 2 },
      ],
    ],
    [
      "Best move",
      "bestMove",
      [
        { name: "MAGPIE", flag: "magpie", mode: "best", must: 1 },
        { name: "MAGPIE word map", flag: "magpie", mode: "best-map", must: 1.6, aim: 3 },
      ],
    ],
  ];

const summary = (points: readonly number[]): string =>
  [points.length, points.reduce((sum, each) => sum + each, 0), points[0] ?? 0].join(" ");

/** Moves on 1,000 positions, one thread. Both sides load each position just before its timed search. */
export async function scrabble(context: Context): Promise<void> {
  const [words, file] = [dataFile("words/enable2k.txt"), dataFile("scrabble/positions.tsv")];
  const rows = rowsOf(file).slice(1);
  const all = rows.map((row) => row.slice(1, 4).join(" "));
  const best = rows.map((row) => row[3]);
  for (const [job, call, peers] of JOBS) {
    const on: Job["on"] = async ({ node, scrabble }: Build) => {
      const lexicon = await node.loadLexicon(words);
      const positions = rows.map(([cgp]) => scrabble.parseCgp(cgp));
      const listed = positions.map((position) => scrabble.legalMoves(lexicon, position).map(({ points }) => points));
      agree("all moves", listed.map(summary), all);
      agree(
        "the best move",
        positions.map((position) => String(scrabble.bestMove(lexicon, position)?.points ?? 0)),
        best,
      );
      const timed = ([cgp]: readonly string[]): number => {
        const position = scrabble.parseCgp(cgp);
        return seconds(() => scrabble[call](lexicon, position));
      };
      return () => rows.reduce((sum, row) => sum + timed(row), 0) / rows.length;
    };
    await context.measure([{ name: job, rounds: 31, on }], (ours) => {
      for (const { name, flag, mode, ...targets } of peers) {
        const program = context.peer(flag);
        if (!program) {
          context.leaveOut(
            `${job}, beside ${name}`,
            `give --${flag} PATH (Tilewise takes ${duration(medians(7, ours)[0])})`,
          );
          continue;
        }
        const [our, their] = medians(7, ours, () => {
          const result = runPeer(program, [words, file, mode]);
          agree(`${job}, by ${name}`, result.answers, mode.startsWith("best") ? best : all);
          return result.seconds / rows.length;
        });
        context.add({
          job,
          ...targets,
          ours: { seconds: our },
          beside: { label: name, seconds: their },
          ratio: their / our,
        });
      }
    });
  }
}
