import { mismatches, readText } from "tilewise";
import {
  type BagState,
  bagState,
  type DescribedPlay,
  describeDraws,
  formatCgp,
  type Game,
  type LaidTile,
  type Move,
  moveList,
  otherList,
  type Placement,
  type Position,
  parseCgp,
  parsePosition,
  rankPlays,
  readGcg,
  type SimulatedPlay,
  scrabbleRules,
  simulate,
  solveEndgame,
  unseenTiles,
} from "tilewise/scrabble";
import { listWith } from "../../base/built-in.js";
import type { Unseen } from "../../base/equipment.js";
import { layoutOnPage } from "../../base/equipment.js";
import { counted, signed } from "../../base/phrases.js";
import { nameOfPlay, tilesLaidBy } from "../../base/plays.js";
import type { Words } from "../../base/words.js";
import { notingIn, warningOn } from "../advice.js";
import { type JobLine, runJob } from "../jobs.js";
import { lexiconFor, shownLexicon } from "../lists/lexicons.js";
import { reviewOf } from "./review.js";

/** A position as the link holds it. */
export type Table = {
  /** The rows of a CGP. */
  readonly board: string;
  readonly rack: string;
  /** The mover's and the other's, as "312/290". Either may be left empty, and they are then not known. */
  readonly scores: string;
  readonly rules: string;
  readonly layout: string;
  readonly tiles: string;
  /** The turns left, if it should be a last round. */
  readonly left: string | undefined;
};

export interface ShownMove extends DescribedPlay {
  /** How it is judged, beyond its points. */
  readonly figures?: string;
  /** In an endgame, the tiles that are laid before it. */
  readonly before?: readonly LaidTile[];
}

export interface MovesAnswer {
  readonly count: number;
  readonly moves: readonly ShownMove[];
  readonly unseen: Unseen;
  readonly bag: BagState;
  readonly warning: string | undefined;
}

/** A simulation or an endgame, whole or so far. */
export interface Analysis {
  readonly summary: string;
  /** What it lacked. */
  readonly hint?: string | undefined;
  readonly moves: readonly ShownMove[];
  readonly done: number;
}

const MAX_BYTES = 1_000_000;
const ITERATIONS = 10_000;
/** With no more in the bag, the library solves each draw, for its own usual time. */
const PRE_ENDGAME_BAG = 4;

function positionOf({ board, scores, left, ...rest }: Table): Position {
  const position = parseCgp(`${board} / ${/\d\/-?\d/.test(scores) ? scores : ""}`, rest);
  return left && bagState(position).turnsLeft ? { ...position, turnsLeft: Number(left) } : position;
}

export async function moves(words: Words, table: Table, by: "points" | "equity", top: number): Promise<MovesAnswer> {
  const lexicon = await shownLexicon(words);
  const warning = warningOn(mismatches(lexicon, { tiles: table.tiles }));
  const position = positionOf(table);
  const all = moveList(lexicon, position);
  const byPoints = (_: unknown, at: number): ShownMove => ({
    ...(all.at(at) as Move),
    kind: "move",
    play: all.play(at) as Placement,
  });
  const shown =
    by === "equity" && position.racks[0].length > 0
      ? rankPlays(lexicon, position, { top }).map((play) => ({ ...play, figures: `equity ${signed(play.equity, 1)}` }))
      : Array.from({ length: Math.min(top, all.length) }, byPoints);
  return { count: all.length, moves: shown, unseen: unseenTiles(position), bag: bagState(position), warning };
}

const percent = (share: number): string => (100 * share).toFixed(1);

function figuresOf(play: SimulatedPlay): string {
  const { wins, winsError = 0, leastWins = 0, mostWins = 1, spread, error, isDropped, isExact } = play;
  const lead = `spread ${signed(spread, 1)}`;
  if (wins === undefined) return `${lead}${isExact ? "" : ` ± ${error.toFixed(1)}`}${isDropped ? ", dropped" : ""}`;
  if (isExact)
    return `exactly ${percent(wins)}%: ${describeDraws(play)}, ${error > 0 ? `spread about ${signed(spread)}` : lead}`;
  const bounds = leastWins > 0 || mostWins < 1 ? ` (proved ${percent(leastWins)} to ${percent(mostWins)})` : "";
  return `wins ${percent(wins)}% ± ${percent(winsError)}${bounds}, ${lead}${isDropped ? ", dropped" : ""}`;
}

function simulated(plays: readonly SimulatedPlay[], summary: string, done: number): Analysis {
  return {
    summary,
    hint:
      plays[0].wins === undefined
        ? "Ranked by the spread that each gains. Give both scores for the chance of winning."
        : undefined,
    moves: plays.map((play) => ({ ...play, figures: figuresOf(play) })),
    done,
  };
}

export function simulation(words: Words, table: Table, ...line: JobLine<Analysis>): Promise<Analysis> {
  return runJob(line, async (signal, tell) => {
    const position = positionOf(table);
    const isPreEndgame = bagState(position).tiles <= PRE_ENDGAME_BAG;
    const summaryOf = (plays: readonly SimulatedPlay[]): string =>
      isPreEndgame
        ? "Solving every draw…"
        : `${counted(
            plays.reduce((sum, { iterations }) => sum + iterations, 0),
            "game",
          )} simulated`;
    const {
      moves: plays,
      candidates,
      isProven,
    } = await simulate(await shownLexicon(words), position, {
      iterations: isPreEndgame ? undefined : ITERATIONS,
      signal,
      onProgress: (progress) => tell(simulated(progress.moves, summaryOf(progress.moves), progress.done)),
    });
    if (!isPreEndgame) return simulated(plays, summaryOf(plays), 1);
    const proof =
      isProven && plays.some(({ isExact }) => isExact)
        ? "Of the plays that empty the bag, the best is proved."
        : "The best play is not proved.";
    return {
      ...simulated(plays, `${counted(candidates, "play")} judged`, 1),
      ...(plays[0].wins !== undefined && { hint: `${proof} A chance with ± is an estimate.` }),
    };
  });
}

export function endgame(words: Words, table: Table, ...line: JobLine<Analysis>): Promise<Analysis> {
  return runJob(line, async (signal, tell) => {
    const {
      value,
      isExact,
      moves: plays,
    } = await solveEndgame(await shownLexicon(words), positionOf(table), {
      signal,
      onProgress: ({ best, value: soFar, done }) =>
        tell({ summary: `So far ${nameOfPlay(best)}, ${signed(soFar)}`, moves: [], done }),
    });
    const shown = plays.map((play, at) => ({
      ...play,
      figures: at % 2 === 0 ? "you" : "the other player",
      before: plays.slice(0, at).flatMap(tilesLaidBy),
    }));
    const summary = isExact
      ? `Solved: ${signed(value)} with best play`
      : `Stopped: this line gives ${signed(value)}, not proved best`;
    return { summary, moves: shown, done: 1 };
  });
}

/** A game record, or else a position. What the text does not name is as on the table now. */
export async function readTable(
  given: File | string,
  list: string,
  now: Pick<Table, "rules" | "layout" | "tiles">,
): Promise<({ game: Game } | { table: Table }) & { note?: string }> {
  const source = typeof given === "string" ? new TextEncoder().encode(given) : given;
  const file = typeof given === "string" ? undefined : given.name;
  const notes: string[] = [];
  const onWarning = notingIn(notes);
  const text = await readText(source, { maxBytes: MAX_BYTES, onWarning });
  if (/^\s*(?:#player\d|>.*:)/m.test(text) || /\.gcg$/i.test(file ?? "")) {
    // A record may name its encoding, so its own reader decides whether to warn.
    notes.length = 0;
    const game = await readGcg(source, { onWarning });
    // A game that cannot be replayed is refused now, while the screen is as it was.
    await reviewOf({ list, isClean: false }, game, false);
    return { game, note: notes[0] };
  }
  // Scrabble's two boards are told by their size.
  const isScrabble = now.rules === "classic" || now.rules === "super";
  const usual = isScrabble ? { tiles: now.tiles === "english" || now.tiles === "super" ? undefined : now.tiles } : now;
  const position = parsePosition(text, { file, onWarning, ...(!/\b(?:ld|lex|bdn|var) /.test(text) && usual) });
  const [cgp, tiles] = [formatCgp(position), position.tileSet.name];
  const [board, racks] = cgp.split(" ");
  const table = {
    board,
    rack: racks.split("/")[0],
    scores: position.scores.slice(0, 2).join("/"),
    rules: position.variant.name,
    layout: layoutOnPage(cgp, { layout: position.layout.name, tiles }),
    tiles,
    left: position.turnsLeft?.toString(),
  };
  const lexicon =
    (position.items.lex ?? position.items.l1)
      ? await lexiconFor(listWith(list, tiles)).catch(() => undefined)
      : undefined;
  const other = lexicon && otherList(lexicon, position);
  if (other) notes.push(`its word list is ${other}, but another is in use here`);
  const { bingo } = scrabbleRules(table.rules, { layout: table.layout, tiles });
  if (bingo !== position.bingo) notes.push(`its bonus for seven tiles is ${position.bingo}, but here it is ${bingo}`);
  return notes.length > 0 ? { table, note: `The position is open; ${notes.join("; ")}.` } : { table };
}
