// The words that count in a proof, spelled in the faces that its boards are made of.

import { MAX_WEIGHT, NO_FACE, SPELLING_BYTES } from "../../../kernels/boggle/proof/proof.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import { spelledFor } from "../rules.js";
import { type CodedFace, codeFace } from "../solve/faces.js";
import { type Question, valuing } from "./question.js";

/** As kernels/boggle/proof/proof.boundary.ts describes. A word that Q and Qu can both spell is there once for each. */
export interface ProofWords {
  readonly count: number;
  readonly spellings: Uint8Array;
  readonly weights: Uint8Array;
  /** The points that a weight of 1 stands for. Weights are rounded up, so a bound stays a bound. */
  readonly unit: number;
  /** How often the words have each face. */
  readonly counts: readonly number[];
  /** For each two faces, how often they stand side by side. */
  readonly pairs: readonly (readonly number[])[];
  /** How many words have each number of faces. */
  readonly lengths: readonly number[];
}

const NONE = -1;

/** A trie keeps its last words, which a proof's planner and its first thread share, as do proofs of one class after another. */
const lastOf = /* @__PURE__ */ perTrie((): { key?: string; words?: ProofWords } => ({}));

/** The words that fit on a question's boards and have points. */
export function wordsFor(lexicon: Lexicon, question: Question): ProofWords {
  const spelled = spelledFor(lexicon, question);
  const coded = question.faces.map((face) => codeFace(face, spelled));
  const cells = question.within.length;
  const longest = cells * Math.max(1, ...coded.map(({ tail }) => 1 + tail.length));
  const { pointsFor } = valuing(question);
  const points = Array.from({ length: longest + 1 }, (_, length) => pointsFor(length));
  const [last, key] = [lastOf(spelled.trie), JSON.stringify([coded, cells, points])];
  if (!last.words || last.key !== key) [last.words, last.key] = [spell(spelled.trie, coded, cells, points), key];
  return last.words;
}

/** `points` are by a word's length in letters. */
function spell(trie: Trie, faces: readonly CodedFace[], cells: number, points: readonly number[]): ProofWords {
  const faceOf = trie.letters.map((_, letter) => faces.findIndex(({ first }) => first === letter));
  const unit = Math.max(1, Math.ceil(Math.max(...points) / MAX_WEIGHT));
  const counts = faces.map(() => 0);
  const pairs = faces.map(() => faces.map(() => 0));
  const lengths = Array<number>(cells + 1).fill(0);
  const spelling = new Uint8Array(SPELLING_BYTES).fill(NO_FACE);
  let spellings = new Uint8Array(SPELLING_BYTES * (trie.size + 1));
  const weights: number[] = [];

  const add = (steps: number, length: number): void => {
    const at = weights.length * SPELLING_BYTES;
    if (at === spellings.length) {
      const shorter = spellings;
      spellings = new Uint8Array(2 * at);
      spellings.set(shorter);
    }
    for (let step = 0; step < steps; step++) {
      counts[spelling[step]]++;
      if (step === 0) continue;
      pairs[spelling[step - 1]][spelling[step]]++;
      pairs[spelling[step]][spelling[step - 1]]++;
    }
    lengths[steps]++;
    spellings.set(spelling, at);
    weights.push(Math.ceil(points[length] / unit));
  };
  const visit = (node: number, steps: number, length: number): void => {
    if (trie.isWord(node) && points[length] > 0) add(steps, length);
    if (steps === cells) return;
    for (const letter of trie.lettersAfter(node)) {
      if (faceOf[letter] === NONE) continue;
      const { tail, isTailOptional } = faces[faceOf[letter]];
      const child = trie.child(node, letter);
      spelling[steps] = faceOf[letter];
      if (isTailOptional) visit(child, steps + 1, length + 1);
      const end = tail.reduce((before, next) => trie.child(before, next), child);
      if (end) visit(end, steps + 1, length + 1 + tail.length);
    }
    spelling[steps] = NO_FACE;
  };
  visit(trie.root, 0, 0);
  const count = weights.length;
  spellings = spellings.subarray(0, count * SPELLING_BYTES);
  return { count, spellings, weights: Uint8Array.from(weights), unit, counts, pairs, lengths };
}
