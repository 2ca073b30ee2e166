import { MAX_CELLS } from "../../../kernels/boggle/score/score.boundary.js";
import { checkWhole, InputError } from "../../base/input-error.js";
import { BOOLEAN, callback, checkOptions, NUMBER, type OptionsOf, SEED, SIGNAL, text } from "../../base/options.js";
import { counted, quoted } from "../../base/phrases.js";
import { type Random, seededRandom, seedNumber, shuffled } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { BLOCKED, type Board } from "../board.js";
import { rulesFor, spelledFor } from "../rules.js";
import { playedAs } from "../solve/check.js";
import { cellsUsed } from "../solve/finds.js";
import { Scorer, wordCounting } from "../solve/score.js";
import { findWords } from "../solve/search.js";
import { type ChosenDice, chooseDice, DICE_OPTIONS } from "./dice-choice.js";
import { boardOf, type Die, deal, nudged, spell } from "./tray.js";

const WISHES = {
  minWords: NUMBER,
  maxWords: NUMBER,
  minPoints: NUMBER,
  contains: text(),
  /** Every cell but a block is in some path of some word. */
  noDeadCells: BOOLEAN,
};

/** What a fair board must have. Any of these needs a lexicon. */
export type Wishes = OptionsOf<typeof WISHES>;

const ROLL_OPTIONS = {
  ...WISHES,
  ...DICE_OPTIONS,
  seed: SEED,
  signal: SIGNAL,
  /** Called with the share of its tries that the search for one board has used. */
  onProgress: callback<(done: number) => void>(),
};

export type RollOptions = OptionsOf<typeof ROLL_OPTIONS>;

/** Fair rolls come first. Then a roll is changed a die at a time, starting afresh every CLIMB tries. */
const FAIR_TRIES = 2000;
const CLIMB = 6000;
const TRIES = FAIR_TRIES + 5 * CLIMB;

/** Boards of up to so many cells, as all real dice make, get all those tries. */
const FREE_CELLS = 36;
/** A larger one stops after this much work, which is a few seconds. A try costs its cells and its words. */
const MOST_WORK = 60e6;
/** A board that is too large for the scoring kernel takes so many times as long. */
const LARGE_COST = 20;
/** The share of the work that fair rolls may take. */
const FAIR_SHARE = 1 / 4;

/** What the search for one board has used of its tries and its work. It is counted, so that a seed gives the same everywhere. */
class Budget {
  tries: number = 0;
  #work: number = 0;
  readonly #dice: ChosenDice;

  constructor(dice: ChosenDice) {
    this.#dice = dice;
  }

  get workUsed(): number {
    return this.#work / MOST_WORK;
  }

  /** Counts a search of a board that found so many words. */
  spend(words: number): void {
    const cells = this.#dice.dice.length;
    if (cells > FREE_CELLS) this.#work += (cells + words) * (cells > MAX_CELLS ? LARGE_COST : 1);
  }

  /** Counts a try, or throws if none is left. */
  next(): void {
    if (this.tries < TRIES && this.workUsed < 1) return void this.tries++;
    const reason = `no board of the ${this.#dice.name} dice met the wishes in ${counted(this.tries, "try", "tries")}`;
    throw new InputError("limit", `${reason}; ask for less`);
  }
}

export function hasWishes({ minWords, maxWords, minPoints, contains, noDeadCells }: Wishes): boolean {
  return Boolean(noDeadCells) || [minWords, maxWords, minPoints, contains].some((wish) => wish !== undefined);
}

/** A function that says how far a board is from the wishes: 0 if it meets them. */
function judgeFor(lexicon: Lexicon, options: RollOptions): (board: Board, budget: Budget) => number {
  const { minWords = 0, maxWords = Number.MAX_SAFE_INTEGER, minPoints = 0, noDeadCells } = options;
  for (const [name, value] of Object.entries({ minWords, maxWords, minPoints })) checkWhole(name, value, 0);
  if (minWords > maxWords)
    throw new InputError("option", `no board has at least ${minWords} words and at most ${maxWords}`);
  const spelled = spelledFor(lexicon, options);
  const rules = rulesFor(options);
  const [points, words] = [new Scorer(spelled, rules), new Scorer(spelled, wordCounting(rules))];
  const deadCells = (board: Board, budget: Budget): number => {
    const { minLength } = rules;
    const live = cellsUsed(findWords(spelled, board, { minLength }));
    const isDead = (through: number): boolean => {
      if (live.has(through)) return false;
      budget.spend(0);
      return findWords(spelled, board, { minLength, through }).codes.length === 0;
    };
    return [...board.cells.keys()].filter((cell) => board.faces[board.cells[cell]] !== BLOCKED && isDead(cell)).length;
  };
  return (board, budget) => {
    const count = words.score(board);
    budget.spend(count);
    const gap =
      Math.max(0, minWords - count, count - maxWords) + (minPoints && Math.max(0, minPoints - points.score(board)));
    // Dead cells are slow to find, so they count only once all else is met.
    return gap > 0 || !noDeadCells ? gap : deadCells(board, budget) / (board.cells.length + 1);
  };
}

/** Counts a board's offensive words, of any length. */
type Offences = (board: Board) => number;

/** Only a clean lexicon knows of any. */
function offencesFor(options: RollOptions): Offences {
  const avoided = options.lexicon ? options.lexicon.extras.avoided : undefined;
  if (!avoided) return () => 0;
  const scorer = new Scorer(spelledFor(avoided, options), wordCounting(rulesFor({ minLength: 1 })));
  return (board) => scorer.score(board);
}

/** With no other wishes, a clean roll passes over some boards of the seed, and changes none. */
function* fairRolls(chosen: ChosenDice, options: RollOptions, random: Random): Generator<Board, never> {
  const { dice, size } = chosen;
  const offences = offencesFor(options);
  for (let budget = new Budget(chosen); ; ) {
    budget.next();
    const board = boardOf(deal(dice, size, [], random), size);
    const count = offences(board);
    budget.spend(count);
    if (count === 0) {
      yield board;
      budget = new Budget(chosen);
    } else options.signal?.throwIfAborted();
  }
}

/** The word that a board must contain, as it is played, and some dice that spell it. */
function wantedWord(
  lexicon: Lexicon,
  { name, dice }: ChosenDice,
  offences: Offences,
  options: RollOptions,
): [word: string, dice: Die[]] {
  const { contains } = options;
  if (contains === undefined) return ["", []];
  const lacking = (why: string): InputError =>
    new InputError("option", `no board can contain ${quoted(contains)}: ${why}`);
  const played = playedAs(lexicon, contains, options);
  if ("reason" in played) throw lacking(`it is ${played.reason}`);
  const some = spell(played.folded, dice);
  if (!some) throw lacking(`the ${name} dice cannot spell it`);
  if (offences(boardOf(some, { rows: 1, columns: some.length })) > 0) {
    throw lacking("its letters spell an offensive word too, which a clean board must not hold");
  }
  return [played.folded, some];
}

/**
 * Boards dealt from dice, without end. The same seed gives the same boards. It throws if the wishes are not met.
 * With a lexicon from `cleanLexicon`, no board holds an offensive word.
 */
export function* rollBoards(asked?: RollOptions): Generator<Board, never> {
  const options = checkOptions(ROLL_OPTIONS, asked);
  const { lexicon, signal, onProgress } = options;
  if (lexicon) checkLexicon(lexicon);
  const chosen = chooseDice(options);
  const random = seededRandom(seedNumber(options.seed));
  if (!hasWishes(options)) return yield* fairRolls(chosen, options, random);
  if (!lexicon) throw new InputError("option", "wishes about a board's words need a lexicon");

  const { dice, size } = chosen;
  const offences = offencesFor(options);
  const [word, some] = wantedWord(lexicon, chosen, offences, options);
  const distance = judgeFor(lexicon, options);
  for (;;) {
    const spelled = spell(word, shuffled(dice, random)) ?? some;
    let best = { tray: [] as Die[], gap: Number.POSITIVE_INFINITY };
    for (let budget = new Budget(chosen), climbed = 0; best.gap > 0; ) {
      budget.next();
      signal?.throwIfAborted();
      onProgress?.(Math.max((budget.tries - 1) / TRIES, budget.workUsed));
      const isFair = budget.tries <= FAIR_TRIES && budget.workUsed < FAIR_SHARE;
      const isFresh = isFair || climbed++ % CLIMB === 0;
      const tray = isFresh ? deal(dice, size, spelled, random) : nudged(best.tray, random);
      const board = boardOf(tray, size);
      const gap = distance(board, budget) + offences(board);
      if (isFresh || gap <= best.gap) best = { tray, gap };
    }
    yield boardOf(best.tray, size);
  }
}
