import type { Lexicon } from "tilewise";
import {
  bestMove,
  formatCgp,
  moveList,
  type Position,
  parseCgp,
  parsePlay,
  playTurn,
  startGame,
  viewGame,
} from "tilewise/scrabble";
import type { Context } from "../measure.js";
import { type Case, type Cliff, compare, sumOf } from "./compare.js";
import { type Edition, editionCliffs, PLAIN } from "./editions.js";
import { listCliffs } from "./packings.js";

type Search = (lexicon: Lexicon, position: Position) => number;

/** Enough that the first round builds the anagram index. */
const POSITIONS = 150;
const MOVES = "legal moves";

const countMoves: Search = (lexicon, position) => moveList(lexicon, position).length;
const bestPoints: Search = (lexicon, position) => bestMove(lexicon, position)?.points ?? 0;

/** Positions from seeded games with a set's own bag and board. A set with no bag plays the positions of English games. */
function positionsOf(lexicon: Lexicon, { tiles }: Edition): Position[] {
  if (tiles.tiles[0].count === undefined) {
    return positionsOf(lexicon, PLAIN).map((position) => parseCgp(formatCgp(position), { tiles }));
  }
  const positions: Position[] = [];
  for (let seed = 1; positions.length < POSITIONS; seed++) {
    let game = startGame({ tiles, seed });
    for (let view = viewGame(game); !view.ending; view = viewGame(game)) {
      positions.push(view.position);
      const move = bestMove(lexicon, view.position);
      game = playTurn(lexicon, game, move ? parsePlay(`${move.at} ${move.word}`, view.position) : { kind: "pass" });
    }
  }
  return positions.slice(0, POSITIONS);
}

/** The positions with no blank in sight, with blanks in place of the rack's first tiles. */
function withBlanks(positions: readonly Position[], blanks: number): Position[] {
  return positions
    .filter(({ board, racks }) => !racks[0].includes("?") && !board.flat().some((tile) => tile?.isBlank))
    .map(({ racks: [rack, ...others], ...position }) => ({
      ...position,
      racks: [rack.map((face, at) => (at < blanks ? "?" : face)), ...others],
    }));
}

function searchCliffs(search: Search): Cliff[] {
  const caseOf = async (edition: Edition, blanks?: number): Promise<Case> => {
    const lexicon = await edition.lexicon();
    const played = positionsOf(lexicon, edition);
    const positions = blanks === undefined ? played : withBlanks(played, blanks);
    return {
      run: () => sumOf(positions, (position) => search(lexicon, position)),
      work: () => sumOf(positions, (position) => countMoves(lexicon, position)),
    };
  };
  return [
    ...editionCliffs(caseOf, MOVES),
    ...["one blank", "two blanks"].map((name, at) => ({
      name,
      plain: () => caseOf(PLAIN, 0),
      variant: () => caseOf(PLAIN, at + 1),
      per: MOVES,
    })),
  ];
}

export async function scrabbleCliffs(context: Context): Promise<void> {
  const packed = listCliffs(context, ["scrabble", "moves", "empty", "--rack", "retains"]);
  await compare(context, "All moves", [...searchCliffs(countMoves), ...packed]);
  await compare(context, "Best move", searchCliffs(bestPoints));
}
