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
import { listWith, NO_LIST } from "../lists/built-in.js";
import { shownLexicon, type Words } from "../lists/lexicons.js";
import { layoutOnPage } from "../scrabble/equipment.js";
import { nameOfPlay } from "../scrabble/plays.js";
import { warningOn } from "../words/advice.js";
import { type JobLine, runJob } from "../work/jobs.js";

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

const LEAVES_SHOWN = 3;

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
  const { lexicon } = await reviewOf(words, record, isPlayedHere);
  if (!lexicon || number === 0 || record.events[at].kind === "pass") return undefined;
  const leaves = inferLeave(lexicon, record, number).leaves.slice(0, LEAVES_SHOWN);
  const likeliest = leaves.map(({ leave, chance }) => `${leave} (${(100 * chance).toFixed(1)}%)`);
  return leaves[0].leave
    ? `As the other player sees it, the likeliest tiles kept are ${likeliest.join(", ")}.`
    : undefined;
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
