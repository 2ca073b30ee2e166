// Makes a kernel fit for engines without relaxed SIMD, in a way that src/wasm/compile.ts can undo.

import binaryen from "assemblyscript/binaryen";
import { PLAIN_SWIZZLE, RELAXED_SWIZZLE } from "../../src/wasm/compile.js";

export interface Portable {
  readonly wasm: Uint8Array;
  /** The offsets of the swizzles that may be relaxed. */
  readonly lookups: readonly number[];
}

function relaxedInstructions(wasm: Uint8Array): string[] {
  const module = binaryen.readBinaryWithFeatures(wasm, binaryen.Features.All);
  const names = module.emitText().match(/(?<=\()\w+\.relaxed_\w+/g) ?? [];
  module.dispose();
  return names;
}

export function withoutRelaxed(relaxed: Uint8Array): Portable {
  const wasm = Buffer.from(relaxed);
  const opcode = Buffer.from(RELAXED_SWIZZLE);
  const lookups: number[] = [];
  for (let at = wasm.indexOf(opcode); at >= 0; at = wasm.indexOf(opcode, at + 1)) lookups.push(at);
  const instructions = relaxedInstructions(relaxed);
  const other = instructions.find((name) => name !== "i8x16.relaxed_swizzle");
  if (other) throw new Error(`${other} has no plain form`);
  if (lookups.length !== instructions.length) throw new Error("a constant has the bytes of a relaxed swizzle");
  for (const at of lookups) wasm.set(PLAIN_SWIZZLE, at);
  return { wasm, lookups };
}
