// Names the bugs that would explain a program's missing and extra words. A bug is named only if it explains nearly all of
// them, and if the program shows a good part of what that bug would do. So a few words lost at random name none.

import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { type Board, WILDCARD } from "../board.js";
import { type Bugs, buggyWords } from "./buggy-solver.js";

export type LikelyBug = "qu" | "cell-reused" | "no-diagonals" | "wraps" | "stops-at-word";

/** Words as they are played. */
export interface Differences {
  readonly missing: readonly string[];
  /** Words of the list that are not on the board. */
  readonly offBoard: readonly string[];
  readonly unlisted: readonly string[];
}

/** The plain solver is too slow for more cells than this, and for wildcards. */
const DIAGNOSED_CELLS = 2500;
/** A bug must explain this share of the missing words, or of the extra ones. */
const EXPLAINED = 0.9;
/** The program must lack this share of the words that a bug would lose, and have this share of the rest. */
const LOSS_SHOWN = 0.75;
/** It need have fewer of the words that a bug would add, since some wrap at one edge only, or reuse only some cells. */
const GAIN_SHOWN = 0.1;

const WRAPPINGS = [["rows"], ["onward"], ["columns"], ["rows", "columns"]] as const;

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
  /** For each set of bugs that has been tried: what it prints, and how many words it loses and adds. */
  readonly #tried: Map<string, { words: ReadonlySet<string>; lost: number; added: number }> = new Map();

  constructor(spelled: SpelledTrie, board: Board, minLength: number, right: ReadonlySet<string>) {
    this.#spelled = spelled;
    this.#board = board;
    this.#minLength = minLength;
    this.#right = right;
    this.#hasQ = board.faces.some(hasQ);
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
    const stops = [{ stopsFrom: this.#minLength }, { stopsFrom: 1 }];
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
    const wrapping = WRAPPINGS.map((wraps) => ({ wraps }));
    const suspects = [{ reusesCells: true }, ...wrapping, ...wrapping.map((bugs) => ({ ...bugs, reusesCells: true }))];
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

  bugsFor({ missing, offBoard, unlisted }: Differences): LikelyBug[] {
    if (this.#board.cells.length > DIAGNOSED_CELLS || this.#board.faces.includes(WILDCARD)) return [];
    const [lost, added] = [missing.filter(this.#isEvidence), offBoard.filter(this.#isEvidence)];
    const losing = this.#losing(lost);
    const adding = this.#adding(added, losing);
    const bugs = adding ?? losing;
    const possible = bugs ? this.#outcome(bugs).words : this.#right;
    const addsQ =
      ((added.length === 0 || adding !== undefined) && offBoard.some((word) => hasQ(word) && !possible.has(word))) ||
      (unlisted.length > 0 && unlisted.every(hasQ));
    const found: Readonly<Record<LikelyBug, unknown>> = {
      qu: this.#hasQ && (this.#lacksQ(missing, losing) || addsQ),
      "cell-reused": bugs?.reusesCells,
      "no-diagonals": bugs?.lacksDiagonals,
      wraps: bugs?.wraps,
      "stops-at-word": bugs?.stopsFrom,
    };
    return (Object.keys(found) as LikelyBug[]).filter((bug) => found[bug]);
  }
}
