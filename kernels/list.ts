// Passes over a whole word list, in place. A list is "codes": one byte a letter (its number + 1), and
// one or more zeros after each word. The caller pads the buffer with 32 zeros.

/** So many steps of 16 bytes inside one word mean that it may be past the limit on a word's length. */
const LONG_RUN: u32 = 60;

/** Turns ASCII letters of either case into the codes 1-26, and any other byte into 0. Returns the words, or -1 if one is very long. */
export function encodeAscii(from: usize, to: usize): i32 {
  const caseBit = i8x16.splat(0x20);
  const beforeA = i8x16.splat(0x60);
  const last = i8x16.splat(26);
  const zero = i8x16.splat(0);
  let words: u32 = 0;
  let inWord: u32 = 0;
  let run: u32 = 0;
  for (let at = from; at < to; at += 16) {
    const index = i8x16.sub(v128.or(v128.load(at), caseBit), beforeA);
    const codes = v128.and(index, i8x16.le_u(index, last));
    v128.store(at, codes);
    const letters = u32(i8x16.bitmask(i8x16.gt_s(codes, zero)));
    words += popcnt(letters & ~((letters << 1) | inWord));
    inWord = letters >> 15;
    run = letters === 0xffff ? run + 1 : 0;
    if (run === LONG_RUN) return -1;
  }
  return words;
}

/** Keeps the words whose codes all have a 1 in the 80-byte table `wanted`. Returns the new end. */
export function keepWords(from: usize, to: usize, wanted: usize): usize {
  let end = from;
  let at = from;
  while (at < to) {
    // Skip to the last word in these 16 bytes if each word before it has an unwanted letter.
    const codes = v128.load(at);
    const gaps = u32(i8x16.bitmask(i8x16.eq(codes, i8x16.splat(0))));
    const good = wantedLanes(codes, wanted) & ~gaps;
    const starts = ~gaps & ((gaps << 1) | 1);
    const wholeWords = (good + (starts & good)) & gaps;
    if (gaps !== 0 && wholeWords === 0) {
      at += 32 - clz(gaps);
      continue;
    }
    let stop = at;
    let isWanted: u32 = 1;
    for (; load<u8>(stop); stop++) isWanted &= load<u8>(wanted + load<u8>(stop));
    if (isWanted && stop > at) {
      memory.copy(end, at, stop + 1 - at);
      end += stop + 1 - at;
    }
    at = stop + 1;
  }
  return end;
}

function wantedLanes(codes: v128, wanted: usize): u32 {
  const step = i8x16.splat(16);
  let index = codes;
  let found = i8x16.splat(0);
  for (let part: usize = 0; part < 80; part += 16) {
    found = v128.or(found, i8x16.swizzle(v128.load(wanted + part), index));
    index = i8x16.sub(index, step);
  }
  return i8x16.bitmask(i8x16.shl(found, 7));
}
