// Steps through the trie by the faces of a board, outside the kernels: for a traced path, and for solvers with known bugs.

import { DEAD, WILD } from "../../../kernels/boggle/cell.boundary.js";
import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { codeFace } from "./faces.js";

/** The beginning of some word of the list. */
export interface Reading {
  readonly node: number;
  readonly text: string;
  /** In letters. */
  readonly length: number;
}

export type Step = (from: Reading) => Reading[];

export const startOf = ({ trie }: SpelledTrie): Reading => ({ node: trie.root, text: "", length: 0 });

/** Gives the ways in which a face goes on from a reading. Only a wildcard and Q-or-Qu have more than one. */
export function stepBy(face: string, spelled: SpelledTrie): Step {
  const { trie } = spelled;
  const { first, tail, isTailOptional } = codeFace(face, spelled);
  const after = ({ node, text, length }: Reading, letter: number): Reading[] => {
    const child = trie.child(node, letter);
    return child === 0 ? [] : [{ node: child, text: text + trie.letters[letter], length: length + 1 }];
  };
  if (first === DEAD) return () => [];
  if (first === WILD) return (from) => trie.lettersAfter(from.node).flatMap((letter) => after(from, letter));
  return (from) => {
    const begun = after(from, first);
    const whole = tail.reduce((readings, letter) => readings.flatMap((each) => after(each, letter)), begun);
    return isTailOptional ? [...begun, ...whole] : whole;
  };
}
