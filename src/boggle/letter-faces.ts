// The faces that boards are made of where no dice say: a word list's own letters.

import { letterOfCode } from "../../kernels/trie/list.boundary.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Spelling } from "../text/spelling.js";

/** A face for each letter, with Qu for q. */
export function facesOfLetters(letters: readonly string[]): string[] {
  return letters
    .filter((letter) => /\p{L}/u.test(letter))
    .map((letter) => (letter === "q" && letters.includes("u") ? "qu" : letter));
}

/** How often the list has each face's first letter. */
export function faceCounts({ list }: Lexicon, spelling: Spelling, faces: readonly string[]): number[] {
  const { codes, letters } = list;
  const firstOf = (text: string = ""): number | undefined => text.codePointAt(0);
  const faceOf = letters.map((letter) =>
    faces.findIndex((face) => firstOf(face) === firstOf(spelling.foldLetter(letter))),
  );
  const counts = faces.map(() => 0);
  for (let at = 0; at < codes.length; at++) {
    const face = codes[at] > 0 ? faceOf[letterOfCode(codes[at])] : -1;
    if (face >= 0) counts[face]++;
  }
  return counts;
}
