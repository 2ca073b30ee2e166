import type { Lexicon } from "tilewise";
import { mismatches } from "tilewise";
import {
  type Game,
  type JudgedReview,
  type JudgedTurn,
  judgeGame,
  type LaidTile,
  parseCgp,
  type Review,
  replayGame,
  reviewGame,
  scoreMove,
} from "tilewise/scrabble";
import { listWith, NO_LIST } from "../lists/built-in.js";
import { shownLexicon, type Words } from "../lists/lexicons.js";
import { layoutOnPage } from "../scrabble/equipment.js";
import { warningOn } from "../words/advice.js";
import { type JobLine, runJob } from "../work/jobs.js";

export interface ShownTurn extends JudgedTurn {
  readonly bestTiles: readonly LaidTile[];
}

export interface ShownReview extends Review {
  readonly turns: readonly ShownTurn[];
  readonly warning: string | undefined;
}

function bestTiles(lexicon: Lexicon, { best, cgp }: JudgedTurn, { rules, tiles, layout }: Review): readonly LaidTile[] {
  try {
    return best ? scoreMove(lexicon, parseCgp(cgp, { rules, tiles, layout }), best.at, best.word).tiles : [];
  } catch {
    // The record's position is impossible, which the review reports.
    return [];
  }
}

const onPage = (found: Review): Review => ({ ...found, layout: layoutOnPage(found.cgp, found) });

/** A record with its review by points. Unless it was played here, its tiles may call for another list, or have none. */
export async function reviewOf(
  given: Words,
  record: Game,
  isPlayedHere: boolean,
): Promise<{ found: Review; lexicon?: Lexicon }> {
  const replayed = isPlayedHere ? undefined : replayGame(record);
  const list = replayed ? listWith(given.list, replayed.tiles) : given.list;
  if (replayed && list.startsWith(NO_LIST)) return { found: onPage(replayed) };
  const lexicon = await shownLexicon({ ...given, list });
  const found = onPage(reviewGame(lexicon, record));
  return {
    found: { ...found, isGuessed: found.isGuessed || (list !== given.list && replayed?.isGuessed === true) },
    lexicon,
  };
}

/** By points alone, which is quick. `game` is a record as JSON. */
export async function review(words: Words, game: string, isPlayedHere: boolean): Promise<ShownReview> {
  const record = JSON.parse(game) as Game;
  const { found, lexicon } = await reviewOf(words, record, isPlayedHere);
  // A hidden word is still a word, if a player has played it.
  const whole = words.isClean ? (await reviewOf({ ...words, isClean: false }, record, isPlayedHere)).found : found;
  const turns = found.turns.map((turn, at) => ({
    ...turn,
    unlisted: whole.turns[at].unlisted,
    bestTiles: lexicon ? bestTiles(lexicon, turn, found) : [],
  }));
  return { ...found, turns, warning: lexicon && warningOn(mismatches(lexicon, { tiles: found.tiles })) };
}

/** By equity, and near the end by simulation and search, which takes seconds. Undefined for a game with no list. */
export function judge(
  words: Words,
  game: string,
  isPlayedHere: boolean,
  ...line: JobLine<number>
): Promise<JudgedReview | undefined> {
  return runJob(line, async (signal, tell) => {
    const record = JSON.parse(game) as Game;
    const { lexicon } = await reviewOf(words, record, isPlayedHere);
    return lexicon && judgeGame(lexicon, record, { signal, onProgress: ({ done }) => tell(done) });
  });
}
