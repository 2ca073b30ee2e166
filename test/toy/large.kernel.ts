// More static data than a page holds.

const BYTES: u32 = 100_000;
const table = memory.data(BYTES);

export function fill(byte: u32): void {
  memory.fill(table, u8(byte), BYTES);
}

export function isFilled(byte: u32): bool {
  for (let at: u32 = 0; at < BYTES; at++) if (load<u8>(table + at) !== byte) return false;
  return true;
}
