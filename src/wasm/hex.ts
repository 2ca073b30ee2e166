/** The low four bits of "a" are 1, and bit 6 marks a letter. */
const digit = (code: number): number => (code & 15) + 9 * (code >> 6);

export function bytesOfHex(hex: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(hex.length / 2);
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = 16 * digit(hex.charCodeAt(2 * at)) + digit(hex.charCodeAt(2 * at + 1));
  return bytes;
}
