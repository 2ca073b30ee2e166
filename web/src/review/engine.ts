import type { Lexicon } from "tilewise";
import {
  type Game,
  type JudgedReview,
  type JudgedTurn,
  judgeGame,
  type LaidTile,
  parseCgp,
  type Review,
  reviewGame,
  scoreMove,
} from "tilewise/scrabble";
import { lexiconFor, shownLexicon, type Words } from "../lists/lexicons.js";
import { type JobLine, runJob } from "../work/jobs.js";

export interface ShownTurn extends JudgedTurn {
  readonly bestTiles: readonly LaidTile[];
}

export interface ShownReview extends Review {
  readonly turns: readonly ShownTurn[];
}

function bestTiles(lexicon: Lexicon, { best, cgp }: JudgedTurn, { tiles, layout }: Review): readonly LaidTile[] {
  try {
    return best ? scoreMove(lexicon, parseCgp(cgp, { tiles, layout }), best.at, best.word).tiles : [];
  } catch {
    // The record's position is impossible, which the review reports.
    return [];
  }
}

/** By points alone, which is quick. `game` is a record as JSON. */
export async function review(words: Words, game: string): Promise<ShownReview> {
  const [lexicon, record] = [await shownLexicon(words), JSON.parse(game) as Game];
  const found = reviewGame(lexicon, record);
  // A hidden word is still a word, if a player has played it.
  const whole = words.isClean ? reviewGame(await lexiconFor(words.list), record) : found;
  const turns = found.turns.map((turn, at) => ({
    ...turn,
    unlisted: whole.turns[at].unlisted,
    bestTiles: bestTiles(lexicon, turn, found),
  }));
  return { ...found, turns };
}

/** By equity, and near the end by simulation and search, which takes seconds. */
export function judge(words: Words, game: string, ...line: JobLine<number>): Promise<JudgedReview> {
  return runJob(line, async (signal, tell) =>
    judgeGame(await shownLexicon(words), JSON.parse(game) as Game, { signal, onProgress: ({ done }) => tell(done) }),
  );
}
