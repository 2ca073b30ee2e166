// The English list is most of a first visit, so the app holds each word as what it adds to the one before: a capital counts
// the letters that they share. "cat\ncats\ncow\n" is "AcatDsBow". That is a third of the size, and under half when gzipped.

const NONE_SHARED = "A".charCodeAt(0);
const FIRST_LETTER = "a".charCodeAt(0);
const LINE_END = "\n".charCodeAt(0);
const MOST_SHARED = 25;

/** For lines of a to z. The build calls it. */
export function shortened(lines: string): string {
  const words = lines.split("\n").slice(0, -1);
  const odd = words.find((word) => !/^[a-z]+$/.test(word));
  if (odd !== undefined) throw new Error(`"${odd}" is not a word of a to z`);
  const parts = words.map((word, at) => {
    let shared = 0;
    while (shared < Math.min(word.length, MOST_SHARED) && word[shared] === words[at - 1]?.[shared]) shared++;
    return String.fromCharCode(NONE_SHARED + shared) + word.slice(shared);
  });
  return parts.join("");
}

/** `length` is that of the lines. It works on bytes, since joining strings would slow every start. */
export function lengthened(short: string, length: number): string {
  const [codes, lines] = [new TextEncoder().encode(short), new Uint8Array(length).fill(LINE_END)];
  let [start, end] = [0, -1];
  for (let at = 0; at < codes.length; at++) {
    if (codes[at] >= FIRST_LETTER) lines[end++] = codes[at];
    else {
      const [before, shared] = [start, codes[at] - NONE_SHARED];
      start = ++end;
      for (let letter = 0; letter < shared; letter++) lines[end++] = lines[before + letter];
    }
  }
  return new TextDecoder().decode(lines);
}
