import { checkWhole, InputError } from "../../base/input-error.js";
import { checkOptions } from "../../base/options.js";
import { grouped, quoted } from "../../base/phrases.js";
import { type Random, randomSeed, seededRandom, shuffled } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { BLOCKED, type Board, BoardBuilder, neighboursOf } from "../board.js";
import { type BoggleOptions, checkRulesName, rulesFor, spelledFor } from "../rules.js";
import { playedAs } from "../solve/check.js";
import { Scorer, wordCounting } from "../solve/score.js";
import { findWords } from "../solve/search.js";
import { diceSet } from "./dice.js";

/** What a fair board must have. Any of these needs a lexicon. */
export interface Wishes {
  readonly minWords?: number | undefined;
  readonly maxWords?: number | undefined;
  readonly minPoints?: number | undefined;
  readonly contains?: string | undefined;
  /** Every cell but a block is in some path of some word. */
  readonly noDeadCells?: boolean | undefined;
}

export interface RollOptions extends Wishes, BoggleOptions {
  /** One of DICE_SET_NAMES. By default, the latest edition for the rules. */
  readonly dice?: string | undefined;
  readonly seed?: number | undefined;
  readonly lexicon?: Lexicon | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Called with the share of its tries that the search for one board has used. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

type Faces = readonly string[];

interface Die {
  readonly faces: Faces;
  readonly up: string;
  /** Part of the word that the board must contain. */
  readonly isFixed: boolean;
}

const USUAL_DICE = { classic: "modern-4x4", big: "big-2011", super: "super-big-6x6" };
/** Fair rolls come first. Then a roll is changed a die at a time, starting afresh every CLIMB tries. */
const FAIR_TRIES = 2000;
const CLIMB = 6000;
const TRIES = FAIR_TRIES + 5 * CLIMB;
const SPELLING_STEPS = 200_000;

export function hasWishes({ minWords, maxWords, minPoints, contains, noDeadCells }: Wishes): boolean {
  return Boolean(noDeadCells) || [minWords, maxWords, minPoints, contains].some((wish) => wish !== undefined);
}

function boardOf(tray: readonly Die[]): Board {
  const builder = new BoardBuilder(Math.sqrt(tray.length), Math.sqrt(tray.length));
  for (const { up } of tray) builder.add(up);
  return builder.board;
}

const rolled = (faces: Faces, random: Random): Die => ({ faces, up: faces[random(faces.length)], isFixed: false });

/** Dice that spell a word, in order, or undefined if none are found. */
function spell(word: string, dice: readonly Faces[]): Die[] | undefined {
  let steps = 0;
  const from = (rest: string, left: readonly Faces[]): Die[] | undefined => {
    if (rest === "") return [];
    for (const faces of left) {
      for (const up of new Set(faces)) {
        if (!rest.startsWith(up) || steps++ > SPELLING_STEPS) continue;
        const further = from(
          rest.slice(up.length),
          left.filter((other) => other !== faces),
        );
        if (further) return [{ faces, up, isFixed: true }, ...further];
      }
    }
    return undefined;
  };
  return from(word, dice);
}

/** A random path of so many cells. A long one takes the most hemmed-in cell first, or it would mostly get stuck. */
function randomPath(side: number, length: number, random: Random): number[] {
  for (;;) {
    const path = [random(side * side)];
    const freeAround = (cell: number): number[] =>
      neighboursOf({ rows: side, columns: side }, cell).filter((other) => !path.includes(other));
    while (path.length < length) {
      const ways = shuffled(freeAround(path[path.length - 1]), random);
      if (2 * length > side * side) ways.sort((a, b) => freeAround(a).length - freeAround(b).length);
      if (ways.length === 0) break;
      path.push(ways[0]);
    }
    if (path.length === length) return path;
  }
}

function deal(dice: readonly Faces[], spelled: readonly Die[], random: Random): Die[] {
  if (spelled.length === 0) return shuffled(dice, random).map((faces) => rolled(faces, random));
  const path = randomPath(Math.sqrt(dice.length), spelled.length, random);
  const others = deal(
    dice.filter((faces) => !spelled.some((die) => die.faces === faces)),
    [],
    random,
  );
  let next = 0;
  return dice.map((_, cell) => spelled[path.indexOf(cell)] ?? others[next++]);
}

/** The tray with one die rolled again, or two changed over. */
function nudged(tray: readonly Die[], random: Random): Die[] {
  const result = [...tray];
  const [a, b] = [random(tray.length), random(tray.length)];
  if (tray[a].isFixed) return result;
  if (tray[b].isFixed || random(2)) result[a] = rolled(tray[a].faces, random);
  else [result[a], result[b]] = [tray[b], tray[a]];
  return result;
}

/** A function that says how far a board is from the wishes: 0 if it meets them. */
function judgeFor(lexicon: Lexicon, options: RollOptions): (board: Board) => number {
  const { minWords = 0, maxWords = Number.MAX_SAFE_INTEGER, minPoints = 0, noDeadCells } = options;
  for (const [name, value] of Object.entries({ minWords, maxWords, minPoints })) checkWhole(name, value, 0);
  if (minWords > maxWords)
    throw new InputError("option", `no board has at least ${minWords} words and at most ${maxWords}`);
  const spelled = spelledFor(lexicon, options);
  const rules = rulesFor(options);
  const [points, words] = [new Scorer(spelled, rules), new Scorer(spelled, wordCounting(rules))];
  const deadCells = (board: Board): number => {
    const { minLength } = rules;
    const live = new Set(findWords(spelled, board, { minLength }).flatMap(({ cells }) => cells));
    const isDead = (through: number): boolean =>
      !live.has(through) && findWords(spelled, board, { minLength, through }).length === 0;
    return [...board.cells.keys()].filter((cell) => board.faces[board.cells[cell]] !== BLOCKED && isDead(cell)).length;
  };
  return (board) => {
    const count = words.score(board);
    const gap =
      Math.max(0, minWords - count, count - maxWords) + (minPoints && Math.max(0, minPoints - points.score(board)));
    // Dead cells are slow to find, so they count only once all else is met.
    return gap > 0 || !noDeadCells ? gap : deadCells(board) / (board.cells.length + 1);
  };
}

/** Boards dealt from real dice, without end. The same seed gives the same boards. It throws if the wishes are not met. */
export function* rollBoards(asked?: RollOptions): Generator<Board, never> {
  const options = checkOptions(asked);
  const { lexicon, contains, signal, onProgress } = options;
  const name = options.dice ?? USUAL_DICE[checkRulesName(options.rules ?? "classic")];
  const dice = diceSet(name);
  if (lexicon) checkLexicon(lexicon);
  const random = seededRandom(options.seed ?? randomSeed());
  if (!hasWishes(options)) for (;;) yield boardOf(deal(dice, [], random));
  if (!lexicon) throw new InputError("option", "wishes about a board's words need a lexicon");

  const lacking = (why: string): InputError =>
    new InputError("option", `no board can contain ${quoted(contains ?? "")}: ${why}`);
  const played = contains === undefined ? { folded: "" } : playedAs(lexicon, contains, options);
  if ("reason" in played) throw lacking(`it is ${played.reason}`);
  const some = spell(played.folded, dice);
  if (!some) throw lacking(`the ${name} dice cannot spell it`);
  const distance = judgeFor(lexicon, options);
  for (;;) {
    const spelled = spell(played.folded, shuffled(dice, random)) ?? some;
    let best = { tray: [] as Die[], gap: Number.POSITIVE_INFINITY };
    for (let tries = 0; best.gap > 0; tries++) {
      if (tries === TRIES)
        throw new InputError(
          "limit",
          `no board of the ${name} dice met the wishes in ${grouped(TRIES)} tries; ask for less`,
        );
      signal?.throwIfAborted();
      onProgress?.(tries / TRIES);
      const isFresh = tries < FAIR_TRIES || (tries - FAIR_TRIES) % CLIMB === 0;
      const tray = isFresh ? deal(dice, spelled, random) : nudged(best.tray, random);
      const gap = distance(boardOf(tray));
      if (isFresh || gap <= best.gap) best = { tray, gap };
    }
    yield boardOf(best.tray);
  }
}
