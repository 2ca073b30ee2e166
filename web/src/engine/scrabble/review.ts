import type { Lexicon } from "tilewise";
import { mismatches } from "tilewise";
import {
  describeDraws,
  type Game,
  inferLeave,
  type JudgedPlay,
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
import { listWith, NO_LIST } from "../../base/built-in.js";
import { layoutOnPage } from "../../base/equipment.js";
import { localeOf } from "../../base/locale.js";
import { nameOfPlay } from "../../base/plays.js";
import type { Words } from "../../base/words.js";
import { warningOn } from "../advice.js";
import { type JobLine, runJob } from "../jobs.js";
import { shownLexicon } from "../lists/lexicons.js";

export interface ShownTurn extends JudgedTurn {
  readonly bestTiles: readonly LaidTile[];
}

export interface ShownReview extends Review {
  readonly turns: readonly ShownTurn[];
  readonly warning: string | undefined;
}

export interface Judged extends JudgedReview {
  /** By the index of their turn. */
  readonly chances: readonly (string | undefined)[];
}

/** How many leaves or tiles an inference names, and the least that is worth naming. */
const SHOWN = 3;
const TELLING_CHANCE = 0.05;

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

/** What the player of a turn probably kept, as a sentence. `at` is its place among the events. */
export async function inference(
  words: Words,
  game: string,
  isPlayedHere: boolean,
  at: number,
): Promise<string | undefined> {
  const record = JSON.parse(game) as Game;
  const turns = record.events.filter(({ kind }) => kind === "move" || kind === "exchange" || kind === "pass");
  const number = turns.indexOf(record.events[at]) + 1;
  const { lexicon, found } = await reviewOf(words, record, isPlayedHere);
  if (!lexicon || number === 0 || record.events[at].kind === "pass") return undefined;
  const { leaves, tiles } = inferLeave(lexicon, record, number);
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
      .map(({ face }) => face.toLocaleUpperCase(localeOf(found.tiles)))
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

/** By equity, and near the end by simulation and search, which takes seconds. Undefined for a game with no list. */
export function judge(
  words: Words,
  game: string,
  isPlayedHere: boolean,
  ...line: JobLine<number>
): Promise<Judged | undefined> {
  return runJob(line, async (signal, tell) => {
    const record = JSON.parse(game) as Game;
    const { lexicon } = await reviewOf(words, record, isPlayedHere);
    const judged = lexicon && (await judgeGame(lexicon, record, { signal, onProgress: ({ done }) => tell(done) }));
    return judged && { ...judged, chances: judged.turns.map(chancesOf) };
  });
}
