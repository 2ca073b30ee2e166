// Names the bugs that would explain a program's missing and extra words: each one that gives just those words. If none does, a
// bug is named only if it explains nearly all of them, and if the program shows a good part of what that bug would do.

import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { type Board, WILDCARD } from "../board.js";
import { buggyWords } from "./buggy-solver.js";
import { BLIND_SPOTS, type Bugs, type LikelyBug, namesOf, WRAPPINGS } from "./bugs.js";

/** Words as they are played. */
export interface Differences {
  readonly missing: readonly string[];
  /** Words of the list that are not on the board. */
  readonly offBoard: readonly string[];
  readonly unlisted: readonly string[];
  readonly tooShort: readonly string[];
}

/** The plain solver is too slow for more cells than this, and for wildcards. */
const DIAGNOSED_CELLS = 2500;
/** A bug must explain this share of the missing words, or of the extra ones. */
const EXPLAINED = 0.9;
/** The program must lack this share of the words that a bug would lose, and have this share of the rest. */
const LOSS_SHOWN = 0.75;
/** It need have fewer of the words that a bug would add, since some wrap at one edge only, or reuse only some cells. */
const GAIN_SHOWN = 0.1;

const GAINS: readonly Bugs[] = [{ reusesCells: true }, ...WRAPPINGS];

const hasQ = (word: string): boolean => word.includes("q");
const shareOf = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
const countOf = (words: Iterable<string>, test: (word: string) => boolean): number => [...words].filter(test).length;

/** Of the suspects that fit, the one that fits best. The earlier wins a tie, so single bugs are listed first. */
function likeliest(suspects: readonly Bugs[], fit: (bugs: Bugs) => number): Bugs | undefined {
  const fits = suspects.map(fit);
  const best = Math.max(...fits);
  return best > 0 ? suspects[fits.indexOf(best)] : undefined;
}

export class Diagnosis {
  readonly #spelled: SpelledTrie;
  readonly #board: Board;
  readonly #minLength: number;
  readonly #right: ReadonlySet<string>;
  readonly #hasQ: boolean;
  readonly #stops: readonly Bugs[];
  /** For each set of bugs that has been tried: what it prints, and how many words it loses and adds. */
  readonly #tried: Map<string, { words: ReadonlySet<string>; lost: number; added: number }> = new Map();

  constructor(spelled: SpelledTrie, board: Board, minLength: number, right: ReadonlySet<string>) {
    this.#spelled = spelled;
    this.#board = board;
    this.#minLength = minLength;
    this.#right = right;
    this.#hasQ = board.faces.some(hasQ);
    this.#stops = [{ stopsFrom: minLength }, { stopsFrom: 1 }];
  }

  /** Words with a Q may be wrong for a reason of their own, so they are no evidence of the other bugs. */
  readonly #isEvidence = (word: string): boolean => !(this.#hasQ && hasQ(word));

  #outcome(bugs: Bugs): { words: ReadonlySet<string>; lost: number; added: number } {
    const key = JSON.stringify(bugs);
    let outcome = this.#tried.get(key);
    if (!outcome) {
      const words = buggyWords(this.#spelled, this.#board, this.#minLength, bugs);
      const lost = countOf(this.#right, (word) => this.#isEvidence(word) && !words.has(word));
      outcome = { words, lost, added: countOf(words, (word) => this.#isEvidence(word) && !this.#right.has(word)) };
      this.#tried.set(key, outcome);
    }
    return outcome;
  }

  #losing(missing: readonly string[]): Bugs | undefined {
    if (missing.length === 0) return undefined;
    const all = countOf(this.#right, this.#isEvidence);
    // An output with none of the words shows no bug in particular.
    if (missing.length >= all) return undefined;
    const stops = this.#stops;
    return likeliest(
      [{ lacksDiagonals: true }, ...stops, ...stops.map((stop) => ({ ...stop, lacksDiagonals: true }))],
      (bugs) => {
        const { words, lost } = this.#outcome(bugs);
        const explained = countOf(missing, (word) => !words.has(word));
        const kept = 1 - shareOf(missing.length - explained, all - lost);
        const isShown = Math.min(shareOf(explained, lost), kept) >= LOSS_SHOWN;
        return isShown && explained >= EXPLAINED * missing.length ? explained / (missing.length + lost - explained) : 0;
      },
    );
  }

  #adding(extra: readonly string[], losing: Bugs | undefined): Bugs | undefined {
    if (extra.length === 0) return undefined;
    const suspects = [...GAINS, ...WRAPPINGS.map((bugs) => ({ ...bugs, reusesCells: true }))];
    return likeliest(
      suspects.map((bugs) => ({ ...losing, ...bugs })),
      (bugs) => {
        const { words, added } = this.#outcome(bugs);
        const explained = countOf(extra, (word) => words.has(word));
        const shown = shareOf(explained, added);
        return shown >= GAIN_SHOWN && explained >= EXPLAINED * extra.length ? shown : 0;
      },
    );
  }

  /** Of the words that the other bugs would leave, those with a Q are the only ones missing, or all are and few others. */
  #lacksQ(missing: readonly string[], losing: Bugs | undefined): boolean {
    const left = losing ? this.#outcome(losing).words : this.#right;
    const lost = missing.filter((word) => left.has(word));
    const [lostWithQ, allWithQ] = [countOf(lost, hasQ), countOf(left, hasQ)];
    const others = shareOf(lost.length - lostWithQ, left.size - allWithQ);
    return lostWithQ > 0 && (others === 0 || (lostWithQ === allWithQ && allWithQ > 1 && others <= 1 - EXPLAINED));
  }

  /** The single bugs that lose or add just these words. A bug of Qu may have changed more of the words with a Q. */
  #exactly(missing: readonly string[], offBoard: readonly string[]): Bugs[] {
    const [lost, added] = [missing.filter(this.#isEvidence), offBoard.filter(this.#isEvidence)];
    const isOnlyQ = lost.length + added.length === 0;
    const [gone, extra] = isOnlyQ ? [missing, offBoard] : [lost, added];
    // No single bug both loses and adds words, and an output with none of the words shows no bug in particular.
    if (gone.length > 0 === extra.length > 0 || missing.length === this.#right.size) return [];
    const longer = [1, 2].map((more) => ({ minLength: this.#minLength + more }));
    const lacking = new Set(missing);
    return (extra.length > 0 ? GAINS : [...BLIND_SPOTS, ...this.#stops, ...longer]).filter((bugs) => {
      const outcome = this.#outcome(bugs);
      if (outcome.lost !== lost.length || outcome.added !== added.length) return false;
      const { words } = outcome;
      const explains = !gone.some((word) => words.has(word)) && extra.every((word) => words.has(word));
      return explains && [...this.#right].every((word) => words.has(word) || lacking.has(word));
    });
  }

  /** Whether the words that are too short are just those that a lower minimum would add. */
  #hasLowMinimum(tooShort: readonly string[], bugs: Bugs | undefined): boolean {
    if (tooShort.length === 0) return false;
    const lengthOf = (word: string): number => [...word].length;
    const minLength = tooShort.reduce((least, word) => Math.min(least, lengthOf(word)), this.#minLength);
    const { words } = this.#outcome({ ...bugs, minLength });
    const short = countOf(words, (word) => lengthOf(word) < this.#minLength);
    return short === tooShort.length && tooShort.every((word) => words.has(word));
  }

  bugsFor({ missing, offBoard, unlisted, tooShort }: Differences): LikelyBug[] {
    if (this.#board.cells.length > DIAGNOSED_CELLS || this.#board.faces.includes(WILDCARD)) return [];
    const [lost, added] = [missing.filter(this.#isEvidence), offBoard.filter(this.#isEvidence)];
    const exact = this.#exactly(missing, offBoard);
    const losing = lost.length > 0 ? (exact[0] ?? this.#losing(lost)) : undefined;
    const adding = added.length > 0 ? (exact[0] ?? this.#adding(added, losing)) : undefined;
    const bugs = adding ?? losing;
    const possible = bugs ? this.#outcome(bugs).words : this.#right;
    const isRestExplained = added.length === 0 || adding !== undefined;
    const addsQ =
      (isRestExplained && offBoard.some((word) => hasQ(word) && !possible.has(word))) ||
      (unlisted.length > 0 && unlisted.every(hasQ));
    const hasQuBug = this.#hasQ && (this.#lacksQ(missing, losing) || addsQ);
    const lowMinimum = isRestExplained && this.#hasLowMinimum(tooShort, bugs) ? { minLength: 1 } : {};
    return [...(hasQuBug ? (["qu"] as const) : []), ...namesOf([...exact, bugs ?? {}, lowMinimum])];
  }
}
