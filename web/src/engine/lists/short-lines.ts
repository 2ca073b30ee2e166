// The English list is most of a first visit, so the app holds each word as a change to the one before: a capital counts the
// letters to drop from its end. "cat\ncats\ncow\n" is "AcatAsDow". A run of endings then reads the same after any stem, which gzip likes.

const NONE_DROPPED = "A".charCodeAt(0);
const FIRST_LETTER = "a".charCodeAt(0);
const LINE_END = "\n".charCodeAt(0);
/** The codes from A up to the backslash, which a string in a script could not hold as it is. */
const MOST_DROPPED = 26;
/** In place of a count, it drops the whole word. */
const ALL_DROPPED = "@";

/** For lines of a to z. The build calls it. */
export function shortened(lines: string): string {
  const words = lines.split("\n").slice(0, -1);
  const odd = words.find((word) => !/^[a-z]+$/.test(word));
  if (odd !== undefined) throw new Error(`"${odd}" is not a word of a to z`);
  const parts = words.map((word, at) => {
    const before = words[at - 1] ?? "";
    let shared = 0;
    while (shared < word.length && word[shared] === before[shared]) shared++;
    const dropped = before.length - shared;
    return dropped > MOST_DROPPED
      ? ALL_DROPPED + word
      : String.fromCharCode(NONE_DROPPED + dropped) + word.slice(shared);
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
      const [before, shared] = [start, codes[at] < NONE_DROPPED ? 0 : end - start - (codes[at] - NONE_DROPPED)];
      start = ++end;
      for (let letter = 0; letter < shared; letter++) lines[end++] = lines[before + letter];
    }
  }
  return new TextDecoder().decode(lines);
}
