import { counted, grouped } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { leavesFor } from "../../scrabble/leaves/built-in.js";
import type { Leaves } from "../../scrabble/leaves/leaves.js";
import { moveList } from "../../scrabble/moves/moves.js";
import type { Move } from "../../scrabble/rules/move.js";
import { formatRack } from "../../scrabble/rules/notation.js";
import type { LaidTile } from "../../scrabble/rules/placement.js";
import type { Position } from "../../scrabble/rules/position.js";
import { checkJudgeable, checkRack, type RankedPlay, rankingOf } from "../../scrabble/strategy/equity.js";
import type { Command } from "../arguments/command.js";
import { FLAGS, topOf } from "../arguments/inputs.js";
import { meaningOf } from "../arguments/meanings.js";
import { printJson, printLines, shown, styled, table, warn } from "../output/output.js";
import { PLAY_HEADER, playCells, printPlays, tenthsOf, tilesOf } from "./plays.js";
import { ABOUT_POSITION, describeRules, drawn, lexiconAt, POSITION_FLAGS, positionOf } from "./position-argument.js";
import { LEAVES_FLAG, leavesOf, measureOf, refuseFlags } from "./strategy-flags.js";

const USUAL_TOP = 10;

interface Listing {
  readonly moves: readonly (Move | RankedPlay)[];
  /** How many there are in all. */
  readonly count: number;
  /** The tiles of the best. */
  readonly tiles: readonly LaidTile[];
}

function byPoints(lexicon: Lexicon, position: Position, top: number): Listing {
  const list = moveList(lexicon, position);
  const moves = Array.from({ length: Math.min(top, list.length) }, (_, at) => list.at(at) as Move);
  return { moves, count: list.length, tiles: list.play(0)?.tiles ?? [] };
}

function byEquity(lexicon: Lexicon, position: Position, top: number, given: Leaves | undefined): Listing {
  const leaves = leavesFor(lexicon, checkJudgeable(position).tileSet, { leaves: given, onWarning: warn });
  const { plays, count } = rankingOf(lexicon, position, leaves, top);
  return { moves: plays, count, tiles: tilesOf(plays[0]) };
}

type Row = (Move | RankedPlay) & { readonly meaning?: string };

function tableOf(moves: readonly Row[]): string[] {
  if (moves.length === 0) return ["No tile can be played."];
  const [hasEquity, hasMeaning] = ["equity" in moves[0], "meaning" in moves[0]];
  const rowOf = (move: Row): string[] => [
    ...("equity" in move
      ? [...playCells(move), tenthsOf(move.equity)]
      : [move.at, move.word, String(move.points), move.leave]),
    ...(hasMeaning ? [shown(move.meaning ?? "")] : []),
  ];
  const header = [...PLAY_HEADER, ...(hasEquity ? ["equity"] : []), ...(hasMeaning ? ["meaning"] : [])];
  return table(header, moves.map(rowOf), hasEquity ? "llrlrl" : "llrll");
}

export const command: Command = {
  usage: ["POSITION"],
  about: [
    "Lists the highest-scoring moves, and draws the board with the best. Lower case is a blank.",
    "By equity, a move also counts what the tiles that it keeps are worth, and exchanges are listed too.",
    ABOUT_POSITION,
  ].join("\n"),
  flags: {
    top: { ...FLAGS.top, help: `list the best N (default: ${USUAL_TOP})` },
    all: FLAGS.all,
    by: { value: "points|equity", help: "what ranks the moves (default: points)" },
    leaves: LEAVES_FLAG,
    define: FLAGS.define,
    json: FLAGS.json,
    ...POSITION_FLAGS,
  },
  examples: [
    "'15/15/15/15/15/15/15/3KRONA7/15/15/15/15/15/15/15 CEIRSTU/ 0/28 0'",
    "board.txt --rack 'retain?' --rules wordfeud",
    "empty --rack aeqrsvv --by equity",
  ],
  async run(args) {
    const [text] = args.expect("one position (put a CGP in quotes)", 1);
    const top = topOf(args, USUAL_TOP);
    const by = measureOf(args, ["points", "equity"], args.has("leaves") ? "equity" : "points");
    if (by === "points") refuseFlags(args, ["leaves"], "--by equity");
    const position = checkRack(await positionOf(args, text));
    const { racks, tileSet } = position;
    const leaves = await leavesOf(args, tileSet);
    const { lexicon, lists } = await lexiconAt(args, position);
    const {
      moves: ranked,
      count,
      tiles,
    } = by === "points" ? byPoints(lexicon, position, top) : byEquity(lexicon, position, top, leaves);
    const meaning = await meaningOf(args, lexicon, tileSet);
    // An exchange has no square, and its tiles are no word. Brackets mark a tile of several letters.
    const meant = (move: Row): Row => ({ ...move, meaning: move.at && meaning?.(move.word.replace(/[[\]]/g, "")) });
    const moves = meaning ? ranked.map(meant) : ranked;
    if (args.has("json"))
      return void (by === "points" ? printJson({ moves, ...lists }) : printPlays({ moves, ...lists }));

    const share = moves.length < count ? `the best ${grouped(moves.length)} of ` : "";
    printLines(drawn(position, tiles));
    printLines(tableOf(moves));
    printLines([
      styled(
        "dim",
        `${share}${counted(count, "move")} for ${formatRack(racks[0], tileSet)}; ${describeRules(position)}`,
      ),
    ]);
    return 0;
  },
};
