import { bytesOfHex } from "./hex.js";

/**
 * A kernel's module, from the hex digits that the build embeds. Gzip makes those a tenth smaller than it does base64. Each compiles
 * on first use, so a program pays only for its games.
 */
export const compile = (hex: string): WebAssembly.Module => new WebAssembly.Module(bytesOfHex(hex));
