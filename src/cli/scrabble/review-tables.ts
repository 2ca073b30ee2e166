// How `scrabble review` shows its results.

import type { Career } from "../../scrabble/review/careers.js";
import type { JudgedReview, JudgedTurn } from "../../scrabble/review/judge.js";
import type { JudgedPlay, Judgement } from "../../scrabble/review/judgement.js";
import type { PlayerSummary, Review, Turn } from "../../scrabble/review/review.js";
import { nameOfPlay } from "../../scrabble/rules/described.js";
import { shown, table } from "../output/output.js";
import {
  ABOUT_OTHER_RACK,
  PLAY_HEADER,
  percentOf,
  playCells,
  remarkOn,
  signed,
  spreadCell,
  tenthsOf,
  winsCell,
} from "./plays.js";

const WORST_SHOWN = 5;
const BY_POINTS =
  "Moves are ranked by points, not by strategy: a good player often takes fewer points to keep better tiles.";

const LATE_TURNS = {
  equity: "Once the bag has under 7 tiles a turn is simulated instead, and once it is empty the endgame is solved.",
  sim: "Once the bag is empty, the endgame is solved.",
};

const INFERRED = "In a simulation, the other rack is inferred from the play before.";

const turnCells = ({ player, rack, isRackPartial, played, points, total }: Turn): string[] => [
  shown(player),
  isRackPartial ? `${rack}…` : rack,
  shown(played),
  String(points),
  String(total),
];

const TURN_HEADER = ["player", "rack", "played", "points", "total"];

const unlistedHeader = (turns: readonly Turn[]): string =>
  turns.some(({ unlisted }) => unlisted.length > 0) ? "not in the list" : "";

const totalOf = ({ total, recorded }: PlayerSummary): string =>
  total === recorded ? String(total) : `${total} (recorded: ${recorded})`;

const NO_LIST = "With no word list for its tiles, a game's points are checked, but not its words or its best moves.";

function withoutList({ turns, players }: Review): string[] {
  const summaries = players.map((player) => [
    shown(player.name),
    totalOf(player),
    String(player.turns),
    String(player.bingos),
  ]);
  return [
    ...table(TURN_HEADER, turns.map(turnCells), "lllrr"),
    "",
    ...table(["player", "total", "turns", "bingos"], summaries, "lrrr"),
    "",
    NO_LIST,
  ];
}

export function byPoints(review: Review): string[] {
  const { turns, players, list } = review;
  if (list === null) return withoutList(review);
  const rowOf = (turn: Turn): string[] => {
    const { best, missed, unlisted } = turn;
    return [
      ...turnCells(turn),
      best ? `${best.at} ${best.word}` : "",
      best ? String(best.points) : "",
      missed ? String(missed) : "",
      unlisted.join(" "),
    ];
  };
  const summaries = players.map((player) => {
    const { name, turns, bestTurns, missed, bingos, unlisted } = player;
    return [shown(name), totalOf(player), ...[turns, bestTurns, missed, bingos, unlisted].map(String)];
  });
  return [
    ...table([...TURN_HEADER, "highest", "points", "missed", unlistedHeader(turns)], turns.map(rowOf), "lllrrlrrl"),
    "",
    ...table(["player", "total", "turns", "highest", "missed", "bingos", "not in the list"], summaries, "lrrrrrr"),
    "",
    BY_POINTS,
    ...(turns.some(({ isRackPartial }) => isRackPartial)
      ? ["… marks a rack that the record gives only in part, so a higher move may be hidden."]
      : []),
  ];
}

const isGuess = ({ method, isExact }: Judgement): boolean => method === "endgame" && !isExact;

/** The better play if there is one, the loss, and the chance of winning that was lost. */
function lossCells({ judgement }: JudgedTurn, hasWins: boolean): string[] {
  const { loss = 0, winsLost = 0, plays = [] } = judgement ?? {};
  const cells = [
    loss > 0 || winsLost > 0 ? nameOfPlay(plays[0]) : "",
    loss > 0 && judgement ? `${isGuess(judgement) ? "~" : ""}${tenthsOf(loss)}` : "",
  ];
  return hasWins ? [...cells, winsLost > 0 ? percentOf(winsLost) : ""] : cells;
}

/** A review by equity has chances only for its last turns. */
const losesWins = ({ by, turns }: JudgedReview): boolean =>
  by === "sim" || turns.some(({ judgement }) => judgement?.winsLost);

const lossHeader = (hasWins: boolean): string[] => ["better", "loss", ...(hasWins ? ["wins lost"] : [])];

const perTurn = (loss: number, judged: number): string => (judged > 0 ? tenthsOf(loss / judged) : "");

/** `place` says where each turn is, under a header. */
function worstTable(
  worst: readonly { place: string[]; turn: JudgedTurn }[],
  header: readonly string[],
  hasWins: boolean,
): string[] {
  const rows = worst.map(({ place, turn }) => [...place, turn.rack, shown(turn.played), ...lossCells(turn, hasWins)]);
  const align = `${header.map((name) => (name === "turn" ? "r" : "l")).join("")}lllrr`;
  return rows.length > 0
    ? ["", "The worst turns:", ...table([...header, "rack", "played", ...lossHeader(hasWins)], rows, align)]
    : [];
}

function remarks(reviews: readonly JudgedReview[]): string[] {
  const turns = reviews.flatMap((review) => review.turns);
  const [{ by, seed }] = reviews;
  const measure =
    by === "sim"
      ? `the spread that simulation expects (seed ${seed})`
      : "equity: points, plus the value of the tiles kept";
  return [
    `A loss is in points of ${measure}.`,
    ...(turns.some(({ judgement }) => judgement && ![by, "equity"].includes(judgement.method)) ? [LATE_TURNS[by]] : []),
    ...(turns.some(({ judgement }) => judgement?.otherRack === "inferred") ? [INFERRED] : []),
    ...(turns.some(({ judgement }) => judgement && isGuess(judgement))
      ? ["~ marks an endgame that was not solved to its end; --turn goes on until it is."]
      : []),
    ...(turns.some(({ isRackPartial }) => isRackPartial)
      ? ["… marks a rack that the record gives only in part. Such a turn is not judged."]
      : []),
  ];
}

export function byJudgement(review: JudgedReview): string[] {
  const { turns, players } = review;
  const hasWins = losesWins(review);
  const rowOf = (turn: JudgedTurn): string[] => [
    String(turn.number ?? ""),
    ...turnCells(turn),
    ...lossCells(turn, hasWins),
    turn.unlisted.join(" "),
  ];
  const summaries = players.map((player) => {
    const { name, turns, judged, loss, bingos, unlisted } = player;
    return [
      shown(name),
      totalOf(player),
      String(turns),
      String(judged),
      tenthsOf(loss),
      perTurn(loss, judged),
      String(bingos),
      String(unlisted),
    ];
  });
  const worst = turns.filter(({ loss = 0 }) => loss > 0).sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0));
  return [
    ...table(
      ["turn", ...TURN_HEADER, ...lossHeader(hasWins), unlistedHeader(turns)],
      turns.map(rowOf),
      hasWins ? "rlllrrlrrl" : "rlllrrlrl",
    ),
    "",
    ...table(
      ["player", "total", "turns", "judged", "loss", "a turn", "bingos", "not in the list"],
      summaries,
      "lrrrrrrr",
    ),
    ...worstTable(
      worst.slice(0, WORST_SHOWN).map((turn) => ({ place: [String(turn.number), shown(turn.player)], turn })),
      ["turn", "player"],
      hasWins,
    ),
    "",
    ...remarks([review]),
  ];
}

export function ofOneTurn({
  number,
  player,
  rack,
  played: typed,
  judgement,
}: JudgedTurn & { judgement: Judgement }): string[] {
  const { method, loss, winsLost, plays, played, otherRack = "random" } = judgement;
  const isPlayed = (play: JudgedPlay): boolean => nameOfPlay(play) === nameOfPlay(played);
  const valueCells = (play: JudgedPlay): string[] => {
    const { value, line = [] } = play;
    if (method === "sim") return [winsCell(play), spreadCell(value, play)];
    return method === "equity" ? [tenthsOf(value)] : [signed(value), line.map(nameOfPlay).join(", ")];
  };
  const rows = (plays.some(isPlayed) ? plays : [...plays, played]).map((play) => [
    ...playCells(play),
    ...valueCells(play),
    [isPlayed(play) ? "played" : "", remarkOn(play)].filter(Boolean).join("; "),
  ]);
  const [header, align] = {
    sim: [["wins", "spread"], "rrl"],
    equity: [["equity"], "rl"],
    endgame: [["value", "then"], "rll"],
  }[method];
  const losses = [
    ...(loss > 0 ? [`${isGuess(judgement) ? "about " : ""}${tenthsOf(loss)} points`] : []),
    ...(winsLost ? [`${percentOf(winsLost)} of the chance of winning`] : []),
  ];
  const verdict = losses.length > 0 ? `loses ${losses.join(", and ")}` : "is as good as any";
  return [
    ...table([...PLAY_HEADER, ...header, ""], rows, `llrl${align}`),
    `Turn ${number}, ${shown(player)} with ${rack}: ${shown(typed)} ${verdict}.`,
    ...ABOUT_OTHER_RACK[otherRack],
  ];
}

/** One summary for each player of several games. */
export function ofCareers(
  careers: readonly Career[],
  reviews: readonly (Review | JudgedReview)[],
  files: readonly string[],
): string[] {
  const judged = reviews.filter((review) => "by" in review);
  const rowOf = ({
    name,
    games,
    total,
    turns,
    compared,
    bestTurns,
    missed,
    bingos,
    judged: count = 0,
    loss = 0,
  }: Career): string[] => [
    ...[shown(name), String(games), tenthsOf(total / games), String(turns)],
    ...(judged.length > 0
      ? [String(count), compared === 0 && turns > 0 ? "" : tenthsOf(loss), perTurn(loss, count)]
      : [bestTurns, missed]
          .map((sum) => (compared === 0 && turns > 0 ? "" : String(sum)))
          .concat(perTurn(missed, compared))),
    String(bingos),
  ];
  const header = [
    "player",
    "games",
    "mean score",
    "turns",
    ...(judged.length > 0 ? ["judged", "loss"] : ["highest", "missed"]),
    "a turn",
    "bingos",
  ];
  const summary = table(header, careers.map(rowOf), "lrrrrrrr");
  const unlisted = reviews.some(({ list }) => list === null) ? [NO_LIST] : [];
  if (judged.length === 0) return [...summary, "", BY_POINTS, ...unlisted];
  const worst = careers
    .flatMap(({ name, worst = [] }) => worst.slice(0, WORST_SHOWN).map((each) => ({ ...each, name })))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, 2 * WORST_SHOWN)
    .map(({ name, game, number }) => ({
      place: [shown(files[game]), String(number), shown(name)],
      turn: (reviews[game] as JudgedReview).turns.find((turn) => turn.number === number) as JudgedTurn,
    }));
  return [
    ...summary,
    ...worstTable(worst, ["game", "turn", "player"], judged.some(losesWins)),
    "",
    ...remarks(judged),
    ...unlisted,
  ];
}
