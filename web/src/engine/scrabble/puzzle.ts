// What a player can study of a reviewed game: the bingos that they missed, and a turn played again.

import { InputError } from "tilewise";
import type { BoardTile, Game, GameEvent, Judgement, LaidTile, Position } from "tilewise/scrabble";
import { legalMoves, positionAfter, scoreMove } from "tilewise/scrabble";
import { FULL_RACK, laidWordsThrough, withTiles } from "../../base/board.js";
import { localeOf, printed } from "../../base/locale.js";
import { sentence } from "../../base/phrases.js";
import type { Words } from "../../base/words.js";
import { type JobLine, runJob } from "../jobs.js";
import { lexiconFor, shownLexicon } from "../lists/lexicons.js";
import { pool } from "../pool.js";
import { alphagramsOf } from "../study.js";

/** With a blank or two, a turn may have had hundreds. */
const BINGOS_A_TURN = 5;
/** As a whole game's review has it, so that the same play loses the same. */
const ITERATIONS = 300;
const MOST_SECONDS = 10;

/** The alphagrams of the highest-scoring bingos of some positions. */
export async function bingosIn(words: Words, positions: readonly Position[]): Promise<string[]> {
  const lexicon = await shownLexicon(words);
  const cards = positions.flatMap((position) => {
    const moves = position.racks[0].length === FULL_RACK ? legalMoves(lexicon, position) : [];
    const bingos = moves.flatMap(({ word, leave }) => (leave === "" ? word.replace(/[[\]]/g, "") : []));
    return alphagramsOf(lexicon, [...new Set(bingos)], position.tileSet).slice(0, BINGOS_A_TURN);
  });
  return [...new Set(cards)];
}

/** A tile as a record writes it: a blank in lower case, and one of several letters in brackets. */
function notationOf({ face, isBlank }: BoardTile, { tileSet }: Position): string {
  const letters = [...face].map((letter) => (isBlank ? letter : printed(letter, localeOf(tileSet))));
  return letters.length > 1 ? `[${letters.join("")}]` : letters[0];
}

/** A move as a record has it. */
export interface Attempt {
  readonly at: string;
  readonly word: string;
  readonly points: number;
}

/** The move that some tiles make, or a sentence on why they make none. */
export async function attemptOf(
  list: string,
  position: Position,
  tiles: readonly LaidTile[],
): Promise<Attempt | string> {
  try {
    positionAfter(position, { kind: "move", tiles });
  } catch (error) {
    if (error instanceof InputError) return sentence(error.reason);
    throw error;
  }
  const [{ at, tiles: spelled }] = laidWordsThrough(withTiles(position.board, tiles), tiles);
  const word = spelled.map((tile) => notationOf(tile, position)).join("");
  const { points, faults } = scoreMove(await lexiconFor(list), position, at, word);
  return faults.length > 0 ? sentence(faults[0]) : { at, word, points };
}

export interface Replay {
  readonly game: Game;
  /** The turn's place among the game's events, and its number. */
  readonly index: number;
  readonly number: number;
  readonly position: Position;
}

/** Judges the game as it would be with another play in that turn: a move, or the tiles of an exchange. */
export function judge(
  words: Words,
  replay: Replay,
  play: Attempt | readonly string[],
  ...line: JobLine<number>
): Promise<Judgement> {
  const { game, index, number, position } = replay;
  const { player, rack, points, total } = game.events[index];
  const action =
    "word" in play
      ? ({ kind: "move", ...play } as const)
      : ({
          kind: "exchange",
          tiles: play.map((face) => notationOf({ face, isBlank: false }, position)).join(""),
          points: 0,
        } as const);
  const event: GameEvent = { ...action, player, rack, total: total - points + action.points };
  const replayed = { ...game, events: [...game.events.slice(0, index), event] };
  return runJob(line, async (signal, tell) => {
    const { judgement } = await pool.judgeTurn(await shownLexicon(words), replayed, number, {
      rules: position,
      by: "equity",
      iterations: ITERATIONS,
      seconds: MOST_SECONDS,
      signal,
      onProgress: ({ done }) => tell(done),
    });
    return judgement;
  });
}
