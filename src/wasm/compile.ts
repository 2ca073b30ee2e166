import { bytesOfHex } from "./hex.js";

/** An opcode is a prefix and a LEB128 number. The plain one is padded, as the standard allows, so either can take the other's place. */
export const PLAIN_SWIZZLE: readonly number[] = [0xfd, 0x8e, 0x00];
export const RELAXED_SWIZZLE: readonly number[] = [0xfd, 0x80, 0x02];

/** (module (func (param v128) (result v128) (i8x16.relaxed_swizzle (local.get 0) (local.get 0)))) */
const PROBE = "0061736d0100000001060160017b017b030201000a0b01090020002000fd80020b";

export const hasRelaxedSimd = (): boolean => WebAssembly.validate(bytesOfHex(PROBE));

/**
 * A kernel's module, from the hex digits that the build embeds. Gzip makes those a tenth smaller than it does base64. Each compiles
 * on first use, so a program pays only for its games. `lookups` has the offsets of the swizzles that may be relaxed.
 */
export function compile(hex: string, lookups: readonly number[] = []): WebAssembly.Module {
  const bytes = bytesOfHex(hex);
  if (lookups.length > 0 && hasRelaxedSimd()) for (const at of lookups) bytes.set(RELAXED_SWIZZLE, at);
  return new WebAssembly.Module(bytes);
}
