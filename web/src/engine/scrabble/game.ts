import { InputError } from "tilewise";
import type { Position } from "tilewise/scrabble";
import {
  type BagState,
  bagState,
  type DescribedPlay,
  type Ending,
  formatGcg,
  type Game,
  type GameEvent,
  gameRecord,
  type LaidTile,
  type Level,
  type LiveGame,
  type Play,
  playTurn,
  positionAfter,
  startGame,
  unseenTiles,
  viewGame,
} from "tilewise/scrabble";
import { centred, withTiles, wordsMade } from "../../base/board.js";
import { type Edition, rulesWith } from "../../base/layouts.js";
import { sentence } from "../../base/phrases.js";
import type { Words } from "../../base/words.js";
import { openList } from "../lists/catalogue.js";
import { lexiconFor, shownLexicon } from "../lists/lexicons.js";
import { pool } from "../pool.js";

/** A game in play as the store has it. */
type Stored = { players: string[]; acts: unknown[] };

/** The fields of a kept game that a turn changes. */
export interface Standing {
  game: Stored;
  scores: number[];
  isOver: boolean;
}

export interface LoggedTurn {
  readonly seat: number;
  readonly event: GameEvent;
  /** The words that a move made, the main one first. */
  readonly words: readonly string[];
  /** How many tiles an exchange gave back. Two people share the screen, so it never says which. */
  readonly exchanged: number | undefined;
}

/** A game as one player may see it. */
export interface Sight {
  /** How many acts the game had. */
  readonly acts: number;
  readonly seat: number;
  readonly toMove: number;
  /** With the rack of `seat`. */
  readonly position: Position;
  readonly lastMove: readonly LaidTile[];
  readonly bag: BagState;
  readonly ending: Ending | undefined;
  readonly unseen: ReturnType<typeof unseenTiles>;
  readonly log: readonly LoggedTurn[];
}

/** What the tiles on the board would score, and why they cannot be played. */
export interface Trial {
  readonly points?: number;
  readonly fault?: string;
}

/** The expert does a fixed amount of work, which a slow device cuts short here. */
const THINKING_MS = 800;
/** Long enough to start the expert's kernel. */
const WARMING_MS = 50;

/** The library checks a game each time that it is given one. */
const live = (game: Stored): LiveGame => game as unknown as LiveGame;

function standingOf(game: LiveGame): Standing {
  const { players, ending } = viewGame(game);
  const stored = { ...game, players: [...game.players], acts: [...game.acts] };
  return { game: stored, scores: players.map(({ score }) => score), isOver: ending !== undefined };
}

export async function start(list: string, edition: Edition, players?: string[]): Promise<Standing> {
  const rules = rulesWith(edition, edition.tiles);
  await openList(list, rules.tileSet);
  return standingOf(startGame({ players, rules }));
}

export function sight(stored: Stored, seat?: number): Sight {
  const game = live(stored);
  const view = viewGame(game, seat);
  const { position, events, players } = view;
  const moves = game.acts.flatMap((act) => (act.kind === "move" ? [act.tiles] : []));
  const exchanges = game.acts.flatMap((act) => (act.kind === "exchange" ? act.tiles.length : []));
  let [board, made] = [centred([], position.board.length), 0];
  const log = events.map((event): LoggedTurn => {
    const tiles = event.kind === "move" ? moves[made++] : [];
    const words = wordsMade(board, tiles);
    board = withTiles(board, tiles);
    const exchanged = event.kind === "exchange" ? exchanges.shift() : undefined;
    return { seat: players.findIndex(({ nick }) => nick === event.player), event, words, exchanged };
  });
  return {
    acts: game.acts.length,
    seat: view.seat,
    toMove: view.toMove,
    position,
    lastMove: moves.at(-1) ?? [],
    bag: bagState(position),
    ending: view.ending,
    unseen: unseenTiles(position),
    log,
  };
}

/** A player may play a hidden word. It is only that the app never shows one first. */
export async function play(list: string, game: Stored, chosen: Play): Promise<Standing> {
  return standingOf(playTurn(await lexiconFor(list), live(game), chosen));
}

export async function trial(list: string, game: Stored, tiles: readonly LaidTile[]): Promise<Trial> {
  const move: Play = { kind: "move", tiles };
  const { position } = viewGame(live(game));
  let points: number | undefined;
  try {
    points = positionAfter(position, move).scores[position.scores.length - 1] - position.scores[0];
    await play(list, game, move);
    return { points };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { points, fault: sentence(error.reason) };
  }
}

export async function advice(
  words: Words,
  game: Stored,
  level: Level,
  ms: number = THINKING_MS,
): Promise<DescribedPlay> {
  const lexicon = await shownLexicon(words);
  const signal = AbortSignal.timeout(ms);
  // The same in every tab, and another for each turn.
  const seed = `${live(game).seed} ${game.acts.length}`;
  return pool.choosePlay(lexicon, viewGame(live(game)).position, level, { seed, signal });
}

export async function computerTurn(words: Words, game: Stored, level: Level): Promise<Standing> {
  // A clean list has all the words that it plays, so the whole one need not be ready.
  return standingOf(playTurn(await shownLexicon(words), live(game), (await advice(words, game, level)).play));
}

/** Loads and builds what a turn needs, while the player looks at their rack. */
export async function prepare(words: Words, game: Stored, level: Level): Promise<void> {
  await advice(words, game, "equity");
  if (level !== "equity") await advice(words, game, level, WARMING_MS);
}

/** The same for a game that is about to be started. It leaves out the common words, which may have to be downloaded. */
export async function prepareNew(words: Words, edition: Edition, level?: Level): Promise<void> {
  await prepare(words, (await start(words.list, edition)).game, level === "expert" ? level : "equity");
}

type Ended = { game: Stored; resigned?: number | undefined };

/**
 * With every rack, and the name of its word list. A list's name may suggest a language, so the tiles are named too.
 * GCG has no word for resigning, so that is a note.
 */
export function record({ game, resigned }: Ended, list: string): Game {
  const { players, pragmas, events } = gameRecord(live(game));
  const tiles = { name: "tile-distribution", value: live(game).tileSet.name };
  const last = events.at(-1);
  return {
    players,
    pragmas: [
      { name: "lexicon", value: list },
      ...pragmas,
      ...(pragmas.some(({ name }) => name === tiles.name) ? [] : [tiles]),
    ],
    events:
      resigned === undefined || !last
        ? events
        : events.with(-1, { ...last, note: `${game.players[resigned]} resigned.` }),
  };
}

export const gcg = (kept: Ended, list: string): string => formatGcg(record(kept, list));
