import { DEAD, OPTIONAL, WILD } from "../../../kernels/boggle/cell.boundary.js";
import { codeOfLetter } from "../../../kernels/trie/list.boundary.js";
import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { Q_OR_QU, WILDCARD } from "../board.js";

/** A face in the letter numbers of a trie. */
export interface CodedFace {
  /** The first letter, WILD or DEAD. */
  readonly first: number;
  readonly tail: readonly number[];
  /** Whether a word may use the first letter without the tail. */
  readonly isTailOptional: boolean;
}

const DEAD_FACE: CodedFace = { first: DEAD, tail: [], isTailOptional: false };

export function codeFace(face: string, spelled: SpelledTrie): CodedFace {
  if (face === WILDCARD) return { ...DEAD_FACE, first: WILD };
  if (face === Q_OR_QU) {
    const both = codeFace("qu", spelled);
    return both.first === DEAD ? codeFace("q", spelled) : { ...both, isTailOptional: true };
  }
  const letters = [...(spelled.spelling.fold(face) ?? "")].map((letter) => spelled.trie.numberOf(letter) ?? DEAD);
  if (letters.length === 0 || letters.includes(DEAD)) return DEAD_FACE;
  return { first: letters[0], tail: letters.slice(1), isTailOptional: false };
}

/** A face's tail as the kernels read it. */
export function tailBytes({ tail, isTailOptional }: CodedFace): number[] {
  return [...(isTailOptional ? [OPTIONAL] : []), ...tail.map(codeOfLetter), 0];
}
