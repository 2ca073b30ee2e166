import type { Lexicon } from "tilewise";
import { listForTiles, mismatches, TILE_SET_NAMES } from "tilewise";
import type { Position } from "tilewise/scrabble";
import {
  describeDraws,
  type Game,
  gamePositions,
  inferLeave,
  type JudgedPlay,
  type JudgedReview,
  type JudgedTurn,
  type LaidTile,
  type Review,
  replayGame,
  reviewGame,
  scoreMove,
} from "tilewise/scrabble";
import { nameOfPlay } from "../../base/board.js";
import { listWith, NO_LIST, tilesOfList } from "../../base/built-in.js";
import { editionIn } from "../../base/layouts.js";
import type { Locale } from "../../base/locale.js";
import { asBuiltIn } from "../../base/spelled.js";
import type { Words } from "../../base/words.js";
import { warningOn } from "../advice.js";
import { type JobLine, runJob } from "../jobs.js";
import { lexiconFor, shownLexicon } from "../lists/lexicons.js";
import { pool } from "../pool.js";

export interface ShownTurn extends JudgedTurn {
  readonly bestTiles: readonly LaidTile[];
}

export interface ShownReview extends Review {
  readonly turns: readonly ShownTurn[];
  /** Before each turn, and last at the end. */
  readonly positions: readonly Position[];
  /** What it is judged by. Undefined if its tiles have no list. */
  readonly words: Words | undefined;
  readonly warning: string | undefined;
}

export interface Judged extends JudgedReview {
  /** By the index of their turn. */
  readonly chances: readonly (string | undefined)[];
}

/** How many leaves or tiles an inference names, and the least that is worth naming. */
const SHOWN = 3;
const TELLING_CHANCE = 0.05;

function bestTiles(lexicon: Lexicon, { best }: JudgedTurn, position: Position): readonly LaidTile[] {
  try {
    return best ? scoreMove(lexicon, position, best.at, best.word).tiles : [];
  } catch {
    // The record's position is impossible, which the review reports.
    return [];
  }
}

const misfitsIn = ({ problems, players }: Review): number =>
  players.reduce((sum, { unlisted }) => sum + unlisted, problems.length);

/** The list that goes with a record's tiles. A record that names none is English, if that fits it better than the language in use. */
async function listFor(game: Game, inUse: string, tiles: string): Promise<string> {
  const list = listWith(inUse, tiles);
  const isForeign = listForTiles(tilesOfList(list) ?? "english") !== "english";
  if (!isForeign || listForTiles(tiles) !== "english") return list;
  const [own, english] = [reviewGame(await lexiconFor(list), game), reviewGame(await lexiconFor("english"), game)];
  return misfitsIn(english) < misfitsIn(own) ? "english" : list;
}

/** A review by points alone, which is quick. Unless its list is settled, the record may call for another, or have none. */
export async function review(given: Words, game: Game, isListSettled: boolean): Promise<ShownReview> {
  const replayed = isListSettled ? undefined : replayGame(game);
  const list = replayed ? await listFor(game, given.list, asBuiltIn(replayed.tiles)) : given.list;
  const words = list.startsWith(NO_LIST) ? undefined : { ...given, list };
  const lexicon = words && (await shownLexicon(words));
  const found = lexicon ? reviewGame(lexicon, game) : (replayed as Review);
  const positions = gamePositions(game, TILE_SET_NAMES.includes(found.tiles) ? { tiles: found.tiles } : {});
  // It refuses a board that the page cannot show.
  const { tiles } = editionIn(positions[0]);
  // A hidden word is still a word, if a player has played it.
  const whole = words?.isClean ? reviewGame(await lexiconFor(list), game) : found;
  return {
    ...found,
    tiles,
    isGuessed: found.isGuessed || (list !== given.list && replayed?.isGuessed === true),
    turns: found.turns.map((turn, at) => ({
      ...turn,
      unlisted: whole.turns[at].unlisted,
      bestTiles: lexicon ? bestTiles(lexicon, turn, positions[at]) : [],
    })),
    positions,
    words,
    warning: lexicon && warningOn(mismatches(lexicon, { tiles: positions[0].tileSet })),
  };
}

/** What the player of a turn probably kept, as a sentence. `at` is its place among the events. */
export async function inference(words: Words, game: Game, at: number, locale: Locale): Promise<string | undefined> {
  const turns = game.events.filter(({ kind }) => kind === "move" || kind === "exchange" || kind === "pass");
  const number = turns.indexOf(game.events[at]) + 1;
  if (number === 0 || game.events[at].kind === "pass") return undefined;
  const { leaves, tiles } = inferLeave(await shownLexicon(words), game, number);
  if (leaves[0].leave === "") return undefined;
  const likely = leaves
    .slice(0, SHOWN)
    .flatMap(({ leave, chance }) => (chance < TELLING_CHANCE ? [] : `${leave} (${Math.round(100 * chance)}%)`));
  if (likely.length > 0) return `As the other player sees it, this probably kept ${likely.join(" or ")}.`;
  const leaning = (sign: number): string =>
    tiles
      .map(({ face, expected, prior }) => ({ face, lean: sign * (expected - prior) }))
      .filter(({ lean }) => lean >= TELLING_CHANCE)
      .sort((a, b) => b.lean - a.lean)
      .slice(0, SHOWN)
      .map(({ face }) => face.toLocaleUpperCase(locale))
      .join(", ");
  const hints = [
    leaning(1) && `more likely to have kept ${leaning(1)}`,
    leaning(-1) && `less likely to have kept ${leaning(-1)}`,
  ].filter(Boolean);
  return `As the other player sees it, this ${hints.length > 0 ? `is ${hints.join(", and ")}` : "says little of the tiles kept"}.`;
}

/** For each turn that was simulated, the chances of its best play and its own, and what they rest on. */
function chancesOf({ judgement }: JudgedTurn): string | undefined {
  if (judgement?.method !== "sim") return undefined;
  const {
    plays: [best],
    played,
    otherRack,
  } = judgement;
  const chanceOf = (play: JudgedPlay): string =>
    `${nameOfPlay(play)} has ${play.isExact ? "" : "about "}${(100 * (play.wins ?? 0)).toFixed(1)}%${play.isExact ? `: it ${describeDraws(play)}` : ""}.`;
  const sentences = (nameOfPlay(best) === nameOfPlay(played) ? [played] : [best, played]).map(chanceOf);
  return [
    "Chance of winning:",
    ...sentences,
    ...(otherRack === "inferred" ? ["The other rack is inferred from the play before."] : []),
  ].join(" ");
}

/** By equity, and near the end by simulation and search, which takes seconds. */
export function judge(words: Words, game: Game, ...line: JobLine<number>): Promise<Judged> {
  return runJob(line, async (signal, tell) => {
    const judged = await pool.judgeGame(await shownLexicon(words), game, {
      signal,
      onProgress: ({ done }) => tell(done),
    });
    return { ...judged, chances: judged.turns.map(chancesOf) };
  });
}
