// What the debug build of a kernel calls. No release build imports this.

import { SLOT_BYTES } from "../../kernels/trie/trie.boundary.js";
import type { Arena } from "./arena.js";

export interface Checks {
  /** Called before each read or write of memory. */
  access(address: number, bytes: number, isWrite: number): void;
  /** Called by an `assert` that fails. Its texts are addresses. */
  abort(message: number, file: number, line: number): never;
}

/** An AssemblyScript string is UTF-16, after a u32 of its bytes. */
function stringAt({ bytes, words }: Arena, address: number): string {
  return address ? new TextDecoder("utf-16le").decode(bytes.subarray(address, address + words[address / 4 - 1])) : "";
}

function placeOf({ areas }: Arena, address: number): string {
  const area = areas.findLast(({ start }) => start <= address);
  if (!area) return `address ${address}, outside its static data`;
  return `byte ${address - area.start} of "${area.name}", which has ${area.end - area.start}`;
}

/** A kernel may use its own static data and the areas in use, and may read the trie's empty node. */
export function checks(kernel: string, arena: Arena, staticStart: number, staticEnd: number): Checks {
  return {
    access(signed, bytes, isWrite): void {
      const from = signed >>> 0;
      const to = from + (bytes >>> 0);
      if (from === to || (from >= staticStart && to <= staticEnd) || (to <= SLOT_BYTES && !isWrite)) return;
      for (const { start, end } of arena.areas) if (from >= start && to <= end) return;
      throw new RangeError(`${kernel} ${isWrite ? "writes" : "reads"} ${to - from} bytes at ${placeOf(arena, from)}`);
    },
    abort(message, file, line): never {
      throw new Error(`${stringAt(arena, file)}:${line}: assertion failed: ${stringAt(arena, message)}`);
    },
  };
}
