// The bundled list as the build leaves it beside the command: its trie and its codes, byte for byte as they are in memory. To read
// one takes a tenth of the time that parsing and building would. The library cannot count on files, so it has the words as a module.

import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { ready } from "../../generated/ready-english.js";
import type { CodedList } from "../../lexicon/codes.js";
import { Lexicon } from "../../lexicon/lexicon.js";

function readTrie(slots: Uint8Array): void {
  const fd = openSync(new URL("english.trie", import.meta.url), "r");
  const count = readSync(fd, slots);
  closeSync(fd);
  if (count < slots.length) throw new Error("the file english.trie is cut short; install tilewise again");
}

/** Each file is read when it is first needed. Most commands need only the trie. */
export function readyEnglish(): Lexicon {
  const { letters, entries, ...trie } = ready;
  let codes: Uint8Array | undefined;
  const list: CodedList = {
    letters,
    entries,
    casing: "plain",
    file: undefined,
    isEnglish: true,
    get codes(): Uint8Array {
      codes ??= new Uint8Array(readFileSync(new URL("english.codes", import.meta.url)));
      return codes;
    },
  };
  return new Lexicon(list, {}, { ...trie, read: readTrie });
}
