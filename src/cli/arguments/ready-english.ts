// The bundled list as the build leaves it beside the command: its trie, as it is in memory. To read that takes a tenth of the
// time that parsing and building would. The library cannot count on files, so it has only the words, as a module.

import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { nodeAt } from "../../../kernels/trie/trie.boundary.js";
import { ready } from "../../generated/ready-english.js";
import { type BareBlock, BareEncoder, type CodedList } from "../../lexicon/codes.js";
import { Lexicon } from "../../lexicon/lexicon.js";
import type { Arena } from "../../wasm/arena.js";

function readTrie(arena: Arena): void {
  const slots = arena.bytes.subarray(ready.root, nodeAt(ready.slotEnd));
  const fd = openSync(new URL("english.trie", import.meta.url), "r");
  const count = readSync(fd, slots);
  closeSync(fd);
  if (count < slots.length) throw new Error("the file english.trie is cut short; install tilewise again");
}

/** The lines of the library's module. */
function readCodes(): Uint8Array {
  const lines = readFileSync(new URL("english-words.js", import.meta.url)).subarray(...ready.lines);
  return (new BareEncoder().encode(lines) as BareBlock).codes;
}

/** Each file is read when it is first needed. Most commands need only the trie. */
export function readyEnglish(): Lexicon {
  const { letters, entries, root, size, slotEnd } = ready;
  let codes: Uint8Array | undefined;
  const list: CodedList = {
    letters,
    entries,
    casing: "plain",
    file: undefined,
    isEnglish: true,
    get codes(): Uint8Array {
      codes ??= readCodes();
      return codes;
    },
  };
  return new Lexicon(list, { name: "english" }, { root, size, slotEnd, read: readTrie });
}
