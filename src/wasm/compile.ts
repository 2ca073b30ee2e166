/**
 * A kernel's module, from the text that the build embeds: each byte is the low four bits of two characters. Gzip makes that a
 * tenth smaller than it does base64. Each compiles on first use, so a program pays only for its games.
 */
export function compile(text: string): WebAssembly.Module {
  const bytes = new Uint8Array(text.length / 2);
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = (text.charCodeAt(2 * at) << 4) | (text.charCodeAt(2 * at + 1) & 15);
  return new WebAssembly.Module(bytes);
}
