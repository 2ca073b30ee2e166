import { letterOfCode } from "../../kernels/trie/list.boundary.js";
import type { CodedList } from "./codes.js";
import type { Lexicon } from "./lexicon.js";

/** The words of a list that are in another, or those that are not. It needs a trie of the other alone. */
export function sieved(list: CodedList, other: Lexicon, keep: "shared" | "others"): CodedList {
  const { trie, spelling } = other.spelled();
  const numbers = list.letters.map((letter) => trie.numberOf(spelling.foldLetter(letter) ?? letter) ?? -1);
  const codes = new Uint8Array(list.codes.length);
  let [start, end, entries, node] = [0, 0, 0, trie.root];
  for (let at = 0; at < list.codes.length; at++) {
    const code = list.codes[at];
    if (code !== 0) {
      codes[end++] = code;
      const number = numbers[letterOfCode(code)];
      if (node !== 0) node = number < 0 ? 0 : trie.child(node, number);
      continue;
    }
    if (end > start && trie.isWord(node) === (keep === "shared")) {
      codes[end++] = 0;
      start = end;
      entries++;
    }
    end = start;
    node = trie.root;
  }
  return { ...list, codes: codes.slice(0, end), entries };
}
